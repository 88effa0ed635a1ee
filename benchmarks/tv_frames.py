"""Frames a second on the TV page at 1280x720, with software rendering and the CPU slowed four times.

Run from the checkout with `python -m benchmarks.tv_frames`. A phase's figure covers the entrances of its real moments
with 16 players, one after another, since redrawing is what costs frames. An act's figure covers all of it, with 24.
It needs a quiet machine: Chromium paints on threads of low priority.
"""

from typing import Any, NamedTuple

from playwright.sync_api import sync_playwright

from tests.display.stories import moments_of_the_ending
from tests.support import acts, browser, puppet, scenes

PLAYERS = 16
PLAYERS_IN_AN_ACT = 24
SLOWDOWN = 4
# Scenes from tests/support/scenes.py. The first of each run only sets the stage.
RUNS = {
    "lobby": ("lobby-empty", "lobby-first", "lobby"),
    "night": ("cards", "night"),
    "news": ("night", "news-0", "news-1", "news-3"),
    "result": ("vote", "result-landing", "result-revote", "result-banished", "result-shot"),
    "finale": ("finale-open", "finale-winner", "finale-roles", "finale-tale", "oracle-finale-tale", "finale-gain"),
}
SECONDS_EACH = 3  # about the length of a spoken line
SECONDS_OF_AN_ACT = 4
SECONDS_OF_A_VICTORY = 10
SECONDS_OF_A_BALLOT = 1 / 3

COUNT_FRAMES = """async ([frames, seconds]) => {
  const start = performance.now();
  let drawn = 0, slowest = 0;
  for (const frame of frames) {
    const sent = performance.now();
    puppet.handlers.view(frame);
    // A task that is queued in an animation frame runs once that frame has been painted.
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    slowest = Math.max(slowest, performance.now() - sent);
    for (drawn += 1; performance.now() < sent + seconds * 1000; drawn += 1) await new Promise(requestAnimationFrame);
  }
  return [drawn * 1000 / (performance.now() - start), slowest];
}"""


class Figures(NamedTuple):
    frames_a_second: float
    slowest_paint_ms: float  # from a view's arrival


def _runs() -> dict[str, tuple[list[Any], float]]:
    """By name, the frames and how long each stays up."""
    album = scenes.scenes(PLAYERS)
    runs: dict[str, tuple[list[Any], float]] = {
        phase: ([album[name].tv for name in names], SECONDS_EACH) for phase, names in RUNS.items()
    }
    for name, frames in acts.acts(PLAYERS_IN_AN_ACT).items():
        seconds = SECONDS_OF_A_VICTORY if frames[-1]["room"]["finale"] else SECONDS_OF_AN_ACT
        runs[name] = (frames, SECONDS_OF_A_BALLOT if name == "count" else seconds)
    ending = moments_of_the_ending(PLAYERS_IN_AN_ACT)
    return runs | {name: (frames, seconds) for name, (*frames, seconds) in ending.items()}


def measure() -> dict[str, Figures]:
    figures = {}
    with puppet.serving_files() as url, sync_playwright() as playwright:
        page = browser.launch(playwright).new_page(viewport=browser.TV)
        puppet.Puppet(page, f"{url}/tv")
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        for name, ((before, *frames), seconds) in _runs().items():
            page.evaluate(COUNT_FRAMES, [[before], SECONDS_EACH])
            figures[name] = Figures(*page.evaluate(COUNT_FRAMES, [frames, seconds]))
    return figures


def main() -> None:
    for name, (rate, paint) in measure().items():
        print(f"{name:14} {rate:5.1f} frames a second, painted within {paint:4.0f} ms")


if __name__ == "__main__":
    main()
