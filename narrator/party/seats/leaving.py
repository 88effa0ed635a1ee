"""Giving up a seat, or being removed from it (V34, V35)."""

import math

from narrator.party import actions
from narrator.party.narration.departures import tell_departure
from narrator.party.phases import flow
from narrator.party.phases.turns import drop_turn
from narrator.party.room import Room
from narrator.party.screens.presence import Screen
from narrator.party.seats.audience import fill_seats
from narrator.party.seats.host import unlock_if_deserted
from narrator.party.seats.profiles import erase_if_unused
from narrator.party.seats.sharing import take_off_phone
from narrator.party.state import Seat
from narrator.refusal import Refused
from narrator.rules import leaving


def leave(room: Room, screen: Screen, action: actions.Leave) -> None:
    party = room.party
    if seat := room.seat_on_phone(screen, action.name):
        unseat(room, seat)
    elif request := party.request_of(screen.device, None):
        party.drop_request(request)
    else:
        raise Refused("not_seated")


def remove(room: Room, screen: Screen, action: actions.Remove) -> None:
    seat = room.party.seat_named(action.name)
    if seat.device not in (None, screen.device) and not room.party.sharers_of(seat.device):
        room.post_private_notice(seat.device, "removed", seconds=math.inf)  # the phone may be asleep in a pocket
    unseat(room, seat)


def unseat(room: Room, seat: Seat) -> None:
    party = room.party
    take_off_phone(room, seat)
    party.forget_name(seat.name)
    has_finished = False
    if seat in party.waiting or party.is_in_lobby:
        (party.waiting if seat in party.waiting else party.seats).remove(seat)
        if party.is_in_lobby:
            fill_seats(room)
    else:
        has_finished = party.dealt.outcome is not None
        seat.left, seat.sms.number = True, None
        if party.is_playing:
            leave_game(room, seat.name)
    unlock_if_deserted(party)
    if not has_finished:
        erase_if_unused(room, seat)


def leave_game(room: Room, name: str) -> None:
    party = room.party
    game = party.game = leaving.leave(party.dealt, name, before_dusk=party.round < len(party.dealt.rounds))
    tell_departure(party, name)
    if game.outcome and not party.phase.is_telling:
        flow.conclude(room)
    else:
        drop_turn(room, name)
        party.phase.on_departure(room, name)
