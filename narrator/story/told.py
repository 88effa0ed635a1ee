"""What the room has been told. Views are built from this, never from the game, so no screen can spoil the voice."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from narrator.rules.events import Cause
from narrator.rules.game import Outcome, Player
from narrator.rules.poll import Choice
from narrator.rules.roles import Role
from narrator.story.epitaph import Epitaph

VerdictKind = Literal["banished", "tie", "revote", "nobody"]


class Casualty(Struct, frozen=True):
    name: str
    cause: Cause | None


class News(Struct):
    quiet: bool = False
    deaths: list[Casualty] = []
    rumour: str | None = None  # whom it is about


class Group(Struct, frozen=True, omit_defaults=True):
    target: str | None
    voters: tuple[str, ...]
    total: int
    rumour: bool = False  # one of the total is the rumour's vote


class Verdict(Struct, frozen=True):
    kind: VerdictKind
    names: tuple[str, ...] = ()


class Tally(Struct):
    """The result of a vote, as far as it has been told."""

    groups: list[Group] = []
    verdict: Verdict | None = None
    shot: str | None = None
    ghosts: tuple[str, ...] = ()  # the dead whose ballots are in it
    pardoned: str | None = None
    deaths: list[Casualty] = []  # those that follow the verdict, in order

    def land(self, ballot: Choice, *, is_rumoured: bool) -> None:
        """A group's total is its heads and any rumour, until the weighted totals come."""
        groups = {group.target: group for group in self.groups}
        voters = (*groups[ballot.whom].voters, ballot.who) if ballot.whom in groups else (ballot.who,)
        groups[ballot.whom] = Group(ballot.whom, voters, len(voters) + is_rumoured if ballot.whom else 0, is_rumoured)
        self.groups = list(groups.values())

    def weigh(self, totals: dict[str | None, int]) -> None:
        self.groups = [replace(group, total=totals.get(group.target, group.total)) for group in self.groups]


class Told(Struct):
    dead: set[str] = set()
    roles: dict[str, Role] = {}
    former_roles: dict[str, Role] = {}  # of those who were turned
    vampires: dict[str, bool] = {}
    spent: set[str] = set()  # the dead who have used their ballot
    epitaphs: dict[str, Epitaph] = {}  # in the order read
    news: News | None = None
    tally: Tally | None = None
    outcome: Outcome | None = None
    entries: int = 0  # of the chronicle
    awards: int = 0
    prophets: bool = False
    gains: bool = False


class Fact(Struct, frozen=True, omit_defaults=True):
    """What one beat makes public."""

    quiet: bool = False
    casualty: Casualty | None = None
    rumour: str | None = None
    ballots: tuple[Choice, ...] = ()
    is_rumoured: bool = False  # whoever those ballots name
    ghosts: tuple[str, ...] = ()
    totals: tuple[tuple[str, int], ...] = ()
    verdict: Verdict | None = None
    pardoned: str | None = None
    shot: str | None = None
    collapsed: Casualty | None = None
    roles: tuple[Player, ...] = ()
    former_roles: tuple[Player, ...] = ()
    vampire: tuple[str, bool] | None = None
    epitaph: tuple[str, Epitaph] | None = None
    outcome: Outcome | None = None
    entries: int = 0
    awards: int = 0
    prophets: bool = False
    gains: bool = False

    def tell(self, told: Told) -> None:
        told.roles.update(self.roles)
        told.former_roles.update(self.former_roles)
        told.vampires.update([self.vampire] if self.vampire else [])
        told.epitaphs.update([self.epitaph] if self.epitaph else [])
        if told.news:
            told.news.quiet |= self.quiet
            told.news.rumour = self.rumour or told.news.rumour
            if self.casualty:
                told.news.deaths.append(self.casualty)
                told.dead.add(self.casualty.name)
        told.spent.update(self.ghosts)
        by_day = Casualty(self.shot, Cause.SHOT) if self.shot else self.collapsed
        if told.tally:
            told.tally.ghosts += self.ghosts
            for ballot in self.ballots:
                told.tally.land(ballot, is_rumoured=self.is_rumoured)
            told.tally.weigh(dict(self.totals))
            told.tally.verdict = self.verdict or told.tally.verdict
            told.tally.shot = self.shot or told.tally.shot
            told.tally.pardoned = self.pardoned or told.tally.pardoned
            told.tally.deaths += [by_day] if by_day else []
        if self.verdict and self.verdict.kind == "banished":
            told.dead.update(self.verdict.names)
        if by_day:
            told.dead.add(by_day.name)
        told.outcome = self.outcome or told.outcome
        told.entries = max(told.entries, self.entries)
        told.awards = max(told.awards, self.awards)
        told.prophets |= self.prophets
        told.gains |= self.gains
