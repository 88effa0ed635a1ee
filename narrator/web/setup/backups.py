"""Saving and restoring a backup while the server runs."""

import sqlite3
import time
from contextlib import closing
from functools import partial

from narrator.party import dispatch
from narrator.party.codec import encode_party
from narrator.party.state import Party
from narrator.refusal import Refused
from narrator.storage import backup
from narrator.storage.private_file import write_private
from narrator.storage.store import Changes, Store
from narrator.web import green
from narrator.web.hub import Hub
from narrator.web.setup.machine import Machine

_KEPT = "before-restore-"


def why_not_now(party: Party) -> Refused | None:
    """A backup of an unfinished game would hold its deal, which no page may be sent."""
    if party.is_playing:
        return Refused("backup_in_game", game="current")
    if party.set_aside and party.set_aside.party.is_playing:
        return Refused("backup_in_game", game="set_aside")
    return None


def save(hub: Hub) -> bytes:
    with hub.saving:
        if refusal := why_not_now(hub.room.party):
            raise refusal
        return _snapshot(hub)


def _snapshot(hub: Hub) -> bytes:
    """With whatever a full disk has kept out of the database, which is when a backup is most wanted."""
    room = hub.room
    unsaved = Changes(dict(room.profiles.unsaved), list(room.history.unsaved))
    try:
        copy = green.blocking(hub.store.copy_with, encode_party(room.party), room.now, room.wall_time, unsaved)
    except sqlite3.Error:
        raise Refused("cannot_read") from None
    with closing(copy):
        return green.blocking(backup.packed, copy)


def restore(machine: Machine, file: bytes) -> None:
    """The room changes only once what it replaces has been kept, and the database has been rewritten."""
    hub = machine.hub
    with closing(Store(green.blocking(backup.unpacked, file), hub.store.quarantine)) as restored:
        loaded = green.blocking(restored.load_party, time.time(), fresh=False)
        profiles, history = green.blocking(restored.load_profiles), green.blocking(restored.load_history)
        with hub.saving:
            kept = machine.preferences.folder / f"{_KEPT}{time.time_ns()}.zip"
            try:
                green.blocking(write_private, kept, _snapshot(hub))
                green.blocking(hub.store.replace_with, restored)
            except (OSError, sqlite3.Error):
                raise Refused("cannot_write") from None
            hub.change(
                partial(
                    dispatch.restore,
                    party=loaded.party,
                    now=loaded.now,
                    age=loaded.age,
                    profiles=profiles,
                    history=history,
                )
            )
    hub.wait_until_saved()


def kept_backups(machine: Machine) -> dict[str, float]:
    """What each restore replaced, the latest first: its file's name, and when that was."""
    paths = green.blocking(lambda: list(machine.preferences.folder.glob(f"{_KEPT}*.zip")))
    stamps = {path.name: path.stem.removeprefix(_KEPT) for path in sorted(paths, reverse=True)}
    return {name: int(stamp) / 1e9 for name, stamp in stamps.items() if stamp.isdecimal()}


def restore_kept(machine: Machine, name: str) -> None:
    if name not in kept_backups(machine):
        raise Refused("not_a_backup")
    try:
        file = green.blocking((machine.preferences.folder / name).read_bytes)
    except OSError:
        raise Refused("cannot_read") from None
    restore(machine, file)
