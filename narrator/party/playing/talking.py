"""The `talk` action: a bot has its say when it is given the floor, and a person may tell the bots something."""

from narrator.party import actions
from narrator.party.phases import floor
from narrator.party.phases.discussion import Discussion
from narrator.party.phases.last_words import LastWords
from narrator.party.room import Room
from narrator.party.screens.presence import Screen
from narrator.party.seats.devices import holder_of
from narrator.party.state import Party
from narrator.refusal import Refused
from narrator.story.talk import Statement

_MOST_A_DAY = 4


def talk(room: Room, screen: Screen, action: actions.Talk) -> None:
    party = room.party
    phase, seat = party.phase, party.seat_named(action.name)
    if not isinstance(phase, Discussion | LastWords):
        raise Refused("not_now")
    if screen.page != "phone" or screen.device not in (seat.device, seat.shares, holder_of(party, seat)):
        raise Refused("not_on_this_phone", name=seat.name)
    if seat.name not in floor.talkers(party):
        raise Refused("out_of_the_game", name=seat.name)
    if party.paused or not floor.talking_bots(party):
        raise Refused("not_now")
    if (seat.bot and phase.floor.speaker != seat.name) or phase.last_speaker not in (None, seat.name):
        raise Refused("not_their_turn", name=seat.name)
    if action.kind is not None:
        statement = Statement(
            party.round, seat.name, action.kind, action.about, action.role, action.vampire, action.reason
        )
        _check(party, statement, is_person=not seat.bot)
        floor.add_statement(room, phase.floor, statement)
    elif seat.bot:
        phase.floor.release()


def _check(party: Party, statement: Statement, *, is_person: bool) -> None:
    """Check that it makes sense, never that it is true: lying is allowed, and a refusal would give a secret away."""
    about, is_claim = statement.about, statement.kind == "claim"
    for name in about:
        if all(seat.name != name for seat in party.seats):
            raise Refused("no_such_player", name=name)
        if not is_claim and name not in party.living:
            raise Refused("out_of_the_game", name=name)
    if statement.name in about and statement.kind != "defend":
        raise Refused("not_yourself")
    is_whole = len(set(about)) == len(about) if is_claim else len(about) == 1
    has_extras = (statement.role is not None, statement.vampire is not None) != (is_claim, is_claim and bool(about))
    if not is_whole or has_extras or (statement.reason and statement.kind != "accuse"):
        raise Refused("bad_statement")
    if statement.role and statement.role not in party.public_record.cast:
        raise Refused("role_not_in_cast", role=statement.role)
    today = [said.statement for said in party.talk if said.statement.round == party.round]
    if is_person and sum(earlier.name == statement.name for earlier in today) >= _MOST_A_DAY:
        raise Refused("said_enough", most=_MOST_A_DAY)
