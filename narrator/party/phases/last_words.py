"""The banished player has the floor, between the verdict and the rest of the result (H3)."""

from msgspec import field

from narrator.party import timers
from narrator.party.phases import result
from narrator.party.phases.base import Alert
from narrator.party.phases.clock import set_timer
from narrator.party.phases.floor import Floor, ask_next_bot, talkers, talking_bots
from narrator.party.phases.flow import enter
from narrator.party.phases.telling import Telling
from narrator.party.room import Room
from narrator.story.beat import Beat


class LastWords(Telling):
    scene = "day"

    speaker: str
    floor: Floor = field(default_factory=Floor)
    said_before: int = 0  # how many statements came before, to tell the speaker's from the day's

    @property
    def last_speaker(self) -> str:
        return self.speaker

    def open(self, room: Room) -> None:
        room.party.say(Beat("last_words.open", self.speaker))
        set_timer(room, timers.LAST_WORDS)
        self.floor, self.said_before = Floor([self.speaker]), room.party.statements_made

    @property
    def deadline(self) -> float | None:
        return self.floor.until

    def tick(self, room: Room) -> None:
        if self.speaker in talking_bots(room.party):
            ask_next_bot(room, self.floor)
        else:
            self.floor = Floor()  # no bot may answer a person's last words

    def alerts(self, room: Room) -> list[Alert]:
        return [Alert(room.span(timers.LAST_SECONDS))]

    def is_over(self, room: Room) -> bool:
        """Once the speaker has gone home, or is a bot that has had its say."""
        party = room.party
        return self.speaker not in talkers(party) or (self.speaker in talking_bots(party) and self.floor.is_done)

    def conclude(self, room: Room) -> None:
        enter(room, result.Result(is_resumed=True))
