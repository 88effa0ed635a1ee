"""What the speaker is told. Like any viewer, it is given only what is public."""

from collections.abc import Iterator

from narrator.audio.messages import Ambience, Configure, Effect, Hush, Music, Order, Prepare, Say
from narrator.party import timers
from narrator.party.afterlife.burial import unread_epitaphs
from narrator.party.lobby.cast import cast_in_use
from narrator.party.narration.music import piece_for
from narrator.party.narration.voicing import gapped_line, spoken_line, spoken_name
from narrator.party.room import Room
from narrator.party.state import Party
from narrator.story.beat import SILENT, Beat
from narrator.story.forecast import ANYONE, forecast
from narrator.story.lesson import lesson
from narrator.story.wording import Draw

# The voice gives a line up before the server would, so that only a process that has really hung is restarted.
_RENDER_PATIENCE = timers.VOICE_PATIENCE - 1.5
_GREETINGS_AHEAD = 3


class VoiceOrders:
    """Turns changes in the room into orders for one run of the voice process."""

    def __init__(self, room: Room) -> None:
        speech = room.party.speech
        self._hushes, self._effect = speech.hushes, speech.effect
        self._standing: dict[type[Order], Order] = {}
        self._outlook: object = None

    def orders(self, room: Room) -> list[Order]:
        party, speech, settings = room.party, room.party.speech, room.party.settings
        aloud = room.sound_screen is None
        diction = room.words.about.diction(settings.narrator)
        orders = self._if_new(
            Configure(settings.voice, settings.pace, settings.volume, aloud, settings.music, diction, room.sound_device)
        )
        if speech.hushes != self._hushes:
            orders.append(Hush())
        if speech.asked and not party.paused:
            line = spoken_line(room, speech.asked.draw, speech.asked.beat)
            orders += self._if_new(Say(speech.asked.id, line, _RENDER_PATIENCE))
        if speech.effect and speech.effect != self._effect:
            orders.append(Effect(speech.effect[1]))
        self._hushes, self._effect = speech.hushes, speech.effect
        orders += self._if_new(Music(piece_for(party.phase, party.timer, party.told, is_paused=bool(party.paused))))
        return orders + self._if_new(Ambience(party.phase.ambience))

    def preparation(self, room: Room) -> list[Order]:
        """The lines to render ahead. Kept out of `orders`: it is slower, and can wait until the frames have gone."""
        party = room.party
        if not room.can_speak:
            return []
        voiced = [(seat.name, seat.respelled, seat.face, seat.left, seat.epitaph) for seat in party.seats]
        outlook = (
            party.phase_id,
            party.speech.lines,
            len(party.speech.queue),
            party.speech.asked is None,
            voiced,
            party.settings,
            cast_in_use(party),
        )
        if outlook == self._outlook:
            return []
        self._outlook = outlook
        lines = (
            gapped_line(room, draw, beat) if beat.name == ANYONE else spoken_line(room, draw, beat)
            for draw, beat in expected_lines(party)
        )
        names = (spoken_name(room, seat.name) for seat in party.seats if not seat.left)
        return self._if_new(Prepare(tuple(dict.fromkeys(lines)), tuple(filter(None, names))))

    def _if_new(self, order: Order) -> list[Order]:
        if self._standing.get(type(order)) == order:
            return []
        self._standing[type(order)] = order
        return [order]


def expected_lines(party: Party) -> Iterator[tuple[Draw, Beat]]:
    deck, settings, cast = party.speech.deck.copy(), party.settings, cast_in_use(party)
    called = party.turns.get(party.shared_phone or "")
    turns = [Beat("turn", name) for name in called.names[1:]] if called else []
    greetings = [Beat("lobby.greet", ANYONE)] * _GREETINGS_AHEAD
    opening = greetings + lesson(settings.rule_set, cast, settings.mode)[:1] if party.is_in_lobby else []
    for beat in [*_public_part_of_the_queue(party), *turns, *opening]:
        if beat.key != SILENT:
            yield deck.draw(beat.key, settings.rules), beat
    yield from forecast(deck, settings.rule_set, cast, shared=party.way.has_one_phone, scene=party.phase.scene)
    draw = party.speech.deck.copy().draw("epitaph", settings.rules)
    yield from ((draw, beat) for beat in unread_epitaphs(party))


def _public_part_of_the_queue(party: Party) -> Iterator[Beat]:
    """In a telling, only as far as the next fact, or the answer to a lead-in."""
    line = party.speech.asked or party.speech.caption
    before = line.beat if line else Beat(SILENT)
    for beat in party.speech.queue:
        is_untold = beat.fact or before.pause or (party.speech.asked and party.speech.asked.beat.fact)
        if party.phase.is_telling and is_untold:
            return
        yield (before := beat)
