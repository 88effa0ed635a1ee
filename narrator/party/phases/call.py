"""At the table: eyes are closed while the voice calls the night, in steps whose length tells nothing (O14, O17)."""

from typing import Literal

from narrator.party import timers
from narrator.party.phases import news, night
from narrator.party.phases.base import StoredPhase, Task
from narrator.party.phases.clock import set_timer
from narrator.party.phases.flow import enter
from narrator.party.room import Room
from narrator.party.state import Party
from narrator.refusal import Refused
from narrator.rules import play
from narrator.rules.events import killed_in
from narrator.rules.night.picks import check_victim, has_bite
from narrator.story.beat import Beat


def co_game_master(party: Party) -> str | None:
    """The first to die, of those whose death has been told and who are still here."""
    dead = killed_in(party.dealt.events)
    return next((name for name in dead if name in party.told.dead and name not in party.dealt.gone), None)


def can_be_called(party: Party) -> bool:
    """Whether the night can be played with eyes closed. A bite needs a dead player, who stays awake, to enter it."""
    return party.way.is_at_table and (co_game_master(party) is not None or not has_bite(party.dealt))


class Call(StoredPhase):
    scene = "night"

    # The vampires' eyes are open, or open again for want of a victim, or have closed.
    step: Literal["open", "again", "rest"] = "open"
    victim: str | None = None

    @property
    def ambience(self) -> str:
        return "mask"

    def open(self, room: Room) -> None:
        party = room.party
        if self.step == "rest":
            party.say(Beat("call.rest"))
            set_timer(room, timers.VAMPIRES_SETTLE)
        elif has_bite(party.dealt):
            calls = ["call.again"] if self.step == "again" else ["call.sleep", "call.hunt"]
            party.say(Beat("call.helper", co_game_master(party)), *map(Beat, calls))
            set_timer(room, timers.VAMPIRES_HUNT)
        else:
            party.say(Beat("call.sleep"), Beat("call.meet"))
            set_timer(room, timers.VAMPIRES_MEET)

    def shared_task(self, party: Party) -> Task | None:
        """Only once eyes are shut: until then a living player has the device, and a refusal would name a vampire.

        An entry can be corrected for as long as they stay shut, which adds no time.
        """
        is_open = self.victim is not None if self.step == "rest" else party.timer.is_announced
        if is_open and has_bite(party.dealt) and co_game_master(party):
            return Task("victim", tuple(party.living), done=self.victim is not None, entered=self.victim)
        return None

    def enter_victim(self, party: Party, name: str) -> None:
        if self.shared_task(party) is None:
            raise Refused("not_now")
        check_victim(party.dealt, name)
        self.victim = name

    def on_departure(self, room: Room, name: str) -> None:
        """The entry is cleared whoever it named, or calling again would tell the room that it named the leaver."""
        if name not in room.party.told.dead:
            self.victim = None

    def conclude(self, room: Room) -> None:
        party = room.party
        needs_victim = has_bite(party.dealt) and self.victim is None
        if needs_victim and co_game_master(party):
            enter(room, Call("open" if self.step == "rest" else "again"))
        elif self.step != "rest":
            enter(room, Call("rest", self.victim))
        elif needs_victim:
            enter(room, night.Night(), Beat("call.wake"))
        else:
            party.game = play.close_by_hands(party.dealt, self.victim)
            enter(room, news.News(), Beat("call.wake"))
