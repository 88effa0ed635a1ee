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

_LONGEST_WAIT = 0.5  # for what no deadline announces, such as a notice running out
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
        self._waiting_for_save: list[green.Signal] = []
        self._choosers: set[Screen] = set()  # since frames were last built
        self._has_other_changes = False
        self._readers = green.CallQueue()
        self._saved_state, self._saved_now = b"", 0.0
        self._steady_time, self._wall_time = time.monotonic(), time.time()  # when the room last caught up
        self.room.is_saving = self.is_on_disk

    def change(self, how: Callable[[Room], object], *, chooser: Screen | None = None) -> None:
        """Bring the room up to the present, change it, and have the outcome saved and sent.

        `chooser` is the screen that tapped, if the change is only a pick, a vote or an aside.
        """
        self._catch_up()
        how(self.room)
        if chooser:
            self._choosers.add(chooser)
        else:
            self._has_other_changes = True
        self._wake.set()

    def wait_until_saved(self) -> None:
        saved = green.Signal()
        self._waiting_for_save.append(saved)
        self._wake.set()
        saved.wait()

    def look_up(self, read: Callable[[Store], T]) -> T:
        """Read history. Readers go one at a time, so a save never waits for more than one."""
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
            self._wake.wait(_LONGEST_WAIT if due is None else min(due + 0.001, _LONGEST_WAIT))

    def _catch_up(self) -> None:
        steady_time, wall_time = time.monotonic(), time.time()
        steady_gap, wall_gap = steady_time - self._steady_time, wall_time - self._wall_time
        self._steady_time, self._wall_time = steady_time, wall_time
        self.room.wall_time = wall_time
        # The steady clock stands still while Linux or macOS sleeps; only the wall clock shows the gap.
        scheduler.advance(self.room, wall_gap if wall_gap > timers.OVERSLEPT else steady_gap)

    def _let_bots_play(self) -> None:
        with faults.contained(self.room):
            if self.bots.play(self.room):
                self._has_other_changes = True

    def _publish(self) -> None:
        # More taps can come in during the save. Frames and acks are settled first, so they cover only what is saved.
        acks_due, was_saving = len(self._waiting_for_save), self.room.is_saving
        frames, afterwards = self._build_frames(), []
        for follower in self.followers:
            with faults.contained(self.room):
                afterwards.append(follower(self.room))
        self._save()
        for screen, frame in frames:
            if send := self.screens.get(screen):
                send(frame)
        has_just_failed = was_saving and not self.room.is_saving
        if not has_just_failed:  # if it has, the acks wait for the next frames, which carry the warning
            for _ in range(acks_due):
                self._waiting_for_save.pop(0).set()
        for step in afterwards:
            with faults.contained(self.room):
                step()

    def _build_frames(self) -> list[tuple[Screen, Frame]]:
        """The TVs' come first, since their picture has to keep up with the voice."""
        choosers = () if self._has_other_changes else self._choosers
        self._choosers, self._has_other_changes = set(), False
        frames = []
        with faults.contained(self.room):
            frames = self._frames.news_for(self.room, self.screens, choosers)
        return sorted(frames, key=lambda news: news[0].page != "tv")

    def _save(self) -> None:
        room = self.room
        state, now, changes = encode_party(room.party), room.now, Changes.take(room)
        is_clock_stale = room.party.is_playing and now - self._saved_now >= _CLOCK_SAVED_EVERY
        is_retry_due = self.is_on_disk and not room.is_saving
        if not (state != self._saved_state or any(changes) or is_clock_stale or is_retry_due):
            return
        was_saved = green.blocking(self.store.save, state, now, room.wall_time, changes)
        if was_saved:
            self._saved_state, self._saved_now = state, now
        else:
            changes.put_back(room)
        is_saving = was_saved and self.is_on_disk
        if is_saving != room.is_saving:
            room.is_saving = is_saving
            self._wake.set()  # to show the warning, or take it down
