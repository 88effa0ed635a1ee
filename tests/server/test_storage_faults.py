"""A disk that is full, read-only or damaged."""

import json
import os
import sqlite3
import stat
import sys
from contextlib import closing, suppress
from random import Random

import pytest

from narrator.commands.terminal import NOT_SAVING
from narrator.storage.database import FILE_NAME, NewerDatabase, open_database
from tests.server.staging import STILL, at_night, editing_database, keyed_tv, planted, query, store_in, store_party
from tests.support.needs import need
from tests.support.server import QUIET, duskfall, eventually
from tests.support.wire import Wire, seated

PAGE = 4096

# Root may write anywhere. Without its capabilities it is held to a folder's mode like any other owner.
AS_A_PLAIN_USER = """
    import ctypes, os

    if os.geteuid() == 0:
        version_3_for_this_process, no_capabilities = (ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)()
        assert ctypes.CDLL(None).capset(version_3_for_this_process, no_capabilities) == 0
"""


def is_warned(page):
    return "storage" in page.notices


def is_saving(server):
    return json.loads(server.get("/healthz")[1])["saving"]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.db*") if not path.name.endswith("-shm")}


@pytest.fixture
def database(tmp_path):
    store_party(at_night(), tmp_path / "data")
    return tmp_path / "data" / FILE_NAME


def test_on_a_full_disk_play_goes_on_and_saving_resumes_by_itself(serve):
    need(sys.platform == "linux", "only Linux can limit another process's files")
    import resource

    server = serve(speed=STILL)
    ana = seated(server, ["ana"])["ana"]
    usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (2 * PAGE, usual[1]))
    bo = seated(server, ["bo"])["bo"]
    assert is_warned(bo), "a tap was acknowledged with neither a save nor a warning"
    assert (bo.you["status"], is_saving(server)) == ("seated", False)
    eventually(lambda: NOT_SAVING in server.terminal)

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
    bo.until(lambda: not is_warned(bo))
    server.restart()
    ana.connect()
    assert [(player["name"], player["level"]) for player in ana.room["players"]] == [("ana", 1), ("bo", 1)]


def test_a_lock_held_by_another_program_is_a_warning_that_passes(serve):
    server = serve(speed=STILL)
    with closing(sqlite3.connect(server.folder / FILE_NAME)) as meddler:
        meddler.execute("BEGIN IMMEDIATE")
        ana = seated(server, ["ana"])["ana"]
        assert is_warned(ana)
    ana.until(lambda: not is_warned(ana))
    assert query(server, "SELECT count(*) FROM profiles") == [(1,)]


def test_from_a_read_only_folder_the_party_is_played_from_memory(serve, database, tmp_path):
    need(sys.platform != "win32", "Windows has no folder modes")
    before = contents(database.parent)
    database.parent.chmod(0o500)
    server = serve(speed=STILL, data_dir=str(database.parent), env=planted(tmp_path, sitecustomize=AS_A_PLAIN_USER))
    bo = Wire(server, "bo")
    bo.act("pick", target="di")
    assert (bo.you["secret"]["pick"], is_warned(bo), is_saving(server)) == ("di", True, False)
    eventually(lambda: NOT_SAVING in server.terminal)
    assert contents(database.parent) == before
    database.parent.chmod(0o700)


def test_a_data_folder_that_cannot_be_made_is_only_a_warning(serve, tmp_path):
    (tmp_path / "file").touch()
    assert is_warned(seated(serve(data_dir=str(tmp_path / "file" / "data")), ["ana"])["ana"])


def test_a_damaged_database_is_named_in_the_terminal_and_a_new_one_is_saved_to(serve, database):
    database.write_bytes(b"not a database" * 1000)
    server = serve(speed=STILL, data_dir=str(database.parent))
    [kept] = database.parent.glob("damaged-*.db")
    assert str(kept) in server.terminal
    assert not is_warned(seated(server, ["ana"])["ana"])


DAMAGE = {
    "garbage": lambda data: Random(0).randbytes(len(data)),
    "zeroed": lambda data: bytes(len(data)),
    "cut in half": lambda data: data[: len(data) // 2],
    "cut to its first byte": lambda data: data[:1],
    "a page flipped": lambda data: data[:PAGE] + bytes(~b & 255 for b in data[PAGE : 2 * PAGE]) + data[2 * PAGE :],
    "a column renamed": lambda data: data.replace(b"saved REAL", b"sived REAL"),
    "a negative version": lambda data: data[:60] + b"\xff" + data[61:],
    "no version": lambda data: data[:60] + bytes(4) + data[64:],
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_database_is_set_aside_byte_for_byte(database, damage):
    for _ in range(2):
        damaged = damage(database.read_bytes())
        database.write_bytes(damaged)
        opened = open_database(database.parent)
        opened.connection.close()
        assert opened.is_on_disk
        assert opened.damaged.read_bytes() == damaged
        store_party(at_night(), database.parent)
    assert len(list(database.parent.glob("damaged-*.db"))) == 2


def test_no_flipped_byte_stops_the_database_from_opening(database, tmp_path):
    whole, chance = database.read_bytes(), Random(1)
    in_use = [place for place, byte in enumerate(whole) if byte]
    for place in [*range(0, 110), *chance.sample(in_use, 150)]:
        folder = tmp_path / f"flipped-{place}"
        folder.mkdir(exist_ok=True)
        flipped = whole[:place] + bytes([whole[place] ^ 1 << chance.randrange(8)]) + whole[place + 1 :]
        (folder / FILE_NAME).write_bytes(flipped)
        with suppress(NewerDatabase), store_in(folder) as store:
            store.load_party(0, fresh=False)
            store.load_profiles()
            store.load_history()


def test_a_party_that_cannot_be_read_is_kept_and_costs_no_profiles(serve, database):
    database.write_bytes(database.read_bytes().replace(b'"seats":', b'"seats"!'))
    server = serve(data_dir=str(database.parent))
    assert keyed_tv(server).room["players"] == []
    eventually(lambda: "could not be read" in server.terminal)
    assert b'"seats"!' in next(database.parent.glob("damaged-party-*")).read_bytes()
    assert query(server, "SELECT (SELECT count(*) FROM parties), count(*) FROM profiles") == [(2, 6)]


def is_told_of_damage(page):
    return "damaged" in page.notices


def test_a_profile_that_cannot_be_read_is_kept_and_costs_nothing_else(serve, database):
    with editing_database(database.parent) as meddler:
        [(profile, state)] = meddler.execute("SELECT * FROM profiles WHERE CAST(state AS TEXT) LIKE '%\"bo\"%'")
        garbled = state.replace(b'"devices":', b'"devices"\xff')
        meddler.execute("UPDATE profiles SET state = ? WHERE id = ?", (garbled, profile))
    server = serve(speed=STILL, data_dir=str(database.parent))
    tv = keyed_tv(server)
    tv.until(lambda: is_told_of_damage(tv))
    assert [player["level"] for player in tv.room["players"]] == [1, None, 1, 1, 1, 1]
    [copy] = database.parent.glob("damaged-*")
    assert copy.read_bytes() == garbled
    eventually(lambda: str(copy) in server.terminal)
    server.restart()
    assert not is_told_of_damage(seated(server, ["gus"])["gus"])
    assert list(database.parent.glob("damaged-*")) == [copy]


def test_a_damaged_page_costs_only_the_rows_on_it(database):
    with editing_database(database.parent) as meddler:
        rows = [(number, f"record {number:03} " + "x" * 1200) for number in range(1, 61)]
        meddler.executemany("INSERT INTO games VALUES (?, 0, NULL, ?)", rows)
    whole = database.read_bytes()
    page = whole.rindex(b"record 030") // PAGE * PAGE
    database.write_bytes(whole[:page] + bytes(PAGE) + whole[page + PAGE :])
    with store_in(database.parent) as store:
        lost = set(range(1, 61)) - {game.id for game in store.games(before=99, count=99)}
        assert 30 in lost and len(lost) <= 5
        assert len([*store.load_profiles()]) == 6
        assert store.load_party(0, fresh=False).is_resumed
    assert len(list(database.parent.glob("damaged-*.db"))) == 1


def flip(path, place):
    data = bytearray(path.read_bytes())
    data[place] ^= 4
    path.write_bytes(data)
    return bytes(data)


@pytest.mark.parametrize("place", [0, 18, 27, 3 * PAGE], ids=["magic", "salt", "checksum", "an early frame"])
def test_a_damaged_journal_is_kept_and_told_of_once(serve, place):
    server = serve(speed=STILL)
    seated(server, ["ana", "bo", "cy"])
    server.kill()
    damaged = flip(server.folder / f"{FILE_NAME}-wal", place)
    server.start()
    [copy] = server.folder.glob("damaged-*.db-wal")
    assert (copy.read_bytes(), str(copy) in server.terminal) == (damaged, True)
    assert is_told_of_damage(seated(server, ["di"])["di"])
    server.restart()
    assert (Wire(server, "di").you["status"], list(server.folder.glob("damaged-*-wal"))) == ("seated", [copy])


def test_a_last_commit_that_a_power_cut_tore_is_no_damage(serve):
    server = serve(speed=STILL)
    seated(server, ["ana", "bo"])
    server.kill()
    flip(server.folder / f"{FILE_NAME}-wal", -1)
    server.start()
    assert (Wire(server, "ana").you["status"], list(server.folder.glob("damaged-*"))) == ("seated", [])


def test_every_commit_goes_past_the_drives_cache(database):
    with closing(open_database(database.parent).connection) as opened:
        assert [opened.execute(f"PRAGMA {name}").fetchone()[0] for name in ("synchronous", "fullfsync")] == [2, 1]


def test_a_newer_database_is_refused_untouched(database):
    with closing(sqlite3.connect(database)) as newer:
        newer.execute("PRAGMA user_version = 99")
    before = contents(database.parent)
    run = duskfall(*QUIET, "--port", 0, "--voice", "none", "--data-dir", database.parent)
    assert (run.returncode, run.stderr.count("\n")) == (1, 1)
    assert f"{database} is from a newer Duskfall" in run.stderr
    assert contents(database.parent) == before


def test_only_its_owner_can_read_the_database_or_the_key(serve, database):
    need(os.name == "posix", "Windows has no file modes")
    database.chmod(0o644)
    server = serve(data_dir=str(database.parent))
    seated(server, ["gus"])
    modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in server.folder.iterdir() if path.name != "lock"}
    assert modes == dict.fromkeys([FILE_NAME, f"{FILE_NAME}-wal", f"{FILE_NAME}-shm", "tv.key", "running.json"], 0o600)
