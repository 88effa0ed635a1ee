"""The server's handle on the voice process. Importing this loads no audio library."""

import re
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from narrator.audio.messages import Order, Report
from narrator.failures import warn_once
from narrator.pipes import Child

CLIP_NAME = re.compile(r"[0-9a-f]+\.wav")


def warn(error: str) -> None:
    warn_once("The voice stopped. Captions carry the game while it is started again.", error)


class VoiceProcess:
    """One run of the voice process. To restart it, close this and make another. `on_error` hears why it died."""

    def __init__(self, folder: Path, *, sounds: bool, on_error: Callable[[str], None] = warn) -> None:
        self._clips = folder / "clips"
        try:
            self._scratch = Path(tempfile.mkdtemp(prefix="duskfall-voice-"))
        except OSError:
            self._scratch = folder / "scratch"
        arguments = [str(self._clips), str(self._scratch), "sounds" if sounds else "speech"]
        self._child: Child[Report] = Child(
            "narrator.audio", *arguments, replies=Report, own_group=True, on_error=on_error
        )
        self.pid = self._child.pid

    def send(self, order: Order) -> None:
        """Never blocks or raises, even when the process is hung or dead."""
        self._child.send(order)

    def receive(self) -> Report | None:
        """Wait for the next report; None once the process has died or been closed."""
        return self._child.receive()

    def clip_path(self, name: str) -> Path | None:
        """Find `Started.clip`, which is in a temporary folder if `clips` is full. Safe with any name."""
        if not CLIP_NAME.fullmatch(name):
            return None
        for folder in (self._clips, self._scratch):
            try:
                if (folder / name).is_file():
                    return folder / name
            except OSError:
                continue
        return None

    def close(self) -> None:
        """Kill the process and its workers, and unblock `receive`."""
        self._child.kill()
        shutil.rmtree(self._scratch, ignore_errors=True)
