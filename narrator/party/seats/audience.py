"""Watching, by choice or for want of a seat, and taking a seat that comes free (T2)."""

from collections import Counter

from narrator.party import actions
from narrator.party.phases.lobby import Lobby
from narrator.party.room import Room
from narrator.party.screens.presence import Screen
from narrator.party.seats.devices import lacks_a_phone
from narrator.party.state import Party

MOST_WATCHING = 100


def free_face(room: Room) -> int:
    """Players' faces all differ. A big audience has to repeat some."""
    party = room.party
    uses = Counter(seat.face for seat in party.present)
    free = sorted(set(range(actions.FACES)) - {seat.face for seat in party.next_seats})
    fewest = min(uses[face] for face in free)
    return room.wording_chance.choice([face for face in free if uses[face] == fewest])


def fill_seats(room: Room) -> None:
    """Between games, everyone who has a place for the next sits down, and nobody else."""
    party = room.party
    seated = party.next_seats
    party.seats, party.waiting = seated, [seat for seat in party.present if seat not in seated]
    for place, seat in enumerate(seated):
        if any(other.face == seat.face for other in seated[:place]):
            seat.face = free_face(room)


def sit_out_the_phoneless(party: Party) -> None:
    """They keep their place for the next game, ahead of the audience."""
    phoneless = [seat for seat in party.seats if lacks_a_phone(party, seat)]
    party.seats = [seat for seat in party.seats if seat not in phoneless]
    party.waiting[:0] = phoneless


def watch(room: Room, screen: Screen, action: actions.Watch) -> None:
    party, seat = room.party, room.own_seat(screen)
    if seat in party.seats:
        party.during(Lobby)
    if seat.watches and not action.watch:  # to the back of the line, or they would take a latecomer's promised seat
        party.waiting.remove(seat)
        party.waiting.append(seat)
    seat.watches = action.watch
    if party.is_in_lobby:
        fill_seats(room)
