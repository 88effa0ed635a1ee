"""Backups: a zip file with the database in it. The zip's checksum notices damage that SQLite would not."""

import io
import sqlite3
import struct
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path, PureWindowsPath

import msgspec

from narrator.party.codec import decode_party
from narrator.profiles.profile import Profile
from narrator.records.format import RecordError
from narrator.records.reader import read_record
from narrator.refusal import Refused
from narrator.storage import schema, write_ahead_log
from narrator.storage.connections import in_memory, read_only
from narrator.storage.database import FILE_NAME, NewerDatabase, is_damaged

MOST_MEGABYTES = 64  # of the file, and of the database in it
MOST_BYTES = MOST_MEGABYTES * 1_000_000

_ZIP, _SQLITE = b"PK\x03\x04", b"SQLite format 3\0"
_SQLITE_HEADER = struct.Struct(">16xH10xI68x")  # the size of a page, and the number of them
_LOG = f"{FILE_NAME}-wal"
_ROWS: dict[str, tuple[str, Callable[[bytes], object]]] = {
    "parties": ("SELECT rowid, CAST(state AS BLOB) FROM parties ORDER BY id DESC LIMIT 1", decode_party),
    "profiles": ("SELECT rowid, CAST(state AS BLOB) FROM profiles", msgspec.json.Decoder(Profile).decode),
    "games": ("SELECT rowid, CAST(record AS BLOB) FROM games", read_record),
}


def packed(copy: sqlite3.Connection) -> bytes:
    """Takes the unreadable rows out of this copy of the database, since `unpacked` would refuse them."""
    with copy:
        for table, row in list(_unreadable(copy)):
            copy.execute(f"DELETE FROM {table} WHERE rowid = ?", (row,))
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(FILE_NAME, copy.serialize())
    return file.getvalue()


def unpacked(backup: bytes) -> sqlite3.Connection:
    """The backup's database in memory, at today's version and with every row readable. Raises `Refused` otherwise.

    A bare database and a zipped data folder are taken too: they are how the first release was backed up.
    """
    files = _unzipped(backup) if backup.startswith(_ZIP) else {FILE_NAME: backup}
    _check_is_whole(files)
    try:
        with tempfile.TemporaryDirectory() as folder:
            for name, contents in files.items():
                Path(folder, name).write_bytes(contents)
            database = _migrated(Path(folder, FILE_NAME))
    except OSError:
        raise Refused("cannot_write") from None
    except NewerDatabase:
        raise Refused("backup_newer") from None
    except (sqlite3.Error, UnicodeError):
        raise Refused("backup_damaged") from None
    if any(_unreadable(database)):
        database.close()
        raise Refused("backup_damaged")
    return database


def _unzipped(backup: bytes) -> dict[str, bytes]:
    if not zipfile.is_zipfile(io.BytesIO(backup)):  # a zip's list of contents is at its end
        raise Refused("backup_cut_short")
    try:
        with zipfile.ZipFile(io.BytesIO(backup)) as archive:
            # Windows paths, since they take either slash, and zips have both.
            wanted = [it for it in archive.infolist() if PureWindowsPath(it.filename).name in (FILE_NAME, _LOG)]
            if sum(entry.file_size for entry in wanted) > MOST_BYTES:
                raise Refused("backup_too_large", most=MOST_MEGABYTES)
            files = {PureWindowsPath(it.filename).name: archive.open(it).read(it.file_size + 1) for it in wanted}
    except Refused:
        raise
    except Exception:  # each way of compressing has errors of its own
        raise Refused("backup_damaged") from None
    if len(files) < len(wanted):
        raise Refused("backup_ambiguous")
    return files


def _check_is_whole(files: dict[str, bytes]) -> None:
    database = files.get(FILE_NAME, b"")
    if not database.startswith(_SQLITE):
        raise Refused("not_a_backup")
    if len(database) < _SQLITE_HEADER.size:
        raise Refused("backup_cut_short")
    page_size, pages = _SQLITE_HEADER.unpack_from(database)
    if len(database) < page_size * pages:
        raise Refused("backup_cut_short")
    if write_ahead_log.has_lost_commits(files.get(_LOG, b"")):
        raise Refused("backup_damaged")


def _migrated(path: Path) -> sqlite3.Connection:
    with closing(read_only(path)) as source:
        if not source.execute("SELECT 1 FROM sqlite_master WHERE name = 'parties'").fetchone():
            raise Refused("not_a_backup")
        if is_damaged(path):
            raise Refused("backup_damaged")
        database = in_memory(source)
    schema.migrate(database)
    return database


def _unreadable(database: sqlite3.Connection) -> Iterator[tuple[str, int]]:
    for table, (query, read) in _ROWS.items():
        for row, contents in database.execute(query):
            try:
                read(contents)
            except (msgspec.DecodeError, UnicodeError, RecordError):
                yield table, row
