"""What the night's picks come to, in the order of the rule book, as things stood at dusk.

C7 to C14 are V13 to V17 and O10 with more roles. Grief and the shot (C15) follow in `deaths.py`.
"""

from collections import Counter
from collections.abc import Iterator

from narrator.rules.events import (
    Bound,
    Cause,
    Cured,
    Dawned,
    Endured,
    Event,
    Failed,
    Guarded,
    Immune,
    Killed,
    LockedIn,
    MaulMissed,
    MaulStopped,
    Mesmerised,
    NoBite,
    NotAtHome,
    Overkilled,
    Poured,
    Protected,
    Prowled,
    Saved,
    Shielded,
    Stalked,
    Suspected,
    Thwarted,
    Turned,
    Visited,
    Watched,
    Welcomed,
    Whispered,
    Wooed,
    only,
)
from narrator.rules.game import Game
from narrator.rules.night.picks import check_victim, has_bite, look_of, power_of
from narrator.rules.roles import Power

Picks = dict[Power, dict[str, str]]  # by what they do: who picked whom, the newest last

_BEYOND_MESMERISM = (Power.SUSPECT, Power.LOOK)
TOLD_OF_FAILURE = (Power.POUR, Power.WATCH, Power.BIND)


def dawn(game: Game) -> Iterator[Event]:
    yield Dawned()
    yield from suspicions(game)
    # C7: take each player's last pick. That of whoever is mesmerised does not count.
    tapped = _last_picks(game)
    mesmerised = set(tapped[Power.MESMERISE].values())
    yield from (Mesmerised(*pick) for pick in tapped[Power.MESMERISE].items())
    yield from _thwarted(tapped, mesmerised)
    picks = {power: {who: whom for who, whom in tapped[power].items() if who not in mesmerised} for power in Power}
    away = {name for name in game.living if power_of(game, name) is Power.VISIT} - mesmerised
    yield from (Protected(*pick) for pick in picks[Power.PROTECT].items())
    yield from (Visited(*pick) for pick in picks[Power.VISIT].items())
    yield from (Guarded(*pick) for pick in picks[Power.GUARD].items())
    yield from (Whispered(*pick) for pick in picks[Power.WHISPER].items())
    # C8: a watcher learns the last name that was tapped, whether or not it counted.
    for who, whom in picks[Power.WATCH].items():
        yield Watched(who, whom, tapped=look_of(game, whom) or game.round.picks.choice_of(whom))
    # C9: the bond is made, in time for tonight's deaths.
    for who, whom in picks[Power.BIND].items():
        yield from (Wooed(who, whom), Bound(who, whom), Bound(whom, who))
    # C10: a visit locks a vampire in (V14). The others' picks give the target (V15), unless the night is safe (H1).
    locked_in = game.in_seat_order(filter(game.is_vampire, picks[Power.VISIT].values()))
    yield from map(LockedIn, locked_in)
    bites = {who: whom for who, whom in picks[Power.BITE].items() if who not in locked_in and has_bite(game)}
    yield from (Stalked(*pick) for pick in bites.items())
    target = _most_picked(list(bites.values()))
    # C11 to C13: the potion, the bite and the mauling. C14: nobody dies twice.
    yield from _one_death_each([*_potion(picks, target), *_bite(game, picks, away, target), *_mauling(picks, away)])


def _thwarted(tapped: Picks, mesmerised: set[str]) -> Iterator[Event]:
    for power, picks in tapped.items():
        for who, whom in picks.items():
            if who in mesmerised and power not in _BEYOND_MESMERISM:
                yield Thwarted(who, whom, power)
                if power in TOLD_OF_FAILURE:
                    yield Failed(who, whom, power)


def _potion(picks: Picks, target: str | None) -> Iterator[Event]:
    """It kills anyone but the vampires' target (C11)."""
    for who, drinker in picks[Power.POUR].items():
        yield Poured(who, drinker)
        if drinker != target:
            yield Killed(drinker, Cause.POISONED)


def _bite(game: Game, picks: Picks, away: set[str], target: str | None) -> Iterator[Event]:
    """The first of these that applies (C12)."""
    if target is None:
        yield NoBite()
    elif target in away:
        yield NotAtHome(target)
    elif protectors := _pickers_of(target, picks[Power.PROTECT]):
        yield Saved(target, by=protectors[0])
    elif pourers := _pickers_of(target, picks[Power.POUR]):
        yield Cured(target, by=pourers[0])
    elif game.traits(target).when_bitten == "immune":
        yield Immune(target)
    elif guards := _pickers_of(target, picks[Power.GUARD]):
        yield Shielded(target, by=guards[0])
        yield Killed(guards[0], Cause.GUARDING)
    elif game.traits(target).when_bitten == "survives_once" and not game.states[target].is_spent:
        yield Endured(target)
    elif game.traits(target).when_bitten == "turns":
        yield Turned(target, tuple(filter(game.is_vampire, game.states)))
        yield from (Welcomed(name, target) for name in game.living if game.traits(name).knows_vampires)
    else:
        yield Killed(target, Cause.BITTEN)
        yield from (Killed(visitor, Cause.VISITING) for visitor in _pickers_of(target, picks[Power.VISIT]))


def _mauling(picks: Picks, away: set[str]) -> Iterator[Event]:
    """Only an empty house or protection stops it (C13)."""
    for who, prey in picks[Power.MAUL].items():
        yield Prowled(who, prey)
        if prey in away:
            yield MaulMissed(prey)
        elif protectors := _pickers_of(prey, picks[Power.PROTECT]):
            yield MaulStopped(prey, by=protectors[0])
        else:
            yield Killed(prey, Cause.MAULED)


def _one_death_each(events: list[Event]) -> Iterator[Event]:
    """Whoever is killed twice dies of the first cause, in the order of `Cause` (C14)."""
    yield from (event for event in events if not isinstance(event, Killed))
    dead: set[str] = set()
    for death in sorted(only(Killed, events), key=lambda death: list(Cause).index(death.cause)):
        yield Overkilled(death.name, death.cause) if death.name in dead else death
        dead.add(death.name)


def dawn_by_pointing(game: Game, victim: str | None) -> list[Event]:
    """The vampires pointed someone out at the table (O17)."""
    if victim is not None:
        check_victim(game, victim)
    return [Dawned(by_pointing=True), NoBite() if victim is None else Killed(victim, Cause.BITTEN)]


def suspicions(game: Game) -> list[Event]:
    suspects = _last_picks(game)[Power.SUSPECT]
    return [Suspected(who, suspects[who]) for who in game.in_seat_order(suspects)]


def _last_picks(game: Game) -> Picks:
    picks: Picks = {power: {} for power in Power}
    for who, whom in game.round.picks.standing:
        power = power_of(game, who)
        keeps_the_potion = power is Power.POUR and who == whom
        if whom is not None and not keeps_the_potion:
            picks[power][who] = whom
    return picks


def _pickers_of(name: str, picks: dict[str, str]) -> list[str]:
    return [who for who, whom in picks.items() if whom == name]


def _most_picked(names: list[str]) -> str | None:
    counts = Counter(names)
    return max(reversed(names), key=counts.__getitem__, default=None)  # max keeps the first it meets: the newest
