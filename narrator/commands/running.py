"""Where the party in a data folder is being served. Flags and saved settings say only where the next one would be."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Literal

import msgspec

from narrator.web.addresses import Network

_FILE_NAME = "running.json"
_PATIENCE = 5.0


class _Note(msgspec.Struct):
    format: Literal[1]
    bind: str
    port: int


@contextmanager
def noted_as_running(folder: Path, network: Network) -> Iterator[None]:
    """For the copy that holds the folder's lock."""
    path = folder / _FILE_NAME
    with suppress(OSError):  # a party can be played without it
        path.touch(mode=0o600)
        path.write_bytes(msgspec.json.encode(_Note(1, network.bind, network.port)))
    try:
        yield
    finally:
        with suppress(OSError):
            path.unlink()


def running_network(folder: Path) -> Network | None:
    """Only if it answers, since a copy that was killed leaves its note behind."""
    try:
        note = msgspec.json.decode((folder / _FILE_NAME).read_bytes(), type=_Note)
        network = Network(note.bind, note.port)
        with closing(HTTPConnection(network.own_address, network.port, timeout=_PATIENCE)) as connection:
            connection.request("GET", "/healthz")
            return network if connection.getresponse().status == HTTPStatus.OK else None
    except (OSError, HTTPException, msgspec.DecodeError, UnicodeError):
        return None
