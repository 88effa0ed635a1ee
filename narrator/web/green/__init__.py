"""All that depends on eventlet. Nothing is monkey patched, so moving to gevent is a change to this package."""

from narrator.web.green.http_server import allow_bytes, listen, serve
from narrator.web.green.library import ASYNC_MODE
from narrator.web.green.real_threads import CallQueue, blocking
from narrator.web.green.threads import Signal, lock, sleep, spawn

__all__ = ["ASYNC_MODE", "CallQueue", "Signal", "allow_bytes", "blocking", "listen", "lock", "serve", "sleep", "spawn"]
