"""All that a bot has to go on, and whom it votes for or shoots."""

from collections.abc import Sequence
from random import Random
from typing import Self

from narrator.bots import View
from narrator.bots.beliefs import Beliefs
from narrator.bots.hearsay import Hearsay
from narrator.bots.knowledge import CommonKnowledge, Knowledge

NUDGE = 0.15  # how far chance may move a score, so that a close call can go either way
STRONG_CASE = 0.6  # worth the one ballot of a ghost, or the one potion
_PASS_RATE = 0.15
_LOST_CAUSE = 0.8  # a friend who is suspected this much is not worth standing by
_FIRST_ROUND_MERCY = 0.6  # a person came to play, so it takes more than a hunch to put them out at once


class Mind:
    """A bot with something to hide goes by what the room believes, so as to pass for one of it."""

    def __init__(self, knows: Knowledge, talk: Hearsay) -> None:
        self.knows, self.common, self.talk = knows, knows.common, talk
        self.beliefs = Beliefs(Knowledge(knows.common) if knows.is_against_the_village else knows, talk)
        self._spared = self.common.people if self.common.round == 1 else frozenset()

    @classmethod
    def of(cls, room: View, secret: View) -> Self:
        common = CommonKnowledge.of(room)
        return cls(Knowledge.of(common, secret), Hearsay.of(common, room))

    def catch_up(self) -> Self:
        """Take in what has been added to the talk."""
        self.beliefs.hear(self.talk)
        return self

    def mercy(self, name: str) -> float:
        return _FIRST_ROUND_MERCY if name in self._spared else 1

    def prime_suspect(self, names: Sequence[str], chance: Random) -> str:
        chances, draw = self.beliefs.chances, chance.random
        scores = [(chances[name] + 0.001) * (1 - NUDGE + 2 * NUDGE * draw()) for name in names]
        if self._spared:
            scores = [score * self.mercy(name) for name, score in zip(names, scores, strict=True)]
        return names[scores.index(max(scores))]


def choose_aim(mind: Mind, secret: View, tiles: Sequence[str], chance: Random) -> str | None:
    ruled_out = {mind.knows.me, *mind.knows.dear, *(secret["shot"]["fallen"] if secret["shot"] else ())}
    options = [name for name in tiles if name not in ruled_out]
    return mind.prime_suspect(options, chance) if options and not secret["pick"] else None


def choose_vote(mind: Mind, tiles: Sequence[str], chance: Random, *, can_pass: bool) -> str | None:
    """The most suspicious of the tiles; None to Pass."""
    if mind.knows.is_dead:
        return _choose_ghost_vote(mind, tiles, chance)
    chances, dear = mind.beliefs.chances, mind.knows.dear
    options = [name for name in tiles if name not in dear or chances[name] > _LOST_CAUSE]
    if not options:
        return None if can_pass or not tiles else chance.choice(tiles)
    worst = mind.prime_suspect(options, chance)
    has_no_lead = chances[worst] <= mind.beliefs.base_rate + 1e-9
    return None if can_pass and (chances[worst] == 0 or (has_no_lead and chance.random() < _PASS_RATE)) else worst


def _choose_ghost_vote(mind: Mind, tiles: Sequence[str], chance: Random) -> str | None:
    """The one ballot is kept for a strong case, or for what may be the last day."""
    chances = mind.beliefs.chances
    options = [name for name in tiles if name not in mind.knows.team and chances[name] > 0]
    if not options:
        return None
    worst = mind.prime_suspect(options, chance)
    return worst if mind.common.may_be_last_day or chances[worst] >= STRONG_CASE else None
