"""Answering a request from claims.py, and handing over the seat or the profile that it asked for."""

from narrator.party import actions
from narrator.party.room import Room
from narrator.party.screens.presence import Screen
from narrator.party.seats.devices import delivery_of
from narrator.party.seats.host import replace_device, replace_shared_phone
from narrator.party.seats.identity import rename_seat
from narrator.party.seats.profiles import (
    assign_profile,
    attach_profile,
    claimable_profile,
    free_profiles,
    merge_profiles,
    remember_on,
    seat_playing_as,
)
from narrator.party.seats.requests import profile_to_merge, why_not_answer
from narrator.party.seats.sharing import stop_sharing, tell_of_move
from narrator.party.state import Request, Seat
from narrator.refusal import Refused


def answer(room: Room, screen: Screen, action: actions.Answer) -> None:
    party = room.party
    request = next((request for request in party.requests if request.id == action.request), None)
    if request is None:
        raise Refused("no_such_request")
    if code := why_not_answer(room, screen, request):
        raise Refused(code)
    if not action.allow:
        room.post_private_notice(request.device, "declined" if request.device != party.host else "host_declined")
    elif request.profile:
        _give_profile(room, request)
    elif request.kind == "shared":
        replace_shared_phone(room, request.device)
    else:
        _give_seat(room, party.seat_named(request.name), request.device)
    party.drop_request(request)


def _give_profile(room: Room, request: Request) -> None:
    """Allowed during a game too. That game's XP then goes to this profile."""
    party, seat = room.party, room.party.asker_of(request)
    profile = claimable_profile(room, request.profile, seat)
    if own := profile_to_merge(room, request):
        seat = seat_playing_as(party, own) or seat
        if (other := seat_playing_as(party, profile)) and other is not seat:
            raise Refused("profile_in_use", name=other.name)
        profile = merge_profiles(room, profile, own)
    if seat:
        assign_profile(party, seat, profile)
        rename_seat(room, seat, profile.name)
    remember_on(room, request.device, profile)


def _give_seat(room: Room, seat: Seat, device: str) -> None:
    party = room.party
    lender = stop_sharing(room, seat)
    old, seat.device = seat.device, device
    profile = room.profiles.get(seat.profile)
    if lender and profile:
        room.profiles.move(profile, lender, device)
    elif old is None or party.shared_phone not in (None, old):
        _link(room, seat, device)
    elif profile:
        profile.devices.discard(old)  # whoever has the lost phone must not be able to delete the profile
        room.profiles.save(profile)
        if not room.profiles.known_by(device):  # a borrowed phone keeps its owner's profile
            room.profiles.use(profile, device)
    if old is not None:
        _move_sharers_profiles(room, old, device)
        replace_device(room, old, device)
    # The room is told whenever a new phone gets to see a seat's secrets, which a mere link does not.
    if old is not None or (party.is_playing and delivery_of(party, seat) == "page"):
        for moved in (*party.sharers_of(device), seat):
            tell_of_move(room, moved)


def _move_sharers_profiles(room: Room, old: str, new: str) -> None:
    known_as = room.profiles.known_by(new)[:1]
    for sharer in room.party.sharers_of(old):
        if (profile := room.profiles.get(sharer.profile)) and old in profile.devices:
            room.profiles.move(profile, old, new)
    for profile in known_as:
        room.profiles.use(profile, new)


def _link(room: Room, seat: Seat, device: str) -> None:
    """Give a typed-in seat a profile. The host may have typed a nickname, so the phone's own comes first."""
    party = room.party
    if own := free_profiles(room, seat, device):
        assign_profile(party, seat, own[0])
    else:
        attach_profile(room, seat, device)
    if party.way.is_at_table and seat.delivery == "pass" and not party.is_playing:
        seat.delivery = "page"
