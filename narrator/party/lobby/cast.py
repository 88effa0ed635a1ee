"""The cast as the lobby has it: named, drawn or custom, for whoever is there (V4)."""

from functools import lru_cache
from random import Random

from narrator.party.room import Room
from narrator.party.seats.devices import delivery_of, next_players
from narrator.party.settings import SavedCast
from narrator.party.state import Party
from narrator.rules.cast import FEWEST_PLAYERS, FILLER, Cast, check_cast, recommended_cast, with_villagers
from narrator.rules.named_casts import CLASSIC, NAMED_CASTS, named_cast
from narrator.rules.roles import Pack, Role
from narrator.rules.rule_sets import PRESETS, Rules
from narrator.rules.surprise import surprise_cast

SURPRISE = "surprise"
_CASTS_REMEMBERED = 8


def has_castle(rules: Rules) -> bool:
    """The named casts, the surprise and the estimate of fairness are all made for such rules."""
    return Pack.CASTLE in PRESETS[rules].packs


def casts_offered(rules: Rules) -> list[str]:
    return [*dict.fromkeys([CLASSIC, SURPRISE, *NAMED_CASTS])] if has_castle(rules) else [CLASSIC]


def chosen_cast(party: Party) -> str | None:
    """The cast's id, or None for a custom one. A stored id that is no longer offered reads as Classic."""
    if party.custom_cast is not None:
        return None
    return party.named_cast if party.named_cast in casts_offered(party.settings.rules) else CLASSIC


def next_cast(party: Party) -> Cast:
    """What Start would deal. While the number of players does not suit, the cast for the nearest that does."""
    players, chosen = max(FEWEST_PLAYERS, len(next_players(party))), chosen_cast(party)
    if chosen is None:
        return with_villagers(party.custom_cast or {}, players)
    if chosen == CLASSIC:
        return recommended_cast(party.settings.rules, players)
    if chosen == SURPRISE:
        return _surprise(players, party.surprise_seed, tuple(tuple(cast.items()) for cast in party.recent_casts))
    return named_cast(chosen, min(NAMED_CASTS[chosen].players, key=lambda suited: abs(suited - players)))


@lru_cache(maxsize=32)  # every view asks, and a draw may take many tries
def _surprise(players: int, seed: int, recent: tuple[tuple[tuple[Role, int], ...], ...]) -> Cast:
    return surprise_cast(players, Random(seed), [dict(cast) for cast in recent])


def saved_casts(party: Party) -> list[SavedCast]:
    """The saved casts of the rule set that is on."""
    return [saved for saved in party.saved_casts if saved.rules is party.settings.rules]


def saved_name(party: Party) -> str | None:
    """What the custom cast has been saved as."""
    roles = party.custom_cast and without_villagers(party.custom_cast)
    return next((saved.name for saved in reversed(saved_casts(party)) if saved.roles == roles), None)


def without_villagers(cast: Cast) -> dict[Role, int]:
    return {role: count for role, count in cast.items() if count and role is not FILLER}


def remember_cast(party: Party, cast: Cast) -> None:
    """Note a cast that has been dealt, so that the next surprise differs from it."""
    party.recent_casts = [*party.recent_casts, dict(cast)][-_CASTS_REMEMBERED:]
    party.surprise_seed += 1


def cast_in_use(party: Party) -> Cast:
    if not party.is_playing:
        return next_cast(party)
    return with_villagers(party.dealt.cast, len(party.dealt.players))


def check_next_cast(party: Party) -> None:
    players, chosen = len(next_players(party)), chosen_cast(party)
    if players >= FEWEST_PLAYERS and chosen in NAMED_CASTS:
        named_cast(chosen, players)  # which refuses a number that it does not suit
    check_cast(party.settings.rules, next_cast(party), players)


def check_ready(room: Room) -> None:
    """Raise `Refused` with whatever blocks Start."""
    party = room.party
    check_next_cast(party)
    if any(delivery_of(party, seat) == "sms" for seat in next_players(party)):
        room.outbox.check_allowed(party.sms, party.host)
