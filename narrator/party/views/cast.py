"""`room.cast` and `you.host.casting`."""

from narrator.locales.catalogue import Catalogue
from narrator.party.lobby.cast import (
    cast_in_use,
    check_next_cast,
    check_ready,
    chosen_cast,
    has_castle,
    next_cast,
    saved_casts,
    saved_name,
)
from narrator.party.room import Room
from narrator.party.seats.devices import next_players
from narrator.party.state import Party
from narrator.party.views.shapes.host import CastingView, SavedCastView
from narrator.party.views.shapes.room import CastView
from narrator.refusal import Refused
from narrator.rules.balance import village_share
from narrator.rules.cast import FEWEST_PLAYERS, most_vampires
from narrator.rules.named_casts import CLASSIC
from narrator.rules.roles import Role
from narrator.rules.rule_sets import PRESETS

# For each role that comes in a fixed number, the fewest players with whom it can be dealt.
_UNLOCKS = {role: role.traits.fewest_players for role in Role if role.traits.most_copies == role.traits.fewest_copies}


def cast_view(room: Room, words: Catalogue) -> CastView:
    party = room.party
    players = len(party.seats if party.is_playing else next_players(party))
    advised = PRESETS[party.settings.rules].advised_players
    problem = None
    if not party.is_playing:
        try:
            check_ready(room)
        except Refused as refusal:
            problem = words.explain(refusal)
    return CastView(
        roles=cast_in_use(party),
        custom=chosen_cast(party) != CLASSIC,
        id=chosen_cast(party),
        saved_as=saved_name(party),
        problem=problem,
        warning=words.text("few_clues", fewest=advised) if players < advised else None,
        most_vampires=most_vampires(max(FEWEST_PLAYERS, players)),
        unlocks=_UNLOCKS,
    )


def casting_view(party: Party) -> CastingView | None:
    if not party.is_in_lobby:
        return None
    saved = [SavedCastView(cast.name, cast.roles) for cast in saved_casts(party)]
    return CastingView(len(next_players(party)), saved, _village_share(party))


def _village_share(party: Party) -> float | None:
    try:
        check_next_cast(party)
    except Refused:
        return None
    return round(village_share(next_cast(party)), 2) if has_castle(party.settings.rules) else None
