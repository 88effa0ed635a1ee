"""The one way out of the room: change, save, and only then tell screens, speaker and whoever tapped."""

import sqlite3
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

from narrator.bots.built_in import BuiltInBots
from narrator.party import faults, timers
from narrator.party.codec import encode_party
from narrator.party.phases import scheduler
from narrator.party.room import Room
from narrator.party.screens.presence import Screen
from narrator.party.views.frames import Frame, Frames
from narrator.refusal import Refused
from narrator.storage.store import Changes, Store
from narrator.web import green, limits

_LONGEST_NAP = 0.5
_CLOCK_SAVED_EVERY = 1.0  # so that after a power cut the phase's clock is at most this far off

T = TypeVar("T")
Send = Callable[[Frame], None]
# Looks at the room as it is about to be saved, and returns what to do once it has been.
Follower = Callable[[Room], Callable[[], None]]


@dataclass
class Hub:
    room: Room
    store: Store
    is_on_disk: bool = True
    bots: BuiltInBots = field(default_factory=BuiltInBots)
    followers: list[Follower] = field(default_factory=list)
    screens: dict[Screen, Send] = field(default_factory=dict)
    is_stopping: bool = False

    def __post_init__(self) -> None:
        self._frames = Frames()
        self.saving = green.lock()  # whoever holds it has the store and the room in step
        self._wake = green.Signal()
        self._waiting: list[green.Signal] = []
        self._causes: list[Screen | None] = []
        self._readers = green.CallQueue()
        self._saved = (b"", 0.0)
        self._looked = (time.monotonic(), time.time())
        self.room.is_saving = self.is_on_disk

    def change(self, how: Callable[[Room], object], *, chooser: Screen | None = None) -> None:
        """Bring the room up to the present, change it, and have the outcome saved and sent.

        `chooser` is the screen that tapped, if the change is only a pick, a vote or an aside.
        """
        self._catch_up()
        how(self.room)
        self._causes.append(chooser)
        self._wake.set()

    def wait_until_saved(self) -> None:
        saved = green.Signal()
        self._waiting.append(saved)
        self._wake.set()
        saved.wait()

    def look_up(self, read: Callable[[Store], T]) -> T:
        """Read history. However many ask, a save waits for one of them at most."""
        if self._readers.length >= limits.MOST_READERS:
            raise Refused("slow_down")
        try:
            return self._readers.run(read, self.store)
        except sqlite3.Error:
            raise Refused("damaged_game") from None

    def forget(self, screen: Screen) -> None:
        del self.screens[screen]
        self._frames.forget(screen)

    def run(self) -> None:
        """Until `is_stopping`. Whatever arrives during one slow commit shares the next."""
        while not self.is_stopping:
            due = None
            with self.saving, faults.contained(self.room):
                self._catch_up()
                self._let_bots_play()
                self._publish()
                waits = (scheduler.seconds_to_next(self.room), self.bots.seconds_to_next(self.room))
                due = min((wait for wait in waits if wait is not None), default=None)
            self._wake.wait(_LONGEST_NAP if due is None else min(due + 0.001, _LONGEST_NAP))

    def _catch_up(self) -> None:
        before, self._looked = self._looked, (time.monotonic(), time.time())
        steady, wall = (now - then for now, then in zip(self._looked, before, strict=True))
        self.room.wall_time = self._looked[1]
        # The steady clock stands still while Linux or macOS sleeps; only the wall clock shows the gap.
        scheduler.advance(self.room, wall if wall > timers.OVERSLEPT else steady)

    def _let_bots_play(self) -> None:
        with faults.contained(self.room):
            if self.bots.play(self.room):
                self._causes.append(None)

    def _publish(self) -> None:
        covered, was_saving = len(self._waiting), self.room.is_saving
        causes, self._causes = self._causes, []
        # Other taps can come in during the save, so the frames are built first: they show only what is saved.
        frames, afterwards = [], []
        with faults.contained(self.room):
            frames = self._frames.news_for(self.room, self.screens, () if None in causes else set(filter(None, causes)))
        for follower in self.followers:
            with faults.contained(self.room):
                afterwards.append(follower(self.room))
        self._save()
        for screen, frame in sorted(frames, key=lambda news: news[0].page != "tv"):  # its picture goes with the voice
            if send := self.screens.get(screen):
                send(frame)
        # A tap that was not saved is acknowledged only after a frame with the warning.
        if self.room.is_saving or not was_saving:
            for _ in range(covered):
                self._waiting.pop(0).set()
        for step in afterwards:
            with faults.contained(self.room):
                step()

    def _save(self) -> None:
        room = self.room
        state, now, changes = encode_party(room.party), room.now, Changes.take(room)
        is_clock_stale = room.party.is_playing and now - self._saved[1] >= _CLOCK_SAVED_EVERY
        if state == self._saved[0] and room.is_saving == self.is_on_disk and not is_clock_stale and not any(changes):
            return
        was_saved = green.blocking(self.store.save, state, now, room.wall_time, changes)
        if was_saved:
            self._saved = state, now
        else:
            changes.put_back(room)
        if room.is_saving != (was_saved and self.is_on_disk):
            room.is_saving = not room.is_saving
            self._wake.set()
