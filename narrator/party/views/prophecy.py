"""`you.prophecy`. It reads this prophet's own guesses, and of the others only the points for what has been told."""

from narrator.locales.catalogue import Catalogue
from narrator.party import timers
from narrator.party.afterlife import prophets
from narrator.party.phases.finale import Finale
from narrator.party.room import Room
from narrator.party.seats.devices import Device
from narrator.party.state import Party, Seat
from narrator.party.views.ending import gain_view
from narrator.party.views.shapes.phone import Foretold, Naming, ProphecyView, QuestionView, ScoreView


def prophecy_view(room: Room, words: Catalogue, device: Device) -> ProphecyView | None:
    party = room.party
    if seat := prophets.prophet_on(party, device):
        view = _standing(party, seat)
        view.question = _question(room, seat)
        if most := prophets.vampires_to_name(party, seat):
            view.vampires = Naming(most, list(seat.foresight.vampires))
        if last := seat.foresight.last:
            view.last = ScoreView(last.right, last.early, last.unpopular)
        return view
    seat = prophets.seat_for(device)
    if seat and seat.foresight.points and party.told.prophets and isinstance(party.phase, Finale):
        view = _standing(party, seat)
        gains = (gain for gain in party.phase.audience_gains if gain.name == seat.name)
        view.gain = next((gain_view(words, gain) for gain in gains), None)
        return view
    return None


def _standing(party: Party, seat: Seat) -> ProphecyView:
    own = seat.foresight
    ahead = sum(other.foresight.points > own.points for other in party.present)
    return ProphecyView(own.points, own.right, ahead + 1 if own.points else None)


def _question(room: Room, seat: Seat) -> QuestionView | None:
    question, guess = prophets.open_question(room.party), seat.foresight.guess
    if question is None:
        return None
    tiles = room.party.phase.at_risk(room.party)
    answer = Foretold(guess.target, guess.is_early) if guess and guess.target in (None, *tiles) else None
    is_early = room.now - question.opened < room.span(timers.EARLY_PROPHECY)
    return QuestionView(question.topic, tiles, is_early, answer)
