"""Copies of the rows that cannot be read. The rows themselves are left alone, and passed over."""

import hashlib
from collections import deque
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from narrator.storage.private_file import write_private

RowKind = Literal["party", "profile", "game"]


class DamagedRow(NamedTuple):
    kind: RowKind
    copy: Path
    is_new: bool  # False if an earlier run made the copy


class Quarantine:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._seen: set[Path] = set()
        self.untold: deque[DamagedRow] = deque()

    def keep(self, kind: RowKind, contents: bytes) -> None:
        copy = self._folder / f"damaged-{kind}-{hashlib.sha256(contents).hexdigest()[:8]}.json"
        if copy in self._seen:
            return
        self._seen.add(copy)
        is_new = True
        with suppress(OSError):  # the row is still in the database
            is_new = not copy.exists()
            write_private(copy, contents)
        self.untold.append(DamagedRow(kind, copy, is_new))
