"""Starting servers on loopback, and reading what they cost."""

import http.client
import json
import os
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple


class Running(NamedTuple):
    port: int
    pid: int
    folder: Path


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port: int = probe.getsockname()[1]
        return port


def get(port: int, path: str) -> bytes:
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=10)) as connection:
        connection.request("GET", path)
        return connection.getresponse().read()


def wait_for_reply(port: int) -> None:
    for _ in range(10_000):
        try:
            get(port, "/healthz")
            return
        except ConnectionError:
            time.sleep(0.003)
    raise TimeoutError("the server never answered")


@contextmanager
def running(
    module: str = "subject", *, folder: Path | None = None, sound: Path | None = None, **options: object
) -> Iterator[Running]:
    """A module of this folder, serving. Its data is kept in the checkout, since a temporary folder may be in memory."""
    with tempfile.TemporaryDirectory(dir=Path(__file__).parent) as scratch:
        port, folder = free_port(), folder or Path(scratch)
        command = [sys.executable, "-m", f"benchmarks.{module}", str(folder), str(port), json.dumps(options)]
        env = os.environ | {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(sound or f"{scratch}/sound.raw")}
        with subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL) as process:
            try:
                wait_for_reply(port)
                yield Running(port, process.pid, folder)
            finally:
                process.terminate()
                with suppress(subprocess.TimeoutExpired):
                    process.wait(10)
                process.kill()  # a frozen server ignores `terminate`


def family(pid: int) -> list[int]:
    children = " ".join(path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children")).split()
    return [pid, *(member for child in children for member in family(int(child)))]


def megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def cpu_seconds(pid: int) -> float:
    return sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9


def percentile(samples: Sequence[float], rank: int) -> float:
    return statistics.quantiles(samples, n=100, method="inclusive")[rank - 1]
