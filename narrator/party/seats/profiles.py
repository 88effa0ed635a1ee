"""Which profile a seat plays as, and which others may be the same person's."""

from narrator.names import find_name
from narrator.party.evening import standings
from narrator.party.room import Room
from narrator.party.state import Party, Seat
from narrator.profiles.profile import Profile
from narrator.refusal import Refused

_NAMESAKES_OFFERED = 3


def free_profiles(room: Room, seat: Seat, device: str) -> list[Profile]:
    """Those of the device's profiles that no other seat is playing as, the latest first."""
    in_use = {other.profile for other in room.party.present if other is not seat}
    return [profile for profile in room.profiles.known_by(device) if profile.id not in in_use]


def seat_playing_as(party: Party, profile: Profile) -> Seat | None:
    return next((seat for seat in party.present if seat.profile == profile.id), None)


def claimable_profile(room: Room, profile_id: str | None, asker: Seat | None) -> Profile:
    profile = room.profiles.get(profile_id)
    if profile is None:
        raise Refused("no_such_profile")
    if (seat := seat_playing_as(room.party, profile)) and seat is not asker:
        raise Refused("profile_in_use", name=seat.name)
    return profile


def assign_profile(party: Party, seat: Seat, profile: Profile) -> None:
    if profile.respelled or seat.profile:  # otherwise the spelling that the host typed for this seat stands
        seat.respelled = profile.respelled
    seat.profile = profile.id
    standings.credit_to_profile(party, seat.id, profile.id)
    is_known_by_face = party.is_playing and seat in party.seats
    if not is_known_by_face and all(other.face != profile.face for other in party.next_seats):
        seat.face = profile.face
    if not is_known_by_face:
        seat.epitaph = profile.epitaph = profile.epitaph or seat.epitaph


def attach_profile(room: Room, seat: Seat, device: str) -> None:
    """The device's profile of this name, or a new one: a friend who borrows a phone must not take its profile."""
    known = [profile for profile in free_profiles(room, seat, device) if find_name(seat.name, [profile.name])]
    if known:
        profile = max(known, key=lambda profile: profile.career.xp)
        profile.name = seat.name
    else:
        profile = room.profiles.create(seat.name, seat.face, seat.respelled)
        request = room.party.request_of(device, seat)
        if request and request.profile and not room.profiles.get(request.merging):
            request.merging = profile.id  # or the games played while it waits would be left behind
    assign_profile(room.party, seat, profile)
    remember_on(room, device, profile)


def remember_on(room: Room, device: str, profile: Profile) -> None:
    """A phone is known by the profile that it used last, which must be its owner's and not a sharer's."""
    room.profiles.use(profile, device)
    owner = room.party.seat_of(device)
    if owner and (own := room.profiles.get(owner.profile)) and own is not profile and device in own.devices:
        room.profiles.use(own, device)


def erase_if_unused(room: Room, seat: Seat) -> None:
    """Erase the seat's profile if it has never played, or every mistyped name would be kept for ever."""
    profile = room.profiles.get(seat.profile)
    if profile and not profile.career.xp and profile.id not in room.party.tonight:
        room.profiles.erase(profile)
        seat.profile = None


def namesakes(room: Room, seat: Seat) -> list[Profile]:
    """The profiles to ask "Is this you?" about. A phone that only holds the seat could not merge them."""
    own = room.profiles.get(seat.profile)
    if own is None or seat.phone not in own.devices:
        return []
    found = [*room.profiles.named(seat.name), *(room.profiles.named(own.name) if own.name != seat.name else ())]
    others = {other.id: other for other in found if other.id not in own.strangers}
    return [other for other in others.values() if not seat_playing_as(room.party, other)][:_NAMESAKES_OFFERED]


def merge_profiles(room: Room, *both: Profile) -> Profile:
    """The one with more XP takes the other in, since its name and face are the ones that the room knows."""
    kept, other = sorted(both, key=lambda profile: -profile.career.xp)
    room.profiles.merge(kept, other)
    aside = room.party.set_aside
    for party in (room.party, aside.party) if aside else (room.party,):
        standings.credit_to_profile(party, other.id, kept.id)
        is_taken = seat_playing_as(party, kept) is not None
        for seat in party.seats + party.waiting:  # even one whose player has gone home may be owed this game's XP
            if seat.profile == other.id:
                seat.profile = None if is_taken and not seat.left else kept.id
    return kept
