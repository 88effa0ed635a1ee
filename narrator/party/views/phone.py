"""`you` on a phone."""

from narrator.locales.catalogue import Catalogue
from narrator.party.afterlife.sight import sees_roles
from narrator.party.narration.heard import Heard
from narrator.party.narration.voicing import sound_of
from narrator.party.phases.base import Task
from narrator.party.phases.turns import least_stay
from narrator.party.room import Room
from narrator.party.screens.presence import Screen
from narrator.party.seats import devices
from narrator.party.seats.profiles import namesakes
from narrator.party.state import Party, Seat
from narrator.party.views.evening import evening_view
from narrator.party.views.host import host_view
from narrator.party.views.profiles import listed_profile, request_view, requests_to_answer
from narrator.party.views.prophecy import prophecy_view
from narrator.party.views.secret import last_night_view, roles_view, secret_view
from narrator.party.views.shapes.phone import (
    OwnEpitaph,
    PhoneStatus,
    PhoneView,
    ProfileView,
    SeatView,
    SharerView,
    TurnView,
)
from narrator.profiles.levels import xp_for
from narrator.profiles.profile import Profile


def phone_view(room: Room, screen: Screen) -> PhoneView:
    party, seat = room.party, room.party.seat_of(screen.device)
    device = devices.device(party, screen.device)
    profile = room.profiles.get(seat.profile) if seat else room.profile_of(screen)
    notice, words = room.private_notices.get(screen.device), room.words_for(screen)
    you = PhoneView(
        status=_status(room, screen, device, seat),
        name=seat.name if seat else None,
        spoken=sound_of(room, seat) if seat else None,
        language=words.language,
        profile=_profile(words, profile) if profile else None,
        notice=words.text(f"notice.{notice.code}") if notice and notice.until > room.uptime else None,
        seats=[SeatView(held.name, sound_of(room, held)) for held in _seats_here(party, device)],
        watches=seat is not None and seat.watches,
    )
    if you.status == "replaced":
        return you
    you.evening = evening_view(room, screen)
    if room.is_host(screen):
        you.host = host_view(room, screen)
    if not (party.is_playing and seat in party.seats):
        _add_claim(you, room, screen, seat)
        you.requests = [] if you.host else requests_to_answer(room, screen)
    you.sharers = [_sharer(room, screen, sharer) for sharer in party.sharers_of(screen.device)]
    if party.is_playing and device.is_passed_round:
        _add_turn(you, room, screen, device)
        _add_roles_for_the_dead(you, party, device)
    elif party.is_playing and seat and seat in party.seats:
        _add_own_seat(you, party, seat)
    if you.secret and you.secret.everyone:
        you.secret.last_night = last_night_view(words, party)
    you.prophecy = prophecy_view(room, screen)
    you.epitaphs = _epitaphs(party, device, seat)
    return you


def _epitaphs(party: Party, device: devices.Device, seat: Seat | None) -> list[OwnEpitaph]:
    """Those that this phone may change now: its own, and those of the players on it who have no phone."""
    seats = [*filter(None, [seat]), *(held for held in device.seats if held.device is None)]
    return [OwnEpitaph(own.name, own.epitaph) for own in seats if not (party.is_playing and own in party.seats)]


def _status(room: Room, screen: Screen, device: devices.Device, seat: Seat | None) -> PhoneStatus:
    if room.presence.is_replaced(screen):
        return "replaced"
    if device.is_passed_round:
        return "shared"
    is_in_lobby = room.party.is_in_lobby and seat in room.party.seats
    if (seat is None or is_in_lobby) and room.party.request_of(screen.device, seat):
        return "asking"
    if seat is None:
        return "stranger"
    return "seated" if seat in room.party.seats else "waiting" if seat in room.party.next_seats else "audience"


def _seats_here(party: Party, device: devices.Device) -> list[Seat]:
    return [seat for seat in party.seats if seat.phone == device.id]


def _sharer(room: Room, screen: Screen, seat: Seat) -> SharerView:
    profile = room.profiles.get(seat.profile)
    sharer = SharerView(seat.id, seat.name, _profile(room.words_for(screen), profile) if profile else None)
    if not (room.party.is_playing and seat in room.party.seats):
        _add_claim(sharer, room, screen, seat)
    return sharer


def _add_claim(you: PhoneView | SharerView, room: Room, screen: Screen, seat: Seat | None) -> None:
    if request := room.party.request_of(screen.device, seat):
        you.asked = request_view(room, screen, request)
    elif seat:
        you.namesakes = [listed_profile(room.words_for(screen), profile) for profile in namesakes(room, seat)]


def _add_own_seat(you: PhoneView, party: Party, seat: Seat) -> None:
    acts_here = devices.acts_on_own_phone(party, seat)
    if acts_here:
        you.task = party.phase.task(party, seat.name)
    if acts_here or devices.delivery_of(party, seat) == "page":
        is_choosing = acts_here and party.phase.is_choosing
        heard, sees_everyone = Heard.by(party), seat.name in party.told.dead and sees_roles(party, seat)
        you.secret = secret_view(party.dealt, seat.name, heard, is_choosing=is_choosing, sees_everyone=sees_everyone)


def _add_turn(you: PhoneView, room: Room, screen: Screen, device: devices.Device) -> None:
    party, name = room.party, room.open_turn_on(screen)
    if device.turns is None:
        you.task = party.phase.shared_task(party)
        you.may_look_again = _may_look_again(party, device)
        return
    is_open = name is not None
    you.turn = TurnView(device.turns.names[0], is_open, least_stay(room, is_open=is_open), device.turns.is_second_look)
    if name is not None:
        you.task = party.phase.task(party, name) or Task("clue")  # a turn with nothing to do is for reading
        you.secret = secret_view(party.dealt, name, Heard.by(party), is_choosing=party.phase.is_choosing)


def _add_roles_for_the_dead(you: PhoneView, party: Party, device: devices.Device) -> None:
    """A shared phone is like any other of the dead's once nobody on it is alive (T3)."""
    if device.seats and sees_roles(party, device.seats[0]):
        you.secret = roles_view(party.dealt, device.seats[0].name, Heard.by(party))


def _profile(words: Catalogue, profile: Profile) -> ProfileView:
    level, title = profile.career.level, words.title(profile.title)
    xp = profile.career.xp, xp_for(level), xp_for(level + 1)
    return ProfileView(profile.name, profile.face, level, title, *xp, profile.id, profile.respelled)


def _may_look_again(party: Party, device: devices.Device) -> list[str]:
    if not (party.phase.repeats_secrets and device.is_passed_round) or device.turns:
        return []
    living = party.living
    return [seat.name for seat in device.seats if seat.name in living]
