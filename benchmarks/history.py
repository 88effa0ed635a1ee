"""The lobby and the profile pages with 10,000 stored games and 200 profiles, against an empty database."""

import tempfile
import time
from collections import defaultdict
from contextlib import closing
from datetime import datetime
from pathlib import Path
from random import Random
from statistics import median

import msgspec
from playwright.sync_api import sync_playwright

from benchmarks.rig import running
from narrator.bots.simulation import simulate_game
from narrator.party.room import Room
from narrator.party.state import Party
from narrator.profiles.rewards import after_game
from narrator.rules.rule_sets import Rules
from narrator.storage.database import open_database
from narrator.storage.quarantine import Quarantine
from narrator.storage.store import Changes, Store
from tests.support import browser

GAMES, PROFILES, VISITS = 10_000, 200, 15
PAGES = {
    "TV lobby": "/tv",
    "Phone lobby": "/",
    "Titles": "/titles",
    "Profiles": "/titles#profiles",
    "History": "/titles#history",
}
# A page is there once it has drawn the answer to everything that it asked for.
SETTLED = """() => new Promise((done) => {
  let last = performance.now();
  new MutationObserver(() => { last = performance.now(); }).observe(document, {subtree: true, childList: true});
  const look = () => (performance.now() - last > 400 ? done(last) : setTimeout(look, 50));
  look();
})"""


def _fill(folder: Path) -> None:
    chance, room = Random(1), Room()
    games = [simulate_game(Rules.VILLAGE, 10, chance) for _ in range(100)]
    for number in range(GAMES):
        room.history.add(games[number % len(games)], time.time())
    for number in range(PROFILES):
        profile = room.profiles.create(f"Regular {number}", number % 20)
        for game in chance.sample(games, 20):
            profile.career = after_game(profile.career, game, game.players[0].name, hosted=False, when=datetime.now())
        room.profiles.save(profile)
    with closing(Store(open_database(folder).connection, Quarantine(folder))) as store:
        store.save(msgspec.json.encode(Party()), 0, time.time(), Changes.take(room))


def main() -> None:
    times: defaultdict[tuple[str, int], list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        _fill(Path(folder))
        with running() as empty, running(folder=Path(folder)) as full:
            page = browser.launch(playwright).new_page(reduced_motion="reduce")
            for name, path in PAGES.items():
                for port in (empty.port, full.port) * VISITS:
                    page.goto(f"http://{browser.HOST}:{port}{path}")
                    times[name, port].append(page.evaluate(SETTLED))
                before, after = median(times[name, empty.port]), median(times[name, full.port])
                print(f"{name:<12} empty {before:4.0f} ms, full {after:4.0f} ms, ratio {after / before:.2f}")
