"""What extra watching pages cost. Half are TVs and half are phones without a seat."""

from collections import defaultdict
from random import Random
from statistics import median

from benchmarks.crowd import Crowd
from benchmarks.first_round import first_round
from benchmarks.rig import running

GAMES = 6


def main() -> None:
    chance = Random(1)
    with running(speed=2) as server:
        crowd = Crowd(server.port).seat()
        for extra in (0, 40, 80, 160):
            while len(crowd.pages) < 17 + extra:
                crowd.open(f"watcher {len(crowd.pages)}", "tv" if len(crowd.pages) % 2 else "phone")
            times: defaultdict[str, list[float]] = defaultdict(list)
            for _ in range(GAMES):
                for kind, timing in first_round(crowd, chance):
                    times[kind].append(timing.last_view)
            pages, phase, tap = len(crowd.pages), median(times["phase"]), median(times["tap"])
            print(f"{pages:3} pages: phase {phase:5.1f} ms ({1000 * phase / pages:3.0f} µs a page), tap {tap:4.1f} ms")
