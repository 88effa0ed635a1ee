"""The shape of a game record, in formats 1 and 2."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from narrator.rules.roles import Role
from narrator.rules.round import Stage
from narrator.rules.rule_sets import Rules, Tie

FORMATS = (1, 2)
MOST_PLAYERS_OF_FORMAT_1 = 16
KEYS_OF_FORMAT_2 = ("first_bite", "ghost_vote", "phantoms")  # in format 1 they are unknown keys, as they always were

Moves = tuple[tuple[str, str | None], ...]


class RecordError(Exception):
    """A broken or illegal record. The text names the round, where there is one, and the cause."""


class RecordedPlayer(Struct, frozen=True):
    name: str
    role: Role


class RecordedSettings(Struct, frozen=True):
    tie: Tie = "nobody"
    reveal: bool = True
    first_bite: bool | UnsetType = UNSET
    ghost_vote: bool | UnsetType = UNSET
    last_words: bool | UnsetType = UNSET  # it changes no move and no result, so either format can hold it


class RecordedDeparture(Struct, frozen=True):
    name: str
    during: Stage
    after: int = 0
    before_dusk: bool | UnsetType = UNSET


class RecordedRound(Struct, frozen=True, omit_defaults=True):
    picks: Moves = ()
    bitten: str | UnsetType | None = UNSET
    night_shot: str | None = None
    clues: tuple[tuple[str, tuple[str, ...]], ...] = ()
    votes: Moves = ()
    revotes: Moves = ()
    banished: str | UnsetType | None = UNSET
    day_shot: str | None = None
    departures: tuple[RecordedDeparture, ...] = ()
    stopped: Stage | None = None


class Record(Struct, frozen=True, kw_only=True, omit_defaults=True):
    format: int
    rules: Rules
    settings: RecordedSettings | None = None
    players: tuple[RecordedPlayer, ...]
    phantoms: tuple[str, ...] = ()
    ended: Literal["abandoned", "too_few"] | None = None
    rounds: tuple[RecordedRound, ...] = ()
