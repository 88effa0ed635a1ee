"""Profiles as others see them, and requests as whoever answers sees them."""

from msgspec.structs import asdict

from narrator.locales.catalogue import Catalogue
from narrator.party.room import Room
from narrator.party.screens.presence import Screen
from narrator.party.seats.requests import needs_key, profile_to_merge, why_not_answer
from narrator.party.state import Request
from narrator.party.views.shapes.profiles import Asker, DeletedProfile, ListedProfile, RequestView
from narrator.profiles.profile import Profile
from narrator.profiles.store import days_left


def listed_profile(words: Catalogue, profile: Profile) -> ListedProfile:
    career, title = profile.career, words.title(profile.title)
    return ListedProfile(profile.id, profile.name, profile.face, career.level, title, career.games, career.last_evening)


def deleted_profiles(room: Room) -> list[DeletedProfile]:
    return [
        DeletedProfile(**asdict(listed_profile(room.words, profile)), days_left=days_left(profile, room.wall_time))
        for profile in reversed(room.profiles.deleted.values())
    ]


def request_view(room: Room, screen: Screen, request: Request) -> RequestView:
    seat, profile = room.party.asker_of(request), room.profiles.get(request.profile)
    merging, words = profile_to_merge(room, request), room.words_for(screen)
    return RequestView(
        id=request.id,
        kind=request.kind,
        name=profile.name if profile else request.name,
        needs_key=needs_key(room.party, request),
        asker=Asker(seat.name, seat.face) if seat else None,
        profile=listed_profile(words, profile) if profile else None,
        merging=listed_profile(words, merging) if merging and merging.career.xp else None,
    )


def requests_to_answer(room: Room, screen: Screen) -> list[RequestView]:
    answerable = (request for request in room.party.requests if not why_not_answer(room, screen, request))
    return [request_view(room, screen, request) for request in answerable]
