"""The README's moving picture: moments of one game, played by a real room and drawn by the real TV page.

Run from the checkout with `python -m scripts.moving_picture`. The page's time is moved on by hand between shots, so
the picture is as smooth from a slow machine as from a fast one.
"""

import io
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from narrator.rules.roles import Role
from narrator.web.qr import qr_svg
from tests.support import browser, puppet, simulated_room

OUTPUT = Path(__file__).resolve().parents[1] / "docs" / "pictures" / "game.webp"
SIZE = {"width": 832, "height": 468}
STEP_MS = 80
QUALITY = 62
# The encoder misses slow fades, which leave stains until the next whole picture.
WHOLE_EVERY = 7
CAST = {
    "Ana": Role.SEER, "Ben": Role.VILLAGER, "Chloe": Role.VAMPIRE, "Dev": Role.VILLAGER,
    "Elif": Role.HEALER, "Finn": Role.VILLAGER, "Grace": Role.VAMPIRE, "Hugo": Role.GUEST,
}  # fmt: skip

# The scenery's endless drifting is held still: it would make every picture differ from the last all over.
WIND_ON = """async ([frames, ms]) => {
  for (const frame of frames) await puppet.handlers.view(frame);
  await Promise.resolve().then().then();
  window.wound = window.wound || new WeakMap();
  for (const animation of document.getAnimations()) {
    const {endTime} = animation.effect.getComputedTiming();
    const isHeld = endTime === Infinity && animation.effect.target.closest(".scenery");
    const time = wound.has(animation) && !isHeld ? wound.get(animation) + ms : 0;
    wound.set(animation, time);
    animation.pause();
    if (time >= endTime) animation.finish();
    else animation.currentTime = time;
  }
}"""


Frame = dict[str, Any]


class Clip(NamedTuple):
    """The seconds around the first frame whose room `shows` something."""

    shows: Callable[[Frame], Any]
    before: float
    after: float

    def frame_in(self, frames: list[Frame]) -> Frame:
        return next(frame for frame in frames if self.shows(frame["room"]))


CLIPS = {
    "news": Clip(lambda room: room["news"] and room["news"]["deaths"], 0.6, 3.2),
    "tally": Clip(lambda room: room["tally"] and room["tally"]["verdict"], 2.0, 2.8),
    "evidence": Clip(lambda room: len(room["ready_to_vote"]) == 3, 0.8, 1.2),
    "victory": Clip(lambda room: room["finale"] and room["finale"]["side"], 0.0, 2.6),
    "replay": Clip(lambda room: room["finale"] and len(room["finale"]["chronicle"]) == 3, 0.0, 5.0),
}


def play() -> list[Frame]:
    """Every frame that the TV is sent."""
    sim = simulated_room.SimulatedRoom(list(CAST))
    sim.deal(CAST.values())
    sim.night(Chloe="Finn", Grace="Finn", Ana="Dev", Elif="Ben", Hugo="Dev", Ben="Grace", Dev="Grace", Finn="Chloe")
    sim.day(Ana="Grace", Ben="Grace", Chloe="Dev", Dev="Grace", Elif="Grace", Grace="Dev", Hugo="Dev")
    sim.night(Chloe="Ana", Ana="Chloe", Elif="Ana", Hugo="Dev", Ben="Chloe", Dev="Hugo")
    sim.until("discussion").until_silent()
    for name in ("Ana", "Elif", "Ben", "Dev"):
        sim.wait(0.6)
        sim.act(name, "ready_to_vote")
    sim.wait(2)
    sim.day(Ana="Chloe", Ben="Chloe", Chloe="Ana", Dev="Chloe", Elif="Chloe", Hugo="Ana")
    sim.until("finale").until_silent()
    return list(sim.frames["tv"])


def film(page: Page, frames: list[Frame]) -> Iterator[Image.Image]:
    now, unsent = 0.0, list(frames)

    def wind_to(then: float) -> None:
        nonlocal now
        milliseconds, now = round((then - now) * 1000), then
        due = [frame for frame in unsent if frame["now"] <= now]
        del unsent[: len(due)]
        page.clock.fast_forward(milliseconds)
        page.evaluate(WIND_ON, [due[-1:], milliseconds])

    for clip in CLIPS.values():
        start = clip.frame_in(frames)["now"] - clip.before
        for run_up in (6.0, 4.0, 2.0, 1.0, 0.5):  # so that what was moving before the cut has moved on
            wind_to(max(now, start - run_up))
        for shot in range(round((clip.before + clip.after) * 1000 / STEP_MS)):
            wind_to(start + shot * STEP_MS / 1000)
            yield Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def main() -> None:
    frames = play()
    code = qr_svg(frames[0]["you"]["join"]["url"])
    with puppet.serving_files() as url, sync_playwright() as playwright:
        page = browser.launch(playwright).new_page(viewport=SIZE)
        page.route("**/qr/*", lambda route: route.fulfill(body=code, content_type="image/svg+xml"))
        page.clock.install(time=0)
        puppet.Puppet(page, f"{url}/tv").show(frames[0])
        page.clock.pause_at(3600)
        first, *rest = film(page, frames)
    encoding = {"quality": QUALITY, "method": 5, "kmin": WHOLE_EVERY - 1, "kmax": WHOLE_EVERY}
    first.save(OUTPUT, "WEBP", save_all=True, append_images=rest, duration=STEP_MS, **encoding)
    print(f"{OUTPUT.name}: {(len(rest) + 1) * STEP_MS / 1000:.1f} s, {OUTPUT.stat().st_size / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
