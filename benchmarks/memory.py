"""Resident memory after 20 games and after 200."""

import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

from benchmarks.crowd import Crowd
from benchmarks.rig import family, megabytes, running
from narrator.audio.messages import Configure, Say, Status
from narrator.audio.process import VoiceProcess
from narrator.party.seats.bot_names import NAMES
from tests.support.simulated_room import SimulatedRoom

EARLY, LATE = 20, 200


def _report(label: str, sizes: list[float]) -> None:
    early, late = sizes[EARLY - 1], sizes[-1]
    print(
        f"{label}: {early:.1f} MB after game {EARLY}, {late:.1f} MB after game {LATE} ({late / early - 1:+.1%})",
        flush=True,
    )


def _server() -> None:
    chance, sizes = Random(1), []
    with running(speed=1000) as server:
        crowd = Crowd(server.port).seat()
        for _ in range(LATE):
            crowd.play(chance)
            sizes.append(megabytes(server.pid))
    _report("Server, 16 phones and a TV", sizes)


def _voice() -> None:
    """Real games would take days to say aloud, so their lines are asked for one after another, unheard."""
    sim = SimulatedRoom(NAMES[:6], voice=True)
    sizes = []
    with tempfile.TemporaryDirectory() as folder, closing(VoiceProcess(Path(folder), sounds=True)) as voice:
        voice.send(Configure("natural", aloud=False))
        while isinstance(status := voice.receive(), Status) and status.voice != "natural":
            pass
        for _ in range(LATE):
            sim.orders.clear()
            sim.act("keyed", "start")
            for say in (order for _, order in sim.play_out().orders if isinstance(order, Say)):
                voice.send(say)
                while isinstance(report := voice.receive(), Status):
                    if report.voice != "natural":
                        raise RuntimeError(f"the natural voice gave up: {report.problems}")
            for frames in sim.frames.values():
                del frames[:-1]
            sizes.append(sum(map(megabytes, family(voice.pid))))
    _report("Voice process with its workers, natural voice", sizes)


def main() -> None:
    _server()
    _voice()
