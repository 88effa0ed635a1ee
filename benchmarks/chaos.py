"""Games in every way of playing, over real sockets, with bad connections, flat batteries, departures and server kills.

Run from the checkout with `python -m benchmarks.chaos`. It stops with a traceback at the first game that does not end,
loses an acknowledged tap, counts one twice or shows a secret to the wrong page. Chromium then presses the buttons.
"""

import argparse
import tempfile
import time
from collections.abc import Iterable
from itertools import cycle
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from tests.server.buttons import check_buttons
from tests.server.chaos import Chaos
from tests.server.seating import WAYS
from tests.support.browser import launch
from tests.support.puppet import serving_files

# In 100 games each way plays all of these. Most are small: a game costs about the cube of its players.
SIZES = (6, 7, 8, 9, 10, 6, 7, 8, 12, 6, 7, 8, 16, 6, 7, 8, 9, 10, 6, 7, 8, 12, 6, 7, 24)


def play(games: int, seed: int) -> Any:
    began = time.monotonic()
    with tempfile.TemporaryDirectory() as folder, Chaos(Path(folder), seed) as chaos:
        for number, way in zip(range(games), cycle(WAYS)):
            lap = number // len(WAYS)
            rules, players = "oracle" if (lap + seed) % 2 or way == "table" else "village", SIZES[lap % len(SIZES)]
            cast = "surprise" if rules == "village" and (lap + number) % 3 else "classic"
            chaos.play(way, rules, players, cast)
            seconds = time.monotonic() - began
            print(f"game {number + 1} ({way}, {rules}, {cast}, {players}) ended after {seconds:.0f} s", flush=True)
    return chaos


def press_buttons(taps: Iterable[Any]) -> None:
    with sync_playwright() as playwright, serving_files() as url:
        chromium = launch(playwright)
        check_buttons(taps, lambda size, **options: chromium.new_page(viewport=size, **options), url)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    chaos = play(given.games, given.seed)
    for name, count in sorted(chaos.figures.items()):
        print(f"{name:<28}{count:>10,}")
    print(f"{'roles dealt':<28}{len(chaos.roles_dealt):>10,}")
    press_buttons(chaos.situations.values())
    print(f"{'situations with a button':<28}{len(chaos.situations):>10,}")


if __name__ == "__main__":
    main()
