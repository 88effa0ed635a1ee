"""Tells whether this machine renders speech faster than it is spoken."""

from collections import deque

SLOW = 1.0  # seconds of work for a second of speech: beyond this, preparing ahead never catches up
WINDOW, MAJORITY = 7, 4


class SpeedCheck:
    """One slow line proves nothing: most of the latest must be slow."""

    def __init__(self) -> None:
        self._latest: deque[bool] = deque(maxlen=WINDOW)

    def record(self, *, elapsed: float, cpu: float, speech: float) -> None:
        # Elapsed time counts waiting for a busy machine, and CPU time counts every core. The smaller is the fair one.
        self._latest.append(min(elapsed, cpu) > SLOW * speech)

    def has_kept_up(self) -> bool:
        return not all(self._latest)

    def is_too_slow(self) -> bool:
        return sum(self._latest) >= MAJORITY
