"""Saving and loading. Every call blocks, so the server makes them from a worker thread."""

import sqlite3
import threading
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import msgspec

from narrator.party.codec import decode_party
from narrator.party.room import Room
from narrator.party.state import Party
from narrator.profiles.profile import Profile
from narrator.profiles.store import ProfileStore
from narrator.records.history import History, PastGame
from narrator.storage.connections import copy_rows, in_memory
from narrator.storage.quarantine import Quarantine

_PARTIES_KEPT = 3


class Loaded(NamedTuple):
    party: Party
    now: float
    is_resumed: bool
    age: float = 0.0  # seconds since it was saved, by a clock that may be wrong


class Changes(NamedTuple):
    """What a save writes besides the party."""

    profiles: dict[str, bytes | None]  # by id; None erases one
    games: list[PastGame]

    @classmethod
    def take(cls, room: Room) -> "Changes":
        changes = cls(room.profiles.unsaved, room.history.unsaved)
        room.profiles.unsaved, room.history.unsaved = {}, []
        return changes

    def put_back(self, room: Room) -> None:
        """After a failed save, so that the next one carries these too."""
        room.profiles.unsaved = self.profiles | room.profiles.unsaved
        room.history.unsaved[:0] = self.games


class Store:
    def __init__(self, database: sqlite3.Connection, quarantine: Quarantine) -> None:
        self._database, self.quarantine = database, quarantine
        self._lock = threading.Lock()
        self._party_id = 1

    def load_party(self, wall_time: float, *, fresh: bool) -> Loaded:
        """The latest party, or a new one in a new row if that is unreadable or unwanted."""
        query = "SELECT id, CAST(saved AS REAL), CAST(now AS REAL), CAST(state AS BLOB) FROM parties ORDER BY id DESC"
        row = self._database.execute(f"{query} LIMIT 1").fetchone()
        if row is None:
            return Loaded(Party(), 0.0, is_resumed=False)
        self._party_id, saved, now, state = row
        try:
            party = decode_party(state)
        except (msgspec.DecodeError, UnicodeError):
            self.quarantine.keep("party", state)
            self._party_id += 1
            return Loaded(Party(), 0.0, is_resumed=False)
        if fresh:
            self._party_id += 1
            return Loaded(party.fresh_start(), 0.0, is_resumed=False)
        return Loaded(party, now, is_resumed=True, age=max(0.0, wall_time - saved))

    def load_history(self) -> History:
        run = self._database.execute
        wins = Counter(dict(run("SELECT side, count(*) FROM games WHERE side IS NOT NULL GROUP BY side").fetchall()))
        return History(wins, run("SELECT coalesce(max(id), 0) FROM games").fetchone()[0])

    def load_profiles(self) -> ProfileStore:
        return ProfileStore(self._profiles())

    def _profiles(self) -> Iterator[Profile]:
        for (state,) in self._database.execute("SELECT CAST(state AS BLOB) FROM profiles"):
            try:
                yield msgspec.json.decode(state, type=Profile)
            except (msgspec.DecodeError, UnicodeError):
                self.quarantine.keep("profile", state)

    def save(self, party: bytes, now: float, wall_time: float, changes: Changes) -> bool:
        """All of it in one transaction, or none of it."""
        run = self._database.execute
        try:
            with self._lock, self._database:
                run("REPLACE INTO parties VALUES (?, ?, ?, ?)", (self._party_id, wall_time, now, party))
                run("DELETE FROM parties WHERE id <= ?", (self._party_id - _PARTIES_KEPT,))
                for profile_id, state in changes.profiles.items():
                    if state is None:
                        run("DELETE FROM profiles WHERE id = ?", (profile_id,))
                    else:
                        run("REPLACE INTO profiles VALUES (?, ?)", (profile_id, state))
                self._database.executemany("REPLACE INTO games VALUES (?, ?, ?, CAST(? AS TEXT))", changes.games)
        except sqlite3.Error:
            return False
        return True

    def copy_with(self, party: bytes, now: float, wall_time: float, changes: Changes) -> sqlite3.Connection:
        """The database as that save would leave it, in memory."""
        with self._lock:
            copy = Store(in_memory(self._database), self.quarantine)
        copy._party_id = self._party_id
        copy.save(party, now, wall_time, changes)
        return copy._database

    def replace_with(self, other: "Store") -> None:
        """All of it or, raising `sqlite3.Error`, none of it."""
        with self._lock:
            copy_rows(other._database, self._database)
            self._party_id = other._party_id

    def games(self, *, before: int, count: int) -> list[PastGame]:
        """The newest first."""
        columns = "id, CAST(finished AS REAL), CAST(side AS TEXT), CAST(record AS BLOB)"
        query = f"SELECT {columns} FROM games WHERE id < ? ORDER BY id DESC LIMIT ?"
        with self._lock:
            return [PastGame(*row) for row in self._database.execute(query, (before, count))]

    def game(self, game_id: int) -> PastGame | None:
        return next((game for game in self.games(before=game_id + 1, count=1) if game.id == game_id), None)

    def close(self) -> None:
        with self._lock:
            self._database.close()
