"""Going from one phase to the next."""

from narrator.party import faults
from narrator.party.afterlife import prophets
from narrator.party.narration import queue
from narrator.party.narration.departures import tell_untold_departures
from narrator.party.phases.base import Phase
from narrator.party.phases.finale import Finale
from narrator.party.room import Room
from narrator.party.state import Timer
from narrator.rules.game import Reason
from narrator.rules.leaving import cut_short
from narrator.story.beat import Beat

_OUTLIVE_THEIR_PHASE = ("left", "seat_moved", "rerouted", "second_look")


def enter(room: Room, phase: Phase, *first_beats: Beat) -> None:
    """The line being spoken may finish. Of those still waiting, only what the room must hear is kept."""
    party, was_telling = room.party, room.party.phase.is_telling
    party.phase, party.phase_id = phase, party.phase_id + 1
    with faults.contained(room):
        prophets.follow_phase(room, after_a_telling=was_telling)
    party.timer, party.turns, room.open_turns = Timer(), {}, {}
    room.is_evening_in_doubt = False  # someone is playing on
    if not phase.withholds_deaths:
        tell_untold_departures(party)
    announcements = [beat for beat in party.speech.queue if beat.key.removesuffix(".several") in _OUTLIVE_THEIR_PHASE]
    party.speech.queue = list(first_beats)
    phase.open(room)
    place = len(party.speech.queue) if phase.is_telling else 0  # nothing holds up the news
    party.speech.queue[place:place] = announcements


def end_early(room: Room) -> None:
    """Go straight to the finale. There is no winner, unless the game was already decided."""
    queue.skip(room, rest=True)
    room.party.game = cut_short(room.party.dealt, Reason.ABANDONED)
    enter(room, Finale())


def conclude(room: Room) -> None:
    """End the present phase. Last words are heard even when the game has been decided."""
    if room.party.dealt.outcome and not room.party.phase.last_speaker:
        enter(room, Finale())
    else:
        room.party.phase.conclude(room)
