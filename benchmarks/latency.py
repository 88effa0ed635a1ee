"""Taps and phase changes with a TV and 16 or 24 phones, each followed at once by the same on the baseline."""

from collections import defaultdict
from random import Random
from statistics import median

from benchmarks.crowd import Crowd
from benchmarks.first_round import first_round
from benchmarks.rig import percentile, running

GAMES = 20
BURSTS = 4
SPEED = 5  # as fast as leaves time for the taps


def _row(label: str, ours: float, theirs: float) -> None:
    print(f"  {label:<38}{ours:7.2f} ms   baseline {theirs:7.2f} ms   ratio {ours / theirs:.3f}", flush=True)


def compare(phones: int, games: int, *, patches: bool) -> None:
    chance = Random(1)
    ours: defaultdict[str, list[float]] = defaultdict(list)
    theirs: defaultdict[str, list[float]] = defaultdict(list)
    floors: defaultdict[str, list[float]] = defaultdict(list)
    with running(speed=SPEED) as server, running("baseline") as bare:
        crowd, baseline = Crowd(server.port, phones, patches=patches).seat(), Crowd(bare.port, phones)
        for _ in range(games):
            for kind, timing in first_round(crowd, chance):
                tapper = chance.choice(baseline.phones)
                ours[kind].append(timing.last_view)
                theirs[kind].append(baseline.act(tapper, type="vote").last_view)
                floors[kind].append(baseline.act(tapper, type="echo" if kind == "tap" else "empty").last_view)
            for page in baseline.pages:
                page.unread.clear()
    print(f"{phones} phones and a TV, {'taking patches as the pages do' if patches else 'taking whole views'}")
    _row(f"Pick or vote, median of {len(ours['tap'])}", median(ours["tap"]), median(theirs["tap"]))
    _row("Pick or vote, p99", percentile(ours["tap"], 99), percentile(theirs["tap"], 99))
    _row("Floor: the baseline sending one view", median(floors["tap"]), median(theirs["tap"]))
    _row(f"Phase change, median of {len(ours['phase'])}", median(ours["phase"]), median(theirs["phase"]))
    _row("Floor: the baseline sending {} to all", median(floors["phase"]), median(theirs["phase"]))


def _bursts() -> None:
    chance, ours, theirs = Random(1), [], []
    with running(speed=2) as server, running("baseline") as bare:
        crowd, baseline = Crowd(server.port).seat(), Crowd(bare.port)
        for kind, timing in (step for _ in range(4) for step in first_round(crowd, chance, taps=False, bursts=BURSTS)):
            if kind == "burst":
                ours.append(timing.last_ack)
                theirs.append(baseline.together([(phone, {"type": "vote"}) for phone in baseline.phones]).last_ack)
    print("16 votes at once, until all are acknowledged")
    _row(f"Median of {len(ours)}", median(ours), median(theirs))
    with running(speed=2, commit_delay=0.03) as server:
        crowd = Crowd(server.port).seat()
        rounds = (first_round(crowd, chance, taps=False, bursts=BURSTS) for _ in range(3))
        slow = [timing.last_ack for timings in rounds for kind, timing in timings if kind == "burst"]
    print(f"  With 30 ms a commit: median {median(slow):.0f} ms, worst {max(slow):.0f} ms of {len(slow)}")


def main() -> None:
    for phones in (16, 24):
        compare(phones, GAMES, patches=True)
        compare(phones, GAMES // 2, patches=False)
    _bursts()
