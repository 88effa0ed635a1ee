"""Opening the server's port."""

import errno
import socket

from narrator.commands import CannotStart
from narrator.commands.printer import print_line
from narrator.storage.preferences import DEFAULT_PORT, PreferenceFile
from narrator.web import green


def listen(bind: str, port: int) -> socket.socket:
    try:
        return green.listen(bind, port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotStart(f"Port {port} is busy. Stop what is using it, or choose another --port.") from None
        reason = (error.strerror or "").partition(" (")[0]  # the rest repeats the address
        raise CannotStart(f"Cannot listen on {bind}, port {port}: {reason}.") from None


def listen_as_preferred(bind: str, preferences: PreferenceFile) -> socket.socket:
    """A remembered port must not stop the start, since only a running Duskfall can change it."""
    port = preferences.in_force.port
    try:
        return listen(bind, port)
    except CannotStart:
        if "port" in preferences.given or port == DEFAULT_PORT:
            raise
    print_line(f"Port {port}, chosen under Set-up, cannot be used. Trying {DEFAULT_PORT}.")
    return listen(bind, DEFAULT_PORT)
