"""A strip of frames from each of the TV's reveals and acts, ending with the still version.

Run from the checkout with `python -m scripts.strips`, and look in screenshots/strips/.
Time is stepped, so a slow machine gives the same pictures.
"""

import argparse
import io
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from tests.display import stories
from tests.support import acts, browser, puppet

FOLDER = Path(__file__).resolve().parents[1] / "screenshots" / "strips"
SECONDS = (0.05, 0.7, 1.3, 1.6, 1.9, 2.2, 2.6, 3.1)
VICTORY_PACE = 3
FRAME = (640, 360)
ACROSS = 3


SEEK = "(seconds) => frozen.forEach((animation) => { animation.currentTime = seconds * 1000; })"


def _picture(page: Any, label: str) -> Image.Image:
    picture = Image.open(io.BytesIO(page.screenshot(type="jpeg", quality=90))).resize(FRAME)
    ImageDraw.Draw(picture).text((6, FRAME[1] - 20), label, font_size=14)
    return picture


def _strip(moving: Any, still: Any, frames: list[Any], pace: float) -> Image.Image:
    for frame in frames:
        moving.page.evaluate(acts.FREEZE_AT_START, frame)
    pictures = []
    for seconds in SECONDS:
        moving.page.evaluate(SEEK, seconds * pace)
        pictures.append(_picture(moving.page, f"{seconds * pace:.2f} s"))
    still.show(frames[-1])
    pictures.append(_picture(still.page, "still"))
    strip = Image.new("RGB", (FRAME[0] * ACROSS, FRAME[1] * -(-len(pictures) // ACROSS)))
    for place, picture in enumerate(pictures):
        strip.paste(picture, (place % ACROSS * FRAME[0], place // ACROSS * FRAME[1]))
    return strip


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="only these, such as bite or tie")
    parser.add_argument("--players", type=int, default=9, choices=range(4, 25), metavar="4..24")
    options = parser.parse_args()
    FOLDER.mkdir(parents=True, exist_ok=True)
    with puppet.serving_files() as url, sync_playwright() as playwright:
        chromium = browser.launch(playwright)
        moving, still = (
            puppet.Puppet(chromium.new_page(viewport=browser.TV, reduced_motion=motion), f"{url}/tv")
            for motion in ("no-preference", "reduce")
        )
        for name, frames in acts.acts(options.players).items():
            if name in options.names or not options.names:
                pace = VICTORY_PACE if name.endswith(("win", "wins")) else 0.2 if name in ("count", "role") else 1
                _strip(moving, still, frames, pace).save(FOLDER / f"{name.replace(' ', '-')}.png")
        for name, (*frames, seconds) in stories.moments_of_the_ending(options.players).items():
            if name in options.names or not options.names:
                _strip(moving, still, frames, seconds / 4).save(FOLDER / f"{name.replace(' ', '-')}.png")


if __name__ == "__main__":
    main()
