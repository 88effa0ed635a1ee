"""Every frame for every page is made here."""

from collections.abc import Collection
from typing import NamedTuple

import msgspec

from narrator.locales.catalogue import Catalogue
from narrator.party import faults
from narrator.party.room import Room
from narrator.party.screens.presence import Screen
from narrator.party.seats.devices import device, holder_of
from narrator.party.views.phone import phone_view
from narrator.party.views.public import public_view
from narrator.party.views.tv import tv_view
from narrator.rules import play

_encode = msgspec.json.Encoder().encode


class Frame(NamedTuple):
    """One viewer's whole view. Each part is JSON."""

    now: bytes
    room: bytes
    you: bytes

    @property
    def whole(self) -> bytes:
        return b'{"now":%b,"room":%b,"you":%b}' % self


class Frames:
    """Remembers what each screen was last sent. Sending it again would give away that something hidden had happened."""

    def __init__(self) -> None:
        self._sent: dict[Screen, tuple[bytes, bytes]] = {}
        self._public: dict[Catalogue, bytes] = {}  # `room`, as last built in each language

    def news_for(
        self, room: Room, screens: Collection[Screen], choosers: Collection[Screen] = ()
    ) -> list[tuple[Screen, Frame]]:
        """The frame for each of these screens whose view has changed.

        Name `choosers` if their picks, votes or asides are all that has happened: most views then need not be built.
        """
        words_of = {screen: room.words_for(screen) for screen in screens}
        public = {words: _encode(public_view(room, words)) for words in set(words_of.values())}
        if choosers and public == self._public:
            screens = _affected_by_choices(room, screens, choosers)
        self._public = public
        frames, now = [], _encode(room.now)
        for screen in screens:
            with faults.contained(room):
                you = _encode(tv_view(room, screen) if screen.page == "tv" else phone_view(room, screen))
                view = public[words_of[screen]], you
                if self._sent.get(screen) != view:
                    self._sent[screen] = view
                    frames.append((screen, Frame(now, *view)))
        return frames

    def forget(self, screen: Screen) -> None:
        self._sent.pop(screen, None)


def _affected_by_choices(room: Room, screens: Collection[Screen], choosers: Collection[Screen]) -> list[Screen]:
    """The TVs, the choosers' own screens, and those of the players who are shown their picks."""
    party = room.party
    players = party.seats if party.is_playing else []
    names = {seat.name for screen in choosers for seat in device(party, screen.device).seats}
    seeing = (seat for seat in players if names.intersection(play.choices_seen_by(party.dealt, seat.name)))
    phones = {holder_of(party, seat) for seat in seeing}
    return [screen for screen in screens if screen.page == "tv" or screen in choosers or screen.device in phones]
