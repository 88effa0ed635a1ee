"""Play a whole demo on Windows Python under Wine, set up by the README's command in a folder whose name is not ASCII.

python -m scripts.wine_demo [--keep DIR] [--python 3.11] [--voice none | --bundle]

Needs Wine, micromamba and the internet.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from scripts.check_bundle import AWKWARD_NAME

ROOT = Path(__file__).resolve().parents[1]
_DEMO = "demo --players 5 --seed 1 --speed 30 --bind 127.0.0.1 --port 0 --no-browser"


class Windows:
    """A Wine prefix, a Windows Python and a copy of the checkout, all in one folder."""

    def __init__(self, folder: Path, version: str) -> None:
        self.checkout, self.sound = folder / AWKWARD_NAME / "duskfall", folder / "sound.raw"
        self.python, self.prefix = folder / f"python-{version}/python.exe", folder / "wine"
        self.environment = os.environ | {
            "WINEPREFIX": str(self.prefix),
            "WINEDEBUG": "-all",
            # Wine's own C runtime lacks functions that numpy calls. With no debugger, a crash ends at once.
            "WINEDLLOVERRIDES": "ucrtbase=n,b;winedbg.exe=;mscoree=;mshtml=",
            "LC_ALL": "C.UTF-8",
            "HF_HUB_DISABLE_SYMLINKS": "1",  # Wine pretends to make them; Windows, for most users, refuses
            "HF_HOME": f"Z:{folder / AWKWARD_NAME / 'models'}",
            # Wine keeps SDL_AUDIODRIVER from Windows programs, and hands them WINESDL_AUDIODRIVER in its place.
            "SDL_AUDIODRIVER": "disk",
            "WINESDL_AUDIODRIVER": "disk",
            "SDL_DISKAUDIOFILE": f"Z:{self.sound}",
        }

    def run(self, python: Path, arguments: str, **settings: str) -> list[str]:
        """The lines that it printed."""
        printed = []
        # Under Wine, Python needs all three streams to be pipes.
        with subprocess.Popen(
            ["wine", str(python), *arguments.split()],
            cwd=self.checkout,
            env=self.environment | settings,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="cp1252",
            errors="replace",
        ) as process:
            for line in process.stdout or ():
                print(line, end="", flush=True)
                printed.append(line)
        if process.returncode:
            sys.exit(f"`{arguments}` failed with exit status {process.returncode}.")
        return printed


@contextmanager
def started(folder: Path, version: str) -> Iterator[Windows]:
    windows = Windows(folder, version)
    _install_python(windows.python.parent, version)
    _copy_checkout(windows.checkout)
    subprocess.run(["winecfg", "-v", "win10"], env=windows.environment, check=True)
    try:
        yield windows
    finally:
        subprocess.run(["wineserver", "--kill"], env=windows.environment, check=False)  # this prefix's only


def _install_python(folder: Path, version: str) -> None:
    if not folder.exists():
        create = ["micromamba", "create", "--quiet", "--yes", "--platform", "win-64", "--channel", "conda-forge"]
        subprocess.run([*create, "--prefix", folder, f"python={version}"], check=True)
        (folder / "DLLs/_wmi.pyd").unlink(missing_ok=True)  # Wine cannot answer it, and `platform` does without


def _copy_checkout(checkout: Path) -> None:
    for name in subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, text=True).split("\0")[:-1]:
        (checkout / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(ROOT / name, checkout / name)


def play(windows: Windows, voice: str) -> None:
    shutil.rmtree(windows.checkout / "data", ignore_errors=True)
    if voice != "none":
        windows.run(windows.python, f"scripts/host.py say Good evening --voice {voice}")  # waits for the download
    printed = windows.run(windows.python, f"scripts/host.py {_DEMO} --data-dir data --voice {voice}")
    lines = sum(line.startswith("»") for line in printed)
    clips = len(list(windows.checkout.glob("data/clips/*.wav")))
    if not lines or (voice != "none" and (clips < lines or not any(windows.sound.read_bytes()))):
        sys.exit(f"The demo was not narrated: {lines} lines, {clips} clips")
    print(f"Windows Python played a game of {lines} lines with --voice {voice}, in {windows.checkout}")


def build_and_check_bundle(windows: Windows) -> None:
    home = windows.python.parent
    windows.run(windows.python, "scripts/bundle.py dist", WINEPATH=f"Z:{home};Z:{home / 'Library/bin'}")
    # Python has Microsoft's C runtime beside it. The bundle looks for it where Windows has it.
    shutil.copyfile(home / "ucrtbase.dll", staged := windows.prefix / "ucrtbase.dll")
    staged.replace(windows.prefix / "drive_c/windows/system32/ucrtbase.dll")  # Wine's own is in use
    check = "-m scripts.check_bundle dist --no-system-voice --no-model-card"
    windows.run(windows.checkout / ".venv/bundle/Scripts/python.exe", check)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--keep", type=Path, metavar="DIR", help="work here, so that the next run installs nothing")
    parser.add_argument("--python", default="3.11", metavar="VERSION")
    what = parser.add_mutually_exclusive_group()
    what.add_argument("--voice", choices=["natural", "system", "none"], default="natural")
    what.add_argument("--bundle", action="store_true", help="build the Windows bundle and check it instead")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, started((given.keep or Path(scratch)).resolve(), given.python) as pc:
        if given.bundle:
            build_and_check_bundle(pc)
        else:
            play(pc, given.voice)
