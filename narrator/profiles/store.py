"""Every profile, in memory, with those that have still to be written to the database."""

import math
import secrets
from collections.abc import Iterable, Iterator

import msgspec

from narrator.names import folded
from narrator.profiles.merge import absorb
from narrator.profiles.profile import Profile

HALL_OF_FAME = 5
RESTORABLE_DAYS = 30
_DAY = 24 * 60 * 60
_MOST_DELETED_WITHOUT_XP = 20  # anyone can make these as fast as they can tap


def days_left(profile: Profile, wall_time: float) -> int:
    """The days for which a deleted profile can still be restored, counting a part of a day as one."""
    age = max(0.0, wall_time - (profile.deleted or 0.0))
    return math.ceil(RESTORABLE_DAYS - age / _DAY)


class ProfileStore:
    """A deleted profile is in `deleted`, and nothing else finds it."""

    def __init__(self, profiles: Iterable[Profile] = ()) -> None:
        self._by_id: dict[str, Profile] = {}
        self.deleted: dict[str, Profile] = {}  # the oldest first
        for profile in sorted(profiles, key=lambda profile: profile.deleted or 0.0):
            (self._by_id if profile.deleted is None else self.deleted)[profile.id] = profile
        self.unsaved: dict[str, bytes | None] = {}  # by id; None deletes
        self._index()

    def __iter__(self) -> Iterator[Profile]:
        return iter(self._by_id.values())

    def _index(self) -> None:
        recent = sorted(self, key=lambda profile: -profile.last_used)
        self._uses = recent[0].last_used if recent else 0
        self._by_device: dict[str, list[Profile]] = {}
        for profile in recent:
            for device in profile.devices:
                self._by_device.setdefault(device, []).append(profile)
        self._by_name: dict[str, list[Profile]] | None = None
        veterans = (profile for profile in recent if profile.career.games)
        self.hall = sorted(veterans, key=lambda profile: -profile.career.xp)[:HALL_OF_FAME]

    def known_by(self, device: str) -> list[Profile]:
        """The profiles that this device has played as, the latest first."""
        return self._by_device.get(device, [])

    def named(self, name: str) -> list[Profile]:
        """The profiles with any XP whose name reads like this one, the one with most first."""
        if self._by_name is None:
            self._by_name = {}
            for profile in sorted(self, key=lambda profile: -profile.career.xp):
                if profile.career.xp:
                    self._by_name.setdefault(folded(profile.name), []).append(profile)
        return self._by_name.get(folded(name), [])

    def get(self, profile_id: str | None) -> Profile | None:
        return self._by_id.get(profile_id) if profile_id else None

    def create(self, name: str, face: int, respelled: str | None = None) -> Profile:
        profile = Profile(secrets.token_hex(8), name, face, respelled)
        self._by_id[profile.id] = profile
        return profile

    def use(self, profile: Profile, device: str) -> None:
        profile.devices.add(device)
        profile.last_used = self._uses + 1
        self.save(profile)

    def move(self, profile: Profile, old: str, new: str) -> None:
        profile.devices.discard(old)
        self.use(profile, new)

    def save(self, *profiles: Profile) -> None:
        for profile in profiles:
            self.unsaved[profile.id] = msgspec.json.encode(profile)
        self._index()

    def merge(self, kept: Profile, other: Profile) -> None:
        absorb(kept, other)
        self.save(kept)
        self.erase(other)

    def delete(self, profile: Profile, wall_time: float) -> None:
        profile.deleted = wall_time
        self.deleted[profile.id] = self._by_id.pop(profile.id)
        self.save(profile)
        for empty in [other for other in self.deleted.values() if not other.career.xp][:-_MOST_DELETED_WITHOUT_XP]:
            self.erase(empty)

    def restore(self, profile: Profile) -> None:
        profile.deleted = None
        self._by_id[profile.id] = self.deleted.pop(profile.id)
        self.save(profile)

    def erase_expired(self, wall_time: float) -> None:
        for profile in [profile for profile in self.deleted.values() if days_left(profile, wall_time) <= 0]:
            self.erase(profile)

    def erase(self, profile: Profile) -> None:
        del (self._by_id if profile.deleted is None else self.deleted)[profile.id]
        self.unsaved[profile.id] = None
        self._index()
