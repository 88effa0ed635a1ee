"""Holding each connection to the limits."""

import re
from collections import Counter
from typing import Any, NamedTuple

from werkzeug import Request

from narrator.party.room import Room
from narrator.refusal import Refused
from narrator.web import green, limits
from narrator.web.browser_language import words_for_browser
from narrator.web.limits import Allowance

# Connect, disconnect, or one of our events. Socket.IO would hand an event called "connect" to the connect handler.
_EXPECTED = re.compile(r'[01]|2[0-9]*\[\s*"(act|ask)"')
TOO_FAST = "too_fast"  # the event that a frame over the rate is handed on as, so that its refusal has the right ack
_SWEEP_SECONDS = 1


class _Visitor(NamedTuple):
    address: str
    frames: Allowance


class Guard:
    """Stands between Engine.IO and Socket.IO, so that every frame counts, even one that could not be parsed."""

    def __init__(self, engine: Any, room: Room) -> None:
        self._engine, self._room = engine, room
        self._inner = dict(engine.handlers)
        self._visitors: dict[str, _Visitor] = {}
        self._addresses: Counter[str] = Counter()
        engine.on("connect", self._connect)
        engine.on("message", self._message)
        engine.on("disconnect", self._disconnect)
        engine.disconnect = self._close
        green.spawn(self._close_those_not_reading)

    def _connect(self, connection: str, environ: dict[str, Any]) -> object:
        address = environ.get("REMOTE_ADDR", "")
        if len(self._visitors) >= limits.MOST_CONNECTIONS or self._addresses[address] >= limits.MOST_FROM_ONE_ADDRESS:
            return words_for_browser(self._room, Request(environ, populate_request=False)).explain(
                Refused("too_many_connections")
            )
        self._visitors[connection] = _Visitor(address, Allowance(limits.TAPS_A_SECOND, limits.BURST))
        self._addresses[address] += 1
        return self._inner["connect"](connection, environ)

    def _message(self, connection: str, frame: object) -> None:
        visitor = self._visitors.get(connection)
        if visitor is None:
            return
        visitor.frames.spend()
        if visitor.frames.left < -limits.FLOOD:
            self._close(connection)
        elif isinstance(frame, str) and (expected := _EXPECTED.match(frame)):
            # Judged now: by the time its handler runs, the frames behind it have been counted too.
            is_too_fast = expected[1] and visitor.frames.left < 0
            self._inner["message"](connection, frame.replace(expected[1], TOO_FAST, 1) if is_too_fast else frame)

    def _disconnect(self, connection: str, reason: str) -> None:
        if visitor := self._visitors.pop(connection, None):
            self._addresses -= Counter([visitor.address])
        self._inner["disconnect"](connection, reason)

    def _close(self, connection: str) -> None:
        """The library's own waits until the page has fetched its goodbye, which may be never."""
        if session := self._engine.sockets.pop(connection, None):
            session.close(wait=False)

    def _close_those_not_reading(self) -> None:
        """Pings do not catch a client that answers them without reading, and its frames would pile up."""
        while True:
            green.sleep(_SWEEP_SECONDS)
            for connection, session in list(self._engine.sockets.items()):
                if session.queue.qsize() > limits.MOST_UNREAD:
                    self._close(connection)
