"""Seating a built-in bot. It has a device of its own, which narrator/bots/built_in.py plays from inside the server."""

from narrator.names import find_name
from narrator.party import actions
from narrator.party.phases.lobby import Lobby
from narrator.party.room import Room
from narrator.party.screens.presence import Screen
from narrator.party.seats.audience import free_face
from narrator.party.seats.bot_names import NAMES
from narrator.party.state import BUILT_IN, Seat
from narrator.refusal import Refused
from narrator.rules.cast import MOST_PLAYERS
from narrator.story.beat import Beat


def add_bot(room: Room, _: Screen, __: actions.AddBot) -> None:
    party = room.party
    party.during(Lobby)
    if party.way.is_at_table:
        raise Refused("no_bots_at_table")
    taken = [seat.name for seat in party.present]
    free = [name for name in NAMES if not find_name(name, taken)]
    if len(party.next_seats) >= MOST_PLAYERS or not free:
        raise Refused("party_full", most=MOST_PLAYERS)
    name = room.wording_chance.choice(free)
    party.seats.append(Seat(name, free_face(room), BUILT_IN + name, bot=True, delivery="page"))
    party.say(Beat("lobby.greet", name, effect="join"))
