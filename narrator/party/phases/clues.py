"""A phone goes round with the clues (O3), or with whatever was learnt at dawn (C19)."""

from narrator.party import timers
from narrator.party.phases import discussion
from narrator.party.phases.base import StoredPhase
from narrator.party.phases.clock import set_timer
from narrator.party.phases.flow import enter
from narrator.party.phases.turns import lap_time, start_turns
from narrator.party.room import Room
from narrator.party.seats.delivery import send_secrets
from narrator.party.seats.devices import living_by
from narrator.party.state import Party
from narrator.rules.night.clues import draw_clues, give_clues, has_vision
from narrator.story.beat import Beat


def hand_out(room: Room) -> None:
    party = room.party
    party.game = give_clues(party.dealt, draw_clues(party.dealt, room.chance))
    send_secrets(room)
    if not has_vision(party.dealt):
        enter(room, discussion.Discussion(), Beat("clues.none"))
    else:
        have_everyone_read(room, party.way.clues_line)


def have_everyone_read(room: Room, line: str) -> None:
    """Reading needs a phase of its own only where a phone must go round."""
    enter(room, Clues() if living_by(room.party, "pass") else discussion.Discussion(), Beat(line))


class Clues(StoredPhase):
    scene = "dawn"
    repeats_secrets = True

    def open(self, room: Room) -> None:
        party = room.party
        set_timer(room, 0 if party.shared_phone else max(lap_time(party), timers.EACH_EXTRA_PLAYER))
        start_turns(room, self.turn_takers(party))

    def turn_takers(self, party: Party) -> list[str]:
        return living_by(party, "pass")

    def is_over(self, room: Room) -> bool:
        return not room.party.turns

    def conclude(self, room: Room) -> None:
        """A lap that has outrun its time goes on while the village talks, so that nobody misses a clue."""
        unfinished = room.party.turns, room.open_turns
        enter(room, discussion.Discussion())
        room.party.turns, room.open_turns = unfinished
