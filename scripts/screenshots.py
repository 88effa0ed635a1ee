"""Pictures of real scenes: the README's few by default, or with --all every screen, into screenshots/.

Run from the checkout with `python -m scripts.screenshots`.
Beside the pictures of every screen is screens.txt, with their words.
"""

import argparse
import io
import re
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import sync_playwright

from narrator.locales.languages import FALLBACK, installed
from narrator.web.qr import qr_svg
from scripts.moving_picture import CLIPS, play
from tests.support import browser, puppet, scenes
from tests.tour import tours

ROOT = Path(__file__).resolve().parents[1]
TV_PICTURES = {"lobby": "lobby-first", "tally": "result-banished", "finale": "finale-roles"}
FROM_THE_MOVING_PICTURE = ("news", "evidence", "replay")
PHONE_PICTURES = [
    ("lobby", "host", False),
    ("cards", "vampire", True),
    ("night", "seer", False),
    ("vote", "seer", False),
]
_GAP = 24
_WORDS_IN_FRONT = "(document.querySelector('.box') || document.querySelector('.sheet') || document.body).innerText"


def _picture(page: Any, frame: Any, *, holding: bool = False) -> Image.Image:
    page.show(frame)
    page.page.wait_for_timeout(450)  # buttons wait out a double tap
    if holding:
        page.page.locator(".hold").hover()
        page.page.mouse.down()
    image = Image.open(io.BytesIO(page.page.screenshot()))
    page.page.mouse.up()
    return image.convert("RGB")


def _for_the_readme(tv: Any, phone: Any) -> None:
    album, folder = scenes.scenes(9, longest=False), ROOT / "docs" / "pictures"
    folder.mkdir(exist_ok=True)
    for name, scene in TV_PICTURES.items():
        _picture(tv, album[scene].tv).save(folder / f"{name}.webp", quality=88)
    game = play()
    for name in FROM_THE_MOVING_PICTURE:
        _picture(tv, CLIPS[name].frame_in(game)).save(folder / f"{name}.webp", quality=88)
    shots = [_picture(phone, album[scene].phones[who], holding=holding) for scene, who, holding in PHONE_PICTURES]
    width, height = shots[0].size
    strip = Image.new("RGBA", (len(shots) * (width + _GAP) - _GAP, height))
    for place, shot in enumerate(shots):
        strip.paste(shot, (place * (width + _GAP), 0))
    strip.save(folder / "phones.webp", quality=88)


def _readme(chromium: Any) -> None:
    with puppet.serving_files() as url:
        tv, phone = (
            puppet.Puppet(chromium.new_page(viewport=viewport, reduced_motion="reduce"), url + path)
            for viewport, path in ((browser.TV, "/tv"), (browser.PHONE, "/"))
        )
        code = qr_svg(scenes.scenes(4)["lobby"].tv["you"]["join"]["url"])
        tv.page.route("**/qr/*", lambda route: route.fulfill(body=code, content_type="image/svg+xml"))
        _for_the_readme(tv, phone)


def _everything(chromium: Any, players: int, language: str) -> None:
    folder = ROOT / "screenshots" / f"{language}-{players}"
    folder.mkdir(parents=True, exist_ok=True)
    transcript, seen = [], {""}
    with tours.reading(language, browser.Pages(chromium).open) as open_at:
        for page, tour in tours.TOURS.items():
            for number, (screen, showing) in enumerate(tour(open_at, players)):
                name = re.sub(r"\W+", "-", f"{page} {number:03} {screen}")
                getattr(showing, "page", showing).screenshot(path=folder / f"{name}.png")
                lines = dict.fromkeys(line.strip() for line in showing.evaluate(_WORDS_IN_FRONT).splitlines())
                transcript += [f"\n## {name}", *(line for line in lines if line not in seen)]
                seen.update(lines)
    (folder / "screens.txt").write_text("\n".join(transcript) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", type=int, metavar="PLAYERS", help="every screen, with the longest names")
    parser.add_argument("--language", choices=installed(), help="with --all; English if not given")
    options = parser.parse_args()
    if options.language and options.all is None:
        parser.error("--language needs --all")
    with sync_playwright() as playwright:
        chromium = browser.launch(playwright)
        _everything(chromium, options.all, options.language or FALLBACK) if options.all else _readme(chromium)


if __name__ == "__main__":
    main()
