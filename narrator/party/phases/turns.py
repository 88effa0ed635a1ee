"""Taking turns on a device that is passed round (V39 to V42)."""

from collections.abc import Sequence

from narrator.party import timers
from narrator.party.room import Room
from narrator.party.screens.presence import Screen
from narrator.party.seats import devices
from narrator.party.state import Party, Turns
from narrator.refusal import Refused
from narrator.rules import play
from narrator.story.beat import Beat


def start_turns(room: Room, names: Sequence[str], *, line: str = "turn") -> None:
    """Each device that is passed round goes to those of these players whom it holds, in this order."""
    for device in devices.passed_round(room.party):
        held = {seat.name for seat in device.seats}
        _pass_on(room, device.id, [name for name in names if name in held], line)


def add_turn(room: Room, device: str, name: str) -> None:
    turns = room.party.turns.get(device)
    if turns is None:
        _pass_on(room, device, [name])
    elif name not in turns.names:
        turns.names.append(name)


def lap_time(party: Party) -> float:
    """What a timer grows by, so that the fullest phone can go round (T4)."""
    return timers.EACH_EXTRA_PLAYER * devices.extra_players(party)


def go_round_again(room: Room, device: str) -> None:
    """Give a turn to everyone on this phone who has a task and is not already in line, with the time to take it."""
    party = room.party
    held = {seat.name for seat in devices.device(party, device).seats}
    names = [name for name in party.phase.turn_takers(party) if name in held]
    for name in names:
        add_turn(room, device, name)
    if names and party.timer.clock:
        party.timer.clock.ends = max(party.timer.clock.ends, room.now + room.span(timers.TOP_UP + lap_time(party)))


def drop_turn(room: Room, name: str) -> None:
    for device, turns in list(room.party.turns.items()):
        if turns.names[0] == name:
            _pass_on(room, device, turns.names[1:] or _left_alone(room.party, device, name))
        elif name in turns.names:
            turns.names.remove(name)


def _left_alone(party: Party, device: str, leaver: str) -> list[str]:
    """If one player is left on this phone, they get one more turn.

    Otherwise it would be theirs alone at once, and a choice that the leaver had already sent would count as theirs.
    """
    others = [seat.name for seat in devices.device(party, device).seats if seat.name != leaver]
    is_needed = party.phase.is_choosing and device != party.shared_phone and len(others) == 1
    return [name for name in others if is_needed and name in party.phase.turn_takers(party)]


def _pass_on(room: Room, device: str, names: list[str], line: str = "turn") -> None:
    """Give the turn to the first of these, behind the cover."""
    party = room.party
    party.turns.pop(device, None)
    room.open_turns.pop(device, None)
    if names:
        party.turns[device] = Turns(names, since=room.now)
    if device == party.shared_phone:  # on any other, calling the turns would let the room time them
        party.speech.queue = [beat for beat in party.speech.queue if beat.key != "turn"]
        party.say(*(Beat(line, name) for name in names[:1]))


def is_mid_turn(room: Room, name: str) -> bool:
    return any(turns.names[0] == name and device in room.open_turns for device, turns in room.party.turns.items())


def least_stay(room: Room, *, is_open: bool) -> float:
    """The seconds for which an open turn, or its cover, must stay up."""
    return room.span(timers.TURN if is_open else timers.COVER)


def _turns_at(room: Room, screen: Screen, name: str) -> Turns:
    device = devices.device(room.party, screen.device)
    if not device.is_passed_round:
        raise Refused("use_shared_phone")
    if device.turns is None or device.turns.names[0] != name:
        raise Refused("not_their_turn", name=name)
    return device.turns


def open_turn(room: Room, screen: Screen, name: str) -> None:
    turns = _turns_at(room, screen, name)
    if room.open_turn_on(screen):
        return
    if room.now < turns.since + least_stay(room, is_open=False):
        raise Refused("too_soon")
    room.open_turns[screen.device], turns.since = screen, room.now


def end_turn(room: Room, screen: Screen, name: str) -> None:
    turns = _turns_at(room, screen, name)
    is_open = room.open_turn_on(screen) is not None
    if not is_open and name in room.party.living:  # a ghost's turn can be skipped from its cover (H2)
        raise Refused("turn_closed")
    if room.party.phase.is_choosing and not play.has_chosen(room.party.dealt, name):
        raise Refused("choose_first")
    if room.now < turns.since + least_stay(room, is_open=is_open):
        raise Refused("too_soon")
    _pass_on(room, screen.device, turns.names[1:])
