"""Seating the players of a typed or pasted list, and showing the host first what that would do."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import replace

from narrator.lists.reader import read_list, write_list
from narrator.lists.reading import LONGEST_QUOTE, Ambiguous, Entry, Reading
from narrator.locales.catalogue import Catalogue
from narrator.names import LONGEST_NAME, clean_name, find_name
from narrator.party import actions
from narrator.party.phases.lobby import Lobby
from narrator.party.room import Room
from narrator.party.screens.presence import Screen
from narrator.party.seats.appearances import recall_appearances
from narrator.party.seats.audience import free_face
from narrator.party.seats.joining import free_name
from narrator.party.state import Party, Seat
from narrator.party.views.shapes.answers import ListedPlayer, OtherReading, RosterView
from narrator.refusal import Refused
from narrator.rules.cast import MOST_PLAYERS
from narrator.sms.numbers import read_number

_PIECES_QUOTED = 4
_MOST_READ = 2 * MOST_PLAYERS  # entries; enough to show what is wrong with a list that is too long


def add_roster(room: Room, screen: Screen, action: actions.Roster) -> None:
    """All or nothing, so that the list can be mended and sent again."""
    party = room.party
    party.during(Lobby)
    typist = party.seat_of(screen.device)
    entries = _coming(read_list(room.words_for(screen), action.text).entries)
    seated = len(party.seats)
    for entry in _newcomers(party, typist, entries):
        seat = Seat(entry.name, free_face(room), bot=bool(typist and typist.bot))
        seat.sms.number = _number_of(entry)
        party.seats.append(seat)
    recall_appearances(party, party.seats[seated:])
    if typist and not typist.sms.number:
        typist.sms.number = next((_number_of(entry) for entry in entries if _names_seat(typist, entry)), None)


def preview(room: Room, screen: Screen, text: str) -> RosterView:
    if not room.is_host(screen):
        raise Refused("not_host")
    party, words = room.party, room.words_for(screen)
    typist = party.seat_of(screen.device)
    try:
        reading = read_list(words, text)
    except Refused as refusal:
        meanings = refusal.meanings if isinstance(refusal, Ambiguous) else ()
        return RosterView([], [], words.explain(refusal), [_offer(_coming(meaning)) for meaning in meanings])
    entries, problem = _coming(reading.entries), None
    try:
        entries = _newcomers(party, typist, entries)
        other = [entry for entry in entries if not entry.is_unsure]
    except Refused as refusal:
        problem, other = words.explain(refusal), _mended(party, entries)
    return RosterView(
        players=[ListedPlayer(entry.name[:LONGEST_QUOTE], bool(entry.number)) for entry in entries[:_MOST_READ]],
        notes=_notes(words, reading, typist if not problem else None),
        problem=problem,
        others=[_offer(other)] if other and other != entries else [],
    )


def _coming(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if entry.is_coming is not False]


def _names_seat(seat: Seat | None, entry: Entry) -> bool:
    return bool(seat and find_name(entry.name, [seat.name]))


def _newcomers(party: Party, typist: Seat | None, entries: list[Entry]) -> list[Entry]:
    """Raises `Refused` unless every one of them can be seated."""
    if not entries:
        raise Refused("roster_empty")
    checked: list[Entry] = []
    for entry in entries[:_MOST_READ]:
        try:
            name = clean_name(entry.name)
        except Refused as refusal:
            raise Refused("roster_entry", entry=entry.name[:LONGEST_QUOTE], reason=refusal) from None
        if namesake := find_name(name, [other.name for other in checked]):
            raise Refused("name_twice", name=namesake)
        checked.append(replace(entry, name=name))
    # Whoever pastes a list of all the guests is on it, and has a seat already.
    if len(checked) > 1:
        checked = [entry for entry in checked if not _names_seat(typist, entry)]
    for entry in checked:
        free_name(entry.name, [seat.name for seat in party.present])
    if len(party.seats) + len(checked) > MOST_PLAYERS:
        raise Refused("too_many_players", most=MOST_PLAYERS)
    return checked


def _mended(party: Party, entries: list[Entry]) -> list[Entry]:
    """As many as there are seats for, each once, and by first name where the whole is too long."""
    mended: list[Entry] = []
    for entry in entries[:_MOST_READ]:
        with suppress(Refused):
            short = entry.name if len(entry.name) <= LONGEST_NAME else entry.name.split()[0]
            taken = [*(seat.name for seat in party.present), *(other.name for other in mended)]
            mended.append(replace(entry, name=free_name(short, taken)))
    return mended[: MOST_PLAYERS - len(party.seats)]


def _offer(entries: list[Entry]) -> OtherReading:
    return OtherReading([entry.name for entry in entries], write_list(entries))


def _number_of(entry: Entry) -> str | None:
    """A number that cannot be dialled is kept as typed: choosing SMS for the player checks it again."""
    with suppress(Refused, ImportError):  # without the `sms` extra
        return entry.number and read_number(entry.number)
    return entry.number and entry.number[:LONGEST_QUOTE]


def _is_undialable(entry: Entry) -> bool:
    try:
        with suppress(ImportError):
            return bool(entry.number) and not read_number(entry.number or "")
    except Refused:
        return True
    return False


def _notes(words: Catalogue, reading: Reading, typist: Seat | None) -> list[str]:
    pieces = defaultdict(list)
    for code, quoted in dict.fromkeys(reading.notes):
        pieces[code].append(
            words.text("roster.piece", quoted=quoted[:LONGEST_QUOTE] + "…" * (len(quoted) > LONGEST_QUOTE))
        )
    notes = []
    for code, found in pieces.items():
        more = [words.text("roster.more", count=len(found) - _PIECES_QUOTED)] * (len(found) > _PIECES_QUOTED)
        notes.append(words.text(f"roster.{code}", quoted=words.listed(found[:_PIECES_QUOTED] + more)))
    coming = _coming(reading.entries)[:_MOST_READ]
    about = {
        "declined": [entry for entry in reading.entries if entry.is_coming is False],
        "unsure": [entry for entry in coming if entry.is_unsure],
        "seated": [entry for entry in coming if _names_seat(typist, entry)],
        "number": [entry for entry in coming if _is_undialable(entry)],
    }
    return notes + [
        words.text(f"roster.{code}", names=tuple(entry.name for entry in entries))
        for code, entries in about.items()
        if entries
    ]
