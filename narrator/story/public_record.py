"""The game as everyone in the room knows it. The news, the remarks and the evidence are made from this alone."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct

from narrator.rules.cast import vampires_in
from narrator.rules.events import (
    Banished,
    Cause,
    Collapsed,
    Counted,
    Event,
    Examined,
    FoundDead,
    Left,
    Pardoned,
    PartingShot,
    Rumoured,
    Unmasked,
    known_to,
    last_count,
    only,
)
from narrator.rules.game import Game
from narrator.rules.roles import DEADLY_POWERS, Role, Side, Traits
from narrator.rules.rule_sets import RuleSet
from narrator.story.told import Group


class EarlierGame(Struct, frozen=True):
    """What the evening remembers of a game that was won."""

    side: Side
    players: tuple[str, ...]
    winners: tuple[str, ...]
    first_night_victims: tuple[str, ...]
    people: tuple[str, ...] = ()  # the id of each of `players`, whose names can change or pass to others


class Loss(Struct, frozen=True, omit_defaults=True):
    name: str
    round: int
    cause: Cause | None  # None if it was not told, or if they left
    collapsed: bool = False  # by day, which is known even where the cause is not


class PublicRound(NamedTuple):
    night: list[Event]
    day: list[Event]


@dataclass(frozen=True)
class PublicRecord:
    rules: RuleSet
    players: tuple[str, ...]
    cast: Counter[Role]
    rounds: list[PublicRound]
    evening: Sequence[EarlierGame] = ()

    @classmethod
    def of(cls, game: Game, rounds: int, evening: Sequence[EarlierGame] = ()) -> "PublicRecord":
        """Of the first `rounds` only, since the game can be a round ahead of the room."""
        public = [PublicRound(known_to(None, past.night), known_to(None, past.day)) for past in game.rounds[:rounds]]
        return cls(game.rules, tuple(game.states), game.cast, public, evening)

    def before_the_news(self) -> "PublicRecord":
        return self._as_far_as([*only(Left, self.rounds[-1].night)])

    def before_the_vote(self) -> "PublicRecord":
        return self._as_far_as(self.rounds[-1].night)

    def _as_far_as(self, tonight: list[Event]) -> "PublicRecord":
        return replace(self, rounds=[*self.rounds[:-1], PublicRound(tonight, [])])

    @cached_property
    def events(self) -> list[Event]:
        return [event for night, day in self.rounds for event in night + day]

    @cached_property
    def losses(self) -> list[Loss]:
        losses: dict[str, Loss] = {}
        for number, (night, day) in enumerate(self.rounds, 1):
            for event in night + day:
                match event:
                    case FoundDead(name, cause):
                        losses.setdefault(name, Loss(name, number, cause))
                    case Banished(name):
                        losses.setdefault(name, Loss(name, number, Cause.BANISHED))
                    case Collapsed(name, cause):
                        losses.setdefault(name, Loss(name, number, cause, collapsed=True))
                    case PartingShot(str(name)):
                        losses.setdefault(name, Loss(name, number, Cause.SHOT))
                    case Left(name):
                        losses.setdefault(name, Loss(name, number, None))
        return list(losses.values())

    @cached_property
    def living(self) -> list[str]:
        lost = {loss.name for loss in self.losses}
        return [name for name in self.players if name not in lost]

    @cached_property
    def roles(self) -> dict[str, Role]:
        """The roles that have been shown: of the dead, the departed and the pardoned."""
        shown = (event for event in self.events if isinstance(event, Unmasked | Left | Pardoned))
        return {event.name: event.role for event in shown if event.role}

    @cached_property
    def former_roles(self) -> dict[str, Role]:
        """The dealt roles of those who are known to have been turned."""
        return {event.name: event.was for event in self.events if isinstance(event, Unmasked | Left) and event.was}

    @cached_property
    def _vampirism(self) -> dict[str, bool]:
        has_other_killers = any(role.traits.shoots_on_death or role.traits.power in DEADLY_POWERS for role in self.cast)
        bitten = {} if has_other_killers else {death.name: False for death in only(FoundDead, self.events)}
        examined = {event.name: event.vampire for event in only(Examined, self.events)}
        return bitten | examined | {name: role.traits.is_vampire for name, role in self.roles.items()}

    def was_vampire(self, name: str | None) -> bool | None:
        """None unless the room knows."""
        return self._vampirism.get(name) if name else None

    def was_innocent(self, name: str | None) -> bool:
        """Whether the room knows that they were neither a vampire nor any other foe."""
        if name in self.roles:
            return not self.roles[name].traits.is_foe
        has_human_foes = any(role.traits.is_foe and not role.traits.is_vampire for role in self.cast)
        return self.was_vampire(name) is False and not has_human_foes

    @property
    def vampires_left(self) -> int | None:
        """None unless the room can count them."""
        return None if self.may_have(lambda traits: traits.when_bitten == "turns") else self.dealt_vampires_left

    @property
    def dealt_vampires_left(self) -> int | None:
        """Not counting anyone whom the bite has turned. None unless the room can count them."""
        if any(self.was_vampire(loss.name) is None for loss in self.losses):
            return None
        lost = sum(bool(self.was_vampire(loss.name)) for loss in self.losses)
        return vampires_in(self.cast) - lost + len(self.former_roles)

    @property
    def is_plainly_over(self) -> bool:
        """Whether the room can tell, by counting the living and the vampires, that the game has ended (V30, C18)."""
        if len(self.living) <= 2:
            return True
        if self.may_have(lambda traits: traits.side is Side.WEREWOLF):
            return False
        return self.vampires_left == 0 or 2 * (self.dealt_vampires_left or 0) >= len(self.living)

    @property
    def in_play(self) -> Counter[Role]:
        """The cast as dealt, less those who are known to be out."""
        caught = [Role.VAMPIRE for event in only(Examined, self.events) if event.vampire]
        out = [role for name, role in (self.roles | self.former_roles).items() if name not in self.living]
        return self.cast - Counter(out + caught)

    def may_have(self, has_trait: Callable[[Traits], bool]) -> bool:
        """Whether such a role may still be in play."""
        return any(has_trait(role.traits) for role in self.in_play)

    @cached_property
    def counts(self) -> list[Counted | None]:
        """Each day's last count, if it has had one."""
        return [last_count(day) for _, day in self.rounds]

    @property
    def yesterdays_count(self) -> Counted | None:
        return self.counts[-2] if len(self.rounds) > 1 else None

    @cached_property
    def banished(self) -> list[str | None]:
        """Who was banished on each day, if anyone."""
        return [next((event.name for event in only(Banished, day)), None) for _, day in self.rounds]

    @cached_property
    def pardoned(self) -> list[str | None]:
        """Who was pardoned on each day, if anyone."""
        return [next((event.name for event in only(Pardoned, day)), None) for _, day in self.rounds]

    @cached_property
    def rumoured(self) -> list[str | None]:
        """Whom each morning's rumour was about, if there was one."""
        return [next((event.name for event in only(Rumoured, night)), None) for night, _ in self.rounds]

    @property
    def found_dead(self) -> list[str]:
        """On the latest morning."""
        return [death.name for death in only(FoundDead, self.rounds[-1].night)]


def voters_for(name: str | None, count: Counted | None) -> list[str]:
    """As `Counted.voters_for`, but for a day that may have had no count."""
    return count.voters_for(name) if count else []


def groups_of(count: Counted) -> tuple[Group, ...]:
    """The most accused first, and any passes last."""
    accused = (Group(name, tuple(count.voters_for(name)), total, name == count.rumour) for name, total in count.totals)
    groups = (*accused, Group(None, tuple(count.voters_for(None)), 0))
    return tuple(group for group in groups if group.voters)
