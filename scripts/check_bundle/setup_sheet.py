"""The Set-up sheet's requests, and a stand-in for the SMS gateway that it is pointed to."""

import json
import threading
from base64 import b64encode
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http import HTTPStatus
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

from scripts.check_bundle.machine import PATIENCE, require

_TOKEN = "0" * 64


class SetupSheet:
    def __init__(self, url: str, key: str) -> None:
        self._server = urlsplit(url).netloc
        self._signed = {"Authorization": "Basic " + b64encode(f"{_TOKEN}:{key}".encode()).decode()}

    def request(self, method: str, path: str, body: bytes | None = None) -> bytes:
        with closing(HTTPConnection(self._server, timeout=PATIENCE)) as connection:
            connection.request(method, f"/{path}", body, self._signed)
            response = connection.getresponse()
            answer = response.read()
        require(response.status == HTTPStatus.OK, f"{method} /{path} was answered with {answer[:300]!r}")
        return answer

    def change(self, kind: str, **fields: object) -> None:
        self.request("POST", "setup", json.dumps({"type": kind, **fields}).encode())


@contextmanager
def sms_gateway() -> Iterator[tuple[str, list[str]]]:
    """Its apprise URL, and the numbers that it is asked to write to."""
    numbers: list[str] = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            self.rfile.read(int(self.headers["Content-Length"]))
            numbers.append(unquote(self.path[1:]))
            self.send_response_only(HTTPStatus.OK)
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"json://127.0.0.1:{server.server_port}/{{number}}", numbers
        server.shutdown()
