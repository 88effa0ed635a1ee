"""The computer that the bundle is checked on, with a stand-in for its browser."""

import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from scripts.check_bundle import AWKWARD_NAME

PATIENCE = 90
_PROGRAM = {"win32": "Duskfall.exe", "darwin": "Duskfall.app/Contents/MacOS/Duskfall"}.get(sys.platform, "Duskfall")
_PATH = {"win32": r"C:\Windows\System32", "darwin": "/usr/bin"}.get(sys.platform, "/nowhere")
_BROWSER = """
import json, os, pathlib, sys, urllib.request
page = urllib.request.urlopen(sys.argv[1]).read().decode()
with pathlib.Path(__file__).with_name("visits").open("a") as visits:
    print(json.dumps({"url": sys.argv[1], "page": page, "libraries": os.environ.get("LD_LIBRARY_PATH")}), file=visits)
"""


def require(is_true: object, complaint: str) -> None:
    if not is_true:
        sys.exit(f"FAILED: {complaint}")


class Machine:
    """A copy of the bundle, and a user who has never run it."""

    def __init__(self, bundle: Path, folder: Path) -> None:
        self.home, self.sound = folder / AWKWARD_NAME, folder / "sound.raw"
        self._visits, self._visits_seen = folder / "visits", 0
        self.copy = shutil.copytree(bundle, self.home / "party games", symlinks=True)
        self._program = str(self.copy / _PROGRAM)
        (folder / "browser.py").write_text(_BROWSER)
        self._visits.touch()
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "DUSKFALL"))}
        self._environment = inherited | {
            "PATH": _PATH,
            "LANGUAGE": "en",
            "HF_HOME": str(self.home / "models"),
            "HF_HUB_OFFLINE": "1",
            "SDL_AUDIODRIVER": "disk",
            "SDL_DISKAUDIOFILE": str(self.sound),
            "BROWSER": f'"{sys.executable}" "{folder / "browser.py"}" %s',
            "DISPLAY": "none",
            "WAKEPY_FAKE_SUCCESS": "1",
            "no_proxy": "127.0.0.1",
        }

    def files(self) -> dict[Path, int]:
        return {path: path.lstat().st_mtime_ns for path in self.copy.rglob("*")}

    def next_visit(self) -> dict[str, str]:
        """Waits for the browser to be opened."""
        deadline = time.monotonic() + PATIENCE
        while not (unseen := self._visits.read_text().split("\n")[self._visits_seen : -1]):
            require(time.monotonic() < deadline, "no page was opened")
            time.sleep(0.1)
        self._visits_seen += 1
        visit: dict[str, str] = json.loads(unseen[0])
        require(visit["libraries"] == os.environ.get("LD_LIBRARY_PATH"), "the browser was given the bundle's libraries")
        return visit

    def run(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        command = [self._program, *arguments]
        return subprocess.run(command, env=self._environment, capture_output=True, encoding="utf-8", check=False)

    @contextmanager
    def double_click(self, data: Path, *flags: str) -> Iterator[subprocess.Popen[bytes]]:
        """With nowhere to print. Its flags keep it to this machine and this data folder."""
        command = [self._program, "--bind", "127.0.0.1", "--data-dir", str(data), *flags]
        if sys.platform == "win32":  # no streams at all, as from Explorer
            no_streams = subprocess.STARTUPINFO(dwFlags=subprocess.STARTF_USESTDHANDLES)
            process = subprocess.Popen(command, env=self._environment, startupinfo=no_streams)
        else:
            nowhere = subprocess.DEVNULL
            process = subprocess.Popen(command, env=self._environment, stdout=nowhere, stderr=nowhere)
        with process:
            try:
                yield process
            finally:
                process.terminate()
