"""What a bot says when it has the floor: the first of its side's tactics that applies."""

from collections.abc import Callable
from random import Random

from narrator.bots.hearsay import Hearsay
from narrator.bots.knowledge import Finding, is_killer
from narrator.bots.mind import Mind
from narrator.rules.cast import FILLER
from narrator.rules.roles import Power, Role, Side
from narrator.story.talk import Statement

_BLUFF_RATE = 0.12  # of claiming to have learnt something, unprovoked
_BOLD_BLUFF_RATE = 0.25  # the same, on the Vampires' side, with nothing to fear from a look
_COUNTER_RATE = 0.6  # of answering a true claim with a false one
_FRAME_RATE = 0.5  # of a made-up look finding a vampire
_PLAIN_CLUE_RATE = 0.4
_VOUCH_RATE = 0.5
_CHANGE_OF_MIND = 0.25  # how much likelier a second suspect must be than the first
_LATE = 3  # the round from which looks are shared even if they found nobody, before they go to the grave

_PICKS_TO_LEARN = (Power.LOOK, Power.WATCH)
# The roles whose findings can point at a vampire.
_LEARNERS = {
    role for role in Role if role.traits.power in _PICKS_TO_LEARN or role.traits.clue.at_least_one == "vampire"
}


def choose_statement(mind: Mind, chance: Random) -> Statement | None:
    """None if it has nothing to add."""
    speaker = _Speaker(mind, chance)
    for tactic in _tactics_of(mind):
        if (statement := tactic(speaker)) and statement not in speaker.today:
            return statement
    return None


def choose_last_words(mind: Mind, chance: Random) -> Statement | None:
    """An accusation that it has already made is worth making again."""
    return choose_statement(Mind(mind.knows, Hearsay(mind.common, mind.talk.all_claims)), chance)


class _Speaker:
    def __init__(self, mind: Mind, chance: Random) -> None:
        knows, talk = mind.knows, mind.talk
        self.mind, self.knows, self.common, self.talk, self.chance = mind, knows, mind.common, talk, chance
        self.me, self.role, self.claimed = knows.me, knows.role or FILLER, talk.claims.get(knows.me)
        if not mind.beliefs.sight:  # it has worked out that it only dreams
            self.role = self.common.dreamers.get(self.role, self.role)
        self.reported = talk.reports.get(self.me, [])
        self.today = talk.today.get(self.me, [])
        self.is_in_danger = self._is_in_danger(self.me)

    def _named_by(self, name: str) -> list[str]:
        """Today's accusers of this player who claim to have found them to be a vampire."""
        reports = self.talk.reports
        return [other for other in self.talk.accusers.get(name, ()) if ((name,), True) in reports.get(other, ())]

    def _is_in_danger(self, name: str) -> bool:
        accusers = self.talk.accusers.get(name)
        return bool(accusers and (len(accusers) >= max(2, len(self.common.living) // 4) or self._named_by(name)))

    def _is_contested(self, role: Role) -> bool:
        """Whether others have claimed every copy of it that could be its own."""
        twin = self.knows.twin if role is self.role else None
        claimants = {*self.talk.rivals_for(role, self.me), *([twin] if twin and twin not in self.common.shown else [])}
        return len(claimants) >= self.common.holders_of(role)

    def _claim(self, role: Role, finding: Finding | None = None) -> Statement:
        names, vampire = finding or ((), None)
        return Statement(self.common.round, self.me, "claim", names, role, vampire)

    def report(self) -> Statement | None:
        """A role that learns keeps quiet until it has something worth being bitten for."""
        if not self.knows.findings or self.role.traits.sees_phantoms:
            return None
        untold = [found for found in self.knows.findings if found not in self.reported]
        news = [found for found in untold if any(name in self.common.living for name in found.names)]
        if not news:
            return None
        finding = max(reversed(news), key=lambda found: found.vampire)
        if self.role not in _LEARNERS:
            is_due = not self.today and self.chance.random() < _PLAIN_CLUE_RATE
        else:
            is_out = self.knows.is_dead or self.claimed or self.is_in_danger or self._is_contested(self.role)
            is_due = bool(finding.vampire or is_out or self.common.round >= _LATE)
        return self._claim(self.role, finding) if is_due else None

    def name_twin(self) -> Statement | None:
        """Two who vouch for each other are believed, and then bitten. So they wait until one of them needs it."""
        twin = self.knows.twin
        if twin is None or twin not in self.common.living or self.reported:
            return None
        is_due = self.is_in_danger or self._is_in_danger(twin) or twin in self.talk.claims
        return self._claim(self.role, Finding((twin,), False)) if is_due or self._is_contested(self.role) else None

    def own_up(self) -> Statement | None:
        """To expose an impostor, to save its neck, to warn off a look that would mislead, or to take back a dream."""
        if self.role is FILLER or self.claimed is self.role or self.me in self.common.shown:
            return None
        would_mislead = self.role in self.common.lookalikes and self.common.has_unshown(Power.LOOK)
        is_due = self.claimed or would_mislead or self.is_in_danger or self._is_contested(self.role)
        return self._claim(self.role) if is_due else None

    def bluff(self) -> Statement | None:
        """Takes up a role that learns, if no team-mate has, and from then on has a finding for each day."""
        if self.claimed:
            is_due = self.claimed in _LEARNERS and all(said.kind != "claim" for said in self.today)
            return self._invent(self.claimed) if is_due else None
        is_bold = self.role.traits.side is Side.VAMPIRES and not self.role.traits.looks_like_vampire
        unprovoked = 0 if self.today else _BOLD_BLUFF_RATE if is_bold else _BLUFF_RATE
        if self.chance.random() >= (_COUNTER_RATE if self._named_by(self.me) else unprovoked):
            return None
        unshown = self.common.unshown
        roles = [role for role in unshown if role in _LEARNERS and not role.traits.sees_phantoms]
        roles = [role for role in roles if role.traits.heir_of not in unshown]
        roles = [role for role in roles if self.knows.team.isdisjoint(self.talk.rivals_for(role, self.me))]
        return self._invent(self.chance.choice(roles)) if roles else None

    def _invent(self, role: Role) -> Statement | None:
        knows, chance, living = self.knows, self.chance, self.common.living
        if role.traits.power not in _PICKS_TO_LEARN:
            size, others = role.traits.clue.names, [name for name in living if name not in {self.me, *knows.team}]
            names = set(chance.sample(others, size)) if len(others) >= size else set()
            clue = Finding(tuple(name for name in living if name in names), role in _LEARNERS)
            return self._claim(role, clue) if names else None
        looked_at = {name for found in self.reported for name in found.names}
        fresh = [name for name in living if name != self.me and name not in looked_at]
        has_a_story = role.traits.power is Power.LOOK or self.common.round in self.common.hunted.values()
        if not fresh or not has_a_story:
            return None
        named_by = self._named_by(self.me)
        name = chance.choice([name for name in fresh if name in named_by] or fresh)
        is_framed = name not in knows.dear and (name in named_by or chance.random() < _FRAME_RATE)
        return self._claim(role, Finding((name,), is_framed))

    def blend_in(self) -> Statement | None:
        """Where everyone is given a clue, never having one to tell would stand out."""
        is_due = self.knows.gets_clues and not self.today and self.claimed in (None, FILLER)
        return self._invent(FILLER) if is_due and self.chance.random() < _PLAIN_CLUE_RATE else None

    def take_cover(self) -> Statement | None:
        """Claims a role that nobody has spoken for, best of all one that explains a look. It may draw the owner out."""
        if self.claimed or not self.is_in_danger or self.role.traits.wins_if_banished:
            return None
        roles = [role for role in self.common.unshown if role.traits.side is Side.VILLAGE and role is not FILLER]
        roles = [role for role in roles if role not in _LEARNERS and not role.traits.knows_own_kind]
        roles = [role for role in roles if not self._is_contested(role)]
        excuses = [role for role in roles if role in self.common.lookalikes and is_killer(self.role)]
        return self._claim(self.chance.choice(excuses or roles)) if roles else None

    def protest(self) -> Statement | None:
        return Statement(self.common.round, self.me, "defend", (self.me,)) if self.me in self.talk.accusers else None

    def vouch(self) -> Statement | None:
        if self.chance.random() >= _VOUCH_RATE:
            return None
        chances, base_rate, dear = self.mind.beliefs.chances, self.mind.beliefs.base_rate, self.knows.dear
        friends = [name for name in self.talk.accusers if chances[name] < (0.5 if name in dear else base_rate)]
        friends = [name for name in friends if name != self.me and name in self.common.living]
        return Statement(self.common.round, self.me, "defend", (self.chance.choice(friends),)) if friends else None

    def accuse(self) -> Statement | None:
        """Once a day, unless it comes to think much worse of someone else."""
        beliefs, chances = self.mind.beliefs, self.mind.beliefs.chances
        accused = [chances[name] + _CHANGE_OF_MIND for said in self.today if (name := said.accused)]
        least = max(accused, default=0)
        cleared = (found.names[0] for found in self.reported if len(found.names) == 1 and not found.vampire)
        spared = {self.me, *self.knows.dear, *(cleared if beliefs.sight else ())}
        options = [name for name in self.common.living if chances[name] > least and name not in spared]
        if not options:
            return None
        worst = self.mind.prime_suspect(options, self.chance)
        return Statement(self.common.round, self.me, "accuse", (worst,), reason=beliefs.grounds_against(worst))


_Tactics = tuple[Callable[[_Speaker], Statement | None], ...]
_SMALL_TALK: _Tactics = (_Speaker.protest, _Speaker.vouch, _Speaker.accuse)
_TRUTHS: _Tactics = (_Speaker.report, _Speaker.name_twin, _Speaker.own_up, *_SMALL_TALK)
_LIES: _Tactics = (_Speaker.bluff, _Speaker.take_cover, _Speaker.blend_in, *_SMALL_TALK)


def _tactics_of(mind: Mind) -> _Tactics:
    """The dead have no neck to save, and cannot bluff once their role has been shown."""
    knows = mind.knows
    is_lying = knows.is_against_the_village
    if not knows.is_dead:
        return _LIES if is_lying else _TRUTHS
    return (_Speaker.bluff if is_lying and knows.me not in mind.common.shown else _Speaker.report, _Speaker.accuse)
