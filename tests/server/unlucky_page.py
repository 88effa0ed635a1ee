"""A page of the chaos run, and what can befall its connection."""

import time
from contextlib import suppress

from tests.server.audit import Tap
from tests.support.wire import Dropped, Wire

MISHAPS = ("drop", "freeze", "reload", "duplicate", "late duplicate")
LONGEST_ABSENCE = 0.1  # seconds
AFTER_A_REFUSAL = 0.02


class UnluckyPage(Wire):
    """Like the real page: one tap at a time, sent again after every reconnection until it is answered."""

    is_frozen = False

    def __init__(self, server, label, **options):
        super().__init__(server, label, opened=0, patches=True, **options)
        self.holds = set()  # the players whose secrets it may be shown, by the run's own reckoning
        self.taps, self.pending, self.idle_view = [], None, None
        self.back_at = self.next_tap_at = 0

    def _receive(self, packet):
        if not self.is_frozen:
            super()._receive(packet)

    @property
    def is_settled(self):
        return self.is_open and not (self.pending or self.back_at)

    def insist(self, kind, **fields):
        """Between games, where nothing is being tested. A starved machine can miss a ping even there."""
        frame = self.tap(kind, **fields)
        for _ in range(20):
            try:
                reply = self.reply(self.send("act", frame))
            except Dropped:
                self.connect()
                continue
            if reply["ok"]:
                return
            assert reply["code"] == "slow_down", reply
            time.sleep(0.2)
        raise AssertionError(f"{kind} never got through")

    def transmit(self, tap):
        with suppress(Dropped):
            tap.numbers.append(self.send("act", tap.frame))

    def make(self, action, view):
        frame = self.tap(action["type"]) | {"phase": view["room"]["phase"]["id"], "action": action}
        self.pending = Tap(frame, view)
        self.taps.append(self.pending)
        self.transmit(self.pending)
        return self.pending

    def look_for_answer(self):
        replies = [self._acks[number] for number in self.pending.numbers if self._acks.get(number)]
        if replies:
            self.pending.is_acknowledged = any(reply["ok"] for reply in replies)
            turn = self.you.get("turn")
            least_stay = turn["wait"] if turn and not self.pending.is_choice else 0
            self.next_tap_at = time.monotonic() + (least_stay if self.pending.is_acknowledged else AFTER_A_REFUSAL)
            self.pending = None

    def come_back(self):
        old = self.socket
        if not self.is_frozen:  # or else the server has not heard that this one is gone
            self.drop()
        self.socket, self.is_frozen, self.back_at = None, False, 0
        try:
            self.connect()
        finally:
            with suppress(OSError):
                old.abort()
        if self.pending:
            self.transmit(self.pending)

    def suffer(self, mishap, chance):
        """False if there was nothing to repeat."""
        if mishap.endswith("duplicate"):
            earlier = [tap for tap in self.taps if tap.is_acknowledged][-3:] if "late" in mishap else [self.pending]
            tap = chance.choice(earlier or [None])
            if tap:
                self.transmit(tap)
            return tap is not None
        self.back_at = time.monotonic() + chance.uniform(0, LONGEST_ABSENCE)
        if mishap == "freeze":
            self.is_frozen = True
            return True
        self.drop()
        if mishap == "reload":
            self.auth["opened"] += 1
            self.pending = None
        return True
