"""A whole game at normal speed in the natural voice: its sound, and when each line came."""

import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from random import Random
from typing import NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

from benchmarks.crowd import Crowd
from benchmarks.rig import family, megabytes, running
from benchmarks.subject import SOUND, Logged, logged_lines
from narrator.bots.player import next_tap
from tests.support import sound as capture

RATE: int = capture.RATE
Sound = NDArray[np.float64]

JOIN_GAP, THINKING, DISCUSSION = 5, 10, 60  # seconds
AUDIBLE = 0.05  # of a clip's peak: its first word has begun
MARGIN = 1.0  # seconds searched on either side of where a line should be
FRAMES = "frames.jsonl"


class Heard(NamedTuple):
    """`frame` and `word` are places in the captured sound, in seconds, or None if they never came."""

    line: Logged
    frame: float | None
    word: float | None
    sound: Sound


class RecordingCrowd(Crowd):
    """Notes how much sound had been played when each caption reached the TV."""

    def __init__(self, port: int, phones: int, folder: Path) -> None:
        self._folder, self._caption = folder, 0
        super().__init__(port, phones)

    def wait(self, seconds: float) -> None:
        until = time.monotonic() + seconds
        self.until(lambda: time.monotonic() > until)

    def listen(self, seconds: float) -> bool:
        has_news = super().listen(seconds)
        caption = hasattr(self, "tv") and self.tv.room["caption"]
        if caption and caption["id"] != self._caption and (self._folder / SOUND).exists():
            self._caption, played = caption["id"], capture.seconds_captured(self._folder / SOUND)
            with (self._folder / FRAMES).open("a") as file:
                print([self._caption, played], file=file)
        return has_news


def record(folder: Path, players: int, handicap: Callable[[int], AbstractContextManager[object]] = nullcontext) -> None:
    """`handicap` is given the server's process id, and lasts for the game."""
    chance, most_memory = Random(1), 0.0
    serving = running(folder=folder, sound=folder / SOUND, log_lines=True, voice="natural", no_sounds=False, seed=1)
    with serving as server, handicap(server.pid):
        crowd = RecordingCrowd(server.port, players, folder)
        crowd.until(lambda: any(folder.glob("clips/*.wav")))  # as a host waits for the voice to have loaded
        for phone in crowd.phones:
            crowd.wait(JOIN_GAP)
            crowd.act(phone, type="join", name=phone.label)
        crowd.act(crowd.host, type="settings", discussion=DISCUSSION)
        crowd.wait(JOIN_GAP)
        crowd.act(crowd.host, type="start")
        while crowd.tv.room["phase"]["kind"] != "finale" or crowd.tv.room["caption"]:
            crowd.wait(THINKING)
            taps = ((phone, next_tap(phone.room, phone.you, chance)) for phone in crowd.phones)
            crowd.send("act", [(phone, crowd.tap(tap)) for phone, tap in taps if tap])
            most_memory = max(most_memory, sum(map(megabytes, family(server.pid)[1:])))
    print(f"The voice's processes, with the music, held at most {most_memory:.0f} MB")


def lines_heard(folder: Path) -> Iterator[Heard]:
    frames = dict(msgspec.json.Decoder(tuple[int, float]).decode_lines((folder / FRAMES).read_bytes()))
    mix = np.memmap(folder / SOUND, "<i2", "r").reshape(-1, 2)
    for line in logged_lines(folder):
        frame, word, sound = frames.get(line.id), None, np.zeros(0)
        if line.clip:
            clip = np.abs(capture.read_clip(folder / "clips" / line.clip))
            first = max(line.played - MARGIN, 0)
            around = capture.between(mix, first, line.played + len(clip) / RATE + MARGIN).mean(axis=1) / 32768
            if (place := capture.find_clip(around, folder / "clips" / line.clip)) is not None:
                word = first + place + np.argmax(clip > AUDIBLE * clip.max()) / RATE
            start = line.played - first if place is None else place
            sound = capture.between(around, start, start + len(clip) / RATE)
        yield Heard(line, frame, word, sound)
