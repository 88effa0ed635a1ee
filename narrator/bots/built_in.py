"""The bots that a host adds. Each is a phone inside the server: it sees its seat's view, and taps like any other."""

import secrets
from random import Random

import msgspec

from narrator.bots import View
from narrator.bots.player import next_tap
from narrator.party import actions, dispatch, faults
from narrator.party.room import Room
from narrator.party.screens.presence import Screen
from narrator.party.views.phone import phone_view
from narrator.party.views.public import public_view

_THINKING = (1.5, 6.0)
_ACTIONS = actions.Ready | actions.Pick | actions.Vote | actions.Talk | actions.ReadyToVote


class BuiltInBots:
    """They keep nothing but the moment at which each wakes, so after a restart they carry on from their views."""

    def __init__(self, seed: int | None = None) -> None:
        self._seed = secrets.randbits(64) if seed is None else seed
        self.screens: dict[str, Screen] = {}  # by name
        self._phase_id: int | None = None
        self._asleep: dict[str, float] = {}  # until when, in party time
        self._looked_at: object = None

    def play(self, room: Room) -> bool:
        """Make every tap that is due. Returns whether there was one."""
        self._connect(room)
        has_tapped = False
        while self.screens and room.party.is_playing and not room.party.paused:
            self._wake(room)
            # A bot looks again only when there is something new to see.
            state = room.party.game, msgspec.json.encode(room.party.phase), room.party.phase_id, len(self._asleep)
            if state == self._looked_at:
                break
            self._looked_at = state
            has_tapped |= self._tap(room)
        return has_tapped

    def seconds_to_next(self, room: Room) -> float | None:
        is_due = self._asleep and room.party.is_playing and not room.party.paused
        return max(0.0, min(self._asleep.values()) - room.now) if is_due else None

    def _connect(self, room: Room) -> None:
        devices = {seat.name: seat.device for seat in room.party.seats if seat.device and seat.is_built_in_bot}
        for name in self.screens.keys() - devices.keys():
            room.presence.remove(self.screens.pop(name), room.uptime, is_known=False)
        for name, device in devices.items():
            if name not in self.screens:
                self.screens[name] = Screen("phone", device)
                room.presence.add(self.screens[name])

    def _wake(self, room: Room) -> None:
        """How long a bot thinks is drawn from its name and the phase alone, so it says nothing of its role."""
        party = room.party
        if party.phase_id != self._phase_id:
            is_thinking = party.phase.is_choosing or party.phase.kind == "cards"
            delays = {name: self._chance("delay", party.phase_id, name).uniform(*_THINKING) for name in self.screens}
            self._asleep = {name: room.now + room.span(delay) for name, delay in delays.items() if is_thinking}
            self._phase_id = party.phase_id
        self._asleep = {name: moment for name, moment in self._asleep.items() if moment > room.now}

    def _tap(self, room: Room) -> bool:
        party = room.party
        phase_id, has_tapped = party.phase_id, False
        public: View = msgspec.to_builtins(public_view(room, room.words))
        for name, screen in self.screens.items():
            if name in self._asleep or room.party.phase_id != phase_id:
                continue
            with faults.contained(room):
                chance = self._chance("choice", phase_id, name, party.statements_made)
                if tap := next_tap(public, msgspec.to_builtins(phone_view(room, screen)), chance):
                    dispatch.act(room, screen, secrets.token_hex(4), phase_id, msgspec.convert(tap, _ACTIONS))
                    has_tapped = True
        return has_tapped

    def _chance(self, *about: object) -> Random:
        return Random(str((self._seed, *about)))
