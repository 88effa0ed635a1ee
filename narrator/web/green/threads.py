"""Green threads, which take turns on the main thread and give way only where they wait."""

from collections.abc import Callable
from contextlib import AbstractContextManager, suppress

from narrator.web.green.library import eventlet


def spawn(task: Callable[[], object]) -> None:
    eventlet.spawn_n(task)


def sleep(seconds: float) -> None:
    eventlet.sleep(seconds)


class Signal:
    """Wakes one green thread. A `set` that comes before the `wait` is not lost."""

    def __init__(self) -> None:
        self._pending = eventlet.queue.LightQueue()

    def set(self) -> None:
        if not self._pending.qsize():
            self._pending.put(None)

    def wait(self, seconds: float | None = None) -> None:
        with suppress(eventlet.queue.Empty):
            self._pending.get(timeout=seconds)


def lock() -> AbstractContextManager[object]:
    """Between green threads."""
    semaphore: AbstractContextManager[object] = eventlet.Semaphore()
    return semaphore
