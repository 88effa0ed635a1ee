"""Who may answer a request that is waiting, what it would do, and when it lapses."""

from narrator.party.room import Room
from narrator.party.screens.presence import Screen
from narrator.party.state import Party, Request
from narrator.profiles.profile import Profile


def drop_lapsed_requests(room: Room) -> None:
    if not room.party.shared_phone:
        room.party.requests = [request for request in room.party.requests if request.kind != "shared"]
    for request in [request for request in room.party.requests if request.profile]:
        if request.seat and room.party.asker_of(request) is None:
            room.party.drop_request(request)
        elif room.profiles.get(request.profile) is None:
            room.party.drop_request(request)
            room.post_private_notice(request.device, "profile_gone")


def needs_key(party: Party, request: Request) -> bool:
    """A request that would make its asker the host is for the keyed TV: the host's phone may be in the wrong hands."""
    if request.kind == "shared":
        return True
    hosts = (party.seat_of(party.host), party.seat_of(party.absent_host))
    return not request.profile and any(seat and seat.name == request.name for seat in hosts)


def why_not_answer(room: Room, screen: Screen, request: Request) -> str | None:
    """The code of the refusal, unless this screen may answer. Nobody answers their own request."""
    party = room.party
    seat = party.seat_of(screen.device) if screen.page == "phone" else None
    vouches_for_host = request.device == party.host and seat is not None and not seat.bot
    if not (room.is_host(screen) or vouches_for_host):
        return "not_host"
    if room.acts_as(screen) == request.device:
        return "own_request"
    return "needs_key" if needs_key(party, request) and not room.has_key(screen) else None


def profile_to_merge(room: Room, request: Request) -> Profile | None:
    """The asker's own profile, unless it has since been deleted or does not belong to the asking phone."""
    own = room.profiles.get(request.merging)
    return own if own and request.device in own.devices else None
