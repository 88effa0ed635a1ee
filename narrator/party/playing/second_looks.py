"""Reading one's secrets again on a phone that is passed round. The room is told first, so nobody can peek unnoticed."""

from narrator.party import actions
from narrator.party.narration.queue import announce
from narrator.party.phases import turns
from narrator.party.room import Room
from narrator.party.screens.presence import Screen
from narrator.party.seats import devices
from narrator.party.state import Turns
from narrator.refusal import Refused


def look_again(room: Room, screen: Screen, action: actions.LookAgain) -> None:
    device = devices.device(room.party, screen.device)
    if not device.is_passed_round:
        raise Refused("use_shared_phone")
    if action.name is None:
        if device.turns and device.turns.is_second_look:
            turns.drop_turn(room, device.turns.names[0])
    elif device.turns:
        raise Refused("lap_running")
    else:
        _offer(room, device, action.name)


def show_on_device(room: Room, _: Screen, action: actions.ShowOnDevice) -> None:
    """Give a turn on the shared phone to a player whose text did not arrive. It may join the end of a lap."""
    party = room.party
    if not (party.way.is_at_table and party.shared_phone):
        raise Refused("not_now")
    _offer(room, devices.device(party, party.shared_phone), action.name)


def _offer(room: Room, device: devices.Device, name: str) -> None:
    party = room.party
    if not party.phase.repeats_secrets:
        raise Refused("not_now")
    party.dealt.check_living(name)
    if party.seat_named(name) not in device.seats:
        raise Refused("not_on_this_phone", name=name)
    if device.turns is None:
        party.turns[device.id] = Turns([name], since=room.now, is_second_look=True)
    else:
        turns.add_turn(room, device.id, name)
    party.looked_again = [*(other for other in party.looked_again if other != name), name]
    announce(party, "second_look", name)
    room.post_notice("second_look", name=name)
