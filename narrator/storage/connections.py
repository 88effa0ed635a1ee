"""Connecting to a database, and copying its rows to another."""

import sqlite3
from pathlib import Path

from narrator.storage import schema, write_ahead_log

_LOCK_PATIENCE = 0.1  # every frame waits for the save, so another program's lock must soon become a warning


def connect(target: Path | str) -> sqlite3.Connection:
    database = sqlite3.connect(target, timeout=_LOCK_PATIENCE, uri=isinstance(target, str), check_same_thread=False)
    database.text_factory = lambda text: text.decode(errors="replace")  # one bad byte must not fail a whole query
    return database


def read_only(path: Path) -> sqlite3.Connection:
    """Without a log there is nothing to replay, and `immutable` spares a read-only folder the attempt."""
    has_log = write_ahead_log.path_for(path).exists()
    return connect(f"{path.resolve().as_uri()}?{'mode=ro' if has_log else 'immutable=1'}")


def copy_rows(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """In place of the target's own, in one transaction. Both are of the same version."""
    with target:
        for table in schema.TABLES:
            names = [name for (name,) in target.execute("SELECT name FROM pragma_table_info(?)", (table,))]
            rows = source.execute(f"SELECT {', '.join(names)} FROM {table}")
            target.execute(f"DELETE FROM {table}")
            target.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(names))})", rows)


def in_memory(source: sqlite3.Connection) -> sqlite3.Connection:
    """Only Duskfall's rows: no remains of deleted ones, and no table or trigger of anyone else's."""
    memory = connect(":memory:")
    schema.migrate(memory, to=schema.version_of(source))
    copy_rows(source, memory)
    return memory
