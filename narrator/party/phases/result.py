"""The count and the verdict are told (V24)."""

from narrator.party.afterlife.burial import bury
from narrator.party.narration.remarks import remark_on
from narrator.party.phases import flow, last_words, night, vote
from narrator.party.phases.flow import enter
from narrator.party.phases.telling import Telling
from narrator.party.room import Room
from narrator.rules import play
from narrator.rules.day.vote import candidates
from narrator.rules.round import Stage
from narrator.story.result import aftermath, result
from narrator.story.told import Tally


class Result(Telling):
    scene = "day"

    speaker: str | None = None  # with one, the telling stops at the verdict for their last words (H3)
    is_resumed: bool = False  # after the last words

    @property
    def last_speaker(self) -> str | None:
        return self.speaker

    def open(self, room: Room) -> None:
        party, record = room.party, room.party.public_record
        if not self.is_resumed:
            party.told.tally = Tally()
            party.say(*result(record, room.wording_chance))
            self.speaker = record.banished[-1] if record.rules.last_words else None
        if not self.speaker:
            self._tell_the_rest(room)

    def _tell_the_rest(self, room: Room) -> None:
        party = room.party
        party.say(*aftermath(party.public_record))
        bury(party)
        if party.dealt.stage is not Stage.REVOTE:
            remark_on(room, "verdict")

    def conclude(self, room: Room) -> None:
        party = room.party
        if self.speaker:
            enter(room, last_words.LastWords(self.speaker))
            return
        if party.dealt.stage is Stage.REVOTE and not candidates(party.dealt):  # all who tied have gone home
            party.game = play.close(party.dealt)
            flow.conclude(room)  # afresh, since the day can have ended in a stalemate
        elif party.dealt.stage is Stage.REVOTE:
            enter(room, vote.Vote())
        else:
            night.fall(room)
