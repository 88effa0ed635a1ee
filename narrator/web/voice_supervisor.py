"""Keeping the voice process running, and carrying orders to it and reports from it."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from narrator.audio.process import VoiceProcess, warn
from narrator.party import dispatch
from narrator.party.narration.orders import VoiceOrders
from narrator.party.room import Room
from narrator.web import green
from narrator.web.hub import Hub

_FIRST_WAIT, _LONGEST_WAIT = 0.5, 60.0  # before a restart; it doubles while the process keeps failing
_START_PATIENCE = 90.0  # longer than the process itself gives its slowest voice


def _close_in_background(process: VoiceProcess) -> None:
    green.spawn(lambda: green.blocking(process.close))


class VoiceSupervisor:
    def __init__(self, hub: Hub, folder: Path) -> None:
        self._hub, self._folder = hub, folder
        self._process: VoiceProcess | None = None
        self._voice_orders = VoiceOrders(hub.room)
        self._began = 0.0
        self._wait = _FIRST_WAIT
        self._wake = green.Signal()
        self.error = ""  # why the process last died by itself

    @property
    def is_wanted(self) -> bool:
        room = self._hub.room
        return room.has_sounds or room.party.settings.voice != "none"

    @property
    def _age(self) -> float:
        return time.monotonic() - self._began

    def run(self) -> None:
        while not self._hub.is_stopping:
            if self.is_wanted:
                self._began = time.monotonic()
                with suppress(OSError):  # no process could be started; captions carry the game meanwhile
                    self._listen()
                self._wait = _FIRST_WAIT if self._age > _LONGEST_WAIT else min(2 * self._wait, _LONGEST_WAIT)
            self._wake.wait(self._wait)

    def restart(self) -> None:
        """At once, and with every voice and device tried afresh."""
        process, self._process = self._process, None
        self._wait, self.error = _FIRST_WAIT, ""
        self._wake.set()
        if process:
            _close_in_background(process)

    def _note_error(self, error: str) -> None:
        self.error = error
        warn(error)

    def _listen(self) -> None:
        sounds = self._hub.room.has_sounds
        process = self._process = green.blocking(VoiceProcess, self._folder, sounds=sounds, on_error=self._note_error)
        if sounds != self._hub.room.has_sounds:  # changed while it was being started
            self.restart()
        self._voice_orders = VoiceOrders(self._hub.room)
        self._hub.change(lambda _: None)  # so that `follow` sends the first orders
        while report := green.blocking(process.receive):
            self._hub.change(partial(dispatch.hear_voice, report=report))
        self._process = None
        self._hub.change(partial(dispatch.hear_voice, report=None))
        green.blocking(process.close)

    def follow(self, room: Room) -> Callable[[], None]:
        process, voice_orders = self._process, self._voice_orders
        if process is None:
            return lambda: None
        if room.is_voice_hung or (room.voice is None and self._age > _START_PATIENCE):
            self._process = None
            return partial(_close_in_background, process)
        orders = voice_orders.orders(room)

        def send() -> None:
            for order in orders:
                process.send(order)
            green.sleep(0)  # the frames and acks go out first
            for order in voice_orders.preparation(room):
                process.send(order)

        return send

    def read_clip(self, name: str) -> bytes | None:
        path = self._process and self._process.clip_path(name)
        with suppress(OSError):
            return path.read_bytes() if path else None
        return None

    def close(self) -> None:
        if self._process:
            self._process.close()
