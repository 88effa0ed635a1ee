"""Who is host (V37)."""

from msgspec.structs import replace

from narrator.party import timers
from narrator.party.room import Room
from narrator.party.seats.devices import holder_of
from narrator.party.state import Party, Seat


def next_host(room: Room, after: Seat | None) -> Seat | None:
    """The next connected person round the table."""
    seats = room.party.present
    start = seats.index(after) + 1 if after else 0
    others = (seat for seat in seats[start:] + seats[:start] if seat is not after)
    return next((seat for seat in others if not seat.bot and room.presence.is_online(seat.device)), None)


def make_host(room: Room, seat: Seat | None) -> None:
    shared_phone = room.party.shared_phone
    room.party.host = seat.device if seat else None
    _move_turns(room, shared_phone, room.party.shared_phone)
    if seat:
        room.post_notice("new_host", name=seat.name)


def _can_hosting_move(room: Room) -> bool:
    # The host's phone is the one that goes round, and a linked phone must not be handed everyone's secrets unasked.
    return not (room.party.shared_phone and room.party.is_playing)


def is_host_away(room: Room, seconds: float) -> bool:
    return _can_hosting_move(room) and room.presence.offline_for(room.party.host, room.uptime) >= room.span(seconds)


def keep_a_host(room: Room) -> None:
    party = room.party
    if party.absent_host and room.presence.is_online(party.absent_host) and _can_hosting_move(room):
        if returned := party.seat_of(party.absent_host):
            make_host(room, returned)
        elif party.shared_phone:
            party.host = party.absent_host  # the device that goes round need not hold a seat
        party.absent_host = None
    if party.host is None:
        first = next_host(room, None)
        party.host = first.device if first else None
    elif is_host_away(room, timers.HOST_HAND_OVER) and (heir := next_host(room, party.seat_of(party.host))):
        party.absent_host = party.absent_host or party.host
        make_host(room, heir)


def unlock_if_deserted(party: Party) -> None:
    """Only a host can lift the lock, and only a guest who gets in can become one."""
    if not any(holder_of(party, seat) and not seat.bot for seat in party.present):
        party.settings = replace(party.settings, locked=False)


def replace_device(room: Room, old: str, new: str) -> None:
    """A seat has moved to another phone, and whatever the old one was trusted with goes along."""
    party = room.party
    party.host = new if party.host == old else party.host
    party.absent_host = new if party.absent_host == old else party.absent_host
    party.sms.device = new if party.sms.device == old else party.sms.device
    for sharer in party.sharers_of(old):
        sharer.shares = new
    _move_turns(room, old, new)


def replace_shared_phone(room: Room, new: str) -> None:
    party, old = room.party, room.party.host
    if (owner := party.seat_of(old)) and owner.delivery == "page":
        owner.delivery = "pass"  # their own page was the phone that is gone
    if old:
        replace_device(room, old, new)
    party.absent_host = None
    room.post_notice("shared_moved")


def is_shared_phone_missed(room: Room) -> bool:
    """Only while it is someone's turn: at other times its screen may simply be off."""
    device = room.party.shared_phone
    is_away = room.presence.offline_for(device, room.uptime) >= room.span(timers.HOST_WARNING)
    return is_away and device in room.party.turns


def _move_turns(room: Room, old: str | None, new: str | None) -> None:
    if old and new and old != new and old in room.party.turns:
        room.party.turns[new] = room.party.turns.pop(old)
        room.open_turns.pop(old, None)
