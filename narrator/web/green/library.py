"""Importing eventlet, without its resolver or its warning."""

import os
import warnings
from typing import Final

os.environ.setdefault("EVENTLET_NO_GREENDNS", "yes")  # no name is ever looked up, and the resolver is slow to import

with warnings.catch_warnings():
    warnings.filterwarnings("ignore", message=r"\s*Eventlet is deprecated")
    import eventlet
    from eventlet import greenio, wsgi

__all__ = ["ASYNC_MODE", "eventlet", "greenio", "wsgi"]

ASYNC_MODE: Final = "eventlet"  # Flask-SocketIO's name for it
