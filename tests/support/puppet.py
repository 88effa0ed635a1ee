"""The real pages with the socket replaced, so that a test can put any frame on screen at once."""

import json
import logging
import threading
from contextlib import contextmanager

import pytest
from flask import Flask, Response
from werkzeug.serving import make_server

from narrator.party.room import Room
from narrator.party.settings import Settings
from narrator.party.state import Party
from narrator.web.files import add_file_routes
from narrator.web.headers import add_security_headers
from narrator.web.titles import add_titles_route
from tests.support.browser import HOST
from tests.support.pace import be_patient

FAKE_SOCKET = """
window.puppet = {sent: [], reply: {ok: true}, answers: {}, handlers: {}};
// A slow machine must not make link.js reconnect, as it does when an ack is 2.5 s late or the time of day has jumped.
{
  const later = setTimeout, loaded = Date.now();
  window.setTimeout = (run, wait, ...rest) => (wait === 2500 ? 0 : later(run, wait, ...rest));
  Date.now = () => loaded;
}
window.io = ({auth}) => {
  auth((given) => { puppet.auth = given; });
  const socket = {
    io: {opts: {}, on() {}},
    on: (event, handler) => { puppet.handlers[event] = handler; },
    emit: (event, frame, ack) => {
      puppet.sent.push(frame.action || frame);
      const reply = event === "ask" ? {ok: true, data: puppet.answers[frame.type]} : puppet.reply;
      if (puppet.held) puppet.held.push({frame, ack});
      else Promise.resolve(reply).then(ack);
    },
    disconnect: () => socket,
    connect: () => { if (puppet.frame) setTimeout(() => puppet.handlers.view(puppet.frame)); return socket; },
  };
  return socket;
};
"""

# As JSON, since Playwright takes longer to pass a large object than the page takes to draw it.
SHOW = """async (json) => {
  puppet.handlers.view(puppet.frame = JSON.parse(json));
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  await new Promise((effectsHaveRun) => setTimeout(effectsHaveRun));
  await document.fonts.ready;
}"""


class Puppet:
    def __init__(self, page, url):
        self.page = page
        be_patient(page)
        page.goto(url)

    def show(self, frame):
        self.page.evaluate(SHOW, json.dumps(frame))

    def skip_frame_waits(self):
        """For a tour of many screens, where waiting for the browser's frames would take most of the time."""
        self.page.evaluate("() => { window.requestAnimationFrame = (run) => setTimeout(run); }")

    def know(self, answers):
        """What the page is told when it asks, by kind of question."""
        self.page.evaluate("answers => { puppet.answers = answers; }", answers)

    def reply_with(self, reply):
        self.page.evaluate("reply => { puppet.reply = reply; }", reply)

    def sent(self):
        return self.page.evaluate("puppet.sent")


@contextmanager
def serving_files(language="en"):
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    app = Flask(__name__, static_folder=None)
    room = Room(Party(settings=Settings(language=language)))
    add_security_headers(app)
    add_file_routes(app, room)
    add_titles_route(app, room)
    app.add_url_rule("/vendor/socket.io.js", "socket", lambda: Response(FAKE_SOCKET, mimetype="text/javascript"))
    server = make_server("127.0.0.1", 0, app, threaded=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield f"http://{HOST}:{server.port}"
    server.shutdown()


@pytest.fixture(scope="session")
def files_url():
    with serving_files() as url:
        yield url


@pytest.fixture
def puppet(new_page, files_url):
    return lambda path, viewport, **options: Puppet(new_page(viewport, **options), files_url + path)


def give_words_to_modules(page):
    """A module that a test imports is a copy apart from the TV's joined one, and starts with no catalogue."""
    page.evaluate(
        "async () => (await import('/shared/text.js')).setCatalogue((await import('/generated/tv-words.js')).default)"
    )
