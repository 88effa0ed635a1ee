"""The village talks (V20)."""

from msgspec import field

from narrator.party import timers
from narrator.party.narration.remarks import remark_on
from narrator.party.phases import hands, vote
from narrator.party.phases.base import Alert, StoredPhase
from narrator.party.phases.clock import set_timer
from narrator.party.phases.floor import Floor, ask_next_bot, open_floor
from narrator.party.phases.flow import enter
from narrator.party.room import Room
from narrator.story.beat import Beat


class Discussion(StoredPhase):
    scene = "day"
    repeats_secrets = True
    shows_evidence = True
    foretells = "banishment"

    ready: set[str] = set()  # who is ready to vote. It only informs the host
    floor: Floor = field(default_factory=Floor)

    def open(self, room: Room) -> None:
        room.party.say(Beat("discussion.open"))
        remark_on(room, "discussion")
        set_timer(room, room.party.settings.discussion)
        self.floor = open_floor(room)

    @property
    def deadline(self) -> float | None:
        return self.floor.until

    def tick(self, room: Room) -> None:
        ask_next_bot(room, self.floor)

    def alerts(self, room: Room) -> list[Alert]:
        return [
            Alert(room.span(timers.DISCUSSION_WARNING), "discussion.warning"),
            Alert(room.span(timers.LAST_SECONDS)),
        ]

    def conclude(self, room: Room) -> None:
        enter(room, hands.Hands() if room.party.way.is_at_table else vote.Vote())
