"""`you` on a TV."""

from zlib import crc32

from narrator.audio.pieces import PIECES
from narrator.party import timers
from narrator.party.evening.standings import standings
from narrator.party.narration.music import piece_for
from narrator.party.phases.vote import Vote
from narrator.party.room import Room
from narrator.party.screens.presence import Screen
from narrator.party.views.evening import evening_view
from narrator.party.views.host import host_view
from narrator.party.views.profiles import deleted_profiles
from narrator.party.views.shapes.tv import (
    ClipView,
    EffectView,
    FameView,
    HallEntry,
    JoinView,
    MusicView,
    ReactionView,
    SoundView,
    StandingView,
    TvView,
    Wifi,
)
from narrator.profiles.profile import Profile
from narrator.rules.roles import Side


def tv_view(room: Room, screen: Screen) -> TvView:
    party = room.party
    return TvView(
        language=room.words.language,
        join=_join(room, screen),
        voted=party.phase.voters(party) if isinstance(party.phase, Vote) else [],
        host=host_view(room, screen) if room.is_host(screen) else None,
        evening=evening_view(room, screen),
        code=room.code_on(screen),
        wants_click=party.settings.output == "tv" and room.sound_screen is None,
        sound=sound_view(room) if room.sound_screen is screen else None,
        fame=_fame(room) if party.is_in_lobby or party.told.outcome else None,
        reactions=[ReactionView(sent.id, sent.kind, sent.name) for sent in room.flying_reactions],
        deleted=deleted_profiles(room) if room.has_key(screen) else [],
    )


def _join(room: Room, screen: Screen) -> JoinView:
    join_addresses, party = room.join_addresses, room.party
    is_deserted = party.is_in_lobby and all(seat.bot for seat in party.seats)
    return JoinView(
        url=room.join_url,
        qr=f"/qr/join.svg?{crc32(room.join_url.encode()):x}",  # a new address must not find the old code cached
        wifi=Wifi(join_addresses.wifi, f"/qr/wifi.svg?{join_addresses.wifi_stamp}") if join_addresses.wifi else None,
        hint=is_deserted and room.uptime - room.evening_began >= room.span(timers.JOIN_HINT),
        addresses=join_addresses.addresses if room.has_key(screen) else (),
    )


def sound_view(room: Room) -> SoundView:
    speech = room.party.speech
    caption, effect = speech.caption, speech.effect
    return SoundView(
        ambience=room.party.phase.ambience if room.has_sounds else None,
        effect=EffectView(*effect) if effect and room.has_sounds else None,
        clip=ClipView(caption.id, f"/clips/{caption.clip}") if caption and caption.clip else None,
        hushes=speech.hushes,
        volume=room.party.settings.volume,
        music=_music(room) if room.has_sounds and room.party.settings.music else None,
    )


def _music(room: Room) -> MusicView | None:
    party = room.party
    name = piece_for(party.phase, party.timer, party.told, is_paused=bool(party.paused))
    return MusicView(name, PIECES[name].loops, PIECES[name].fade_out, party.settings.music) if name else None


def _fame(room: Room) -> FameView:
    tonight = sorted(standings(room), key=lambda row: (-row.wins, row.games))
    return FameView(
        tonight=[StandingView(row.name, row.face, row.games, row.wins) for row in tonight],
        hall=[_hall_entry(room, profile) for profile in room.profiles.hall],
        sides={side: room.history.wins[side] for side in Side},
    )


def _hall_entry(room: Room, profile: Profile) -> HallEntry:
    career = profile.career
    return HallEntry(profile.name, profile.face, career.level, room.words.title(profile.title), career.wins, career.xp)
