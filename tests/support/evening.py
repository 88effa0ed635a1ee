"""Real pages on a real server."""

import threading
import time
from collections import defaultdict
from contextlib import suppress

from playwright.sync_api import expect

from tests.support.browser import PHONE, TV
from tests.support.pace import be_patient
from tests.support.phone import Phone
from tests.support.wire import Dropped, Wire


class Evening:
    """With `hurry`, a host who has heard it all before skips each line soon after it shows."""

    def __init__(self, server, new_page, *, hurry=True):
        self.server, self._new_page = server, new_page
        self.phones = {}
        self.remote = Wire(server, "remote", page="tv", keyed=True)
        if hurry:
            threading.Thread(target=self._skip_lines, daemon=True).start()

    def _skip_lines(self):
        skipper = Wire(self.server, "skipper", page="tv", keyed=True)
        while self.server.process.poll() is None:
            time.sleep(0.1)
            with suppress(Dropped):
                if caption := skipper.room["caption"]:
                    skipper.attempt("skip", caption=caption["id"])

    def open(self, url=None, viewport=PHONE):
        page = self._new_page(viewport, reduced_motion="reduce")
        be_patient(page)
        page.goto(url or self.server.url)
        return page

    def open_tv(self, *, keyed=False):
        return self.open(self.server.keyed_url if keyed else f"{self.server.url}/tv", TV)

    def join(self, names, url=None):
        for name in names:
            phone = self.phones[name] = Phone(self.open(url))
            phone.join(name)
            self.remote.until(lambda name=name: name in self.names)
        return self.phones[names[0]]

    @property
    def names(self):
        return [player["name"] for player in self.remote.room["players"]]

    @property
    def living(self):
        return [player["name"] for player in self.remote.room["players"] if player["alive"]]

    def until(self, *kinds):
        self.remote.until(lambda: self.remote.room["phase"]["kind"] in kinds)
        return self.remote.room["phase"]["kind"]

    def read_cards(self):
        """On everyone's phone. Returns the names that hold each role."""
        cast = defaultdict(list)
        for name, phone in self.phones.items():
            phone.wait_for_phase("cards")
            cast[phone.role()].append(name)
        for phone in self.phones.values():
            phone.got_it()
        return cast

    def everyone(self, kind, choose):
        """Each living player taps on their own phone."""
        self.until(kind)
        for name in self.living:
            self.phones[name].wait_for_phase(kind)
            self.phones[name].tap(choose(name))
        self.remote.until(lambda: self.remote.room["phase"]["kind"] != kind)

    def lap(self, phone, kind, choose=None):
        """The phone goes round. Returns what each player read in the box."""
        self.until(kind)
        phase, read = self.remote.room["phase"]["id"], {}
        while self.remote.room["phase"]["id"] == phase and self.remote.room["turn"]:
            name = phone.open_turn()
            if choose:
                phone.tap(choose(name))
            else:
                read[name] = phone.read_box()
            phone.end_turn()
            self.remote.until(lambda n=name: self.remote.room["turn"] != n or self.remote.room["phase"]["id"] != phase)
        return read


def cast_from(cards):
    cast = defaultdict(list)
    for name, card in cards.items():
        cast[card.splitlines()[0]].append(name)
    return cast


def all_for(target, otherwise):
    """Everyone chooses `target`, who cannot choose themselves."""
    return lambda name: otherwise if name == target else target


def shows_the_winner(tv, words):
    """A victory that was skipped comes again among the pages that the TV turns at rest."""
    expect(tv.locator(".page-dots")).to_be_visible()
    return any(tv.keyboard.press("ArrowRight") or tv.get_by_text(words).count() for _ in range(20))
