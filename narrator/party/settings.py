"""What the host can set, as it is stored. lobby/configuring.py changes it."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Literal

from msgspec import Struct

from narrator.audio.messages import VoiceChoice
from narrator.locales.languages import FALLBACK
from narrator.rules.named_casts import CLASSIC
from narrator.rules.roles import Role
from narrator.rules.rule_sets import DEFAULT_RULES, PRESETS, Rules, RuleSet, Tie, rule_set

DiscussionSeconds = Literal[0, 60, 90, 120, 180]  # 0 is unlimited
Output = Literal["host", "tv"]


class Mode(StrEnum):
    PHONES = "phones"
    ONE_PHONE = "one-phone"
    TABLE = "table"


@dataclass(frozen=True, kw_only=True)
class Way:
    """A way of playing, with the keys of the lines that tell the room what to do in it."""

    has_one_phone: bool = False
    is_at_table: bool = False
    cards_line: str = "cards.look"
    night_line: str = "night.pick"
    clues_line: str = "clues.come"
    peek_line: str = "peek.come"
    vote_line: str = "vote.open"


_ONE_PHONE = Way(
    has_one_phone=True,
    cards_line="cards.lap",
    night_line="night.lap",
    clues_line="clues.lap",
    peek_line="peek.lap",
    vote_line="vote.lap",
)
WAYS = {
    Mode.PHONES: Way(),
    Mode.ONE_PHONE: _ONE_PHONE,
    Mode.TABLE: replace(_ONE_PHONE, is_at_table=True, cards_line="cards.table"),
}


class KeptChoices(Struct, frozen=True):
    """What a rule set keeps while another is on. Its house rules stay in `Settings`, where the others ignore them."""

    discussion: DiscussionSeconds
    custom_cast: dict[Role, int] | None = None
    named_cast: str = CLASSIC


class SavedCast(Struct, frozen=True):
    name: str
    rules: Rules
    roles: dict[Role, int]  # without the Villagers, who fill the other seats


class Settings(Struct, frozen=True):
    rules: Rules = DEFAULT_RULES
    mode: Mode = Mode.PHONES
    discussion: DiscussionSeconds = PRESETS[DEFAULT_RULES].discussion
    tie: Tie = "nobody"
    reveal: bool = True
    first_bite: bool = True
    ghost_vote: bool = False
    last_words: bool = False
    slow: bool = False
    locked: bool = False
    reactions: bool = True
    epitaphs: bool = True  # written ones; the suggestions are always allowed
    language: str = FALLBACK
    narrator: str | None = None  # the language's first, unless it has this one
    voice: VoiceChoice = "auto"
    pace: float = 1.0
    volume: float = 1.0
    music: float = 0.7  # its share of the volume; 0 is off
    output: Output = "host"

    @property
    def rule_set(self) -> RuleSet:
        return rule_set(self.rules, **{key: getattr(self, key) for key in PRESETS[self.rules].house_rules})
