"""What the pages need from the server's own tables. It never changes, so it is a script and not part of each view."""

from typing import Any, get_args

import msgspec.inspect
from msgspec import Struct

from narrator.audio.messages import VoiceChoice
from narrator.lists.reader import LONGEST_LIST
from narrator.locales.languages import installed
from narrator.party import actions
from narrator.party.lobby.cast import casts_offered
from narrator.party.room import ReactionKind
from narrator.party.settings import WAYS, DiscussionSeconds, Mode, Output, Settings
from narrator.party.state import Delivery
from narrator.profiles.store import RESTORABLE_DAYS
from narrator.rules.cast import FEWEST_PLAYERS, FILLER
from narrator.rules.named_casts import NAMED_CASTS
from narrator.rules.roles import Pack, Power, Role, Side
from narrator.rules.rule_sets import PRESETS, Preset, Rules, RuleSet, Tie
from narrator.storage.history import PAGE_LENGTH
from narrator.story.epitaph import LONGEST_EPITAPH, SUGGESTED_EPITAPHS
from narrator.story.finale import CHAPTER_SECONDS
from narrator.story.prophecy import EARLY

# The roles of every rule set come first.
_LISTED_ROLES = [role for pack in Pack for role in Role if role.traits.pack is pack]


class RoleFacts(Struct, frozen=True):
    side: Side
    power: Power
    is_vampire: bool
    shoots_on_death: bool
    clue: str  # what at least one of its names is, or "bluff"
    clue_names: int
    most_copies: int | None
    fewest_copies: int
    needs: str | None
    believes_to_be: str | None
    is_castle: bool


class SideFacts(Struct, frozen=True):
    emblem: Role


class PresetFacts(Struct, frozen=True):
    rule_set: RuleSet
    house_rules: tuple[str, ...]
    roles: list[Role]
    casts: list[str]


class WayFacts(Struct, frozen=True):
    has_one_phone: bool
    is_at_table: bool


class LanguageFacts(Struct, frozen=True):
    name: str
    narrators: list[str]


class Range(Struct, frozen=True):
    min: float
    max: float


class Facts(Struct, frozen=True):
    """Everything is in the order in which the pages list it."""

    roles: dict[Role, RoleFacts]
    filler: Role
    sides: dict[Side, SideFacts]
    presets: dict[Rules, PresetFacts]
    named_casts: dict[str, Range]  # the numbers of players that each suits
    ways: dict[Mode, WayFacts]
    languages: dict[str, LanguageFacts]
    choices: dict[str, list[str | int | bool]]  # by setting
    ranges: dict[str, Range]  # by setting
    deliveries: list[Delivery]
    fewest_players: int
    faces: int
    longest_list: int
    reactions: list[ReactionKind]
    longest_epitaph: int
    suggested_epitaphs: int
    early_points: int
    chapter_seconds: dict[str, float]  # of the ending, by "night" or "day"
    history_page_length: int
    restorable_days: int


def page_facts() -> Facts:
    return Facts(
        roles={role: _role(role) for role in _LISTED_ROLES},
        filler=FILLER,
        sides={side: SideFacts(_emblem(side)) for side in Side},
        presets={name: _preset(preset) for name, preset in PRESETS.items()},
        named_casts={name: Range(cast.players[0], cast.players[-1]) for name, cast in NAMED_CASTS.items()},
        ways={mode: WayFacts(way.has_one_phone, way.is_at_table) for mode, way in WAYS.items()},
        languages={
            code: LanguageFacts(it.about.name, [*it.about.narrators]) for code, it in sorted(installed().items())
        },
        choices=_choices(),
        ranges=_ranges(),
        deliveries=list(get_args(Delivery)),
        fewest_players=FEWEST_PLAYERS,
        faces=actions.FACES,
        longest_list=LONGEST_LIST,
        reactions=list(get_args(ReactionKind)),
        longest_epitaph=LONGEST_EPITAPH,
        suggested_epitaphs=SUGGESTED_EPITAPHS,
        early_points=EARLY,
        chapter_seconds=CHAPTER_SECONDS,
        history_page_length=PAGE_LENGTH,
        restorable_days=RESTORABLE_DAYS,
    )


def _emblem(side: Side) -> Role:
    return next((role for role in _LISTED_ROLES if role.traits.side is side), Role.SWEETHEART)


def _role(role: Role) -> RoleFacts:
    traits = role.traits
    clue = traits.clue.at_least_one or "bluff"
    return RoleFacts(
        traits.side,
        traits.power,
        traits.is_vampire,
        traits.shoots_on_death,
        clue,
        traits.clue.names,
        traits.most_copies,
        traits.fewest_copies,
        traits.needs,
        traits.believes_to_be,
        traits.pack is Pack.CASTLE,
    )


def _preset(preset: Preset) -> PresetFacts:
    """The roles that are dealt to match the vampires are listed next to them."""
    offered = [role for role in _LISTED_ROLES if role in preset.roles]
    offered.sort(key=lambda role: (not role.traits.is_vampire, role not in preset.recommended_per_vampire))
    return PresetFacts(preset.rule_set, preset.house_rules, offered, casts_offered(preset.rule_set.name))


def _choices() -> dict[str, list[str | int | bool]]:
    defaults = msgspec.structs.asdict(Settings())
    return {
        "mode": list(Mode),
        "rules": list(Rules),
        "discussion": sorted(get_args(DiscussionSeconds), key=lambda seconds: seconds or float("inf")),
        "tie": list(get_args(Tie)),
        "voice": list(get_args(VoiceChoice)),
        "output": list(get_args(Output)),
        **{name: [default, not default] for name, default in defaults.items() if isinstance(default, bool)},
    }


def _ranges() -> dict[str, Range]:
    action: Any = msgspec.inspect.type_info(actions.Settings)
    return {
        field.name: Range(field.type.ge, field.type.le)
        for field in action.fields
        if isinstance(field.type, msgspec.inspect.FloatType) and field.type.ge is not None and field.type.le is not None
    }
