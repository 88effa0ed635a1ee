"""Deleting a profile. Whoever does it may not be its owner, so the keyed TV can undo it for a while."""

from narrator.party import actions
from narrator.party.room import Room
from narrator.party.screens.presence import Screen
from narrator.party.seats.identity import own_profile
from narrator.party.seats.profiles import assign_profile, seat_playing_as
from narrator.profiles.profile import Profile
from narrator.refusal import Refused


def forget(room: Room, screen: Screen, action: actions.Forget) -> None:
    profile = own_profile(room, screen, action.name)
    if screen.device not in profile.devices:
        raise Refused("lent_profile", name=profile.name)
    room.profiles.delete(profile, room.wall_time)


def _deleted_profile(room: Room, screen: Screen, profile_id: str) -> Profile:
    if not room.has_key(screen):
        raise Refused("needs_key")
    if profile_id not in room.profiles.deleted:
        raise Refused("not_deleted" if room.profiles.get(profile_id) else "no_such_profile")
    return room.profiles.deleted[profile_id]


def restore(room: Room, screen: Screen, action: actions.RestoreProfile) -> None:
    profile = _deleted_profile(room, screen, action.profile)
    room.profiles.restore(profile)
    if seat := seat_playing_as(room.party, profile):
        assign_profile(room.party, seat, profile)


def erase(room: Room, screen: Screen, action: actions.EraseProfile) -> None:
    room.profiles.erase(_deleted_profile(room, screen, action.profile))
    room.party.tonight.pop(action.profile, None)
