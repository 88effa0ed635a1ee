"""Putting a real server at a chosen moment of a party, or on a machine with a chosen fault."""

import json
import os
import sqlite3
import textwrap
import time
from contextlib import closing, contextmanager

import msgspec

from narrator.rules.roles import Role
from narrator.storage import schema
from narrator.storage.database import FILE_NAME, open_database
from narrator.storage.quarantine import Quarantine
from narrator.storage.store import Changes, Store
from narrator.web.incoming import read_hello
from tests.support.simulated_room import party_of
from tests.support.wire import Wire, token_of

STILL = 0.001  # a speed at which nothing happens by itself
NAMES = ("ana", "bo", "cy", "di", "ed", "flo")


def six(**options):
    """Ana, the host, is the Seer; Bo is the vampire, Cy the Hunter, and the rest are Villagers."""
    roles = (Role.SEER, Role.VAMPIRE, Role.HUNTER, *[Role.VILLAGER] * 3)
    return party_of(0, **dict(zip(NAMES, roles, strict=True)), **options)


def at_night():
    return six().until("night").until_silent()


def device_of(label):
    return read_hello({"page": "phone", "token": token_of(label)}, "key").device


def store_in(folder):
    return closing(Store(open_database(folder).connection, Quarantine(folder)))


def store_party(sim, folder, *, age=0):
    """Save a simulated room's party for a server to find, with its seats held by the `Wire`s of the same labels.

    What is running is given an hour more, so that it waits for the test.
    """
    party = sim.party
    for running in filter(None, (party.timer.clock, party.speech.caption)):
        running.ends += 3600

    def rewired(state):
        for label, screen in sim.screens.items():
            state = state.replace(f'"{screen.device}"'.encode(), f'"{device_of(label)}"'.encode())
        return state

    changes = Changes.take(sim.room)
    changes = Changes({key: state and rewired(state) for key, state in changes.profiles.items()}, changes.games)
    folder.mkdir(exist_ok=True)
    with store_in(folder) as store:
        assert store.save(rewired(msgspec.json.encode(party)), sim.room.now, time.time() - age, changes)
    return str(folder)


def rows_of(room, folder):
    """What saving this room leaves in each table, with JSON as text."""
    with store_in(folder) as store:
        assert store.save(msgspec.json.encode(room.party), room.now, room.wall_time, Changes.take(room))
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        tables = {table: database.execute(f"SELECT * FROM {table}").fetchall() for table in schema.TABLES}
    return json.loads(json.dumps(tables, default=bytes.decode))


def query(server, sql):
    with closing(sqlite3.connect(f"{(server.folder / FILE_NAME).as_uri()}?mode=ro", uri=True)) as database:
        return database.execute(sql).fetchall()


@contextmanager
def editing_database(folder):
    """As another program would. The changes are committed on the way out."""
    with closing(sqlite3.connect(folder / FILE_NAME)) as database, database:
        yield database


def saved_party(server):
    return query(server, "SELECT state FROM parties ORDER BY id DESC")[0][0]


def keyed_tv(server):
    return Wire(server, "tv", page="tv", keyed=True)


def hurry(host, kind):
    """Skip what the voice has to say until this phase."""
    while host.room["phase"]["kind"] != kind:
        host.until(lambda: host.room["caption"] or host.room["phase"]["kind"] == kind)
        room = host.room
        if room["caption"] and room["phase"]["kind"] != kind:
            host.act("skip", caption=room["caption"]["id"], rest=True)


def planted(folder, **sources):
    """The environment in which a process finds these modules first. `sitecustomize` runs before anything else."""
    folder = folder / "planted"
    folder.mkdir(exist_ok=True)
    for name, source in sources.items():
        (folder / f"{name}.py").write_text(textwrap.dedent(source))
    return {"PYTHONPATH": os.pathsep.join(filter(None, [str(folder), os.environ.get("PYTHONPATH")]))}


def in_the_server(line):
    """A `sitecustomize` that the server's children, which start with -P, pass over."""
    return f"import sys\nif not sys.flags.safe_path: {line}"
