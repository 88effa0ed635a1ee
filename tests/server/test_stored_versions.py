"""What any release has stored opens in every later one. A new schema version needs a fixture: see fixtures/make.py."""

import json
import lzma
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from narrator.party.screens.presence import Screen
from narrator.party.views import answers
from narrator.profiles.titles import TITLES
from narrator.storage import history, schema
from narrator.storage.database import FILE_NAME, open_database
from narrator.storage.quarantine import Quarantine
from narrator.storage.store import Store
from tests.server.staging import STILL, editing_database, keyed_tv
from tests.support.simulated_room import SimulatedRoom
from tests.support.wire import Wire
from tests.support.words import WORDS

FIXTURES = Path(__file__).parent / "fixtures"
VERSIONS = range(1, len(schema.MIGRATIONS) + 1)


def restore(version, folder, party=None):
    """The fixture as a database whose latest party is this one, saved just now. Gives its parties, by id."""
    dump = (FIXTURES / f"version-{version}.sql").read_text(encoding="utf-8")
    folder.mkdir(exist_ok=True)
    with editing_database(folder) as database:
        database.executescript(dump)
        database.execute("DELETE FROM parties WHERE id > ?", (party,))
        database.execute("UPDATE parties SET saved = ?", (time.time(),))
        return {number: json.loads(state) for number, state in database.execute("SELECT id, state FROM parties")}


def opened_store(folder):
    opened = open_database(folder)
    assert opened.is_on_disk and not opened.damaged
    return closing(Store(opened.connection, Quarantine(folder)))


def keys_lost(stored, loaded):
    """A field that was renamed or dropped would otherwise load, silently, as its default."""
    if isinstance(stored, dict):
        kept = stored.keys() & loaded.keys()
        return (stored.keys() - kept).union(*(keys_lost(stored[key], loaded[key]) for key in kept))
    return set().union(*map(keys_lost, stored, loaded)) if isinstance(stored, list) else set()


def as_json(value):
    return json.loads(msgspec.json.encode(value))


def resumed(folder, screens=None):
    """The folder's party, back from a restart. It must have loaded with all that its migration left in it."""
    sim = SimulatedRoom()
    with opened_store(folder) as store, closing(sqlite3.connect(folder / FILE_NAME)) as database:
        [(saved, state)] = database.execute("SELECT saved, state FROM parties ORDER BY id DESC LIMIT 1")
        loaded = store.load_party(saved, fresh=False)
        sim.room.profiles, sim.room.history = store.load_profiles(), store.load_history()
    assert loaded.is_resumed
    assert not keys_lost(json.loads(state), as_json(loaded.party))
    sim.room.party, sim.room.now = loaded.party, loaded.now
    sim.screens = screens or sim.screens | {s.name: Screen("phone", s.device) for s in loaded.party.present}
    sim.room.outbox.is_set_up = loaded.party.sms.device is not None
    sim.restart()
    return sim


def plays_to_its_end(sim):
    games, is_recorded = sim.room.history.last_id, bool((sim.view()["finale"] or {}).get("reason"))
    if sim.kind == "lobby":
        sim.act("keyed", "start")
    return sim.play_out().view()["finale"]["side"] and sim.room.history.last_id == games + (not is_recorded)


def test_every_party_that_the_first_real_server_saved_opens_whole_and_plays_to_its_end(tmp_path):
    parties = restore(1, tmp_path)
    assert len({(party["settings"]["mode"], party["phase"]["kind"]) for party in parties.values()}) >= 12
    for number in parties:
        restore(1, tmp_path / str(number), number)
        assert plays_to_its_end(resumed(tmp_path / str(number)))


def store_moment(version, rows, folder):
    folder.mkdir()
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        database.execute("PRAGMA synchronous = OFF")
        schema.migrate(database, to=version)
        with database:
            database.executemany("INSERT INTO parties VALUES (?, ?, ?, CAST(? AS BLOB))", rows["parties"])
            database.executemany("INSERT INTO profiles VALUES (?, CAST(? AS BLOB))", rows["profiles"])
            database.executemany("INSERT INTO games VALUES (?, ?, ?, ?)", rows["games"])


def without_added_keys(now, then):
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: without_added_keys(now[key], then[key]) for key in now if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [*map(without_added_keys, now, then)]
    return now


def moments_in(name):
    return json.loads(lzma.decompress((FIXTURES / f"{name}.json.xz").read_bytes()))


def resumed_as_shown(version, name, moment, folder):
    """The moment's party, once each page has been seen to get all that its own release showed it."""
    store_moment(version, moment["rows"], folder)
    sim = resumed(folder, {label: Screen(*page) for label, page in moment["pages"].items()})
    for label, frame in moment["frames"].items():
        # The script may be reworded, and a line retired.
        now, then = (shown | {"room": shown["room"] | {"caption": None}} for shown in (sim.frames[label][-1], frame))
        assert without_added_keys(now, then) == then, (name, label)
    return sim


@pytest.mark.parametrize("version", VERSIONS)
@pytest.mark.parametrize("mode", ["phones", "one-phone", "table"])
def test_every_stored_moment_shows_each_page_what_its_own_release_did_and_plays_on(tmp_path, version, mode):
    played_on = set()
    for number, (name, moment) in enumerate(moments_in(f"version-{version}").items()):
        if not name.startswith(mode):
            continue
        sim = resumed_as_shown(version, name, moment, tmp_path / str(number))
        if (kind := (sim.kind, sim.view()["settings"]["rules"])) not in played_on:
            played_on.add(kind)
            assert plays_to_its_end(sim), name
    assert len(played_on) >= 9


@pytest.mark.parametrize("version", VERSIONS[1:])
def test_a_stored_castle_evening_opens_whole_with_its_careers_and_history_and_plays_on(tmp_path, version):
    for number, (name, moment) in enumerate(moments_in(f"version-{version}-castle").items()):
        sim = resumed_as_shown(version, name, moment, tmp_path / str(number))
        for profile_id, state in moment["rows"]["profiles"]:
            assert not keys_lost(json.loads(state), as_json(sim.room.profiles.get(profile_id)))
        if name == "game 1: discussion":
            assert plays_to_its_end(sim), name
    with opened_store(tmp_path / str(number)) as store:
        first, last = (history.replayed(store, game)[1] for game in (1, 2))
    assert (first.outcome.side, last) == (moment["rows"]["games"][0][2], sim.party.game)


def test_every_stored_profile_and_game_opens_whole(tmp_path):
    restore(1, tmp_path)
    with opened_store(tmp_path) as store, closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        profiles = {profile.id: profile for profile in store.load_profiles()}
        for profile_id, state in database.execute("SELECT id, state FROM profiles"):
            assert not keys_lost(json.loads(state), as_json(profiles[profile_id]))
            assert TITLES.keys() >= set(profiles[profile_id].career.titles)
        assert any(profile.title for profile in profiles.values())
        games = history.page_before(store)
        assert len(games) == 5
        for listed, _ in games:
            past = answers.game_view(WORDS, *history.replayed(store, listed.id))
            assert past.winners and past.chronicle


def test_a_server_knows_the_phones_of_a_stored_game(serve, tmp_path):
    parties = restore(1, tmp_path)
    night = next(number for number, party in parties.items() if party["phase"]["kind"] == "night")
    restore(1, tmp_path / "data", night)
    server = serve(data_dir=str(tmp_path / "data"), speed=STILL)
    agatha = Wire(server, "Agatha")
    assert agatha.you["secret"]["role"] == dict(parties[night]["game"]["players"])["Agatha"]
    assert (agatha.room["paused"], agatha.you["profile"]["title"] is None) == ("restart", False)
    keyed_tv(server).act("resume")


def with_steps(monkeypatch, *steps):
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, *steps))


def test_later_steps_run_once_and_in_order(tmp_path, monkeypatch):
    restore(1, tmp_path)
    with_steps(monkeypatch, "CREATE TABLE counts AS SELECT count(*) n FROM games;", "UPDATE counts SET n = n + 1;")
    for _ in range(2):
        with closing(open_database(tmp_path).connection) as database:
            assert database.execute("SELECT n FROM counts").fetchall() == [(6,)]
            assert schema.version_of(database) == len(schema.MIGRATIONS)


def test_a_step_that_fails_leaves_the_version_before_it_whole(tmp_path, monkeypatch):
    restore(1, tmp_path)
    with_steps(monkeypatch, "DELETE FROM games; SELECT * FROM missing;")
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        with pytest.raises(sqlite3.OperationalError):
            schema.migrate(database)
        assert schema.version_of(database) == len(schema.MIGRATIONS) - 1
        assert database.execute("SELECT count(*) FROM games").fetchone() == (5,)
