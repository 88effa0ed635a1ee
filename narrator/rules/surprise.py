"""Drawing a fair cast by chance, under the Village rules."""

from collections.abc import Iterator, Sequence
from random import Random

from narrator.refusal import Refused
from narrator.rules.balance import influences, village_share
from narrator.rules.cast import Cast, check_cast, most_vampires, with_villagers
from narrator.rules.roles import Role
from narrator.rules.rule_sets import MEASURED_RULES, PRESETS

SPECIALS = [role for role in PRESETS[MEASURED_RULES].roles if role.traits.most_copies]
_MOST_SPECIALS = 9  # more is too much to teach at once
_SEER_RATE = 0.8
_DRAWS = 100
_FAIR = 0.03  # how far from even the estimate may be. The estimate is itself a few points out
_FAIR_ENOUGH = 0.06  # where there is little to choose from
_FEWEST_CHANGES = 3  # of role, from the last cast


def surprise_cast(players: int, chance: Random, recent: Sequence[Cast] = ()) -> Cast:
    """With its Villagers. `recent` are the casts that the group has just played, newest last.

    The smallest games have few fair casts. Those then come round in turn.
    """
    played = [_specials_of(cast) for cast in recent]
    fallbacks: list[tuple[tuple[float, int], Cast]] = []
    for specials in _draws(players, chance):
        for cast in with_each_count_of_vampires(specials, players):
            roles, unfairness = _specials_of(cast), abs(village_share(cast) - 0.5)
            if roles != influences(cast).keys():  # one of them would have nothing to do
                continue
            recency = max((age for age, earlier in enumerate(played, 1) if earlier == roles), default=0)
            if unfairness <= _FAIR and not recency and (not played or len(roles ^ played[-1]) >= _FEWEST_CHANGES):
                return cast
            fallbacks.append(((max(unfairness, _FAIR_ENOUGH), recency), cast))
    return min(fallbacks, key=lambda fallback: fallback[0])[1]


def _draws(players: int, chance: Random) -> Iterator[Cast]:
    """Random sets of roles, and then each role by itself, since against one vampire two powers are often too many."""
    yield from (draw_specials(players, chance) for _ in range(_DRAWS))
    yield from ({role: role.traits.fewest_copies} for role in chance.sample(SPECIALS, len(SPECIALS)))


def _specials_of(cast: Cast) -> set[Role]:
    return {role for role in SPECIALS if cast.get(role)}


def _is_legal(cast: Cast, players: int) -> bool:
    try:
        check_cast(MEASURED_RULES, cast, players)
    except Refused:
        return False
    return True


def with_each_count_of_vampires(specials: Cast, players: int) -> Iterator[Cast]:
    """The legal casts that have these special roles and no others."""
    for vampires in range(1, most_vampires(players) + 1):
        if _is_legal(cast := with_villagers({**specials, Role.VAMPIRE: vampires}, players), players):
            yield cast


def draw_specials(players: int, chance: Random) -> Cast:
    """Roles for a third to a half of the seats. They may not go together."""
    roles = [role for role in SPECIALS if role.traits.fewest_players <= players]
    chance.shuffle(roles)
    if chance.random() < _SEER_RATE:
        roles.sort(key=lambda role: role is not Role.SEER)
    size = min(chance.randint(players // 3, (players + 1) // 2), _MOST_SPECIALS)
    return {role: role.traits.fewest_copies for role in roles[:size]}
