"""Both ends of a conversation with a child process, one JSON object a line."""

import contextlib
import json
import os
import queue
import signal
import site
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import IO, Any, Generic, TypeVar

import msgspec

from narrator.assets import PACKAGE
from narrator.failures import exit_reason

Reply = TypeVar("Reply")

BACKLOG = 1000  # a child this far behind is hung, and further messages are dropped
LINES_KEPT, LONGEST_LINE = 200, 4096  # of a child's stderr, which a sound driver can fill all evening
DYING_SECONDS = 5.0  # how long a child that has closed its output may still write to stderr

# Windows spins the pointer until a program with no console shows a window, and the self-contained one never does.
if sys.platform == "win32":
    _WITHOUT_A_BUSY_CURSOR = subprocess.STARTUPINFO(dwFlags=0x80)  # STARTF_FORCEOFFFEEDBACK
else:
    _WITHOUT_A_BUSY_CURSOR = None


class Child(Generic[Reply]):
    """`python -m module`, kept off the terminal. With `own_group`, Ctrl-C misses it and `kill` takes its children.

    If it fails by itself, `error` says why and `on_error` is told, from a thread, before `receive` gives None.
    """

    def __init__(
        self,
        module: str,
        *arguments: str,
        replies: Any,
        own_group: bool = False,
        on_error: Callable[[str], None] = lambda _: None,
    ) -> None:
        self.error = ""
        self._on_error = on_error
        self._own_group = own_group
        self._killed = threading.Lock()  # taken by the first to kill it, and never released
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", module, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=_environment(),
            # A group, not a session: Linux shares the CPU by session first, which would undo the workers' low priority.
            process_group=0 if own_group and sys.platform != "win32" else None,
            startupinfo=_WITHOUT_A_BUSY_CURSOR,
        )
        self.pid = self._process.pid
        self._outbox: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._inbox: queue.SimpleQueue[Reply | None] = queue.SimpleQueue()
        self._printed: deque[bytes] = deque(maxlen=LINES_KEPT)
        self._stderr_reader = threading.Thread(target=self._read_stderr, args=(self._process.stderr,), daemon=True)
        self._stderr_reader.start()
        threading.Thread(target=self._write, args=(self._process.stdin,), daemon=True).start()
        threading.Thread(target=self._read, args=(self._process.stdout, replies), daemon=True).start()

    def send(self, message: msgspec.Struct) -> None:
        if self._outbox.qsize() < BACKLOG:
            self._outbox.put(_encode(message))

    def has_reply(self) -> bool:
        """Whether `receive` would return at once."""
        return not self._inbox.empty()

    def receive(self) -> Reply | None:
        """Wait for the next reply. Once the child has died, this and every later call give None."""
        reply = self._inbox.get()
        if reply is None:
            self._inbox.put(None)
        return reply

    def kill(self) -> None:
        if not self._kill_once():
            return
        self._inbox.put(None)
        # A starved worker can take a while to die, and nothing should wait for that.
        reaper = threading.Thread(target=self._process.wait, daemon=True)
        reaper.start()
        if self._own_group:
            reaper.join(0.3)

    def _kill_once(self) -> bool:
        """Whether this call did it. After the child is reaped, its id may be someone else's."""
        if not self._killed.acquire(blocking=False):
            return False
        if self._own_group:
            kill_group(self.pid)
        self._process.kill()
        self._outbox.put(None)
        return True

    def _write(self, pipe: IO[bytes]) -> None:
        with contextlib.suppress(OSError), pipe:
            for line in iter(self._outbox.get, None):
                pipe.write(line)
                pipe.flush()

    def _read(self, pipe: IO[bytes], replies: Any) -> None:
        with contextlib.suppress(OSError), pipe:
            for reply in _decode(pipe, replies):
                self._inbox.put(reply)
        self._stderr_reader.join(DYING_SECONDS)
        if self._kill_once() and (status := self._process.wait()):
            self.error = exit_reason(b"".join(self._printed.copy()).decode(errors="replace"), status)
            self._on_error(self.error)
        self._inbox.put(None)

    def _read_stderr(self, pipe: IO[bytes]) -> None:
        with contextlib.suppress(OSError), pipe:
            while line := pipe.readline(LONGEST_LINE):
                self._printed.append(line)


def _environment() -> dict[str, str]:
    """This process's, without Duskfall's own variables, which hold passwords, and with this package on the path."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("DUSKFALL_")}
    # Python can skip the .pth file that leads to a checkout. Naming site-packages would put it before the stdlib.
    home = str(PACKAGE.parent)
    if home not in (*site.getsitepackages(), site.getusersitepackages()):
        environment["PYTHONPATH"] = os.pathsep.join(filter(None, [environment.get("PYTHONPATH"), home]))
    return environment | {"PYTHONIOENCODING": "utf-8", "PYTHON_COLORS": "0"}


def kill_group(leader: int) -> None:
    """Windows has no such signal; there each worker exits by itself when its input closes."""
    if sys.platform != "win32":
        with contextlib.suppress(OSError):
            os.killpg(leader, signal.SIGKILL)


def connect_to_parent(
    orders: Any, on_order: Callable[[Any], None], on_close: Callable[[], None] = lambda: None
) -> Callable[[msgspec.Struct], None]:
    """The child's end. Calls `on_order` from a thread, exits when the parent goes, and returns the way to reply."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Speech engines print, so the pipes move to descriptors that only we know.
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)

    def listen() -> None:
        try:
            for order in _decode(incoming, orders):
                on_order(order)
            on_close()
        finally:
            os._exit(0)  # the main thread may be stuck in a driver

    def reply(message: msgspec.Struct) -> None:
        with contextlib.suppress(OSError):  # the parent has gone, and `listen` is about to notice
            outgoing.write(_encode(message))
            outgoing.flush()

    threading.Thread(target=listen, daemon=True).start()
    return reply


def _encode(message: msgspec.Struct) -> bytes:
    # msgspec's own encoder raises on half a surrogate pair, which a command line can hold.
    return json.dumps(msgspec.to_builtins(message), ensure_ascii=False).encode(errors="replace") + b"\n"


def _decode(lines: Iterable[bytes], kinds: Any) -> Iterator[Any]:
    decoder = msgspec.json.Decoder(kinds)
    for line in lines:
        with contextlib.suppress(msgspec.DecodeError, UnicodeDecodeError):  # the last line of a killed process
            yield decoder.decode(line)
