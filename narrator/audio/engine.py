"""One voice, seen from the voice process: a worker that can be slow, hang or die without harm."""

import json
import time
from collections import deque
from pathlib import Path
from typing import Literal

import msgspec

from narrator.audio.jobs import Answer, Downloading, Job, Rendered, Unusable
from narrator.audio.messages import Problem, Voice
from narrator.failures import harmless
from narrator.locales.language import ENGLISH_DICTION, Diction
from narrator.pipes import Child

MOST_FAILURES = 3  # failed lines in a row before a voice that once worked is given up
LATE_LINES, OUT_OF = 3, 10  # so many late among the latest lines, and the resident voice is given up


class Engine:
    """Renders one line at a time. Nothing here waits: give it a job, then `poll`.

    A `resident` worker serves many lines and drops one for the next; any other is started afresh for each.
    """

    def __init__(
        self,
        voice: Voice,
        scratch: Path,
        *,
        resident: bool,
        patience: float,
        when_broken: Problem,
        diction: Diction = ENGLISH_DICTION,
    ) -> None:
        self.voice, self.diction = voice, diction
        self.state: Literal["off", "trying", "ready", "failed"] = "off"
        self.problem = when_broken
        self.error = ""
        self.downloaded: float | None = None
        self.job: Job | None = None
        self._scratch = scratch
        self._resident = resident
        self._patience = patience
        self._worker: Child[Answer] | None = None
        self._deadline = 0.0
        self._failures = 0
        self._were_late: deque[bool] = deque(maxlen=OUT_OF)

    def start(self) -> None:
        """Try a test line: a library that imports may still have no voice behind it."""
        if self.state == "off":
            self.state = "trying"
            self.render(Job(self.diction.test_line, 1.0))

    def stop(self) -> None:
        if self.state != "failed":
            self._shut_down("off")

    def render(self, job: Job) -> None:
        if not self._resident:
            self._kill_worker()
        self.job = job
        self._deadline = time.monotonic() + self._patience
        diction = json.dumps(msgspec.to_builtins(self.diction))  # in ASCII, which any command line can carry
        try:
            self._worker = self._worker or Child(
                "narrator.audio.worker", self.voice, str(self._scratch), diction, replies=Answer
            )
        except OSError as error:  # out of memory or processes: `poll` will count it as a failed line
            self._deadline, self.error = 0.0, harmless(str(error))
        else:
            self._worker.send(job)

    def note_line(self, *, late: bool) -> None:
        """The resident voice gives way if it keeps the room waiting, as it does when other programs starve it."""
        self._were_late.append(late)
        if self._resident and sum(self._were_late) >= LATE_LINES:
            self.problem, self.error = "too_slow", ""
            self._shut_down("failed")

    def poll(self) -> Rendered | None:
        """The job's outcome, once there is one. A line that hangs or crashes its worker comes back with no sound."""
        while self._worker and self._worker.has_reply():
            match self._worker.receive():
                case Rendered() as rendered if rendered.job == self.job:
                    return self._finish(rendered)
                case Downloading(share):
                    self.downloaded = share
                    self._deadline = time.monotonic() + self._patience
                case Unusable(problem, error):
                    self.problem, self.error = problem, error
                    self._shut_down("failed")
                case None:
                    self.error = self._worker.error
                    return self._fail_line()
        if self.job and time.monotonic() > self._deadline:
            if self._worker:
                self.error = f"no answer in {self._patience:.0f} s"
            return self._fail_line()
        return None

    def _finish(self, rendered: Rendered) -> Rendered | None:
        self.job, self.downloaded, self._failures = None, None, 0
        if not self._resident:
            self._kill_worker()  # or its leaving would count as a crash
        if self.state == "ready":
            return rendered
        if rendered.wav:
            self.state = "ready"
        else:
            self.error = "the test line made no sound"
            self._shut_down("failed")
        return None

    def _fail_line(self) -> Rendered | None:
        job, self.job = self.job, None
        self._kill_worker()
        self._failures += 1
        if self.state == "trying" or self._failures >= MOST_FAILURES:
            if self.downloaded is not None and self.downloaded < 1:
                self.problem = "download_failed"
            self._shut_down("failed")
            return None
        return Rendered(job, None) if job else None

    def _shut_down(self, state: Literal["off", "failed"]) -> None:
        self._kill_worker()
        self.state, self.job, self.downloaded = state, None, None

    def _kill_worker(self) -> None:
        if self._worker:
            self._worker.kill()
            self._worker = None
