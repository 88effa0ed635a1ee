"""A page reduced to its socket, written against the wire format so that it can also misbehave."""

import hashlib
import itertools
import json
import secrets
import threading
from contextlib import suppress

import websocket

from tests.support.patches import patched_frame

PATIENCE = 30


class Dropped(Exception):
    pass


def token_of(label):
    return hashlib.sha256(label.encode()).hexdigest()


class Wire:
    """The same `label` is the same device."""

    def __init__(self, server, label, *, page="phone", keyed=False, **auth):
        self.server, self.label = server, label
        self.auth = {"page": page, "token": token_of(label), "key": server.key if keyed else None} | auth
        self.events, self.frames = [], []
        self._news = threading.Condition()
        self._numbers = itertools.count()
        self._acks = {}
        self.connect()

    def connect(self):
        url = f"ws://127.0.0.1:{self.server.port}/socket.io/?EIO=4&transport=websocket"
        self.socket = websocket.create_connection(url, PATIENCE, http_no_proxy=["127.0.0.1"], skip_utf8_validation=True)
        self.socket.recv()
        self.is_open, seen = True, len(self.frames)
        threading.Thread(target=self._listen, args=(self.socket,), daemon=True).start()
        self.socket.send("40" + json.dumps(self.auth))
        self.until(lambda: len(self.frames) > seen)

    def _listen(self, socket):
        with suppress(OSError, websocket.WebSocketException):
            while (packet := socket.recv()) and not packet.startswith(("1", "41", "44")):
                if packet == "2":
                    socket.send("3")
                elif socket is self.socket:
                    self._receive(packet)
        socket.shutdown()
        with self._news:
            self.is_open &= socket is not self.socket
            self._news.notify_all()

    def _receive(self, packet):
        with self._news:
            if packet.startswith("42"):
                event, frame = json.loads(packet[2:])
                self.events.append((event, frame))
                self.frames.append(frame if event == "view" else patched_frame(self.frames[-1], frame))
            elif packet.startswith("43"):
                number, bracket, rest = packet[2:].partition("[")
                self._acks[int(number)] = next(iter(json.loads(bracket + rest)), None)
            self._news.notify_all()

    def drop(self):
        with suppress(OSError):
            self.socket.abort()

    def until(self, is_true):
        """Raises `Dropped` if the connection closes first."""
        with self._news:
            assert self._news.wait_for(lambda: is_true() or not self.is_open, PATIENCE), f"{self.label} waited in vain"
            if not is_true():
                raise Dropped
        return self

    def until_phase(self, kind):
        return self.until(lambda: self.room["phase"]["kind"] == kind)

    def send(self, event, frame):
        """Returns the number to give to `reply`."""
        number = next(self._numbers)
        try:
            self.socket.send(f"42{number}{json.dumps([event, frame])}")
        except (OSError, websocket.WebSocketException):
            raise Dropped from None
        return number

    def reply(self, number):
        self.until(lambda: number in self._acks)
        return self._acks.pop(number)

    def tap(self, kind, /, **fields):
        """The frame for an action."""
        return {"id": secrets.token_hex(8), "phase": self.room["phase"]["id"], "action": {"type": kind, **fields}}

    def attempt(self, kind, /, **fields):
        return self.reply(self.send("act", self.tap(kind, **fields)))

    def act(self, kind, /, **fields):
        reply = self.attempt(kind, **fields)
        assert reply == {"ok": True}, reply

    def ask(self, kind, /, **fields):
        return self.reply(self.send("ask", {"type": kind, **fields}))

    @property
    def room(self):
        return self.frames[-1]["room"]

    @property
    def you(self):
        return self.frames[-1]["you"]

    @property
    def notices(self):
        return [notice["code"] for notice in self.room["notices"]]


def seated(server, names):
    """Phones that have joined, by name. The first is the host."""
    phones = {}
    for name in names:
        phones[name] = Wire(server, name)
        phones[name].act("join", name=name)
    return phones
