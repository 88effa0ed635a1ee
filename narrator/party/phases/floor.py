"""Giving the bots the floor in a discussion or for last words, one at a time and slowly enough to be read.

Who speaks when follows from the seats and from what has been said, so it tells nothing of anyone's role.
"""

from zlib import crc32

from msgspec import Struct

from narrator.party import timers
from narrator.party.narration import queue
from narrator.party.room import Room
from narrator.party.state import Party
from narrator.story.talk import Said, Statement, key_of, speaking_order, with_reply


class Floor(Struct):
    order: list[str] = []  # the bots who have yet to be asked
    speaker: str | None = None  # the one who is being asked
    until: float | None = None  # when to stop waiting for them, or for what was said to be read

    @property
    def is_done(self) -> bool:
        return not self.order and self.until is None

    def release(self) -> None:
        self.speaker = self.until = None


def talkers(party: Party) -> list[str]:
    """The living, the dead too with ghost votes (H2), and whoever has their last words (H3)."""
    silent = set() if party.dealt.rules.ghost_vote else party.told.dead - {party.phase.last_speaker}
    return [seat.name for seat in party.seats if not seat.left and seat.name not in silent]


def talking_bots(party: Party) -> list[str]:
    names = talkers(party)
    return [seat.name for seat in party.seats if seat.bot and seat.name in names]


def open_floor(room: Room) -> Floor:
    """For a new discussion. Of earlier days' talk, only the claims are kept."""
    party = room.party
    party.talk = [said for said in party.talk if said.statement.kind == "claim"]
    return Floor(speaking_order(talking_bots(party), room.wording_chance))


def ask_next_bot(room: Room, floor: Floor) -> None:
    if floor.until is not None and room.now < floor.until:
        return
    floor.release()
    if floor.order and queue.is_silent(room.party):
        names = talkers(room.party)
        floor.order = [name for name in floor.order if name in names]
        if floor.order:
            floor.speaker, floor.until = floor.order.pop(0), room.now + timers.BOT_PATIENCE


def add_statement(room: Room, floor: Floor, statement: Statement) -> None:
    party, bots = room.party, talking_bots(room.party)
    if statement.name not in bots:  # any of them may have an answer for a person
        floor.order += [name for name in bots if name not in floor.order]
    if floor.speaker not in (None, statement.name):
        floor.order.insert(0, floor.speaker)
    floor.order = with_reply(floor.order, statement)
    share = (party.settings.discussion or timers.UNTIMED_TALK) / 2 / max(1, len(bots))
    floor.speaker = None
    floor.until = room.now + room.span(min(max(share, timers.QUICKEST_TALK), timers.SLOWEST_TALK))
    party.talk.append(_worded(party, statement))


def _worded(party: Party, statement: Statement) -> Said:
    """Each way of putting it comes round in turn, from a different first one each evening."""
    claimants = {said.statement.name for said in party.talk if said.statement.role is statement.role}
    copies = party.public_record.cast[statement.role] if statement.role else 0
    key = key_of(statement, is_contested=statement.name not in claimants and len(claimants) >= copies > 0)
    draw = party.speech.deck.draw(key, party.settings.rules)
    party.statements_made += 1
    return Said(party.statements_made, statement, key, crc32(f"{draw.seed} {key}".encode()) + draw.count)
