"""`you.host`: the host's extras, which hold no secret of the game (V37)."""

from collections.abc import Iterator

from narrator.party.narration.voicing import sound_of
from narrator.party.room import Room
from narrator.party.screens.presence import Screen
from narrator.party.seats.delivery import has_missed_secret, is_held, needs_secrets
from narrator.party.seats.devices import delivery_of
from narrator.party.state import Seat
from narrator.party.views.cast import casting_view
from narrator.party.views.profiles import requests_to_answer
from narrator.party.views.shapes.host import DeliveryView, HostView, PairingView
from narrator.party.views.shapes.room import NoticeView


def host_view(room: Room, screen: Screen) -> HostView:
    party = room.party
    seats = [seat for seat in party.seats if not seat.left]
    may_text = party.sms.covers(party.host)
    sees_numbers = may_text and room.holds_shared_phone(screen)
    return HostView(
        requests=requests_to_answer(room, screen),
        voices=room.voice.voices if room.voice else ("none",),
        pairing=PairingView(
            room.has_key(screen), room.tv_codes.are_shown(room.uptime), len(room.tvs_paired_under(screen))
        ),
        casting=casting_view(party),
        last_roster=party.last_roster,
        spoken={seat.name: sound_of(room, seat) for seat in seats if seat.device is None},
        sms="off" if not room.outbox.is_set_up else "ready" if may_text else "unapproved",
        deliveries=[_delivery(room, seat, sees_number=sees_numbers) for seat in seats if party.way.is_at_table],
        warnings=[NoticeView(code, room.words_for(screen).text(f"warning.{code}")) for code in _sound_warnings(room)],
        leaving=party.untold_departures,
    )


def _delivery(room: Room, seat: Seat, *, sees_number: bool) -> DeliveryView:
    party, text = room.party, seat.sms
    return DeliveryView(
        name=seat.name,
        by=delivery_of(party, seat),
        number=text.number if sees_number else None,
        language=seat.language,
        status=text.status,
        test=text.is_test,
        held=is_held(room, seat),
        missed=has_missed_secret(room, seat),
        can_repeat=needs_secrets(party, seat) and party.phase.repeats_secrets,
    )


def _sound_warnings(room: Room) -> Iterator[str]:
    settings = room.party.settings
    if room.party.way.is_at_table and not (room.can_speak and settings.volume):
        yield "no_voice"
    if room.voice and "no_language" in room.voice.problems:
        yield "no_language"
    if settings.output == "tv" and room.sound_screen is None:
        yield "no_tv"
