"""The two answers to whether this is still the same evening."""

from narrator.party import actions
from narrator.party.evening import lifecycle
from narrator.party.room import Room
from narrator.party.screens.presence import Screen
from narrator.refusal import Refused


def carry_on(room: Room, screen: Screen, _: actions.CarryOn) -> None:
    aside = room.party.set_aside
    if "carry_on" not in lifecycle.answers_for(room, screen):
        raise Refused("not_host" if aside or room.is_evening_in_doubt else "not_now")
    if aside:
        lifecycle.bring_back(room, aside)
    else:
        room.party.paused, room.is_evening_in_doubt = None, False


def new_evening(room: Room, screen: Screen, _: actions.NewEvening) -> None:
    """The host may at any time. A guest may only in place of an absent host, who can then undo it."""
    is_asked = "new_evening" in lifecycle.answers_for(room, screen)
    if not (is_asked or room.is_host(screen)):
        raise Refused("not_host")
    if is_asked and room.party.set_aside:
        lifecycle.discard_set_aside(room)
        room.party.phase_id += 1  # a second answer to the same question must not end this evening too
    elif room.is_host(screen):
        lifecycle.set_aside(room)
        lifecycle.discard_set_aside(room)
        room.post_notice("new_evening")
    else:
        lifecycle.set_aside(room)
