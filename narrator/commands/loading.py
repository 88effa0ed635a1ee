"""From the data folder to a room that is ready to be served."""

import time
from pathlib import Path
from random import Random

from narrator.bots.built_in import BuiltInBots
from narrator.commands import CannotStart, damage
from narrator.commands.options import HostOptions
from narrator.commands.printer import print_line
from narrator.locales.languages import machines_language
from narrator.party import dispatch
from narrator.party.room import Room
from narrator.storage.database import NewerDatabase, open_database
from narrator.storage.quarantine import Quarantine
from narrator.storage.store import Store
from narrator.web.hub import Hub


def load_hub(folder: Path, options: HostOptions) -> Hub:
    try:
        opened = open_database(folder)
    except NewerDatabase as newer:
        raise CannotStart(f"{newer} is from a newer Duskfall. Upgrade, or choose another --data-dir.") from None
    store = Store(opened.connection, Quarantine(folder))
    loaded = store.load_party(time.time(), fresh=options.fresh)
    room = Room(
        loaded.party,
        store.load_profiles(),
        store.load_history(),
        loaded.now,
        wall_time=time.time(),
        idle=loaded.age,
        speed=options.speed,
    )
    if options.seed is not None:
        room.chance, room.wording_chance = Random(options.seed), Random(f"wording {options.seed}")
    if not loaded.is_resumed:
        room.party.speech.deck.seed = room.wording_chance.getrandbits(32)
    dispatch.reopen(room, options.voice or "auto", options.language or machines_language())
    damage.tell_of_files(opened, room)
    _tell_of_last_party(room, is_resumed=loaded.is_resumed)
    return Hub(room, store, opened.is_on_disk, BuiltInBots(options.seed))


def _tell_of_last_party(room: Room, *, is_resumed: bool) -> None:
    if aside := room.party.set_aside:
        unfinished = ", with its unfinished game" if aside.party.is_playing else ""
        print_line(f"The last party has been set aside{unfinished}. To have it back, choose Carry on on the TV page.")
    elif is_resumed and room.party.seats:
        paused = ", paused" if room.party.paused else ""
        print_line(f"The last party is back{paused}. For a new one, start with --fresh.")
