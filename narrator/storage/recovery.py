"""Keeping a damaged database or log, and rescuing the rows that can still be read."""

import shutil
import sqlite3
import time
from contextlib import closing, suppress
from itertools import product
from pathlib import Path

from narrator.storage import schema, write_ahead_log
from narrator.storage.connections import read_only


def _name_for_damaged(path: Path) -> Path:
    return path.with_name(f"damaged-{time.time_ns()}.db")


def set_aside(path: Path) -> Path:
    target = _name_for_damaged(path)
    for suffix in ("-wal", "-shm", "-journal", ""):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{target}{suffix}")
    return target


def copy_damaged_log(path: Path) -> Path | None:
    """If the log has lost commits. The database is copied too, since the log is of no use without it."""
    log = write_ahead_log.path_for(path)
    if not (log.exists() and write_ahead_log.has_lost_commits(log.read_bytes())):
        return None
    copy = shutil.copy(path, _name_for_damaged(path))
    return Path(shutil.copy(log, f"{copy}-wal"))


def salvage(damaged: Path, database: sqlite3.Connection) -> None:
    """Copy each table from both ends, for as far as it can be read."""
    with suppress(sqlite3.Error, UnicodeError), closing(read_only(damaged)) as source:
        if not (schema.version_of(source) and schema.is_as_declared(source)):
            return
        schema.migrate(database, to=schema.version_of(source))
        for table, order in product(schema.TABLES, ("ASC", "DESC")):
            with database, suppress(sqlite3.Error):
                for row in source.execute(f"SELECT * FROM {table} ORDER BY rowid {order}"):
                    database.execute(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(row))})", row)
