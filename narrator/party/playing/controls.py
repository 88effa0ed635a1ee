"""The host's controls over a running game (V36, V37)."""

from narrator.party import actions
from narrator.party.narration import queue
from narrator.party.phases import flow
from narrator.party.phases.finale import Finale
from narrator.party.room import Room
from narrator.party.screens.presence import Screen
from narrator.party.seats.host import make_host
from narrator.refusal import Refused


def pause(room: Room, _: Screen, __: actions.Pause) -> None:
    if not room.party.is_playing:
        raise Refused("not_now")
    room.party.paused = room.party.paused or "host"


def resume(room: Room, _: Screen, __: actions.Resume) -> None:
    room.party.paused, room.is_evening_in_doubt = None, False


def skip(room: Room, _: Screen, action: actions.Skip) -> None:
    party = room.party
    caption = party.speech.caption
    if caption and (caption.id == action.caption or (action.rest and isinstance(party.phase, Finale))):
        queue.skip(room, rest=action.rest)


def end_game(room: Room, _: Screen, __: actions.EndGame) -> None:
    if not room.party.is_playing:
        raise Refused("not_now")
    flow.end_early(room)


def hand_over(room: Room, _: Screen, action: actions.HandOver) -> None:
    seat = room.party.seat_named(action.name)
    if seat.bot:
        raise Refused("bot_seat", name=seat.name)
    if not room.presence.is_online(seat.device):
        raise Refused("no_phone", name=seat.name)
    room.party.absent_host = None
    make_host(room, seat)
