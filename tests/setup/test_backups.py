"""Saving and restoring a backup on the real server."""

import io
import sqlite3
import zipfile
from contextlib import closing

import pytest

from narrator.storage import backup, schema
from narrator.storage.database import FILE_NAME
from tests.server.staging import STILL, keyed_tv, query
from tests.server.test_stored_versions import FIXTURES
from tests.support.setup_sheet import SetupSheet
from tests.support.wire import seated


def database_of(tmp_path, *statements):
    """The first release's, as its docs had it backed up."""
    path = tmp_path / "old.db"
    path.unlink(missing_ok=True)
    with closing(sqlite3.connect(path)) as database:
        database.executescript((FIXTURES / "version-1.sql").read_text(encoding="utf-8"))
        database.executescript(";".join(["PRAGMA journal_mode = WAL", *statements]))
    return path.read_bytes()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file := io.BytesIO(), "w", method) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return file.getvalue()


def with_a_flipped_bit(file):
    return file[:200] + bytes([file[200] ^ 1]) + file[201:]


def names_on(page):
    return [player["name"] for player in page.room["players"]]


def lasting_rows(server):
    return query(server, "SELECT * FROM profiles ORDER BY id"), query(server, "SELECT * FROM games")


def test_a_backup_moves_to_another_machine_and_what_it_replaces_can_be_had_back(serve, tmp_path):
    (tmp_path / "old").mkdir()
    (tmp_path / "old" / FILE_NAME).write_bytes(database_of(tmp_path))
    old = serve(data_dir=str(tmp_path / "old"), fresh=True, speed=STILL)
    seated(old, ["Zoë", "Bo"])
    saved = SetupSheet(keyed_tv(old)).save()

    server = serve(speed=STILL, address=None)
    phones, tv = seated(server, ["Ana", "Bo", "Cy", "Di"]), keyed_tv(server)
    tv.act("start")
    sheet, before = SetupSheet(tv), lasting_rows(server)
    role = phones["Ana"].until_phase("cards").you["secret"]["role"]
    sheet.change("address", address="127.0.0.1")
    restored = sheet.restore(saved)["data"]
    [kept] = restored["kept"]
    assert restored["address"] == "127.0.0.1"
    assert lasting_rows(server) == lasting_rows(old) != before
    for page in (tv, *phones.values()):
        page.until(lambda page=page: names_on(page) == ["Zoë", "Bo"])
        assert [notice["code"] for notice in page.room["notices"]] == ["restored"]
    assert [phones[name].you["status"] for name in ("Ana", "Bo")] == ["stranger", "seated"]
    assert tv.ask("history") == keyed_tv(old).ask("history")
    phones["Cy"].act("join", name="Cy")
    server.restart()
    tv.connect()
    assert names_on(tv) == ["Zoë", "Bo", "Cy"]

    assert (server.folder / kept["name"]).stat().st_mode & 0o777 == 0o600
    assert len(sheet.change("restore_kept", name=kept["name"])["kept"]) == 2
    phones["Ana"].connect()
    assert (phones["Ana"].room["paused"], phones["Ana"].you["secret"]["role"]) == ("restart", role)
    assert lasting_rows(server) == before


@pytest.mark.parametrize("wrap", [bytes, lambda file: zipped({f"duskfall/{FILE_NAME}": file, "duskfall/tv.key": "x"})])
def test_a_backup_of_the_first_release_is_migrated(serve, tmp_path, wrap):
    server = serve(speed=STILL)
    tv, key = keyed_tv(server), server.key
    assert SetupSheet(tv).restore(wrap(database_of(tmp_path)))["ok"]
    with closing(sqlite3.connect(tmp_path / "old.db")) as database:
        [(games, profiles)] = database.execute("SELECT count(*), (SELECT count(*) FROM profiles) FROM games")
    assert len(tv.ask("history")["data"]) == games > 0
    assert len(query(server, "SELECT * FROM profiles")) == profiles > 0
    tv.until(lambda: tv.you["evening"])
    tv.act("carry_on")
    assert names_on(tv)
    assert (query(server, "PRAGMA user_version"), server.key) == ([(len(schema.MIGRATIONS),)], key)


def test_a_folder_that_was_zipped_while_in_use_is_read_with_its_journal(serve):
    server = serve(speed=STILL)
    seated(server, ["Ana"])
    file = zipped({f"data\\{path.name}": path.read_bytes() for path in server.folder.glob(f"{FILE_NAME}*")})
    with closing(backup.unpacked(file)) as copy:
        assert [b'"Ana"' in state for (state,) in copy.execute("SELECT state FROM profiles")] == [True]


def test_a_bad_backup_is_refused_by_its_cause_and_loses_nothing(serve, tmp_path):
    server = serve(speed=STILL)
    ana = seated(server, ["Ana"])["Ana"]
    sheet, before = SetupSheet(keyed_tv(server)), lasting_rows(server)
    good, bare = sheet.save(), database_of(tmp_path)
    for file, code in [
        (b"", "not_a_backup"),
        (b"Ana\r\nBo\r\n", "not_a_backup"),
        (zipped({"holiday.jpg": "x"}), "not_a_backup"),
        (database_of(tmp_path, "DROP TABLE parties", "PRAGMA user_version = 99"), "not_a_backup"),
        (good[:-30], "backup_cut_short"),
        (bare[:50], "backup_cut_short"),
        (bare[:-4096], "backup_cut_short"),
        (with_a_flipped_bit(good), "backup_damaged"),
        (with_a_flipped_bit(zipped({FILE_NAME: bare}, zipfile.ZIP_LZMA)), "backup_damaged"),
        (bare[:4096] + b"\xff" * 4096 + bare[8192:], "backup_damaged"),
        (database_of(tmp_path, "UPDATE parties SET state = '{\"seats\": 1}'"), "backup_damaged"),
        (database_of(tmp_path, "UPDATE profiles SET state = '[' WHERE rowid = 1"), "backup_damaged"),
        (database_of(tmp_path, "UPDATE games SET record = '{}' WHERE id = 1"), "backup_damaged"),
        (database_of(tmp_path, "PRAGMA user_version = 99"), "backup_newer"),
        (zipped({FILE_NAME: bytes(backup.MOST_BYTES + 1)}), "backup_too_large"),
        (zipped({f"a/{FILE_NAME}": bare, f"b/{FILE_NAME}": bare}), "backup_ambiguous"),
    ]:
        assert sheet.restore(file).get("code") == code
    unsent = sheet.request("PUT", "/setup/backup", headers={"Content-Length": str(backup.MOST_BYTES + 1)})
    assert "over 64 MB" in unsent["message"]
    assert (lasting_rows(server), sheet.view["kept"], ana.you["status"]) == (before, [], "seated")


def test_a_locked_database_refuses_a_restore_and_a_backup_has_what_could_not_be_saved(serve, tmp_path):
    server = serve(speed=STILL)
    sheet = SetupSheet(tv := keyed_tv(server))
    with closing(sqlite3.connect(server.folder / FILE_NAME, timeout=30)) as other:
        other.execute("INSERT INTO profiles VALUES ('torn', '{')")
        other.commit()
        other.execute("BEGIN IMMEDIATE")
        seated(server, ["Ana"])
        assert sheet.restore(database_of(tmp_path))["code"] == "cannot_write"
        assert names_on(tv) == ["Ana"]
        saved = sheet.save()
    with closing(backup.unpacked(saved)) as copy:
        assert [b'"Ana"' in state for (state,) in copy.execute("SELECT state FROM profiles")] == [True]
