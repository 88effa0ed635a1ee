"""What the page does to keep its screen on. tests/browsers shows that WebKit and Firefox then really do."""

import pytest
from flask import Flask
from playwright.sync_api import expect

from narrator.party.room import Room
from narrator.web.files import add_file_routes
from narrator.web.headers import add_security_headers
from tests.display.tv import edited, frame
from tests.support.browser import TV
from tests.support.puppet import Puppet
from tests.support.server import eventually

VIDEO = """() => {
  const video = document.querySelector("video");
  const { width, height } = video.getBoundingClientRect();
  return {
    playing: !video.paused && video.videoWidth > 0 && video.currentTime > 0,
    covers: width === innerWidth && height === innerHeight,
    audible: !video.muted && video.webkitAudioDecodedByteCount > 0,
  };
}"""
WAKE_LOCK = """
window.locks = [];
navigator.wakeLock = {
  async request(type) {
    locks.push({ type, released: false });
    if (locks.length === 1) throw new DOMException("Not without a tap", "NotAllowedError");
    return locks[locks.length - 1];
  },
};
"""
LIKE_SAFARI = "Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });"
COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"
INVITATION = "to keep this screen awake"


@pytest.fixture
def tv_with(new_page, files_url):
    def open_tv(script):
        page = new_page(TV, reduced_motion="reduce")
        page.add_init_script(script)
        tv = Puppet(page, f"{files_url}/tv")
        tv.show(frame("night", players=4))
        return tv

    return open_tv


def playing_video(page):
    eventually(lambda: page.evaluate(VIDEO)["playing"])
    return page.evaluate(VIDEO)


def test_over_plain_http_a_muted_video_plays_unasked_and_again_after_it_was_stopped(fresh_tv):
    page = fresh_tv.page
    fresh_tv.show(frame("night", players=4))
    assert playing_video(page) == {"playing": True, "covers": True, "audible": False}
    expect(page.get_by_text(INVITATION)).to_have_count(0)

    page.keyboard.press("Space")
    fresh_tv.show(frame("vote", players=4))
    page.locator("video").evaluate("video => video.pause()")
    page.evaluate(COME_BACK)
    assert playing_video(page) == {"playing": True, "covers": True, "audible": False}


def test_a_wake_lock_is_used_where_there_is_one_and_asked_for_until_it_is_held(tv_with):
    page = tv_with(WAKE_LOCK).page
    assert page.evaluate("locks.length") == 1
    for _ in range(2):
        page.keyboard.press("Space")
    assert page.evaluate("locks") == [{"type": "screen", "released": False}] * 2
    page.evaluate(f"locks[1].released = true; {COME_BACK}")
    assert page.evaluate("locks.length") == 3
    assert page.locator("video").count() == 0


def test_safari_is_asked_for_one_tap_which_serves_the_sound_too(tv_with):
    tv = tv_with(LIKE_SAFARI)
    expect(tv.page.locator(".invite")).to_contain_text(INVITATION)
    assert tv.page.locator("video").count() == 0
    tv.show(edited(frame("night", players=4), you={"wants_click": True}))
    tv.page.locator(".invite").click()
    expect(tv.page.locator(".invite")).to_have_count(0)
    assert playing_video(tv.page) == {"playing": True, "covers": True, "audible": True}
    assert tv.sent() == [{"type": "take_sound"}]


def test_safaris_video_is_wound_back_before_it_ends(tv_with):
    page = tv_with(LIKE_SAFARI).page
    page.keyboard.press("Space")
    playing_video(page)
    video = page.locator("video")
    video.evaluate("video => { video.currentTime = video.duration * 0.6; }")
    eventually(lambda: video.evaluate("video => video.currentTime < video.duration / 2"))
    assert video.evaluate("video => [video.paused, video.loop]") == [False, False]


def test_safari_is_sent_the_part_of_the_video_that_it_asks_for():
    app = Flask(__name__)
    add_security_headers(app)
    add_file_routes(app, Room())
    reply = app.test_client().get("/display/awake/blank.mp4", headers={"Range": "bytes=4-7"})
    assert (reply.status_code, reply.mimetype, reply.data) == (206, "video/mp4", b"ftyp")
