"""The project's own virtual environment, made on first use. Needs nothing but Python."""

import hashlib
import os
import re
import subprocess
import sys
import venv
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / ".venv"
_PYTHON = "Scripts/python.exe" if os.name == "nt" else "bin/python"
_OLDEST_PYTHON = (3, 11)
_PARTS = {
    "": "Duskfall",
    "sms": "text messages",
    "natural": "the natural voice",
    "test": "the test tools",
    "bundle": "the packager",
}
# By what pip printed. The network comes last, since pip also mentions a hiccup that it got over.
_REMEDIES = {
    r"No space left|not enough space": "The disk is full. Free some space.",
    r"Long Path|name (or extension is )?too long": "Move Duskfall to a folder with a shorter path.",
    r"CERTIFICATE_VERIFY_FAILED|certificate verify|CertVerificationError": (
        "A download's certificate was not trusted. Check this machine's date and time, or try another network."
    ),
    r"urlopen error|NewConnectionError|NameResolutionError|Failed to (connect|establish|resolve)|timed out": (
        "A download could not be reached. The first run needs the internet."
    ),
}


def prepare(needed: Sequence[str], wanted: Sequence[str], folder: Path = FOLDER) -> None:
    """Install Duskfall with the `needed` extras, and those `wanted` where they can be. Later calls need no network."""
    if sys.version_info < _OLDEST_PYTHON:
        sys.exit(f"Duskfall needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    _create(folder)
    # A moved checkout or a changed list of dependencies needs installing again.
    state = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()[:16]
    marks = {extra: folder / f"installed-{state}-{extra or 'base'}" for extra in ["", *needed, *wanted]}
    missing = [extra for extra, done in marks.items() if not done.exists()]
    if not missing:
        return
    print(f"Installing {', '.join(_PARTS[extra] for extra in missing)}. This is done once.", flush=True)
    # One run of pip is much the quickest. If it fails, a run for each part shows which is at fault.
    is_all_in = len(missing) > 1 and not _install(missing, folder, is_silent=True)
    for extra in missing:
        if not is_all_in and (failure := _install([extra], folder)):
            if extra not in wanted:
                sys.exit(failure)
            print(f"{failure}\nGoing on without {_PARTS[extra]}. To try again, delete {marks[extra]}", flush=True)
        marks[extra].touch()


def _create(folder: Path) -> None:
    done = folder / "created"
    if done.exists() and (folder / _PYTHON).exists():
        return
    try:
        venv.create(folder, with_pip=True, symlinks=os.name != "nt")
    except (subprocess.CalledProcessError, SystemExit):
        sys.exit("Python cannot make an environment. On Debian or a Raspberry Pi: sudo apt install python3-venv")
    for stale in folder.glob("installed-*"):
        stale.unlink()
    done.touch()


def _install(extras: Sequence[str], folder: Path, *, is_silent: bool = False) -> str:
    """What to tell the host if it fails, or else nothing."""
    pip = [str(folder / _PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--prefer-binary"]
    named = ",".join(filter(None, extras))
    command = [*pip, "--editable", f".[{named}]" if named else "."]
    complaints = ""
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, text=True, errors="replace") as process:
        for line in process.stderr or ():
            if not is_silent:
                print(line, end="", file=sys.stderr, flush=True)
            complaints += line
    _link_checkout(folder)
    if process.returncode == 0:
        return ""
    remedy = next((remedy for sign, remedy in _REMEDIES.items() if re.search(sign, complaints)), "")
    return f"That failed; pip's reason is above. {remedy}".strip()


def _link_checkout(folder: Path) -> None:
    """By a relative path: Python 3.11 reads a .pth file in the locale's encoding, and cannot start if that fails."""
    for link in folder.glob("**/site-packages/*duskfall.pth"):
        link.write_text(os.path.relpath(ROOT, link.parent), encoding="ascii")


def run(*arguments: str, folder: Path = FOLDER) -> NoReturn:
    """Become the environment's Python, so that signals reach it."""
    # Python skips a .pth file that is marked hidden, as a synced folder on a Mac can leave it.
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), str(ROOT)]))
    command = [str(folder / _PYTHON), *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    child = subprocess.Popen(command)
    while True:
        with suppress(KeyboardInterrupt):  # the child has had it too, and is stopping
            sys.exit(child.wait())
