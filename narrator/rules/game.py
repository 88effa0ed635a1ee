from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple

from narrator.refusal import Refused
from narrator.rules.events import (
    BondBroken,
    Endured,
    Event,
    Inherited,
    Killed,
    Left,
    Pardoned,
    Poured,
    Private,
    Turned,
    Wooed,
)
from narrator.rules.poll import Poll
from narrator.rules.roles import Role, Side, Traits
from narrator.rules.round import Round, Stage
from narrator.rules.rule_sets import RuleSet

_POLL_OF_STAGE = {
    Stage.NIGHT: "picks",
    Stage.NIGHT_SHOT: "night_aims",
    Stage.VOTE: "votes",
    Stage.REVOTE: "revotes",
    Stage.DAY_SHOT: "day_aims",
}


class Player(NamedTuple):
    name: str
    role: Role  # as dealt


@dataclass(frozen=True)
class PlayerState:
    """What a player is now."""

    role: Role
    is_alive: bool = True
    has_left: bool = False  # whether alive or dead at the time
    is_spent: bool = False  # what their role can do once has been done
    has_inherited: bool = False
    bound_to: str | None = None


class Reason(StrEnum):
    NO_VAMPIRES = "no_vampires"
    PARITY = "parity"
    JESTER_BANISHED = "jester_banished"
    LAST_COUPLE = "last_couple"
    LAST_PREDATOR = "last_predator"
    ONLY_ALLIES = "only_allies"  # everyone alive is on the Vampires' side
    STALEMATE = "stalemate"
    TOO_FEW = "too_few"
    ABANDONED = "abandoned"


@dataclass(frozen=True)
class Outcome:
    reason: Reason
    side: Side | None = None
    winners: tuple[str, ...] = ()


@dataclass(frozen=True)
class Game:
    """A whole game so far, secrets included. Lists of names are always in seat order."""

    rules: RuleSet
    players: tuple[Player, ...]
    states: dict[str, PlayerState]
    rounds: tuple[Round, ...] = (Round(),)
    stage: Stage = Stage.NIGHT  # once there is an outcome, where play stopped
    outcome: Outcome | None = None
    phantoms: tuple[str, ...] = ()  # who reads as a vampire in a dream (C6)

    @cached_property
    def cast(self) -> Counter[Role]:
        """As dealt. It is public, so it is in the order of `Role` and not of the seats."""
        dealt = Counter(player.role for player in self.players)
        return Counter({role: dealt[role] for role in Role if role in dealt})

    @cached_property
    def roles(self) -> dict[str, Role]:
        return {name: state.role for name, state in self.states.items()}

    @cached_property
    def _dealt_roles(self) -> dict[str, Role]:
        return dict(self.players)

    @cached_property
    def gone(self) -> frozenset[str]:
        return frozenset(name for name, state in self.states.items() if state.has_left)

    @cached_property
    def living(self) -> tuple[str, ...]:
        return tuple(name for name, state in self.states.items() if state.is_alive and not state.has_left)

    @cached_property
    def events(self) -> tuple[Event, ...]:
        return tuple(event for played in self.rounds for event in played.events)

    @cached_property
    def private_events(self) -> dict[str, list[tuple[int, Event]]]:
        """What each player alone may know, with the number of its round."""
        by_player: dict[str, list[tuple[int, Event]]] = {}
        for number, played in enumerate(self.rounds, 1):
            for event in played.events:
                if isinstance(event, Private):
                    by_player.setdefault(event.who, []).append((number, event))
        return by_player

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def poll(self) -> Poll:
        """The choices that this stage is collecting."""
        poll: Poll = getattr(self.round, _POLL_OF_STAGE[self.stage])
        return poll

    @property
    def recent(self) -> tuple[Event, ...]:
        """The events of this night, or of this day."""
        return self.round.night if self.stage.is_night else self.round.day

    def traits(self, name: str) -> Traits:
        return self.states[name].role.traits

    def is_vampire(self, name: str) -> bool:
        return self.traits(name).is_vampire

    def dealt_role(self, name: str) -> Role:
        return self._dealt_roles[name]

    def former_role(self, name: str) -> Role | None:
        """What this player was dealt, if they have since become something else."""
        dealt = self.dealt_role(name)
        return None if dealt is self.roles[name] else dealt

    def in_seat_order(self, names: Iterable[str], *, start: str | None = None) -> tuple[str, ...]:
        seats = list(self.states)
        first = seats.index(start) if start else 0
        return tuple(filter(set(names).__contains__, seats[first:] + seats[:first]))

    def check_player(self, name: str) -> None:
        if name not in self.roles:
            raise Refused("no_such_player", name=name)

    def check_living(self, name: str) -> None:
        self.check_player(name)
        if name not in self.living:
            raise Refused("out_of_the_game", name=name)

    def with_round(self, **changes: Any) -> "Game":
        return replace(self, rounds=(*self.rounds[:-1], replace(self.round, **changes)))

    def with_poll(self, poll: Poll) -> "Game":
        return self.with_round(**{_POLL_OF_STAGE[self.stage]: poll})

    def after(self, events: Iterable[Event]) -> "Game":
        """The game once these have happened, in the present night or day."""
        happened, states = tuple(events), dict(self.states)
        for event in happened:
            match event:
                case Killed(name):
                    states[name] = replace(states[name], is_alive=False)
                case Left(name):
                    states[name] = replace(states[name], has_left=True)
                case Poured(name) | Endured(name) | Pardoned(name):
                    states[name] = replace(states[name], is_spent=True)
                case Wooed(name, other):
                    states[name] = replace(states[name], is_spent=True, bound_to=other)
                    states[other] = replace(states[other], bound_to=name)
                case BondBroken(name, other):
                    states |= {each: replace(states[each], bound_to=None) for each in (name, other)}
                case Turned(name):
                    states[name] = replace(states[name], role=Role.VAMPIRE)
                case Inherited(name):
                    states[name] = replace(states[name], has_inherited=True)
        half = "night" if self.stage.is_night else "day"
        return replace(self, states=states).with_round(**{half: self.recent + happened})
