"""Everything that happens because time has passed."""

from narrator.party import faults, timers
from narrator.party.evening import lifecycle
from narrator.party.narration import queue
from narrator.party.phases import clock, flow
from narrator.party.room import Room
from narrator.party.seats import host, requests


def advance(room: Room, seconds: float) -> None:
    """Let this much real time pass. Call it every second or so: a long gap counts as the machine having slept."""
    party = room.party
    lifecycle.count_idle_time(room, seconds)
    if seconds > timers.OVERSLEPT:
        seconds = 0
        if party.is_playing:
            party.paused = party.paused or "sleep"
    room.uptime += seconds
    if not party.paused:
        room.now += seconds
    settle(room)


def settle(room: Room) -> None:
    """Do whatever has become due. Every tap comes this way, so no bug may get out."""
    with faults.contained(room):
        lifecycle.end_if_over(room)
        host.keep_a_host(room)
        requests.drop_lapsed_requests(room)
        room.profiles.erase_expired(room.wall_time)
    try:
        _play_on(room)
    except Exception as bug:
        faults.report(room, bug)
        if room.party.is_playing:
            room.party.paused = "bug"  # the host can try again, or end the game


def _play_on(room: Room) -> None:
    party = room.party
    while not party.paused:
        queue.speak_on(room)
        clock.start_when_announced(room)
        party.phase.tick(room)
        clock.sound_alerts(room)
        if not (clock.has_run_out(room) or party.phase.is_over(room)):
            break
        with faults.all_or_nothing(room):
            flow.conclude(room)


def seconds_to_next(room: Room) -> float | None:
    """Until the next deadline in party time, if there is one."""
    moments = [moment for moment in (*clock.deadlines(room), queue.next_change(room.party)) if moment is not None]
    return None if room.party.paused or not moments else max(0.0, min(moments) - room.now)
