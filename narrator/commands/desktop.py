"""The host machine's own screen: opening the TV page on it, and keeping it awake."""

import logging
import os
import sys
import threading
import webbrowser
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_NO_BROWSER = "No browser could be opened. Run this again with --tv-url for the TV page's address, and open that."
_MAY_SLEEP = (
    "This machine could not be kept awake. If it is set to sleep or blank its screen, turn that off for the party."
)


def browse(url: str) -> bool:
    """Whether a browser was opened. It may block until that is closed."""
    # With no desktop, `webbrowser` would take the terminal over with a text browser.
    has_desktop = sys.platform != "linux" or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    return bool(has_desktop and webbrowser.open(url))


def open_browser(url: str, write: Callable[[str], None]) -> None:
    def attempt() -> None:
        if not browse(url):
            write(_NO_BROWSER)

    threading.Thread(target=attempt, daemon=True).start()


@contextmanager
def awake(write: Callable[[str], None], *, after: float) -> Iterator[None]:
    """On a thread of its own, and `after` some seconds: wakepy is slow to import, and blocks while it asks."""
    is_over = threading.Event()

    def hold() -> None:
        if is_over.wait(after):
            return
        from wakepy import keep

        logging.getLogger("wakepy").setLevel(logging.CRITICAL)
        with keep.presenting(on_fail="pass") as mode:
            if not mode.active:
                write(_MAY_SLEEP)
            is_over.wait()

    holder = threading.Thread(target=hold, daemon=True)
    holder.start()
    try:
        yield
    finally:
        is_over.set()
        holder.join(0.5)
