"""How far a bot believes each claim, and whether someone who means well may only be dreaming."""

import math
from collections.abc import Sequence

from narrator.bots.hearsay import Hearsay
from narrator.bots.knowledge import Finding, Knowledge
from narrator.rules.roles import Power, Role, Side

_MOST_CREDIT = 0.85  # for a claim that nobody contests
_BORNE_OUT = {True: 4.0, False: 1.3}  # how much likelier a true look is than a dream to be right, by its answer
_WOKEN = 0.15  # the odds of true sight in someone who says that they were dreaming


def odds_of_true_sight(knows: Knowledge, card: Role, findings: Sequence[Finding], readings: dict[str, bool]) -> float:
    """The odds that the holder of this card sees truly and does not dream, given how their findings turned out."""
    checked = ((readings[names[0]], vampire) for names, vampire in findings if names[0] in readings)
    return knows.common.unshown[card] * math.prod(_BORNE_OUT[vampire] * (read == vampire) for read, vampire in checked)


class Claims:
    """`credit`: the chance that each claimant means it. `trust`: that their findings are real too.

    `readings` are what a true look must have answered, where this bot can tell.
    """

    def __init__(self, knows: Knowledge, talk: Hearsay, readings: dict[str, bool]) -> None:
        self._knows, self._talk, self._readings = knows, talk, readings
        self._own_kind = knows.own_kind
        self._liars = {name for name in talk.claims if name not in self._own_kind and self._is_caught_lying(name)}
        self.credit = {name: self._credit(name, role) for name, role in talk.claims.items() if name != knows.me}
        self.trust = {name: credit and credit * self._sight(name) for name, credit in self.credit.items()}

    def _room_for(self, role: Role) -> int:
        """How many others could hold this card."""
        common = self._knows.common
        taken = sum(name not in common.shown for name in self._own_kind) if role is self._knows.role else 0
        return common.holders_of(role) - taken

    def _rivals_of(self, name: str, role: Role) -> list[str]:
        rivals = self._talk.rivals_for(role, name)
        return [other for other in rivals if other not in self._liars and other not in self._own_kind]

    def _is_caught_lying(self, name: str) -> bool:
        common, role = self._knows.common, self._talk.claims[name]
        if name in common.shown:
            return common.shown[name] is not role
        if self._room_for(role) < 1 or role.traits.side is not Side.VILLAGE or common.unmasked.get(name):
            return True
        if self._readings.get(name) and common.is_proof(vampire=True):
            return True
        may_be_wrong = role in common.dreamers or role.traits.sees_phantoms or role.traits.power is Power.WATCH
        return not may_be_wrong and any(
            all(self._readings.get(other) is (not vampire) for other in names)
            for names, vampire in self._talk.reports.get(name, ())
        )

    def _credit(self, name: str, role: Role) -> float:
        """Those who claim one role share the credit for its copies."""
        if name in self._liars:
            return 0.0
        if name in self._knows.common.shown or name in self._own_kind:
            return 1.0
        return _MOST_CREDIT * min(1, self._room_for(role) / (1 + len(self._rivals_of(name, role))))

    def _sight(self, name: str) -> float:
        """Where two hold the same card, whatever counts against one counts for the other."""
        knows, talk = self._knows, self._talk
        role = talk.claims[name]
        if role.traits.sees_phantoms:
            return 0.0
        if role not in knows.common.dreamers or name in knows.common.shown:
            return 1.0
        own, *others = (
            odds_of_true_sight(knows, role, talk.reports.get(holder, ()), self._readings)
            for holder in (name, *self._rivals_of(name, role))
        )
        others += [_WOKEN for _ in talk.rivals_for(knows.common.dreamers[role], name)]
        return own / (own + max(_WOKEN, *others)) if others else own / (own + 1)
