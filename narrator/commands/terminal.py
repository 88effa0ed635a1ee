"""What the terminal shows while a party runs. It is a viewer like any other: never a secret role, a token or a key."""

import sys
from collections.abc import Callable
from urllib.parse import urlsplit

from narrator.audio.messages import Status
from narrator.commands.advice import advice_on
from narrator.commands.printer import print_line
from narrator.party.narration.voicing import caption_text
from narrator.party.room import Room
from narrator.web.addresses import is_unreachable
from narrator.web.qr import qr_text

_BAR_WIDTH = 30
NOT_SAVING = "The party is not being saved: the data folder is full or read-only. Play goes on from memory."
NO_NETWORK = "Phones cannot reach that address. Join the party's Wi-Fi, and leave --bind out."


def _progress_bar(share: float) -> str:
    return f"Downloading the natural voice [{'#' * int(share * _BAR_WIDTH):<{_BAR_WIDTH}}] {share:4.0%}"


class Terminal:
    def __init__(self, *, narrates: bool, write: Callable[..., None] = print_line) -> None:
        self._narrates, self._write = narrates, write
        self._url: str | None = None
        self._caption_id = 0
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
                self._write(
                    f"{qr_text(url)}Phones join at  {url}\nThe TV page is  {url}tv (for host controls: --tv-url)"
                )
                if not self._narrates and is_unreachable(urlsplit(url).hostname or ""):
                    self._write(NO_NETWORK)
            self.show_download(status)
            for note in notes:
                if note not in self._noted:
                    self._noted.add(note)
                    self._write(note)
            if self._narrates and caption and caption.id != self._caption_id:
                self._caption_id = caption.id
                self._write(f"» {caption_text(room, room.words, caption)}")

        return show

    def show_download(self, status: Status | None) -> None:
        share = status.downloaded if status else None
        if share == self._share:
            return
        if sys.stdout.isatty():
            self._write("\r\033[K" + ("" if share is None else _progress_bar(share) + "\r"), end="")
        elif share is not None and (self._share is None or int(share * 4) > int(self._share * 4)):
            self._write(_progress_bar(share))
        self._share = share
