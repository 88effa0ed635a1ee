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
from narrator.party.seats.devices import Device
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
    party, words = room.party, room.words_for(screen)
    device = devices.device(party, screen.device)
    seat, notice = device.owner, room.private_notices.get(device.id)
    you = PhoneView(
        status=_status(room, screen, device),
        name=seat.name if seat else None,
        spoken=sound_of(room, seat) if seat else None,
        language=words.language,
        profile=_profile(words, room.profiles.get(seat.profile) if seat else room.profile_of(screen)),
        notice=words.text(f"notice.{notice.code}") if notice and notice.until > room.uptime else None,
        seats=[SeatView(held.name, sound_of(room, held)) for held in party.seats if held.phone == device.id],
        watches=seat is not None and seat.watches,
    )
    if you.status == "replaced":
        return you
    you.evening = evening_view(room, screen)
    you.host = host_view(room, screen) if room.is_host(screen) else None
    if not _is_in_the_game(party, seat):
        _add_claim(you, room, screen, seat)
        you.requests = [] if you.host else requests_to_answer(room, screen)
    you.sharers = [_sharer(room, screen, sharer) for sharer in party.sharers_of(device.id)]
    if party.is_playing and device.is_passed_round:
        _add_turn(you, room, screen, device)
        _add_roles_for_the_dead(you, party, device)
    elif seat and _is_in_the_game(party, seat):
        _add_own_seat(you, party, seat)
    if you.secret and you.secret.everyone:
        you.secret.last_night = last_night_view(words, party)
    you.prophecy = prophecy_view(room, words, device)
    you.epitaphs = _epitaphs(party, device)
    return you


def _is_in_the_game(party: Party, seat: Seat | None) -> bool:
    """Alive or dead, in one that is being played."""
    return party.is_playing and seat in party.seats


def _status(room: Room, screen: Screen, device: Device) -> PhoneStatus:
    party, seat = room.party, device.owner
    if room.presence.is_replaced(screen):
        return "replaced"
    if device.is_passed_round:
        return "shared"
    is_seated = seat in party.seats
    if (seat is None or (is_seated and party.is_in_lobby)) and party.request_of(device.id, seat):
        return "asking"
    if seat is None:
        return "stranger"
    return "seated" if is_seated else "waiting" if seat in party.next_seats else "audience"


def _profile(words: Catalogue, profile: Profile | None) -> ProfileView | None:
    if profile is None:
        return None
    level, title = profile.career.level, words.title(profile.title)
    xp = profile.career.xp, xp_for(level), xp_for(level + 1)
    return ProfileView(profile.name, profile.face, level, title, *xp, profile.id, profile.respelled)


def _sharer(room: Room, screen: Screen, seat: Seat) -> SharerView:
    sharer = SharerView(seat.id, seat.name, _profile(room.words_for(screen), room.profiles.get(seat.profile)))
    if not _is_in_the_game(room.party, seat):
        _add_claim(sharer, room, screen, seat)
    return sharer


def _add_claim(you: PhoneView | SharerView, room: Room, screen: Screen, seat: Seat | None) -> None:
    """The request that this person is waiting on, or else the profiles that might be theirs."""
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


def _add_turn(you: PhoneView, room: Room, screen: Screen, device: Device) -> None:
    party, name = room.party, room.open_turn_on(screen)
    if device.turns is None:
        you.task = party.phase.shared_task(party)
        if party.phase.repeats_secrets:
            living = party.living
            you.may_look_again = [seat.name for seat in device.seats if seat.name in living]
        return
    is_open = name is not None
    you.turn = TurnView(device.turns.names[0], is_open, least_stay(room, is_open=is_open), device.turns.is_second_look)
    if name is not None:
        you.task = party.phase.task(party, name) or Task("clue")  # a turn with nothing to do is for reading
        you.secret = secret_view(party.dealt, name, Heard.by(party), is_choosing=party.phase.is_choosing)


def _add_roles_for_the_dead(you: PhoneView, party: Party, device: Device) -> None:
    """Once nobody on a shared phone is alive, it shows the roles as a dead player's own phone would (T3)."""
    if device.seats and sees_roles(party, device.seats[0]):
        you.secret = roles_view(party.dealt, device.seats[0].name, Heard.by(party))


def _epitaphs(party: Party, device: Device) -> list[OwnEpitaph]:
    """Those that this phone may change now: its owner's, and those of the players on it who have no phone."""
    seats = [device.owner, *(held for held in device.seats if held.device is None)]
    return [OwnEpitaph(seat.name, seat.epitaph) for seat in seats if seat and not _is_in_the_game(party, seat)]
