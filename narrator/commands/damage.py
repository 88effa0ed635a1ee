"""Telling the host what was found damaged: the details in the terminal, and a notice on the screens."""

from collections.abc import Callable

from narrator.commands.printer import print_line
from narrator.party import timers
from narrator.party.room import Room
from narrator.storage.database import Opened
from narrator.storage.quarantine import Quarantine, RowKind

_LOSSES: dict[RowKind, str] = {
    "party": "The saved party is damaged and could not be read, so this is a fresh lobby.",
    "profile": "One profile is damaged and could not be read. The others are whole.",
    "game": "One game's record is damaged and could not be read. The rest of the history is whole.",
}


def _warn(room: Room) -> None:
    room.post_notice("damaged", seconds=timers.LONG_NOTICE)


def tell_of_files(opened: Opened, room: Room) -> None:
    if opened.damaged:
        print_line(
            f"The database was damaged. It is kept as {opened.damaged}, and a new one has whatever could be read."
        )
    if opened.damaged_log:
        print_line(
            f"The database's journal was damaged, so the latest changes are lost. It is kept as {opened.damaged_log}"
        )
    if opened.damaged or opened.damaged_log:
        _warn(room)


def tell_of_rows(quarantine: Quarantine, write: Callable[[str], None], room: Room) -> Callable[[], None]:
    """A follower of the hub, since a game's record is read only when someone asks for it."""
    while quarantine.untold:
        damaged = quarantine.untold.popleft()
        write(f"{_LOSSES[damaged.kind]} A copy is kept as {damaged.copy}")
        if damaged.is_new:
            _warn(room)
    return lambda: None
