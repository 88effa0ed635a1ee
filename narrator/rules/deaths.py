"""What follows the deaths of a night or a vote: grief and a shot (C15, V27 to V29), and the news (V19, C16, C20)."""

from collections.abc import Iterator

from narrator.refusal import Refused
from narrator.rules.events import (
    Cause,
    Collapsed,
    Event,
    Fell,
    FoundDead,
    HeldFire,
    Killed,
    PartingShot,
    QuietNight,
    Rumoured,
    Unmasked,
    Whispered,
    killed_in,
    only,
)
from narrator.rules.game import Game
from narrator.rules.night.picks import has_bite


def _just_died(game: Game) -> tuple[str, ...]:
    return game.in_seat_order(killed_in(game.recent))


def grief(game: Game) -> Iterator[Event]:
    for name in game.living:
        if (other := game.states[name].bound_to) and not game.states[other].is_alive:
            yield Killed(name, Cause.GRIEF)
            if not game.stage.is_night:
                yield Collapsed(name, Cause.GRIEF if game.rules.reveal else None)
                yield from unmasking(game, name)


def fallen_shooters(game: Game) -> list[Event]:
    """A `Fell` for each player who has just died with a shot to take."""
    dead = _just_died(game)
    shooters = (name for name in dead if game.traits(name).shoots_on_death)
    return [Fell(name, tuple(other for other in dead if other != name)) for name in shooters]


def shooter(game: Game) -> str | None:
    """Whoever has just fallen with a shot to take, and is still in the room."""
    return next((fall.who for fall in only(Fell, game.recent) if fall.who not in game.gone), None)


def is_shot_masked(game: Game) -> bool:
    """Whether everyone aims tonight, so that nobody can tell whether a shot is due (V29)."""
    could_shoot = any(player.role.traits.shoots_on_death for player in game.players)
    return game.stage.is_night and not game.rules.reveal and could_shoot and bool(_just_died(game))


def is_shot_due(game: Game) -> bool:
    return is_shot_masked(game) or shooter(game) is not None


def alive_before(game: Game) -> tuple[str, ...]:
    """The living, and those whose death is too fresh to have been told."""
    return game.in_seat_order({*game.living, *_just_died(game)} - game.gone)


def aimers(game: Game) -> tuple[str, ...]:
    if is_shot_masked(game):
        return alive_before(game)
    name = shooter(game)
    return (name,) if name else ()


def check_aim(game: Game, who: str, whom: str) -> None:
    if who == whom:
        raise Refused("not_yourself")
    # Only the real shot may learn, by a refusal, who else has died.
    if who == shooter(game) or whom not in alive_before(game):
        game.check_living(whom)


def shot(game: Game, victim: str | None) -> Iterator[Event]:
    if victim:
        yield Killed(victim, Cause.SHOT)
    elif only(Fell, game.recent):
        yield HeldFire()
    if not game.stage.is_night:
        yield PartingShot(victim)
        if victim:
            yield from unmasking(game, victim)


def morning_news(game: Game) -> Iterator[Event]:
    causes = {death.name: death.cause for death in only(Killed, game.round.night)}
    for name in game.in_seat_order(causes):
        yield FoundDead(name, causes[name] if game.rules.reveal else None)
        yield from unmasking(game, name)
    if not causes:
        yield QuietNight(was_safe=not has_bite(game))
    yield from (Rumoured(rumour.whom) for rumour in only(Whispered, game.round.night) if rumour.whom in game.living)


def unmasking(game: Game, name: str) -> list[Event]:
    return [Unmasked(name, game.roles[name], game.former_role(name))] if game.rules.reveal else []
