"""Moving a seat onto a phone that someone else plays on, and off it again (T3)."""

from narrator.party import actions
from narrator.party.narration.queue import announce
from narrator.party.phases import turns
from narrator.party.room import Room
from narrator.party.screens.presence import Screen
from narrator.party.seats import host
from narrator.party.seats.devices import holder_of
from narrator.party.seats.profiles import attach_profile, erase_if_unused
from narrator.party.state import Seat
from narrator.refusal import Refused


def move_seat(room: Room, _: Screen, action: actions.MoveSeat) -> None:
    party = room.party
    seat, neighbour = party.seat_named(action.name), party.seat_named(action.to)
    device = holder_of(party, neighbour)
    if party.shared_phone:
        raise Refused("one_phone")
    if bot := next((other for other in (seat, neighbour) if other.bot), None):
        raise Refused("bot_seat", name=bot.name)
    if device is None:
        raise Refused("no_phone", name=neighbour.name)
    if device == holder_of(party, seat):
        raise Refused("same_phone", name=seat.name)
    _check_movable(room, seat)
    has_no_phone = seat.device is None
    take_off_phone(room, seat)
    seat.shares = device
    if has_no_phone and party.is_in_lobby:  # now, so that "Is this you?" comes before the deal
        erase_if_unused(room, seat)  # the last phone may have been the wrong one
        if seat.profile is None:
            attach_profile(room, seat, device)
    if party.is_playing and seat in party.seats:
        turns.drop_turn(room, seat.name)
        turns.go_round_again(room, device)
        tell_of_move(room, seat)


def _check_movable(room: Room, seat: Seat) -> None:
    if turns.is_mid_turn(room, seat.name):
        raise Refused("mid_turn", name=seat.name)


def tell_of_move(room: Room, seat: Seat) -> None:
    """The room hears whenever another phone gets to see a seat's secrets."""
    announce(room.party, "seat_moved", seat.name)
    room.post_notice("seat_moved", name=seat.name)


def take_off_phone(room: Room, seat: Seat) -> None:
    """A phone stays with whoever else plays on it, and so does any hosting. Otherwise the next guest hosts."""
    party, phone = room.party, seat.device
    heir = next(iter(party.sharers_of(phone)), None)
    if heir:
        heir.device, heir.shares = phone, None
    elif phone and phone == party.host and not party.shared_phone:
        host.make_host(room, host.next_host(room, seat))
    seat.device = seat.shares = None


def stop_sharing(room: Room, seat: Seat) -> str | None:
    """For a seat that is about to get a phone of its own. Returns the phone that it shared, if any."""
    lender = seat.shares
    if lender and not room.party.shared_phone:
        _check_movable(room, seat)
        turns.drop_turn(room, seat.name)
    seat.shares = None
    return lender
