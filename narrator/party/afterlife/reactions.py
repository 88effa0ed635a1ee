"""Bats, garlic and applause, sent to the TV between games. None is stored."""

from narrator.party import actions, timers
from narrator.party.room import Reaction, Room
from narrator.party.screens.presence import Screen
from narrator.refusal import Refused

# Of those that are still on the TV.
_MOST_EACH = 4
_MOST_AT_ONCE = 30


def react(room: Room, screen: Screen, action: actions.React) -> None:
    name = None if room.holds_shared_phone(screen) else room.own_seat(screen).name
    if not room.party.settings.reactions:
        raise Refused("reactions_off")
    if not room.party.takes_reactions:
        raise Refused("in_game")
    flying = room.flying_reactions
    if len(flying) >= _MOST_AT_ONCE or sum(sent.device == screen.device for sent in flying) >= _MOST_EACH:
        raise Refused("too_many_reactions")
    number = room.reactions[-1].id + 1 if room.reactions else 1
    room.reactions = [*flying, Reaction(number, action.kind, name, screen.device, room.uptime + timers.REACTION)]
