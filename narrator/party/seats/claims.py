"""Asking for a seat or a profile. A name alone never gets either: someone else has to allow it."""

from narrator.names import find_name
from narrator.party import actions
from narrator.party.room import Room
from narrator.party.screens.presence import Screen
from narrator.party.seats.joining import check_unseated
from narrator.party.seats.profiles import (
    claimable_profile,
)
from narrator.party.state import Request, RequestKind, Seat
from narrator.refusal import Refused

MOST_REQUESTS = 20


def _ask(room: Room, screen: Screen, kind: RequestKind, name: str, asker: Seat | None = None) -> Request:
    party = room.party
    replaced = party.request_of(screen.device, asker)
    others = [request for request in party.requests if request is not replaced]
    if len(others) >= MOST_REQUESTS:
        raise Refused("too_many_requests")
    party.requests_made += 1
    party.requests = [
        *others,
        Request(party.requests_made, kind, name, screen.device, seat=asker.id if asker else None),
    ]
    return party.requests[-1]


def claim(room: Room, screen: Screen, action: actions.Claim) -> None:
    check_unseated(room, screen)
    seat = room.party.seat_named(action.name)
    if seat.bot:
        raise Refused("bot_seat", name=seat.name)
    _ask(room, screen, "seat" if seat.device or seat.shares else "link", seat.name)


def claim_shared(room: Room, screen: Screen, _: actions.ClaimShared) -> None:
    """The phone that goes round need not hold a seat, so asking for one cannot always replace it."""
    check_unseated(room, screen)
    if room.party.shared_phone in (None, screen.device):
        raise Refused("not_now")
    _ask(room, screen, "shared", "")


def claim_profile(room: Room, screen: Screen, action: actions.ClaimProfile) -> None:
    party = room.party
    if screen.page != "phone":
        raise Refused("not_now")
    asker = room.seat_on_phone(screen, action.name)
    profile, own = claimable_profile(room, action.profile, asker), room.profile_of(screen, action.name)
    if party.is_playing and asker in party.seats:
        raise Refused("in_game")
    request = _ask(room, screen, "profile", profile.name, asker)
    request.profile = profile.id
    if own and own is not profile:
        # The phone may be borrowed, so a career under another name is merged only if the asker says so.
        is_wanted = bool(find_name(own.name, [profile.name])) if action.merge is None else action.merge
        request.merging = own.id if is_wanted or not own.career.xp else None


def withdraw(room: Room, screen: Screen, action: actions.Withdraw) -> None:
    room.party.drop_request(room.party.request_of(screen.device, room.seat_on_phone(screen, action.name)))
