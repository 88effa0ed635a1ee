"""What a TV page can ask for: the sound, and another address in the QR code."""

from narrator.party import actions
from narrator.party.room import Room
from narrator.party.screens.presence import Screen
from narrator.refusal import Refused


def take_sound(room: Room, screen: Screen, _: actions.TakeSound) -> None:
    if screen.page != "tv":
        raise Refused("not_a_tv")
    holder = room.sound_screen
    if room.party.settings.output != "tv" or (holder and holder.device != screen.device and not room.has_key(screen)):
        raise Refused("sound_not_wanted")
    room.sound_screen = screen


def choose_address(room: Room, screen: Screen, action: actions.Address) -> None:
    if not room.has_key(screen):
        raise Refused("needs_key")
    if action.address not in room.join_addresses.addresses:
        raise Refused("no_such_address")
    room.party.address = action.address
