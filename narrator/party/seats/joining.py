"""Taking a seat or a place in the audience (V38), and putting the seats in order."""

from narrator.names import clean_name, find_name
from narrator.party import actions
from narrator.party.phases.lobby import Lobby
from narrator.party.room import Room
from narrator.party.screens.presence import Screen
from narrator.party.seats.audience import MOST_WATCHING, fill_seats, free_face
from narrator.party.seats.devices import lacks_a_phone
from narrator.party.seats.profiles import attach_profile
from narrator.party.state import Party, Seat
from narrator.refusal import Refused
from narrator.rules.cast import MOST_PLAYERS
from narrator.story.beat import Beat


def free_name(text: str, taken: list[str]) -> str:
    name = clean_name(text)
    if namesake := find_name(name, taken):
        raise Refused("name_taken", name=namesake)
    return name


def names_in_use(party: Party, *, but: Seat | None = None) -> list[str]:
    return [name for seat in party.present if seat is not but for name in (seat.name, seat.next_name) if name]


def check_unseated(room: Room, screen: Screen) -> None:
    if screen.page != "phone":
        raise Refused("not_now")
    if seat := room.party.seat_of(screen.device):
        raise Refused("already_seated", name=seat.name)


def join(room: Room, screen: Screen, action: actions.Join) -> None:
    party = room.party
    check_unseated(room, screen)
    if action.bot and party.shared_phone:
        raise Refused("no_bots")
    seat = _admit(room, screen, action.name, is_bot=action.bot, may_watch=not action.bot, watches=action.watch)
    party.drop_request(party.request_of(screen.device, None))
    seat.device, seat.delivery = screen.device, "page" if seat.delivery == "pass" else seat.delivery
    if not action.bot:
        attach_profile(room, seat, screen.device)


def add_seat(room: Room, screen: Screen, action: actions.AddSeat) -> None:
    room.party.during(Lobby)
    owner = room.own_seat(screen)
    seat = _admit(room, screen, action.name, is_bot=owner.bot)
    seat.shares = screen.device
    if not seat.bot:
        attach_profile(room, seat, screen.device)


def _admit(
    room: Room, screen: Screen, typed: str, *, is_bot: bool, may_watch: bool = False, watches: bool = False
) -> Seat:
    """A new place, or the one that was typed in under this name and still waits for a phone."""
    party = room.party
    phoneless = {seat.name: seat for seat in party.present if lacks_a_phone(party, seat)}
    expected = None if is_bot else find_name(clean_name(typed), phoneless)
    if party.settings.locked and not expected and not room.is_host(screen):
        raise Refused("locked")
    if expected:
        seat = phoneless[expected]
    else:
        _check_space(party, may_watch=may_watch, watches=watches)
        seat = Seat(free_name(typed, names_in_use(party)), free_face(room), bot=is_bot)
        party.waiting.append(seat)
    seat.watches = watches and may_watch
    if party.is_in_lobby:
        fill_seats(room)
    if seat in party.seats:
        party.say(Beat("lobby.greet", seat.name, effect="join"))
    return seat


def _check_space(party: Party, *, may_watch: bool, watches: bool) -> None:
    is_full = len(party.next_seats) >= MOST_PLAYERS
    if is_full and not may_watch:
        raise Refused("party_full", most=MOST_PLAYERS)
    if (is_full or watches) and len(party.present) - len(party.next_seats) >= MOST_WATCHING:
        raise Refused("audience_full", most=MOST_WATCHING)


def reorder(room: Room, _: Screen, action: actions.Order) -> None:
    party = room.party
    party.during(Lobby)
    if sorted(action.names) != sorted(seat.name for seat in party.seats):
        raise Refused("bad_order")
    party.seats.sort(key=lambda seat: action.names.index(seat.name))
