"""A small vocabulary for the TV's tests."""

import copy

from narrator.web.qr import qr_svg
from tests.support.scenes import scenes


def frame(name, *, players=16, keyed=False):
    """A copy of a scene's frame, free to edit."""
    scene = scenes(players)[name]
    return copy.deepcopy(scene.keyed_tv if keyed else scene.tv)


def edited(original, *, you=None, **room):
    changed = copy.deepcopy(original)
    changed["room"].update(room)
    changed["you"].update(you or {})
    return changed


def caption(text="A line.", key="test", id=1):
    return {"id": id, "key": key, "text": text, "seconds": 2}


def names_in(shown):
    return [player["name"] for player in shown["room"]["players"]]


def screens(tv, frames):
    """Show each frame, and each page of a finale at rest, yielding a label for it."""
    for label, shown in frames.items():
        tv.show(shown)
        yield label
        for turn in range(1, tv.page.locator(".finale .page-dots i").count()):
            tv.page.keyboard.press("ArrowRight")
            yield f"{label}, {turn} pages on"


def serve_qr(page, join):
    """The puppet's server has only fixed files, so the code that the frame points to is drawn here."""
    page.route(
        lambda url: url.endswith(join["qr"]),
        lambda route: route.fulfill(body=qr_svg(join["url"]), content_type="image/svg+xml"),
    )
