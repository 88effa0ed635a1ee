"""eventlet's HTTP server, with limits so that no client can starve or shut out the others."""

import io
import socket
import sys
from collections import Counter
from contextlib import suppress
from typing import Any, ClassVar

from narrator.web import limits
from narrator.web.green.library import greenio, wsgi
from narrator.web.green.threads import sleep, spawn

_SOCKET = "duskfall.socket"
_BACKLOG = 512
_FILES_WANTED = 1024
_ACCEPT_RETRY_SECONDS = 0.05


class _MeteredSocket(greenio.GreenSocket):  # type: ignore[misc]
    """Limits the rate of reading. A green read yields only when there is no data, so a flood would starve others."""

    def __init__(self, plain: socket.socket) -> None:
        super().__init__(plain)
        self._allowance = limits.Allowance(limits.BYTES_A_SECOND, limits.BURST_BYTES)
        self.unmetered = 0  # bytes that may still be read at full speed

    def accept(self) -> Any:
        """eventlet's server ends for good at the first failure, such as a caller who has already hung up."""
        while True:
            sleep(0)  # a stream of callers must not starve the others
            try:
                return super().accept()
            except OSError:
                sleep(_ACCEPT_RETRY_SECONDS)

    def recv(self, *args: Any) -> bytes:
        data: bytes = super().recv(*args)
        self._meter(len(data))
        return data

    def recv_into(self, *args: Any) -> int:
        count: int = super().recv_into(*args)
        self._meter(count)
        return count

    def _meter(self, count: int) -> None:
        if self.unmetered > 0:
            self.unmetered -= count
            sleep(0)
            return
        self._allowance.spend(max(count, limits.LEAST_READ))
        if self._allowance.left < 0:
            sleep(-self._allowance.left / limits.BYTES_A_SECOND)


class _Connection(wsgi.HttpProtocol):  # type: ignore[misc]
    """One accepted socket. When there are too many, one is closed, so that idle ones cannot shut a guest out."""

    _open: ClassVar[dict["_Connection", str]] = {}  # with its client's address, the longest quiet first

    def __init__(self, *args: Any) -> None:
        self.environ: dict[str, Any] = {}
        try:
            with suppress(OSError):  # a phone that drops its connection is no error
                super().__init__(*args)
        finally:
            self._open.pop(self, None)

    def handle_one_request(self) -> None:
        self._open.pop(self, None)
        if len(self._open) >= limits.MOST_SOCKETS:
            self._close_the_idlest()
        self._open[self] = self.client_address[0]
        super().handle_one_request()
        sleep(0)  # reading the next request does not yield if it is already in the buffer

    def _close_the_idlest(self) -> None:
        """From the address that holds the most, and a websocket only if that address has nothing else open."""
        held = Counter(self._open.values())
        idlest = max(self._open, key=lambda each: (held[self._open[each]], "HTTP_UPGRADE" not in each.environ))
        del self._open[idlest]
        with suppress(OSError):
            idlest.connection.shutdown(socket.SHUT_RDWR)

    def get_environ(self) -> dict[str, Any]:
        environ: dict[str, Any] = super().get_environ()
        environ[_SOCKET] = self.connection
        if "HTTP_UPGRADE" in environ:
            environ["wsgi.errors"] = io.StringIO()  # a websocket complains there when its socket closes before it does
        return environ

    def log_message(self, *_: object) -> None:
        """Browsers try HTTPS first, and each handshake would be printed as a bad request."""


def allow_bytes(environ: dict[str, Any], count: int) -> None:
    """Read this much of a trusted request at full speed."""
    environ[_SOCKET].unmetered = count


def listen(address: str, port: int) -> socket.socket:
    """Raises OSError if the port is taken. `eventlet.listen` would share it, and split the guests."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    is_dual = address == "::" and socket.has_dualstack_ipv6()  # the QR code names an IPv4 address
    plain = socket.create_server((address, port), family=family, backlog=_BACKLOG, dualstack_ipv6=is_dual)
    listener: socket.socket = _MeteredSocket(plain)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or Nagle holds each ack for 40 ms
    return listener


def serve(listener: socket.socket, app: Any) -> None:
    """In a green thread of its own: in the main one, Ctrl-C would wait for every polling client."""
    _allow_enough_files()
    quietly = {"log_output": False, "debug": False, "socket_timeout": limits.IDLE_SECONDS}
    spawn(lambda: wsgi.server(listener, app, protocol=_Connection, max_size=2 * limits.MOST_SOCKETS, **quietly))


def _allow_enough_files() -> None:
    """macOS lets a process open only 256, which is fewer than the sockets allowed."""
    if sys.platform != "win32":
        import resource

        allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= allowed < _FILES_WANTED:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (_FILES_WANTED, ceiling))
