"""Real threads, for calls that would block every green one."""

import queue
import socket
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import cache, partial
from typing import ParamSpec, TypeVar

from narrator.web.green.library import greenio
from narrator.web.green.threads import Signal, lock, spawn

P = ParamSpec("P")
T = TypeVar("T")


class _Pool:
    """As many real threads as there are calls at once.

    eventlet's own pool runs a call on the main thread whenever any thread is importing, which freezes the server.
    The standard one is waited for at exit, so a gateway that hangs would hold up Ctrl-C.
    """

    def __init__(self) -> None:
        self._jobs: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._finished: deque[Signal] = deque()
        self._idle = 0
        # Writing to a socket is the only way for a real thread to wake a green one that works on every system.
        listening, self._waker = socket.socketpair()
        with suppress(OSError):  # only on Windows is the pair TCP
            self._waker.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        spawn(partial(self._wake_callers, greenio.GreenSocket(listening)))

    def run(self, call: Callable[[], T]) -> T:
        outcome: Future[T] = Future()
        finished = Signal()

        def job() -> None:
            try:
                outcome.set_result(call())
            except BaseException as error:
                outcome.set_exception(error)
            self._finished.append(finished)
            self._waker.send(b".")

        if self._idle:
            self._idle -= 1
        else:
            threading.Thread(target=self._work, daemon=True).start()
        self._jobs.put(job)
        finished.wait()
        self._idle += 1
        return outcome.result()

    def _work(self) -> None:
        while True:
            self._jobs.get()()

    def _wake_callers(self, listening: socket.socket) -> None:
        while listening.recv(1):
            self._finished.popleft().set()


_pool = cache(_Pool)  # made on first use


def blocking(call: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Run on a real thread, while every other client goes on being served."""
    return _pool().run(partial(call, *args, **kwargs))


class CallQueue:
    """Blocking calls, one at a time, so that a crowd of them cannot take every thread."""

    def __init__(self) -> None:
        self._turn = lock()
        self.length = 0

    def run(self, call: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        self.length += 1
        try:
            with self._turn:
                return blocking(call, *args, **kwargs)
        finally:
            self.length -= 1
