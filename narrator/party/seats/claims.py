"""Asking for a seat or a profile. A name alone never gets either: someone else has to allow it."""

from narrator.names import find_name
from narrator.party import actions
from narrator.party.room import Room
from narrator.party.screens.presence import Screen
from narrator.party.seats.devices import delivery_of
from narrator.party.seats.host import replace_device, replace_shared_phone
from narrator.party.seats.identity import rename_seat
from narrator.party.seats.joining import check_unseated
from narrator.party.seats.profiles import (
    assign_profile,
    attach_profile,
    free_profiles,
    merge_profiles,
    remember_on,
    seat_playing_as,
)
from narrator.party.seats.requests import profile_to_merge, why_not_answer
from narrator.party.seats.sharing import stop_sharing, tell_of_move
from narrator.party.state import Request, RequestKind, Seat
from narrator.profiles.profile import Profile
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


def _free_profile(room: Room, profile_id: str | None, asker: Seat | None) -> Profile:
    profile = room.profiles.get(profile_id)
    if profile is None:
        raise Refused("no_such_profile")
    if (seat := seat_playing_as(room.party, profile)) and seat is not asker:
        raise Refused("profile_in_use", name=seat.name)
    return profile


def claim_profile(room: Room, screen: Screen, action: actions.ClaimProfile) -> None:
    party = room.party
    if screen.page != "phone":
        raise Refused("not_now")
    asker = room.seat_on_phone(screen, action.name)
    profile, own = _free_profile(room, action.profile, asker), room.profile_of(screen, action.name)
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
    """At any moment of a game too, whose XP then goes to this profile."""
    party, seat = room.party, room.party.asker_of(request)
    profile = _free_profile(room, request.profile, seat)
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
    """The host may have typed a nickname, so the phone's own profile comes first, whatever it is called."""
    party = room.party
    if own := free_profiles(room, seat, device):
        assign_profile(party, seat, own[0])
    else:
        attach_profile(room, seat, device)
    if party.way.is_at_table and seat.delivery == "pass" and not party.is_playing:
        seat.delivery = "page"
