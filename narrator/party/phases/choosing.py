"""What the night, the shot and the vote have in common (V9, V34, V39)."""

from narrator.party import timers
from narrator.party.phases.base import Alert, StoredPhase
from narrator.party.phases.clock import set_timer
from narrator.party.phases.turns import go_round_again, lap_time, start_turns
from narrator.party.room import Room
from narrator.party.seats.devices import passed_round
from narrator.party.state import Party
from narrator.refusal import Refused
from narrator.rules import play
from narrator.story.beat import Beat


class Choosing(StoredPhase, kw_only=True):
    is_choosing = True

    choose_again: list[str] = []  # the leavers: whoever had chosen one may choose again

    def collect(self, room: Room, seconds: float, *, starter: str | None = None, turn_line: str = "turn") -> None:
        """Own phones choose at once, against the clock. One that is passed round goes from `starter` on."""
        party = room.party
        order = list(party.dealt.in_seat_order(self.turn_takers(party), start=starter))
        if not party.shared_phone:
            order.sort(key=party.living.__contains__)  # ghosts first, since the close will not wait for them (H2)
            set_timer(room, (seconds * 2 if party.settings.slow else seconds) + lap_time(party))
        start_turns(room, order, line=turn_line)

    def turn_takers(self, party: Party) -> tuple[str, ...]:
        return play.choosers(party.dealt)

    def alerts(self, room: Room) -> list[Alert]:
        return [Alert(room.span(timers.LAST_SECONDS))]

    def choose(self, party: Party, who: str, whom: str | None) -> None:
        if who not in play.choosers(party.dealt) and who in party.living:
            raise Refused("not_your_shot")  # also to one who fell with the shooter, and does not know it yet
        party.game = play.choose(party.dealt, who, whom)

    def tick(self, room: Room) -> None:
        party, timer = room.party, room.party.timer
        is_going_round = any(name in party.living for turns in party.turns.values() for name in turns.names)
        if timer.clock and room.now >= timer.runs_until and not is_going_round and play.have_all_chosen(party.dealt):
            timer.clock.ends = min(timer.clock.ends, room.now + room.span(timers.ALL_CHOSEN))
            timer.alerts = []

    def on_departure(self, room: Room, name: str) -> None:
        super().on_departure(room, name)
        if not room.party.shared_phone and name not in room.party.told.dead:
            self.choose_again.append(name)
            for device in passed_round(room.party):  # all alike, since who had chosen the leaver is a secret
                go_round_again(room, device.id)
            if self.withholds_deaths:  # so the departure is not told yet
                room.party.say(Beat("withdrawn", name))
            if Beat("choose_again") not in room.party.speech.queue:
                room.party.say(Beat("choose_again"))

    def is_over(self, room: Room) -> bool:
        """With no clock, it ends once the phone has gone round and the built-in bots have chosen."""
        party = room.party
        if party.timer.seconds is not None or party.turns:
            return False
        bots = {seat.name for seat in party.seats if seat.is_built_in_bot}
        return all(play.has_chosen(party.dealt, name) for name in play.choosers(party.dealt) if name in bots)
