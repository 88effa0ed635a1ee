"""Who may prophesy, what they are asked, and when it is settled. No phase ever waits for them."""

from narrator.party.afterlife.sight import sees_roles
from narrator.party.room import Room
from narrator.party.seats.devices import Device
from narrator.party.state import Party, Seat
from narrator.rules.cast import vampires_in
from narrator.rules.night.picks import has_bite
from narrator.story import prophecy
from narrator.story.prophecy import Prophet, Question

_PODIUM = 3


def seat_for(device: Device) -> Seat | None:
    """A phone is one prophet: its owner, or if they have gone home, the first who shares it."""
    return device.owner or next(iter(device.seats), None)


def prophet_on(party: Party, device: Device) -> Seat | None:
    """The dead player or member of the audience whose phone this is, unless a living player shares it."""
    seat = seat_for(device)
    if not party.is_playing or seat is None or (seat in party.seats and seat.name not in party.told.dead):
        return None
    return seat if all(held.name in party.told.dead for held in device.seats) else None


def open_question(party: Party) -> Question | None:
    return party.question if party.question and party.question.topic == party.phase.foretells else None


def vampires_to_name(party: Party, seat: Seat) -> int:
    """As many as were dealt, which everyone knows; none for someone who can see them."""
    return 0 if sees_roles(party, seat) else vampires_in(party.dealt.cast)


def _may_bite(party: Party) -> bool:
    """As far as the room knows. A game can outlast its vampires (C18)."""
    return has_bite(party.dealt) and party.public_record.vampires_left != 0


def follow_phase(room: Room, *, after_a_telling: bool) -> None:
    """As a phase opens: settle the question whose answer has been told, and ask this phase's own."""
    party, topic, asked = room.party, room.party.phase.foretells, room.party.question
    if asked and topic != asked.topic and (after_a_telling or topic or not party.is_playing):
        answers = prophecy.right_answers(asked.topic, party.public_record.rounds[asked.round - 1])
        prophecy.settle([seat.foresight for seat in party.present], answers)
        party.question = None
    if topic and party.question is None and (topic != "bite" or _may_bite(party)):
        party.question = Question(topic, party.round, room.now)


def crown(party: Party) -> list[Prophet]:
    """Score the vampires that were named, and give the podium: the most points first, and then the quickest."""
    prophecy.settle_vampires({seat.name: seat.foresight for seat in party.present}, party.dealt, party.public_record)
    ranked = sorted(party.present, key=lambda seat: (-seat.foresight.points, seat.foresight.seconds))
    best = (seat for seat in ranked[:_PODIUM] if seat.foresight.points)
    return [Prophet(seat.name, seat.face, seat.foresight.points, seat.foresight.right) for seat in best]
