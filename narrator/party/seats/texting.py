"""The game master's choice of how each player gets secrets, and the actions that send a text."""

from narrator.party import actions
from narrator.party.narration.queue import announce
from narrator.party.room import Room
from narrator.party.screens.presence import Screen
from narrator.party.seats.delivery import has_missed_secret, needs_secrets, send_secret
from narrator.party.seats.devices import delivery_of
from narrator.party.state import Delivery, Party, Seat
from narrator.refusal import Refused
from narrator.sms.numbers import read_number


def allow(room: Room, screen: Screen, _: actions.AllowSms) -> None:
    if not room.has_key(screen):
        raise Refused("needs_key")
    if not room.outbox.is_set_up:
        raise Refused("sms_off")
    if room.party.host is None:
        raise Refused("not_seated")
    room.party.sms.device = room.party.host


def choose_delivery(room: Room, _: Screen, action: actions.Deliver) -> None:
    """At any time. Choosing the same again says that all is well, which clears the alert."""
    party = room.party
    seat = party.seat_named(action.name)
    if not party.way.is_at_table:
        raise Refused("not_now")
    if action.by == "page" and seat.device in (None, party.host):
        raise Refused("no_phone", name=seat.name)
    was_by, number = delivery_of(party, seat), seat.sms.number
    if action.by == "sms" and (action.number or was_by != "sms"):
        number = _free_number(room, seat, action.number or number or "")
    seat.delivery = action.by
    if (action.by, number) != (was_by, seat.sms.number):
        _reroute(room, seat, number, was_by=was_by)
    elif seat.sms.status != "sending" or has_missed_secret(room, seat):
        seat.sms.clear()


def _free_number(room: Room, seat: Seat, typed: str) -> str:
    party = room.party
    room.outbox.check_allowed(party.sms, party.host)
    number = read_number(typed)
    for other in party.present:
        if other is not seat and other.sms.number == number and other.delivery == "sms":
            raise Refused("number_taken", name=other.name)
    return number


def _reroute(room: Room, seat: Seat, number: str | None, *, was_by: Delivery) -> None:
    was_owed = seat.sms.is_owed or was_by == "sms"  # what went to the old number may have reached a stranger
    seat.sms.clear()
    seat.sms.number = number
    if not needs_secrets(room.party, seat):
        return
    seat.sms.is_owed = was_owed and seat.delivery != "page"
    if seat.delivery != "pass":  # or the game master could have anyone's secrets sent to a phone in their pocket
        announce(room.party, "rerouted", seat.name)
        room.post_notice("rerouted", name=seat.name)


def _texted_seat(party: Party, name: str) -> Seat:
    seat = party.seat_named(name)
    if delivery_of(party, seat) != "sms":
        raise Refused("not_by_sms", name=name)
    if seat.sms.status == "sending":
        raise Refused("sms_sending", name=name)
    return seat


def send_test(room: Room, _: Screen, action: actions.SmsTest) -> None:
    party, seat = room.party, _texted_seat(room.party, action.name)
    room.outbox.post(party.sms, party.host, seat.sms, room.words_in(seat.language).text("sms.test"), is_test=True)


def resend(room: Room, _: Screen, action: actions.SmsResend) -> None:
    party = room.party
    if not party.phase.repeats_secrets:
        raise Refused("not_now")
    party.dealt.check_living(action.name)
    send_secret(room, _texted_seat(party, action.name))
