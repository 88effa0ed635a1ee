"""Saying only what has changed. It is given one viewer's whole frames and nothing else, so it can give nothing away."""

from collections.abc import Mapping
from functools import lru_cache

import msgspec
from msgspec import Raw

from narrator.party.views.frames import Frame

_SHORT = 64  # bytes of JSON, below which a value is not worth taking apart

_encode = msgspec.json.Encoder().encode
# Parts stay as JSON text to be compared. Decoded, `true` would equal 1, and a new order of keys would go unnoticed.
_parts_of = msgspec.json.Decoder(dict[str, Raw] | list[Raw] | str | None).decode


class Patches:
    """The frames of one connection that has asked for patches."""

    def __init__(self) -> None:
        self._last: Frame | None = None
        self._count = 0

    def event_for(self, frame: Frame) -> tuple[bytes, bytes]:
        """The name and JSON of the event that brings the page from the last frame to this one."""
        last, self._last = self._last, frame
        if last is None:
            return whole_event(frame)
        self._count += 1
        room = b"" if frame.room == last.room else b',"room":%b' % _shared_patch(last.room, frame.room)
        you = b"" if frame.you == last.you else b',"you":%b' % patch(last.you, frame.you)
        return b"patch", b'{"n":%d,"now":%b%b%b}' % (self._count, frame.now, room, you)


def whole_event(frame: Frame) -> tuple[bytes, bytes]:
    return b"view", frame.whole


def patch(old: bytes | Raw, new: bytes | Raw) -> bytes:
    """`[value]` replaces the old JSON value, and `{key or index: patch}` changes parts of it. The shorter is given."""
    replacement = b"[%b]" % new
    changes = _changes(old, new) if min(len(old), len(new)) > _SHORT else None
    return replacement if changes is None else min(replacement, _encode(changes), key=len)


def _changes(old: bytes | Raw, new: bytes | Raw) -> Mapping[str, Raw] | Mapping[int, Raw] | None:
    """None unless the new value has all the parts of the old one, in the same order. A list may also have grown."""
    before, after = _parts_of(old), _parts_of(new)
    if isinstance(before, dict) and isinstance(after, dict) and [*before] == [*after]:
        return {key: Raw(patch(before[key], part)) for key, part in after.items() if part != before[key]}
    if isinstance(before, list) and isinstance(after, list) and len(before) <= len(after):
        before += [Raw()] * (len(after) - len(before))
        return {index: Raw(patch(before[index], part)) for index, part in enumerate(after) if part != before[index]}
    return None


_shared_patch = lru_cache(maxsize=16)(patch)  # all who read one language have the same `room`
