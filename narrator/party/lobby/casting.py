"""Choosing the cast, and the casts that hosts have saved.

Any cast may be chosen, since more guests may be coming. One that is illegal blocks Start (V4).
"""

from narrator.names import clean_text, find_name
from narrator.party import actions
from narrator.party.lobby.cast import SURPRISE, casts_offered, next_cast, saved_casts, without_villagers
from narrator.party.phases.lobby import Lobby
from narrator.party.room import Room
from narrator.party.screens.presence import Screen
from narrator.party.settings import SavedCast
from narrator.party.state import Party
from narrator.refusal import Refused
from narrator.rules.cast import MOST_PLAYERS, check_cast, with_villagers
from narrator.rules.named_casts import CLASSIC

_LONGEST_NAME = 24
_MOST_SAVED = 12  # for each rule set. They are stored with every tap
_DRAWS = 10  # the smallest games have so few fair casts that another may never come


def set_roles(room: Room, _: Screen, action: actions.Cast) -> None:
    room.party.during(Lobby)
    room.party.custom_cast, room.party.named_cast = action.roles, CLASSIC


def choose(room: Room, _: Screen, action: actions.ChooseCast) -> None:
    party = room.party
    party.during(Lobby)
    if action.id not in casts_offered(party.settings.rules):
        raise Refused("cast_not_offered")
    before = next_cast(party)
    party.custom_cast, party.named_cast = None, action.id
    for _draw in range(_DRAWS if action.id == SURPRISE else 0):
        party.surprise_seed = room.wording_chance.getrandbits(32)  # the cast is public, so not from the deal's chance
        if next_cast(party) != before:
            break


def _find(party: Party, name: str) -> SavedCast | None:
    by_name = {saved.name: saved for saved in saved_casts(party)}
    return by_name.get(find_name(name, by_name) or "")


def save(room: Room, _: Screen, action: actions.SaveCast) -> None:
    party = room.party
    party.during(Lobby)
    name, roles = clean_text(action.name, _LONGEST_NAME), without_villagers(next_cast(party))
    if name is None:
        raise Refused("cast_name_too_long", most=_LONGEST_NAME)
    if not name:
        raise Refused("cast_name_empty")
    check_cast(party.settings.rules, with_villagers(roles, MOST_PLAYERS), MOST_PLAYERS)  # or nobody could play it
    old = _find(party, name)
    if old and old.roles != roles and not action.replace:
        raise Refused("cast_name_taken", cast=old.name)
    if not old and len(saved_casts(party)) >= _MOST_SAVED:
        raise Refused("too_many_saved_casts", most=_MOST_SAVED)
    others = (saved for saved in party.saved_casts if saved is not old)
    party.saved_casts = [*others, SavedCast(name, party.settings.rules, roles)]
    party.custom_cast = roles


def delete(room: Room, _: Screen, action: actions.DeleteCast) -> None:
    """A cast that is in use stays in use, without its name."""
    party = room.party
    if (old := _find(party, action.name)) is None:
        raise Refused("no_saved_cast")
    party.saved_casts = [saved for saved in party.saved_casts if saved is not old]
