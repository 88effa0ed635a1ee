"""Holding the voice to a share of one core, with no need for root."""

import os
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from benchmarks.rig import family

STEP = 0.02  # seconds between looks at the processes
SEARCH_EVERY = 0.5  # seconds between looks for new ones
PERIOD = 0.1  # idling earns no more than this many seconds' allowance, as with a cgroup's quota


class Throttle:
    """The voice process and its workers share one allowance, and the workers are stopped while it is overdrawn.

    The mixer is charged but never stopped: a slow core does not slow the sound card.
    """

    def __init__(self, share: float, server: int) -> None:
        self.is_over = threading.Event()
        self.used: dict[int, float] = {}
        self.crowded_out: dict[int, float] = {}
        self._share, self._server = share, server
        self._members: list[int] = []
        self._workers: list[int] = []

    def run(self) -> None:
        allowance, last, searched = 0.0, time.monotonic(), 0.0
        while not self.is_over.wait(STEP):
            now = time.monotonic()
            allowance, last = allowance + self._share * (now - last), now
            with suppress(OSError):  # a worker has just gone
                if now > searched + SEARCH_EVERY:
                    self._find_processes()
                    searched = now
                for pid in self._members:
                    before, self.used[pid] = self.used.get(pid, 0.0), _cpu_seconds(pid)
                    allowance -= self.used[pid] - before
            self._signal(signal.SIGCONT if allowance > 0 else signal.SIGSTOP)
            allowance = min(allowance, self._share * PERIOD)
        self._signal(signal.SIGCONT)

    def _find_processes(self) -> None:
        self._members = family(self._server)[1:]
        self._workers = [pid for pid in self._members if b"audio.worker" in Path(f"/proc/{pid}/cmdline").read_bytes()]
        for pid in self._workers:
            self.crowded_out[pid] = int(Path(f"/proc/{pid}/schedstat").read_text().split()[1]) / 1e9

    def _signal(self, number: int) -> None:
        for pid in self._workers:
            with suppress(ProcessLookupError):
                os.kill(pid, number)


def _cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


@contextmanager
def voice_held_to(share: float, server: int) -> Iterator[None]:
    throttle, began = Throttle(share, server), time.monotonic()
    thread = threading.Thread(target=throttle.run)
    thread.start()
    try:
        yield
    finally:
        throttle.is_over.set()
        thread.join()
    print(
        f"In {time.monotonic() - began:.0f} s the voice used {sum(throttle.used.values()):.0f} s of CPU, "
        f"and waited {sum(throttle.crowded_out.values()):.0f} s for a core that other programs had"
    )
