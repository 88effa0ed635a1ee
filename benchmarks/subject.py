"""The real server, with what a benchmark needs around it: a slow disk, or a log of the lines that it tells."""

import json
import sys
import time
from pathlib import Path
from typing import Any

import msgspec

from narrator.audio.messages import Started
from narrator.commands.host import demo, host
from narrator.commands.options import HostOptions
from narrator.party import timers
from narrator.party.narration import queue
from narrator.party.narration.voicing import caption_text
from narrator.party.room import Room
from narrator.party.settings import Mode
from narrator.party.state import Line
from narrator.rules.rule_sets import DEFAULT_RULES
from narrator.storage.store import Store

LINES, SOUND = "lines.jsonl", "sound.raw"
_SOUND_BYTES_A_SECOND = 44100 * 4


class Logged(msgspec.Struct):
    id: int
    phase: str
    text: str
    is_reveal: bool
    voice: str | None
    clip: str | None
    delay: float  # from falling due until the voice reported, or was given up on
    played: float  # seconds of sound captured by then
    shown: float  # by `time.perf_counter`, which on Linux is the same in every process


def logged_lines(folder: Path) -> list[Logged]:
    return msgspec.json.Decoder(Logged).decode_lines((folder / LINES).read_bytes())


def delay_commits(seconds: float) -> None:
    save = Store.save

    def slow_save(*arguments: Any) -> bool:
        time.sleep(seconds)
        return save(*arguments)

    Store.save = slow_save  # type: ignore[method-assign, assignment]


def log_lines(folder: Path) -> None:
    show = queue.show

    def show_and_log(room: Room, line: Line, started: Started | None = None) -> None:
        logged = Logged(
            line.id,
            room.party.phase.kind,
            caption_text(room, room.words, line),
            is_reveal=line.beat.fact is not None,
            voice=room.voice.voice if room.voice else None,
            clip=started.clip if started else None,
            delay=room.now - (line.ends - timers.VOICE_PATIENCE),
            played=(folder / SOUND).stat().st_size / _SOUND_BYTES_A_SECOND if started else 0.0,
            shown=time.perf_counter(),
        )
        with (folder / LINES).open("ab") as file:
            file.write(msgspec.json.encode(logged) + b"\n")
        show(room, line, started)

    queue.show = show_and_log


if __name__ == "__main__":
    folder, options = Path(sys.argv[1]), json.loads(sys.argv[3])
    if delay := options.pop("commit_delay", 0):
        delay_commits(delay)
    if options.pop("log_lines", False):
        log_lines(folder)
    quiet = {"bind": "127.0.0.1", "port": int(sys.argv[2]), "voice": "none", "no_sounds": True, "no_browser": True}
    players = options.pop("demo", 0)
    hosting = HostOptions(data_dir=folder, **quiet | options)
    sys.exit(demo(hosting, players, DEFAULT_RULES, Mode.PHONES) if players else host(hosting))
