"""A guest's own name, face, spoken name, language, epitaph and title."""

from typing import Literal

from narrator.locales.languages import installed
from narrator.locales.spoken_names import pronounceable
from narrator.names import clean_text, find_name
from narrator.party import actions
from narrator.party.evening import standings
from narrator.party.narration.voicing import sound_of
from narrator.party.phases.lobby import Lobby
from narrator.party.room import Room
from narrator.party.screens.presence import Screen
from narrator.party.seats.appearances import keep_appearance
from narrator.party.seats.joining import free_name, names_in_use
from narrator.party.seats.profiles import namesakes, seat_playing_as
from narrator.party.state import Party, Seat
from narrator.profiles.profile import Profile
from narrator.refusal import Refused
from narrator.story.beat import Beat
from narrator.story.epitaph import LONGEST_EPITAPH


def own_profile(room: Room, screen: Screen, name: str | None = None) -> Profile:
    """The profile to change. Refused while any seat is playing as it, even on another of the guest's devices."""
    profile = room.profile_of(screen, name)
    if profile is None:
        raise Refused("no_profile")
    _check_not_playing(room.party, seat_playing_as(room.party, profile))
    return profile


def _check_not_playing(party: Party, seat: Seat | None) -> None:
    if seat in party.seats and party.is_playing:
        raise Refused("in_game")


def _note_appearance(room: Room, seat: Seat) -> None:
    keep_appearance(room.party, seat)
    standings.note_appearance(room, seat)


def _keep_choice(room: Room, seat: Seat, field: Literal["face", "respelled", "epitaph"]) -> None:
    """Only this field goes to the profile: the seat's face may be a substitute for one that was taken."""
    if profile := room.profiles.get(seat.profile):
        setattr(profile, field, getattr(seat, field))
        room.profiles.save(profile)
    _note_appearance(room, seat)


def _seat_meant(room: Room, screen: Screen, name: str | None) -> Seat:
    """The screen's own seat, or the named one if it has no phone of its own and this screen may speak for it."""
    if name is None:
        return room.own_seat(screen)
    seat = room.party.seat_named(name)
    if not (room.is_host(screen) or seat.shares == screen.device):
        raise Refused("not_host")
    if seat.device not in (None, screen.device):
        raise Refused("has_phone", name=seat.name)
    return seat


def change_face(room: Room, screen: Screen, action: actions.Face) -> None:
    seat = _seat_meant(room, screen, action.name)
    if seat in room.party.seats:
        room.party.during(Lobby)
    if any(other.face == action.face for other in room.party.next_seats if other is not seat):
        raise Refused("face_taken")
    seat.face = action.face
    _keep_choice(room, seat, "face")


def respell(room: Room, screen: Screen, action: actions.Respell) -> None:
    room.party.during(Lobby)
    seat = _seat_meant(room, screen, action.name)
    sound = pronounceable(room.words, action.spoken)
    if sound is None and action.spoken.strip():
        raise Refused("unsayable")
    for other in room.party.seats:
        if sound and other is not seat and find_name(sound, [sound_of(room, other) or ""]):
            raise Refused("sounds_taken", name=other.name)
    seat.respelled = sound
    _keep_choice(room, seat, "respelled")
    _say_name(room, seat)


def hear(room: Room, screen: Screen, action: actions.Hear) -> None:
    room.party.during(Lobby)
    _say_name(room, _seat_meant(room, screen, action.name))


def _say_name(room: Room, seat: Seat) -> None:
    if (beat := Beat("lobby.name", seat.name)) not in room.party.speech.queue:
        room.party.say(beat)


def change_language(room: Room, screen: Screen, action: actions.Language) -> None:
    seat = room.party.seat_named(action.name)
    if not (room.is_host(screen) or seat.phone == screen.device):
        raise Refused("not_host")
    if action.language is not None and action.language not in installed():
        raise Refused("no_such_language")
    seat.language = action.language


def change_epitaph(room: Room, screen: Screen, action: actions.Epitaph) -> None:
    party, seat, epitaph = room.party, _seat_meant(room, screen, action.name), action.epitaph
    _check_not_playing(party, seat)
    if isinstance(epitaph, str):
        epitaph = clean_text(epitaph, LONGEST_EPITAPH)
        if epitaph is None:
            raise Refused("epitaph_too_long", most=LONGEST_EPITAPH)
        if epitaph and not party.settings.epitaphs:
            raise Refused("epitaphs_off")
    seat.epitaph = epitaph or None
    _keep_choice(room, seat, "epitaph")


def wear(room: Room, screen: Screen, action: actions.Wear) -> None:
    profile = own_profile(room, screen, action.name)
    if action.title is not None and action.title not in profile.career.titles:
        raise Refused("title_not_earned")
    profile.worn = action.title
    room.profiles.save(profile)


def rename(room: Room, screen: Screen, action: actions.Rename) -> None:
    party = room.party
    if action.player is not None or party.seat_of(screen.device):
        seat: Seat | None = _seat_meant(room, screen, action.player)
        profile = room.profiles.get(seat.profile) if seat else None
        _check_not_playing(party, seat)
    else:
        profile = own_profile(room, screen)
        seat = seat_playing_as(party, profile)
    name = free_name(action.name, names_in_use(party, but=seat) if seat else [])
    # Only its owner's phone may rename a profile that has a career.
    if profile and (screen.device in profile.devices or not profile.career.xp):
        profile.name = name
        room.profiles.save(profile)
    if seat:
        rename_seat(room, seat, name)


def rename_seat(room: Room, seat: Seat, name: str) -> None:
    """A seat keeps the name that it was dealt under until the lobby, and for good if another has the new one."""
    party, seat.next_name = room.party, None
    if name == seat.name or find_name(name, names_in_use(party, but=seat)):
        return
    if party.is_in_lobby or seat in party.waiting:
        party.forget_name(seat.name)
        seat.name = name
        _note_appearance(room, seat)
    else:
        seat.next_name = name


def not_me(room: Room, screen: Screen, action: actions.NotMe) -> None:
    seat = room.seat_on_phone(screen, action.name) or room.own_seat(screen)
    if profile := room.profiles.get(seat.profile):
        profile.strangers |= {other.id for other in namesakes(room, seat)}
        room.profiles.save(profile)
