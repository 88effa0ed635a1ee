"""Carries out the server's orders: the line that is due first, then those that may be."""

import contextlib
import math
import time
from collections.abc import Callable, Iterator
from typing import NamedTuple, assert_never

from msgspec.structs import replace

from narrator.audio.backlog import jobs_for
from narrator.audio.clips import Clip, ClipCache, clip_name
from narrator.audio.engine import Engine
from narrator.audio.fragments import Fragment, fragments
from narrator.audio.jobs import Job, Rendered
from narrator.audio.mastering import splice
from narrator.audio.messages import (
    Ambience,
    Configure,
    Effect,
    Hush,
    Line,
    Music,
    Order,
    Prepare,
    Report,
    Say,
    Started,
    Status,
    Unspoken,
)
from narrator.audio.mixer import Mixer
from narrator.audio.voices import Voices

SLOWEST, FASTEST = 0.5, 2.0
LONGEST_SEARCH = 0.005  # seconds that one tick may spend looking for an unprepared job, since a line may fall due


class Due(NamedTuple):
    id: int
    line: Line
    deadline: float


def _clip_name(engine: Engine, *jobs: Job) -> str:
    return clip_name(engine.voice, *jobs, diction=engine.diction)


class Speaker:
    """Lives on one thread and never waits for a render, so a prepared line starts at once."""

    def __init__(self, voices: Voices, clips: ClipCache, mixer: Mixer, report: Callable[[Report], None]) -> None:
        self._voices, self._clips, self._mixer, self._report = voices, clips, mixer, report
        self._configured = False
        self._pace = 1.0
        self._status: Status | None = None
        self._due: Due | None = None
        self._wanted = Prepare(())
        self._backlog: Iterator[Job] = iter(())
        self._backlog_for: tuple[Engine, float] | None = None

    def obey(self, order: Order) -> None:
        match order:
            case Configure(voice, pace, volume, aloud, music, diction, device):
                self._configured = True
                self._pace = min(max(pace, SLOWEST), FASTEST)
                self._voices.choose(voice, diction)
                volume, music = min(max(volume, 0.0), 1.0), min(max(music, 0.0), 1.0)
                self._mixer.configure(volume=volume, aloud=aloud, music=music, device=device)
            case Say(id, line, patience):
                self._due = Due(id, line, time.monotonic() + (patience or math.inf))
            case Hush():
                self._mixer.hush()
                self._due = None
            case Prepare():
                self._wanted, self._backlog_for = order, None
            case Ambience(name):
                self._mixer.set_ambience(name)
            case Music(name):
                self._mixer.set_music(name)
            case Effect(name):
                self._mixer.play_effect(name)
            case _:
                assert_never(order)

    def tick(self) -> None:
        self._mixer.tick()
        for engine in self._voices.engines:
            if rendered := engine.poll():
                self._store(engine, rendered)
        if not self._configured or (not self._status and self._voices.is_deciding()):
            return
        output = self._mixer.output
        status = replace(self._voices.status(device=output.is_open), devices=output.names, device_name=output.name)
        if status != self._status:
            self._status = status
            self._report(status)
        best = self._voices.best()
        if self._due:
            self._say(self._due, best)
        elif best and not best.job:
            self._prepare_next(best)

    def _say(self, due: Due, engine: Engine | None) -> None:
        parts = fragments(due.line, self._pace, engine.diction) if engine else ()
        if not engine or not parts:
            self._answer(Unspoken(due.id))
            return
        is_late = time.monotonic() > due.deadline
        missing = [job for job, _ in parts if not self._clips.find(_clip_name(engine, job))]
        if missing and is_late:
            engine.note_line(late=True)
            self._answer(Unspoken(due.id))
        elif missing:
            self._render_at_once(engine, missing)
        elif is_late or not self._mixer.is_speaking():  # on a busy machine the sound lags behind the server's clock
            engine.note_line(late=False)
            if clip := self._spliced(engine, parts):
                self._mixer.speak(clip.path)
            self._answer(Started(due.id, clip.seconds, clip.path.name) if clip else Unspoken(due.id))

    def _render_at_once(self, engine: Engine, jobs: list[Job]) -> None:
        if engine.job not in jobs:
            if engine.job:
                self._backlog_for = None  # go through the list again, for the job that is being pushed aside
            engine.render(jobs[0])

    def _spliced(self, engine: Engine, parts: tuple[Fragment, ...]) -> Clip | None:
        """One file for the whole line, which is what the mixer and the TV page play."""
        name = _clip_name(engine, *(job for job, _ in parts))
        if not self._clips.find(name):
            clips = [(clip.path, pause) for job, pause in parts if (clip := self._clips.find(_clip_name(engine, job)))]
            if len(clips) == len(parts):
                with contextlib.suppress(OSError):
                    self._clips.add(name, splice(clips))
        return self._clips.find(name)

    def _store(self, engine: Engine, rendered: Rendered) -> None:
        name = _clip_name(engine, rendered.job)
        if rendered.wav:
            self._clips.add(name, rendered.wav)
        due = self._due
        if due and rendered.job in dict(fragments(due.line, self._pace, engine.diction)) and not self._clips.find(name):
            self._answer(Unspoken(due.id))

    def _answer(self, report: Started | Unspoken) -> None:
        self._due = None
        self._report(report)

    def _prepare_next(self, engine: Engine) -> None:
        if self._backlog_for != (engine, self._pace):
            self._backlog, self._backlog_for = jobs_for(self._wanted, self._pace, engine.diction), (engine, self._pace)
        pause_at = time.monotonic() + LONGEST_SEARCH
        for job in self._backlog:
            if not self._clips.keep(_clip_name(engine, job)):
                engine.render(job)
                return
            if time.monotonic() > pause_at:
                return
