"""The taps that play a phase: finding who is making one, and handing it to the phase."""

from narrator.party import actions, timers
from narrator.party.narration import queue
from narrator.party.phases import clock, flow, turns
from narrator.party.phases.call import Call
from narrator.party.phases.cards import Cards
from narrator.party.phases.discussion import Discussion
from narrator.party.phases.hands import Hands
from narrator.party.phases.last_words import LastWords
from narrator.party.phases.night import Night
from narrator.party.phases.shot import Shot
from narrator.party.phases.sunrise import Sunrise
from narrator.party.phases.vote import Vote
from narrator.party.room import Room
from narrator.party.screens.presence import Screen
from narrator.party.seats import delivery, devices
from narrator.refusal import Refused


def _mover(room: Room, screen: Screen) -> str:
    """The player whom this screen speaks for right now."""
    party = room.party
    if devices.device(party, screen.device).is_passed_round:
        name = room.open_turn_on(screen)
        if name is None:
            raise Refused("turn_closed")
        return name
    seat = room.own_seat(screen)
    if seat in party.waiting:
        raise Refused("in_game")
    if not devices.acts_on_own_phone(party, seat):
        raise Refused("use_shared_phone")
    return seat.name


def ready(room: Room, screen: Screen, _: actions.Ready) -> None:
    room.party.during(Cards).ready.add(_mover(room, screen))


def pick(room: Room, screen: Screen, action: actions.Pick) -> None:
    party = room.party
    if not isinstance(party.phase, Call):
        party.during(Night, Shot).choose(party, _mover(room, screen), action.target)
    elif room.holds_shared_phone(screen):
        party.phase.enter_victim(party, action.target)
    else:
        raise Refused("use_shared_phone")


def vote(room: Room, screen: Screen, action: actions.Vote) -> None:
    room.party.during(Vote).choose(room.party, _mover(room, screen), action.target)


def open_turn(room: Room, screen: Screen, action: actions.OpenTurn) -> None:
    turns.open_turn(room, screen, action.name)
    delivery.note_shown(room, room.party.seat_named(action.name))


def end_turn(room: Room, screen: Screen, action: actions.EndTurn) -> None:
    turns.end_turn(room, screen, action.name)


def start_vote(room: Room, screen: Screen, _: actions.StartVote) -> None:
    if not (room.is_host(screen) or (room.party.shared_phone and room.party.seat_of(screen.device))):
        raise Refused("not_host")
    room.party.during(Discussion)
    _move_on(room)


def ready_to_vote(room: Room, screen: Screen, action: actions.ReadyToVote) -> None:
    """One tap speaks for everyone who shares the phone."""
    party = room.party
    ready, own = party.during(Discussion).ready, room.own_seat(screen)
    names = {seat.name for seat in (own, *party.sharers_of(screen.device))}.intersection(party.living)
    if not names:
        raise Refused("out_of_the_game", name=own.name)
    if action.ready:
        ready.update(names)
    else:
        ready.difference_update(names)


def add_time(room: Room, _: Screen, __: actions.AddTime) -> None:
    room.party.during(Discussion)
    clock.add_time(room, timers.EXTRA_TIME)


def end_last_words(room: Room, screen: Screen, _: actions.EndLastWords) -> None:
    party = room.party
    name = party.during(LastWords).speaker
    seat = next(seat for seat in party.seats if seat.name == name)
    if not (room.is_host(screen) or screen.device in (seat.device, devices.holder_of(party, seat))):
        raise Refused("not_your_last_words", name=name)
    _move_on(room)


def continue_at_table(room: Room, _: Screen, __: actions.Continue) -> None:
    if not room.party.way.is_at_table:
        raise Refused("not_now")
    room.party.during(Cards, Sunrise)
    if room.party.turns:
        raise Refused("lap_running")
    _move_on(room)


def mark(room: Room, _: Screen, action: actions.Mark) -> None:
    room.party.during(Hands).mark(room, action.name)


def undo(room: Room, _: Screen, __: actions.Undo) -> None:
    room.party.during(Hands).undo(room)


def _move_on(room: Room) -> None:
    queue.skip(room, rest=False)
    flow.conclude(room)
