"""When one evening ends and the next begins.

No clock is trusted with anything final. An evening that seems long over is set aside, and can be brought back until
the next deal. One whose age cannot be told stays where it is, and the host is asked.
"""

from dataclasses import replace
from typing import Literal

from narrator.party import faults, timers
from narrator.party.narration import queue
from narrator.party.phases import flow
from narrator.party.room import Room
from narrator.party.screens.presence import Screen
from narrator.party.state import Party, SetAside

Answer = Literal["carry_on", "new_evening"]


def count_idle_time(room: Room, seconds: float) -> None:
    """A leap of hours under phones that are still connected may be only the clock being put right."""
    party = room.party
    devices = [party.host, *(seat.device for seat in party.present if not seat.is_built_in_bot)]
    if seconds > timers.STALE_PARTY and any(map(room.presence.is_online, devices)):
        room.is_evening_in_doubt = True
    else:
        room.idle += seconds


def reopen(room: Room) -> None:
    """A machine with no clock wakes at the time when it stopped, so a restart after a month looks like any other."""
    room.is_evening_in_doubt = bool(room.party.present)
    end_if_over(room)


def end_if_over(room: Room) -> None:
    party = room.party
    if room.idle > timers.STALE_PARTY and (party.present or party.tonight or party.host):
        set_aside(room)
    elif party.is_playing:
        discard_set_aside(room)


def answers_for(room: Room, screen: Screen) -> tuple[Answer, ...]:
    """How this screen may answer the question that is open, if one is."""
    party, is_host = room.party, room.is_host(screen)
    if party.set_aside:
        # Bringing it back unseats whoever has come since, which is not for a stranger to do.
        earlier, device = party.set_aside.party, room.acts_as(screen)
        was_host = device in (earlier.host, earlier.absent_host)
        is_in_charge = is_host or (party.host is None and was_host)
        was_there = room.has_key(screen) or was_host or earlier.seat_of(device)
        return ("carry_on", "new_evening") if is_in_charge and was_there else ()
    if not room.is_evening_in_doubt:
        return ()
    if is_host:
        return ("carry_on", "new_evening")
    is_host_away = room.presence.offline_for(party.host, room.uptime) >= room.span(timers.HOST_WARNING)
    return ("new_evening",) if is_host_away else ()


def bring_back(room: Room, aside: SetAside) -> None:
    change_party(room, aside.party)
    room.now = aside.now
    if room.party.is_playing:
        room.party.paused = room.party.paused or "host"


def set_aside(room: Room) -> None:
    if room.party.present:
        discard_set_aside(room)
    old = room.party
    new = old.next_evening()
    new.speech.deck.seed = room.wording_chance.getrandbits(32)
    new.set_aside = SetAside(old, room.now) if old.present else old.set_aside
    old.set_aside = None
    change_party(room, new)
    if old.is_playing:
        room.post_notice("game_set_aside", seconds=timers.LONG_NOTICE)


def discard_set_aside(room: Room) -> None:
    """Drop the earlier evening for good. Its game ends as the host would end it: in history, with any XP earned."""
    aside, room.party.set_aside = room.party.set_aside, None
    if aside is None:
        return
    room.notices.pop("game_set_aside", None)
    earlier, party = replace(room, party=aside.party), aside.party
    with faults.contained(room):
        if party.is_playing:
            flow.end_early(earlier)
        queue.skip(earlier, rest=True)
        party.phase.tick(earlier)  # which is when a finale records its game


def change_party(room: Room, new: Party) -> None:
    """Swap the room's party. Its counters carry on, since pages and the voice ignore a number that they have seen."""
    old, room.party = room.party, new
    new.phase_id, new.receipts = old.phase_id + 1, old.receipts
    new.requests_made, new.paired_tvs, new.saved_casts = old.requests_made, old.paired_tvs, old.saved_casts
    new.address = old.address  # it belongs to the machine, like the rest of Set-up
    new.speech.lines, new.speech.effect, new.speech.hushes = old.speech.lines, old.speech.effect, old.speech.hushes + 1
    room.idle, room.is_evening_in_doubt, room.evening_began = 0.0, False, room.uptime
    room.open_turns, room.notices, room.private_notices = {}, {}, {}
    if new.settings.output == "host":
        room.sound_screen = None
