"""Plays one of a pair of games in a real room, and keeps all that one viewer is sent."""

import io
import re
from contextlib import redirect_stdout, suppress
from itertools import zip_longest
from random import Random

from narrator.audio.messages import Prepare
from narrator.commands.terminal import Terminal
from narrator.party.views.patches import Patches
from narrator.refusal import Refused
from tests.secrecy.haunting import haunt
from tests.secrecy.may_know import phones_of
from tests.secrecy.twins import TIMED
from tests.support.simulated_room import SimulatedRoom, shared_room

PHASES = {"night": "night", "night_shot": "shot", "day_shot": "shot", "vote": "vote", "revote": "vote"}


def room_of(phones, **options):
    sim = SimulatedRoom(**options)
    for owner, *sharers in phones:
        sim.join(owner)
        for name in sharers:
            sim.act(owner, "add_seat", name=name)
    return sim


class Witness:
    """`viewer` is a player's name, or tv, sounding tv, keyed, latecomer, audience, linked, speaker or terminal."""

    def __init__(self, world, viewer, mode, **settings):
        names = [player.name for player in world.players]
        self.viewer, self.mode, self.host = viewer, mode, names[0]
        phones = phones_of(names, mode)
        self.phone_of = {name: phone[0] for phone in phones for name in phone}
        # On one phone a player looks at the host's; at the table, at a page of their own.
        self.label = viewer if mode == "table" else self.phone_of.get(viewer, viewer)
        options = {"voice": True, "prepares": viewer == "speaker", **settings}
        if viewer == "sounding tv":
            self.label, options["output"] = "tv", "tv"
        options["watched"] = self.label
        self.sim = sim = room_of(phones, **options) if mode in TIMED else shared_room(names, mode, **options)
        if viewer == "sounding tv":
            sim.act("tv", "take_sound")
        if mode not in TIMED and (viewer == "linked" or (self.label in names and self.label != self.host)):
            sim.act(self.label, "claim", name=names[1] if viewer == "linked" else viewer)
            sim.act(self.host, "answer", request=1, allow=True)
        sim.join("audience", watch=True)
        for number, name in enumerate(names[::3], 1):
            sim.party.seat_named(name).epitaph = number
        self.whims = Random(0)
        self.printed = io.StringIO()
        if viewer == "terminal":
            self._watch_terminal()
        sim.deal((player.role for player in world.players), world.phantoms)
        sim.join("latecomer")
        self._play(world.steps)

    def _watch_terminal(self):
        terminal, publish = Terminal(narrates=True), self.sim.publish

        def publish_and_print():
            publish()
            with redirect_stdout(self.printed):
                terminal.follow(self.sim.room)()

        self.sim.publish = publish_and_print

    @property
    def received(self):
        if self.viewer == "speaker":
            # Once the finale has opened the game is over, and its whole telling is prepared in silence.
            is_over = self.sim.kind == "finale"
            return [order for order in self.sim.orders if not (is_over and order is self._last_preparation())]
        if self.viewer == "terminal":
            return self.printed.getvalue().splitlines()
        patches, received = Patches(), []
        for frame, encoded in zip(self.sim.frames[self.label], self.sim.encoded_frames[self.label], strict=True):
            turn, (_, patch) = frame["you"].get("turn") or {}, patches.event_for(encoded)
            if not turn.get("open") or turn["name"] == self.viewer:
                # Byte for byte, so sizes too. A patch's number is left out: it counts a sharer's frames as well.
                received.append(frame | {"whole": encoded, "patch": re.sub(rb'^{"n":\d+', b"", patch)})
        return received

    def _last_preparation(self):
        return next(order for order in reversed(self.sim.orders) if isinstance(order[1], Prepare))

    def _play(self, steps):
        sim = self.sim
        self._pass_round()
        if self.mode == "table":
            sim.act(self.host, "continue")
        for step in steps:
            if step.is_last:
                return
            sim.room.chance.clues = [clue.names for clue in step.clues]
            self._by_hands(step) if self.mode == "table" else self._by_taps(step)
        sim.wait_for(lambda: sim.kind not in ("news", "result", "last_words") or self._is_news_ending())

    def _is_news_ending(self):
        """The next dawn's clues belong to the next step."""
        speech = self.sim.party.speech
        return self.sim.kind == "news" and not speech.queue and not self.sim.party.game.outcome

    def _pass_round(self, kind=None, *choices):
        """Every shared phone at once."""
        sim, phase = self.sim, self.sim.party.phase
        while sim.party.phase is phase and (names := [turns.names[0] for turns in sim.party.turns.values()]):
            sim.wait(1)
            for name in names:
                sim.act(self.phone_of[name], "open_turn", name=name)
                for target in (chosen[name] for chosen in choices if name in chosen):
                    sim.act(self.phone_of[name], kind, target=target)
            sim.wait(4)
            for name in names if sim.party.phase is phase else ():
                sim.act(self.phone_of[name], "end_turn", name=name)

    def _in_line(self):
        return {name for turns in self.sim.party.turns.values() for name in turns.names}

    def _choose_at_once(self, kind, choices, *, but):
        for name, target in choices.items():
            if name not in but:
                self.sim.act(self.phone_of[name], kind, target=target)

    def _reach_the_vote(self):
        sim = self.sim
        sim.wait_for(lambda: sim.kind in ("sunrise", "clues", "discussion", "vote"))
        if sim.kind == "sunrise":
            sim.act(self.host, "continue")
        if sim.kind == "clues":
            self._pass_round()
        if sim.kind == "discussion":
            self._discuss()
        if sim.kind == "discussion":
            sim.act("keyed", "start_vote")

    def _discuss(self):
        self.sim.wait(7)

    def _by_hands(self, step):
        sim = self.sim
        if step.stage == "vote":
            self._reach_the_vote()
            sim.act(self.host, "mark", name=step.hands)
        elif step.hands:
            sim.until("call").until_silent().act(self.host, "pick", target=step.hands)
        sim.until("result" if step.stage == "vote" else "news")

    def _by_taps(self, step):
        sim, kind = self.sim, "vote" if PHASES[step.stage] == "vote" else "pick"
        if kind == "vote":
            self._reach_the_vote()
        phase = sim.until(PHASES[step.stage]).party.phase
        haunt(sim, self.whims)
        if self.mode == "one-phone":
            self._pass_round(kind, step.final)
            return
        sharers = self._in_line()
        for name, target in step.first.items():
            if name not in sharers and sharers.isdisjoint(sim.party.ghost_voters):  # or the vote could close on them
                sim.wait(1)
                self._fumble(name, kind)
                sim.act(self.phone_of[name], kind, target=target)
        self._pass_round(kind, step.first, step.final)
        self._choose_at_once(kind, step.final, but=sharers)
        if step.leaver:
            sim.act(self.phone_of[step.leaver], "leave", name=step.leaver)
            sim.wait(2)
            self._choose_at_once(kind, step.again, but=self._in_line())
            self._pass_round(kind, step.again)
        sim.wait_for(lambda: sim.party.phase is not phase)

    def _fumble(self, name, kind):
        """A tap on one's own tile counts for the Healer alone, and nobody else may notice either way."""
        if name != self.viewer and self.sim.kind == "night" and name != self.sim.party.game.living[-1]:
            with suppress(Refused):
                self.sim.act(self.phone_of[name], kind, target=name)


def first_difference(twins, viewer, *, may_be_short=False, **options):
    """The first pair of things that this viewer is sent differently in the two games, or None."""
    first, second = (Witness(world, viewer, **options).received for world in (twins.first, twins.second))
    assert may_be_short or len(first) > 10, "too little was sent to show a leak"
    return next((pair for pair in zip_longest(first, second) if pair[0] != pair[1]), None)
