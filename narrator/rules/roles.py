"""The table of roles. The rules ask what a role's row says, never which role it is."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any, Literal, NamedTuple, Self


class Side(StrEnum):
    VILLAGE = auto()
    VAMPIRES = auto()
    JESTER = auto()
    WEREWOLF = auto()
    SWEETHEARTS = auto()  # nobody is dealt to it: it only ever wins (C18)


class Power(StrEnum):
    """What a night pick does."""

    SUSPECT = auto()
    BITE = auto()
    LOOK = auto()
    PROTECT = auto()
    VISIT = auto()
    GUARD = auto()
    WATCH = auto()
    BIND = auto()
    POUR = auto()
    WHISPER = auto()
    MESMERISE = auto()
    MAUL = auto()


# The powers that can kill a vampire in the night.
DEADLY_POWERS = (Power.POUR, Power.MAUL, Power.BIND)


class Pack(StrEnum):
    """Roles that a rule set offers together."""

    BASIC = auto()
    POWERS = auto()
    ORACLES = auto()
    CASTLE = auto()


class ClueKind(NamedTuple):
    names: int
    at_least_one: Literal["vampire", "innocent"] | None


_PLAIN_CLUE = ClueKind(2, "innocent")


@dataclass(frozen=True, kw_only=True)
class Traits:
    """One row of the table. Other roles are given by id, since `Role` is made from these rows."""

    side: Side = Side.VILLAGE
    is_vampire: bool = False
    looks_like_vampire: bool = False
    knows_vampires: bool = False
    knows_own_kind: bool = False
    believes_to_be: str | None = None
    power: Power = Power.SUSPECT  # on a night when it cannot be used, the pick is a suspect
    first_night: int = 1
    nights_apart: int = 1
    heir_of: str | None = None  # has the power only once that role is dead or gone
    may_pick_self: bool = False  # while the power can be used
    sees_phantoms: bool = False
    when_bitten: Literal["dies", "immune", "survives_once", "turns"] = "dies"
    clue: ClueKind = _PLAIN_CLUE  # in a rule set that has clues
    vote_weight: int = 1
    shoots_on_death: bool = False
    wins_if_banished: bool = False
    is_pardoned_once: bool = False
    pack: Pack = Pack.POWERS
    fewest_players: int = 4
    most_copies: int | None = 1  # None leaves it to the limit on vampires, or to the seats that are left
    fewest_copies: int = 1  # if it is dealt at all
    needs: str | None = None  # another role that must be in the cast

    @property
    def is_foe(self) -> bool:
        """Whether the Village does well to be rid of them."""
        return self.side in (Side.VAMPIRES, Side.WEREWOLF)

    @property
    def is_ally(self) -> bool:
        """On the Vampires' side, without being a vampire."""
        return self.side is Side.VAMPIRES and not self.is_vampire

    def is_due_on(self, night: int) -> bool:
        """Whether the power's nights include this one."""
        return night >= self.first_night and (night - self.first_night) % self.nights_apart == 0


def _castle(fewest_players: int, **traits: Any) -> Traits:
    return Traits(pack=Pack.CASTLE, fewest_players=fewest_players, **traits)


class Role(StrEnum):
    traits: Traits

    def __new__(cls, value: str, traits: Traits = Traits()) -> Self:
        role = str.__new__(cls, value)
        role._value_, role.traits = value, traits
        return role

    VAMPIRE = (
        "vampire",
        Traits(
            side=Side.VAMPIRES,
            is_vampire=True,
            looks_like_vampire=True,
            knows_vampires=True,
            power=Power.BITE,
            clue=ClueKind(2, None),
            pack=Pack.BASIC,
            most_copies=None,
        ),
    )
    SEER = "seer", Traits(power=Power.LOOK)
    HEALER = "healer", Traits(power=Power.PROTECT, may_pick_self=True)
    HUNTER = "hunter", Traits(shoots_on_death=True)
    GUEST = "guest", Traits(power=Power.VISIT, fewest_players=5)
    MAYOR = "mayor", Traits(vote_weight=2, fewest_players=7)
    JESTER = "jester", Traits(side=Side.JESTER, wins_if_banished=True, fewest_players=7)
    KNIGHT = "knight", _castle(6, power=Power.GUARD)
    ELDER = "elder", _castle(6, when_bitten="survives_once")
    LOOKOUT = "lookout", _castle(6, power=Power.WATCH)
    SWEETHEART = "sweetheart", _castle(6, power=Power.BIND)
    WITCH = "witch", _castle(7, power=Power.POUR, first_night=2, may_pick_self=True)
    TWIN = "twin", _castle(7, knows_own_kind=True, fewest_copies=2, most_copies=2)
    NOBLE = "noble", _castle(7, is_pardoned_once=True)
    OWL = "owl", _castle(7, looks_like_vampire=True)
    GOSSIP = "gossip", _castle(7, power=Power.WHISPER)
    CURSED = "cursed", _castle(8, when_bitten="turns")
    APPRENTICE = "apprentice", _castle(8, power=Power.LOOK, heir_of="seer", needs="seer")
    DREAMER = "dreamer", _castle(8, power=Power.LOOK, sees_phantoms=True, believes_to_be="seer", needs="seer")
    COUNT = (
        "count",
        _castle(7, side=Side.VAMPIRES, is_vampire=True, knows_vampires=True, power=Power.BITE, needs="vampire"),
    )
    SERVANT = "servant", _castle(8, side=Side.VAMPIRES, knows_vampires=True)
    MESMERIST = "mesmerist", _castle(9, side=Side.VAMPIRES, knows_vampires=True, power=Power.MESMERISE)
    WEREWOLF = (
        "werewolf",
        _castle(10, side=Side.WEREWOLF, power=Power.MAUL, first_night=2, nights_apart=2, when_bitten="immune"),
    )
    ORACLE = "oracle", Traits(clue=ClueKind(3, "vampire"), pack=Pack.ORACLES, most_copies=4)
    VILLAGER = "villager", Traits(pack=Pack.BASIC, most_copies=None)


def has_castle_role(roles: Iterable[Role]) -> bool:
    return any(role.traits.pack is Pack.CASTLE for role in roles)
