"""Opening the database, whatever state it is in."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from narrator.storage import recovery, schema, write_ahead_log
from narrator.storage.connections import connect, read_only

FILE_NAME = "duskfall.db"

_SETTINGS = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;  -- on macOS, a plain fsync leaves the data in the drive's cache
    PRAGMA secure_delete = FAST;
"""
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class NewerDatabase(Exception):
    pass


class Opened(NamedTuple):
    connection: sqlite3.Connection
    is_on_disk: bool
    damaged: Path | None = None  # where a damaged file was moved
    damaged_log: Path | None = None  # the copy of a write-ahead log that has lost commits


def open_database(folder: Path) -> Opened:
    """Raises `NewerDatabase`, having written nothing. If the folder cannot be written, gives a copy in memory."""
    path = folder / FILE_NAME
    damaged = damaged_log = None
    try:
        if is_damaged(path):
            damaged = recovery.set_aside(path)
        else:
            damaged_log = recovery.copy_damaged_log(path)
        path.touch(mode=0o600)  # SQLite gives its log the same mode
        with suppress(OSError):  # a memory stick may have no modes
            path.chmod(0o600)
        connection = connect(path)
        connection.executescript(_SETTINGS)
        if damaged:
            recovery.salvage(damaged, connection)
        if damaged_log:
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # or the damage would be reported again
        schema.migrate(connection)
        return Opened(connection, is_on_disk=True, damaged=damaged, damaged_log=damaged_log)
    except (OSError, sqlite3.OperationalError):
        return Opened(_copy_in_memory(path), is_on_disk=False, damaged=damaged, damaged_log=damaged_log)


def is_damaged(path: Path) -> bool:
    if not path.exists() or path.stat().st_size == 0:
        return write_ahead_log.path_for(path).exists()  # SQLite would delete a log that has lost its database
    with closing(read_only(path)) as database:
        try:
            if schema.version_of(database) > len(schema.MIGRATIONS):
                raise NewerDatabase(path)
            return not _is_sound(database)
        except sqlite3.DatabaseError as error:
            # An error with no code is Python's own, about text that it cannot decode.
            if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF not in _DAMAGE:
                raise
            return True
        except UnicodeError:
            return True


def _is_sound(database: sqlite3.Connection) -> bool:
    """Only the structure. Each row's contents are checked when they are read."""
    run = database.execute
    if run("PRAGMA quick_check(1)").fetchone() != ("ok",) or not schema.is_as_declared(database):
        return False
    return bool(run("PRAGMA page_count").fetchone()[0])  # SQLite takes a file cut very short for a new one


def _copy_in_memory(path: Path) -> sqlite3.Connection:
    memory = connect(":memory:")
    with suppress(OSError, sqlite3.Error):
        if path.exists() and not is_damaged(path):
            with closing(read_only(path)) as original:
                original.backup(memory)
    schema.migrate(memory)
    return memory
