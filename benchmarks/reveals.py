"""A game of 24 on a shared link: from each reveal in the room until the TV, and the last phone, have its frame."""

from random import Random
from statistics import median

from benchmarks.crowd import Crowd
from benchmarks.rig import percentile, running
from benchmarks.subject import logged_lines

SPEED = 20


def main() -> None:
    with running(speed=SPEED, seed=1, log_lines=True) as server, running("link", server_port=server.port) as link:
        crowd = Crowd(link.port, 24).seat()
        crowd.play(Random(1), cuts_talk_short=True)
        crowd.drain(0.2)
        lines = logged_lines(server.folder)
    reveals = [line for line in lines if line.is_reveal]
    for label, pages in (("the TV", [crowd.tv]), ("the last phone", crowd.phones)):
        times = [1000 * (max(page.shown_at(line.id) for page in pages) - line.shown) for line in reveals]
        print(
            f"{len(times)} reveals reach {label}: median {median(times):.0f} ms, "
            f"p95 {percentile(times, 95):.0f} ms, worst {max(times):.0f} ms"
        )
