"""The socket events of docs/protocol.md."""

import json
import logging
from collections.abc import Callable
from typing import Any

import msgspec
from flask import Flask
from flask_socketio import SocketIO
from socketio.exceptions import ConnectionRefusedError as TurnedAway

from narrator.party import dispatch
from narrator.party.screens.presence import Screen
from narrator.party.views.patches import Patches, whole_event
from narrator.refusal import Refused
from narrator.web import green, questions
from narrator.web.addresses import Network
from narrator.web.guards import TOO_FAST, Guard
from narrator.web.hub import Hub, Send
from narrator.web.incoming import read_hello, read_question, read_tap
from narrator.web.limits import LARGEST_FRAME

_PING_SECONDS = 5  # the defaults take up to 45 s to notice a dead phone

Reply = dict[str, object]


class _Json:
    """Socket.IO's JSON module, replaced so that an answer can hold structs."""

    @staticmethod
    def dumps(value: object, **_: object) -> str:
        return msgspec.json.encode(value).decode()

    @staticmethod
    def loads(text: str) -> Any:
        """Unlike msgspec, this accepts half an emoji, so such a frame is refused rather than dropped unanswered."""
        return json.loads(text)


class Sockets:
    def __init__(self, app: Flask, hub: Hub, network: Network, key: str) -> None:
        self._hub, self._network, self._key = hub, network, key
        self._screens: dict[str, Screen] = {}
        # The libraries log every malformed frame, with its contents.
        silence = logging.Logger("sockets", logging.CRITICAL)
        # Handlers go on the server itself: Flask's wrapper builds a request context for each tap.
        extension: Any = SocketIO(
            app,
            async_mode=green.ASYNC_MODE,
            json=_Json,
            ping_interval=_PING_SECONDS,
            ping_timeout=_PING_SECONDS,
            max_http_buffer_size=LARGEST_FRAME,
            engineio_logger=silence,
            logger=silence,
        )
        self._server = extension.server
        Guard(self._server.eio, hub.room)
        self._server.on("connect", self._connect)
        self._server.on("disconnect", self._disconnect)
        self._server.on("act", self._answering(self._act))
        self._server.on("ask", self._answering(self._ask))
        self._server.on(TOO_FAST, self._answering(_slow_down))
        app.wsgi_app = _without_compression(app.wsgi_app)  # type: ignore[method-assign]

    def _connect(self, sid: str, environ: dict[str, Any], auth: object = None) -> None:
        try:
            screen = read_hello(auth, self._key)
        except Refused as refusal:
            raise TurnedAway(self._hub.room.words.explain(refusal)) from None
        if screen.page == "tv":
            self._network.note_visit(environ.get("HTTP_HOST", ""), environ.get("REMOTE_ADDR", ""))
        self._screens[sid] = screen
        self._hub.screens[screen] = self._sender(sid, screen)
        self._hub.change(lambda room: dispatch.connect(room, screen))

    def _sender(self, sid: str, screen: Screen) -> Send:
        """A frame is JSON already, so it goes straight to Engine.IO as a Socket.IO event packet."""
        connection = self._server.manager.eio_sid_from_sid(sid, "/")
        event_for = Patches().event_for if screen.takes_patches else whole_event
        return lambda frame: self._server.eio.send(connection, (b'2["%b",%b]' % event_for(frame)).decode())

    def _disconnect(self, sid: str, _reason: str) -> None:
        if screen := self._screens.pop(sid, None):
            self._hub.forget(screen)
            self._hub.change(lambda room: dispatch.disconnect(room, screen))

    def _answering(self, handler: Callable[[Screen, object], Reply]) -> Callable[..., Reply | None]:
        def answer(sid: str, frame: object = None, *_: object) -> Reply | None:
            screen = self._screens.get(sid)
            if screen is None:
                return None
            try:
                return self._reply(handler, screen, frame)
            except Exception as bug:
                self._hub.room.log_bug(bug)
                return self._refusing(screen, Refused("bug"))

        return answer

    def _reply(self, handler: Callable[[Screen, object], Reply], screen: Screen, frame: object) -> Reply:
        try:
            return {"ok": True} | handler(screen, frame)
        except Refused as refusal:
            return self._refusing(screen, refusal)

    def _act(self, screen: Screen, frame: object) -> Reply:
        tap = read_tap(frame)
        chooser = screen if tap.is_choice else None
        self._hub.change(lambda room: dispatch.act(room, screen, tap.id, tap.phase, tap.action), chooser=chooser)
        self._hub.wait_until_saved()
        return {}

    def _ask(self, screen: Screen, frame: object) -> Reply:
        return {"data": questions.answer(self._hub, screen, read_question(frame))}

    def _refusing(self, screen: Screen, refusal: Refused) -> Reply:
        return {"ok": False, "code": refusal.code, "message": self._hub.room.words_for(screen).explain(refusal)}


def _slow_down(_: Screen, __: object) -> Reply:
    raise Refused("slow_down")


def _without_compression(app: Callable[..., Any]) -> Callable[..., Any]:
    """permessage-deflate costs 4 ms a tap, is buggy in Safari, and would let a small frame unpack into a huge one."""

    def plain(environ: dict[str, Any], start_response: Any) -> Any:
        environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
        return app(environ, start_response)

    return plain
