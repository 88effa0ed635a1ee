"""What the terminal shows while a party runs. It is a viewer like any other: never a secret role, a token or a key."""

import sys
from collections.abc import Callable
from contextlib import suppress
from urllib.parse import urlsplit

from narrator.audio.messages import Problem, Status
from narrator.failures import REINSTALL, explain
from narrator.party.narration.voicing import caption_text
from narrator.party.room import Room
from narrator.web.addresses import is_unreachable
from narrator.web.qr import qr_text

_BAR = 30

_INSTALL_VOICE = (
    "Install one: sudo apt install espeak-ng" if sys.platform == "linux" else "Check the system's speech settings."
)
# What is wrong, and what to do unless the error points to something else.
_PROBLEMS: dict[Problem, tuple[str, str]] = {
    "no_voice": ("No voice works, so the game runs on captions.", _INSTALL_VOICE),
    "no_language": (
        "No system voice speaks the room's language, so the game runs on captions.",
        "Add one in the system's speech settings, or use the natural voice if the language has one.",
    ),
    "no_model": ("The room's language has no natural voice, only the system's.", ""),
    "no_device": (
        "No sound device was found.",
        "Plug in a speaker and choose it under Set-up on the TV page, or move the sound to the TV in the lobby.",
    ),
    "no_natural": ("The natural voice is not installed.", "`python3 scripts/host.py` installs it where it can."),
    "natural_broken": ("The natural voice is installed, but does not work.", REINSTALL),
    "download_failed": (
        "The natural voice could not be downloaded.",
        "Try again under Set-up on the TV page. If this machine is offline, connect it first.",
    ),
    "too_slow": ("This machine is too slow for the natural voice, so the system voice is used.", ""),
}
NOT_SAVING = "The party is not being saved: the data folder is full or read-only. Play goes on from memory."
NO_NETWORK = "Phones cannot reach that address. Join the party's Wi-Fi, and leave --bind out."


def say(line: str, end: str = "\n") -> None:
    with suppress(OSError):  # the terminal may be gone, or be a file on the disk that has just filled up
        print(line, end=end, flush=True)


def advice(problem: Problem, error: str = "") -> str:
    wrong, remedy = _PROBLEMS[problem]
    if problem == "no_model":  # nothing went wrong, and the language gives its own reason
        return f"{wrong} {error}".strip()
    return explain(wrong, error, otherwise=remedy)


def advice_on(status: Status) -> dict[Problem, str]:
    return {problem: advice(problem, status.errors.get(problem, "")) for problem in status.problems}


def progress_bar(share: float) -> str:
    return f"Downloading the natural voice [{'#' * int(share * _BAR):<{_BAR}}] {share:4.0%}"


class Terminal:
    def __init__(self, *, narrates: bool, say: Callable[..., None] = say) -> None:
        self._narrates, self._say = narrates, say
        self._url: str | None = None
        self._line = 0
        self._noted: set[str] = set()
        self._share: float | None = None

    def follow(self, room: Room) -> Callable[[], None]:
        caption, url, status = room.party.speech.caption, room.join_url, room.voice
        notes = [*advice_on(status).values()] if status else []
        notes += [f"The {status.voice} voice is narrating."] if status and status.voice != "none" else []
        notes += [] if room.is_saving else [NOT_SAVING]

        def show() -> None:
            if url != self._url:
                self._url = url
                self._say(f"{qr_text(url)}Phones join at  {url}\nThe TV page is  {url}tv (for host controls: --tv-url)")
                if not self._narrates and is_unreachable(urlsplit(url).hostname or ""):
                    self._say(NO_NETWORK)
            self.show_download(status)
            for note in notes:
                if note not in self._noted:
                    self._noted.add(note)
                    self._say(note)
            if self._narrates and caption and caption.id != self._line:
                self._line = caption.id
                self._say(f"» {caption_text(room, room.words, caption)}")

        return show

    def show_download(self, status: Status | None) -> None:
        share = status.downloaded if status else None
        if share == self._share:
            return
        if sys.stdout.isatty():
            self._say("\r\033[K" + ("" if share is None else progress_bar(share) + "\r"), end="")
        elif share is not None and (self._share is None or int(share * 4) > int(self._share * 4)):
            self._say(progress_bar(share))
        self._share = share
