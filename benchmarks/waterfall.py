"""Recording what Chromium fetches until a guest can type, and fetching the same again without a browser."""

import asyncio
import json
import secrets
import time
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import Page

# The two steps that are not files.
SOCKET, FIELD = "the socket, until its first view", "the name field"
_CONNECTIONS = 6  # a browser's limit for one host
_NOTE_THE_FIELD = """new MutationObserver(() => {
  if (!window.fieldAt && document.querySelector("#name")) window.fieldAt = Date.now() / 1000;
}).observe(document, {childList: true, subtree: true})"""


class Step(NamedTuple):
    path: str
    headers: dict[str, str]
    began: float
    ended: float

    @property
    def is_waited_for(self) -> bool:
        """A page is drawn without its fonts and pictures until they come."""
        return not self.path.endswith((".woff2", ".svg"))


def open_until_field(page: Page, url: str) -> float:
    """Returns when the name field appeared, in Unix time."""
    page.add_init_script(_NOTE_THE_FIELD)
    page.goto(url, wait_until="commit")
    return float(page.wait_for_function("() => window.fieldAt", polling=100).json_value())


def record(page: Page, url: str) -> list[Step]:
    events: dict[str, dict[str, Any]] = {}
    network: Any = page.context.new_cdp_session(page)
    network.send("Network.enable")
    for name in (
        *("requestWillBeSent", "requestWillBeSentExtraInfo", "loadingFinished"),
        *("webSocketWillSendHandshakeRequest", "webSocketFrameReceived"),
    ):
        network.on(f"Network.{name}", lambda it, name=name: events.setdefault(it["requestId"], {}).update({name: it}))
    field = open_until_field(page, url)
    page.wait_for_timeout(700)  # for the fonts, and short of the first ping
    steps = []
    for seen in events.values():
        if asked := seen.get("requestWillBeSent"):
            path, headers = urlsplit(asked["request"]["url"]).path, seen["requestWillBeSentExtraInfo"]["headers"]
            steps.append(Step(path, headers, asked["timestamp"], seen["loadingFinished"]["timestamp"]))
        else:
            asked, view = seen["webSocketWillSendHandshakeRequest"], seen["webSocketFrameReceived"]
            steps.append(Step(SOCKET, asked["request"]["headers"], asked["timestamp"], view["timestamp"]))
            field += asked["timestamp"] - asked["wallTime"]
            steps.append(Step(FIELD, {}, max(field, view["timestamp"] + 1e-6), float("inf")))
    return sorted(steps, key=lambda step: step.began)


class Replay:
    """One phone. A step waits for all that had ended before it began, and then for as long as Chromium took."""

    def __init__(self, port: int, language: str, steps: list[Step]) -> None:
        self._port, self._language, self._steps = port, language, steps
        self._turn = asyncio.Semaphore(_CONNECTIONS)
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []
        self._opened: list[asyncio.StreamWriter] = []
        self.ended: dict[str, float] = {}  # by path, in Unix time

    async def run(self) -> None:
        tasks: list[tuple[Step, asyncio.Task[None]]] = []
        for step in self._steps:
            earlier = [(other, task) for other, task in tasks if other.ended <= step.began and other.is_waited_for]
            pause = step.began - max((other.ended for other, _ in earlier), default=step.began)
            tasks.append((step, asyncio.create_task(self._take(step, [task for _, task in earlier], pause))))
        await asyncio.gather(*(task for _, task in tasks))

    def close(self) -> None:
        for writer in self._opened:
            writer.close()

    async def _take(self, step: Step, earlier: list[asyncio.Task[None]], pause: float) -> None:
        await asyncio.gather(*earlier)
        await asyncio.sleep(pause)
        if step.path == SOCKET:
            await self._await_view(step)
        elif step.path != FIELD:
            await self._fetch(step)
        self.ended[step.path] = time.time()

    async def _connect(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        reader, writer = await asyncio.open_connection("127.0.0.1", self._port)
        self._opened.append(writer)
        return reader, writer

    async def _fetch(self, step: Step) -> None:
        async with self._turn:
            reader, writer = self._idle.pop() if self._idle else await self._connect()
            head = await _ask(reader, writer, step.path, step.headers, expected=200)
            await reader.readexactly(int(head.partition("content-length:")[2].split()[0]))
            self._idle.append((reader, writer))

    async def _await_view(self, step: Step) -> None:
        reader, writer = await self._connect()
        await _ask(reader, writer, "/socket.io/?EIO=4&transport=websocket", step.headers, expected=101)
        await _read_message(reader)
        auth = {"page": "phone", "token": secrets.token_hex(16), "languages": [self._language]}
        hello = b"40" + json.dumps(auth | {"isolate": True, "patches": True}).encode()
        writer.write(b"\x81\xfe" + len(hello).to_bytes(2) + bytes(4) + hello)  # text, masked with zeros
        while not (await _read_message(reader)).startswith(b'42["view"'):
            pass


async def _ask(
    reader: asyncio.StreamReader, writer: asyncio.StreamWriter, path: str, headers: dict[str, str], expected: int
) -> str:
    writer.write("\r\n".join([f"GET {path} HTTP/1.1", *map(": ".join, headers.items()), "", ""]).encode())
    head = (await reader.readuntil(b"\r\n\r\n")).decode().lower()
    if int(head.split()[1]) != expected:
        raise RuntimeError(f"{path}: {head}")
    return head


async def _read_message(reader: asyncio.StreamReader) -> bytes:
    _, length = await reader.readexactly(2)
    return await reader.readexactly(int.from_bytes(await reader.readexactly(2)) if length == 126 else length)
