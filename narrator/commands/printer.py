"""Printing that cannot stop a party."""

import queue
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

_LAST_LINES_SECONDS = 1


def print_line(line: str, end: str = "\n") -> None:
    with suppress(OSError):  # the terminal may be gone, or be a file on the disk that has just filled up
        print(line, end=end, flush=True)


@contextmanager
def printing_on_a_thread() -> Iterator[Callable[..., None]]:
    """Printing blocks after Ctrl-S, or on Windows while text is selected, which must not stop the game."""
    texts: queue.SimpleQueue[tuple[str, str] | None] = queue.SimpleQueue()

    def print_all() -> None:
        for text, end in iter(texts.get, None):
            print_line(text, end)

    printer = threading.Thread(target=print_all, daemon=True)
    printer.start()
    try:
        yield lambda text, end="\n": texts.put((text, end))
    finally:
        texts.put(None)
        printer.join(_LAST_LINES_SECONDS)
