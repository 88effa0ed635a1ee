"""Checking SQLite's write-ahead log, since SQLite drops a damaged one without a word.

The format is described at https://www.sqlite.org/fileformat.html#the_write_ahead_log
"""

import struct
from pathlib import Path

_MAGIC = 0x377F0682  # its lowest bit gives the byte order of the checksums
_HEADER = struct.Struct(">I4xI4x8sII")  # magic, page size, salt, checksum
_FRAME = struct.Struct(">4xI8sII")  # not zero if it ends a commit, salt, checksum

Checksum = tuple[int, int]


def path_for(database: Path) -> Path:
    return Path(f"{database}-wal")


def _checksum(data: bytes, order: str, so_far: Checksum = (0, 0)) -> Checksum:
    first, second = so_far
    for one, other in struct.iter_unpack(f"{order}II", data):
        first = (first + one + second) & 0xFFFFFFFF
        second = (second + other + first) & 0xFFFFFFFF
    return first, second


def has_lost_commits(log: bytes) -> bool:
    """The last commit does not count: a power cut can tear it, and it was then never acknowledged."""
    if len(log) <= _HEADER.size:
        return False
    magic, page_size, salt, *stored = _HEADER.unpack_from(log)
    order = ">" if magic & 1 else "<"
    running = _checksum(log[: _HEADER.size - 8], order)
    if magic & ~1 != _MAGIC or running != tuple(stored):
        return True
    is_whole, commits_lost, size = True, 0, _FRAME.size + page_size
    for start in range(_HEADER.size, len(log) - size + 1, size):
        frame = log[start : start + size]
        is_commit, frame_salt, *stored = _FRAME.unpack_from(frame)
        if is_whole:
            running = _checksum(frame[:8] + frame[_FRAME.size :], order, running)
            is_whole = frame_salt == salt and running == tuple(stored)
        commits_lost += bool(is_commit) and frame_salt == salt and not is_whole
    return commits_lost > 1
