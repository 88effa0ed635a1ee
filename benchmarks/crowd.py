"""Many pages on one thread. Frames are stamped on arrival and parsed later, to keep out of the timing.

Packets are written by hand: 2 is a ping and 3 its answer, 40 connects, 42 is an event and 43 its acknowledgement.
"""

import hashlib
import itertools
import json
import selectors
import time
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple

import msgspec
import websocket

from narrator.bots import View
from narrator.bots.player import next_tap
from narrator.party.seats.bot_names import NAMES
from tests.support.patches import patched_frame

_QUIET = 0.004  # seconds without a packet, after which nothing more is expected
_PATIENCE = 300


class Page:
    """With `patches` it connects as the real pages do, and without as a client that wants whole views."""

    def __init__(self, port: int, label: str, page: str = "phone", *, patches: bool = True, language: str = "") -> None:
        self.label = label
        url = f"ws://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket"
        self.socket: Any = websocket.create_connection(url, skip_utf8_validation=True, http_no_proxy=["127.0.0.1"])
        self.socket.recv()
        auth = {"page": page, "token": hashlib.sha256(label.encode()).hexdigest(), "languages": [language]}
        self.socket.send("40" + json.dumps(auth | {"isolate": True, "patches": patches}))
        self.unread: list[tuple[str, float]] = []  # each with when it arrived
        self.reply, self.arrived, self.bytes_received = "", 0.0, 0
        self._view: View = {}
        self._captions: list[tuple[int, float]] = []
        self._bytes_saved = 0

    def _frame(self) -> View:
        for packet, arrived in self.unread:
            event, frame = json.loads(packet[2:])
            self._view = frame if event == "view" else patched_frame(self._view, frame)
            self._bytes_saved += len(b"42" + msgspec.json.encode(["view", self._view])) - len(packet.encode())
            if caption := self._view.get("room", {}).get("caption"):
                self._captions.append((caption["id"], arrived))
        self.unread.clear()
        return self._view

    def shown_at(self, line: int) -> float:
        """When this line's caption arrived, or a later one if they came in one frame."""
        self._frame()
        return next(arrived for caption, arrived in self._captions if caption >= line)

    @property
    def bytes_if_whole(self) -> int:
        self._frame()
        return self.bytes_received + self._bytes_saved

    @property
    def phase(self) -> int:
        """The baseline's views have none."""
        return int(self.room["phase"]["id"]) if "room" in self._frame() else 0

    @property
    def room(self) -> Any:
        return self._frame()["room"]

    @property
    def you(self) -> Any:
        return self._frame()["you"]


class Timing(NamedTuple):
    """In milliseconds from sending."""

    last_view: float
    last_ack: float


class Crowd:
    def __init__(self, port: int, phones: int = 16, *, patches: bool = True, languages: Sequence[str] = ("",)) -> None:
        self._patches, self._languages = patches, itertools.cycle(languages)
        self._port, self._selector, self._ids = port, selectors.DefaultSelector(), itertools.count()
        self.pages: list[Page] = []
        self.phones = [self.open(name) for name in NAMES[:phones]]
        self.tv = self.open("tv", "tv")
        self.host = self.phones[0]

    def open(self, label: str, kind: str = "phone") -> Page:
        page = Page(self._port, label, kind, patches=self._patches, language=next(self._languages))
        self._selector.register(page.socket.sock, selectors.EVENT_READ, page)
        self.pages.append(page)
        self.until(lambda: page.arrived)
        return page

    def seat(self) -> "Crowd":
        for phone in self.phones:
            self.act(phone, type="join", name=phone.label)
        return self

    def listen(self, seconds: float) -> bool:
        ready = self._selector.select(seconds)
        for key, _ in ready:
            page, packet = key.data, key.data.socket.recv()
            if packet.startswith("42"):
                page.arrived = time.perf_counter()
                page.unread.append((packet, page.arrived))
            elif packet.startswith("43"):
                page.reply = packet
            elif packet == "2":
                page.socket.send("3")
            page.bytes_received += len(packet.encode())
        return bool(ready)

    def until(self, is_true: Callable[[], object]) -> None:
        deadline = time.monotonic() + _PATIENCE
        while not is_true():
            if time.monotonic() > deadline:
                raise TimeoutError
            self.listen(1)

    def drain(self, seconds: float = _QUIET) -> None:
        while self.listen(seconds):
            pass

    def send(self, event: str, frames: Sequence[tuple[Page, View]]) -> float:
        """Returns once all are answered, with when they were sent."""
        packets = [(page, "421" + json.dumps([event, frame])) for page, frame in frames]
        start = time.perf_counter()
        for page, packet in packets:
            page.reply = ""
            page.socket.send(packet)
        self.until(lambda: all(page.reply for page, _ in packets))
        return start

    def tap(self, action: View) -> View:
        return {"id": str(next(self._ids)), "phase": self.tv.phase, "action": action}

    def together(self, actions: Sequence[tuple[Page, View]]) -> Timing:
        self.drain(0)
        start = self.send("act", [(page, self.tap(action)) for page, action in actions])
        acked = time.perf_counter()
        self.drain()
        if refusals := [page.reply for page, _ in actions if '"ok":true' not in page.reply.replace(" ", "")]:
            raise RuntimeError(refusals[0])
        arrivals = [page.arrived for page in self.pages if page.arrived > start]
        return Timing(1000 * (max(arrivals, default=acked) - start), 1000 * (acked - start))

    def act(self, page: Page, **action: object) -> Timing:
        return self.together([(page, action)])

    def skip_speech(self) -> None:
        while caption := self.tv.room["caption"]:
            self.act(self.host, type="skip", caption=caption["id"], rest=True)

    def play(self, chance: Random, *, cuts_talk_short: bool = False) -> None:
        """A whole game, to the end of the finale, with every phone tapping as a bot would."""
        self.act(self.host, type="start")
        self.until(lambda: self.tv.room["phase"]["kind"] not in ("lobby", "finale"))
        while (kind := self.tv.room["phase"]["kind"]) != "finale" or self.tv.room["caption"]:
            taps = [(phone, tap) for phone in self.phones if (tap := next_tap(phone.room, phone.you, chance))]
            if self.tv.room["paused"]:
                taps = [(self.host, {"type": "resume"})]
            elif kind == "discussion" and cuts_talk_short:
                taps = [(self.host, {"type": "start_vote"})]
            self.send("act", [(phone, self.tap(tap)) for phone, tap in taps])
            self.listen(0 if taps else 0.05)
            self.drain(0)
