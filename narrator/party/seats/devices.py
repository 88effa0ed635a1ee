"""A device holds seats, in order: none, one or many. Everyone's phone and one phone are the two ends of that."""

from typing import NamedTuple

from narrator.party.state import Delivery, Party, Seat, Turns


class Device(NamedTuple):
    id: str
    owner: Seat | None  # whose own phone it is, whether they play or watch
    seats: list[Seat]  # that pick and vote on it
    is_passed_round: bool  # its seats take turns, behind a cover
    turns: Turns | None


def holder_of(party: Party, seat: Seat) -> str | None:
    """The device that this seat picks and votes on. Its own phone, `seat.device`, may be only linked to it."""
    return seat.device if seat.is_built_in_bot else party.shared_phone or seat.shares or seat.device


def lacks_a_phone(party: Party, seat: Seat) -> bool:
    """A typed-in player waits to be claimed or shared, unless one phone holds everybody."""
    return holder_of(party, seat) is None and not seat.bot and not seat.left


def next_players(party: Party) -> list[Seat]:
    """Whom Start would deal to."""
    return [seat for seat in party.next_seats if not lacks_a_phone(party, seat)]


def _ids_passed_round(party: Party) -> set[str]:
    if shared_phone := party.shared_phone:
        return {shared_phone, *party.turns}
    return {seat.shares for seat in party.seats if seat.shares and not seat.left}.union(party.turns)


def device(party: Party, device_id: str) -> Device:
    owner, is_passed_round = party.seat_of(device_id), device_id in _ids_passed_round(party)
    candidates = party.seats if is_passed_round else [owner] if owner and owner in party.seats else []
    seats = [seat for seat in candidates if not seat.left and holder_of(party, seat) == device_id]
    return Device(device_id, owner, seats, is_passed_round, party.turns.get(device_id))


def passed_round(party: Party) -> list[Device]:
    holders, ids = dict.fromkeys(holder_of(party, seat) for seat in party.seats), _ids_passed_round(party)
    return [device(party, holder) for holder in holders if holder in ids]


def extra_players(party: Party) -> int:
    """How many more than one the fullest phone holds, of those alive as far as the room knows (T4)."""
    living = set(party.living)
    return max([1, *(sum(seat.name in living for seat in found.seats) for found in passed_round(party))]) - 1


def delivery_of(party: Party, seat: Seat) -> Delivery:
    """How this player's secrets reach them. At the table, the game master chooses (O13)."""
    if party.way.is_at_table:
        has_own_phone = seat.device not in (None, party.shared_phone)
        return "pass" if seat.delivery == "page" and not has_own_phone else seat.delivery
    return "pass" if holder_of(party, seat) in _ids_passed_round(party) else "page"


def acts_on_own_phone(party: Party, seat: Seat) -> bool:
    """A linked phone that is sent secrets can read its card, but it chooses on the phone that holds its seat."""
    is_held_there = holder_of(party, seat) == seat.device
    return delivery_of(party, seat) == "page" and (is_held_there or not party.phase.is_choosing)


def living_by(party: Party, delivery: Delivery) -> list[str]:
    living = set(party.living)
    return [seat.name for seat in party.seats if seat.name in living and delivery_of(party, seat) == delivery]
