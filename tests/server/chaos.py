"""Games in every way of playing on a real server, while phones and the server itself are mistreated.

The seed fixes the deal and the odds. Real clocks decide the rest, so no two runs are quite alike.
"""

import time
from collections import Counter
from contextlib import suppress
from random import Random

from narrator.records.reader import read_record
from narrator.records.replay import replay
from tests.server.audit import check_choices, check_entries, check_frames, check_view_shows
from tests.server.buttons import situation_of
from tests.server.guests import Guests
from tests.server.seating import seat_party
from tests.server.unlucky_page import MISHAPS, UnluckyPage
from tests.support.server import Server
from tests.support.wire import Dropped

SPEED = 200  # a night lasts 0.45 s
MISHAP_RATE = 0.1  # for each tap, and for each page in each phase
LONGEST_PHASE = 120  # seconds
BETWEEN_LOOKS = 0.004


class Chaos:
    """Use it in a `with`, which ends its server."""

    def __init__(self, folder, seed):
        self.server, self.chance, self.figures = Server(folder, speed=SPEED, seed=seed), Random(seed), Counter()
        self.situations = {}  # a tap of each kind in each kind of view, for `check_buttons`
        self.roles_dealt = set()
        self.tv = UnluckyPage(self.server, "tv", page="tv", keyed=True)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.server.kill()

    def play(self, way, rules, players, cast="classic"):
        """One whole game. Raises AssertionError if it does not end, loses a tap or leaks."""
        self._deal(way, rules, players, cast)
        self._play_to_the_end()
        self._check()
        self.figures.update([f"games: {way}", f"games: {cast} cast"])

    def _deal(self, way, rules, players, cast):
        chance = self.chance
        self.tv.insist("new_evening")
        del self.tv.frames[:-1]
        phones = seat_party(self.server, way, rules, players, cast, chance)
        self.pages, self._dead_phones, self._taps, self._guests = [*phones, self.tv], [], [], Guests(chance)
        self._first_phase = phones[0].room["phase"]["id"] + 1
        phones[0].insist("start")
        self._names = [player["name"] for player in phones[0].room["players"]]
        self._leavers = chance.sample(self._names, chance.choice([1, 1, 2]))
        events = [self._kill_server, self._kill_phone, *[self._leave] * len(self._leavers)]
        events += [self._move_a_seat] * 2 * (way == "mixed")
        moments = [("tap", 6 * players), ("phase", 12)]
        self._events = [
            (counted, chance.randrange(most), event) for event in events for counted, most in [chance.choice(moments)]
        ]

    def _play_to_the_end(self):
        phase, deadline = None, 0
        while True:
            room = max((page.room for page in self.pages), key=lambda room: room["phase"]["id"])
            if room["phase"]["id"] != phase:
                phase, deadline = room["phase"]["id"], time.monotonic() + LONGEST_PHASE
                for page in self.pages:
                    self._tempt_fate(page)
                self._let_happen("phase", phase - self._first_phase)
            assert time.monotonic() < deadline, f"the game is stuck: {[page.frames[-1] for page in self.pages]}"
            for page in self.pages[:]:
                self._attend_to(page)
            if all(page.is_settled and page.room["phase"]["kind"] == "finale" for page in self.pages):
                if not any(event == self._kill_server for _, _, event in self._events):
                    return
                self._events = []
                self._kill_server()
            time.sleep(BETWEEN_LOOKS)

    def _attend_to(self, page):
        if page not in self.pages:
            return
        if page.back_at or not page.is_open:
            if time.monotonic() >= page.back_at:
                with suppress(Dropped):
                    page.come_back()
            return
        if page.pending:
            page.look_for_answer()
        view = page.frames[-1]
        if page.pending or view is page.idle_view or time.monotonic() < page.next_tap_at:
            return
        if page.taps:
            check_view_shows(view, page.taps[-1])
        if action := self._guests.next_action(page, view):
            self._tap(page, action, view)
        else:
            page.idle_view = view

    def _tap(self, page, action, view):
        if action["type"] == "move_seat":
            for other in self.pages + self._dead_phones:
                if action["to"] in (other.label, *other.holds):
                    other.holds.add(action["name"])
        tap = page.make(action, view)
        self._taps.append(tap)
        self.situations.setdefault(situation_of(tap), tap)
        self._echo_what_was_changed(page)
        self._tempt_fate(page)
        self._let_happen("tap", len(self._taps))

    def _echo_what_was_changed(self, page):
        """The one duplicate that would do harm if it counted: an old choice, arriving after a newer tap."""
        earlier = page.taps[-2] if len(page.taps) > 1 else None
        if earlier and earlier.is_acknowledged and earlier.is_choice and earlier.phase == page.pending.phase:
            page.transmit(earlier)
            self.figures["late duplicates"] += 1

    def _tempt_fate(self, page):
        if not page.back_at and self.chance.random() < MISHAP_RATE:
            mishap = self.chance.choice(MISHAPS)
            self.figures[f"{mishap}s"] += page.suffer(mishap, self.chance)

    def _let_happen(self, counted, count):
        for due in [event for event in self._events if event[0] == counted and event[1] <= count]:
            self._events.remove(due)
            due[2]()
            for page in self.pages:
                page.idle_view = None

    def _leave(self):
        self._guests.leavers.append(self._leavers.pop())

    def _move_a_seat(self):
        self._guests.movers.append(self.chance.choice(self._names))

    def _kill_server(self):
        time.sleep(self.chance.uniform(0, 0.01))
        self.server.options["seed"] += 1  # or it would deal as the last one did
        self.server.restart()
        self.figures["server kills"] += 1
        for page in self.pages:
            page.come_back()

    def _kill_phone(self):
        """Where one phone goes round, it is that one, and a spare is always found."""
        is_only_phone = self.tv.room["settings"]["mode"] != "phones"
        phone = self.pages[0] if is_only_phone else self.chance.choice([page for page in self.pages if page.holds])
        phone.is_frozen = True
        phone.drop()
        self.pages.remove(phone)
        self._dead_phones.append(phone)
        self._guests.stranded = [seat["name"] for seat in phone.you["seats"]]
        self.figures["flat batteries"] += 1
        if is_only_phone or self.chance.random() < 0.5:
            spare = self._guests.spare = UnluckyPage(self.server, f"spare {self.figures['games']}")
            spare.holds = phone.holds
            self.pages.append(spare)

    def _check(self):
        self.tv.insist("lobby")
        terminal = self.server.terminal
        assert "Traceback" not in terminal and self.server.key not in terminal, terminal
        self.figures["games"] += 1
        number = self.figures["games"]
        assert self.tv.ask("history")["data"][0]["id"] == number, "a game was stored twice, or not at all"
        record = read_record(self.server.get(f"/records/{number}.json")[1])
        game = replay(record)
        assert game.outcome.side, game.outcome
        check_choices(self._taps, game)
        check_entries(self._taps, record)
        viewers = self.pages + self._dead_phones
        for phone in viewers:
            if phone is not self.tv:
                phone.drop()
        self.figures["frames checked"] += check_frames(viewers, game)
        self.tv.taps = []
        acknowledged = Counter(tap.action["type"] for tap in self._taps if tap.is_acknowledged)
        self.figures.update({f"acknowledged: {kind}": count for kind, count in acknowledged.items()})
        self.figures.update(taps=len(self._taps), acknowledged=acknowledged.total())
        self.roles_dealt.update(game.cast)
        self.figures.update(departures=len(game.gone), rounds=len(game.rounds))
