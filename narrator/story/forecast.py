"""The lines that the next round may need. They are prepared for every player alike, so no delay can tell a secret."""

from collections.abc import Callable, Iterator

from narrator.rules.cast import Cast
from narrator.rules.knowledge import can_learn_at_dawn
from narrator.rules.roles import Power, Traits, has_castle_role
from narrator.rules.rule_sets import RuleSet
from narrator.story.beat import Beat
from narrator.story.count import FEWEST_CALLED
from narrator.story.wording import Deck, Draw

# In place of a name: the beat may come with any player's. No name can hold a private-use character.
ANYONE = "\ue000"

_CAUSES = {
    Power.VISIT: "visiting",
    Power.GUARD: "guarding",
    Power.POUR: "poisoned",
    Power.MAUL: "mauled",
    Power.BIND: "grief",
}


def forecast(deck: Deck, rules: RuleSet, cast: Cast, *, shared: bool, scene: str) -> Iterator[tuple[Draw, Beat]]:
    """Beats with their variants, the soonest needed from this scene on first. Draws from `deck`, so pass a copy."""
    by_scene = {
        "dusk": _plain("cards.open cards.lap cards.table" if shared else "cards.open cards.look"),
        "night": _plain("safe_night", rules.always_hunt and not rules.first_bite) + _night(cast, shared=shared),
        "dawn": _dawn(rules, cast, shared=shared),
        "day": _day(rules, cast, shared=shared),
    }
    scenes = list(by_scene)
    now = scenes.index(scene)
    for beats in (beats for name in scenes[now:] + scenes[:now] for beats in by_scene[name]):
        draw = deck.draw(beats[0].key, rules.name)
        yield from ((draw, beat) for beat in beats)


# Each inner list is one use of a line: its alternatives, such as a beat for each role, which share a variant.
Uses = list[list[Beat]]


def _plain(keys: str, times: int = 1) -> Uses:
    """`keys` have spaces between. `times` is often a condition, for once or not at all."""
    return [[Beat(key)] for _ in range(times) for key in keys.split()]


def _named(keys: str, times: int = 1) -> Uses:
    return [[Beat(key, ANYONE)] for _ in range(times) for key in keys.split()]


def _unmaskings(rules: RuleSet, cast: Cast, times: int) -> Uses:
    roles = [Beat("unmask", role=role) for role, count in cast.items() if count]
    return [[Beat("unmask.lead")], roles] * times if rules.reveal else []


def _turnings(rules: RuleSet, cast: Cast) -> Uses:
    turning = (role for role, count in cast.items() if count and role.traits.when_bitten == "turns")
    return [[Beat("unmask.turned", role=role)] for role in turning if rules.reveal]


def _copies(cast: Cast, has_trait: Callable[[Traits], bool]) -> int:
    return sum(count for role, count in cast.items() if has_trait(role.traits))


def _holders(cast: Cast, power: Power) -> int:
    return _copies(cast, lambda traits: traits.power is power)


def _shooters(cast: Cast) -> int:
    return _copies(cast, lambda traits: traits.shoots_on_death)


def _endings(cast: Cast) -> Uses:
    dealt = [role for role, count in cast.items() if count]
    return [
        *_plain("finale.open finale.no_vampires finale.parity finale.jester_banished finale.roles"),
        *_plain("finale.last_predator finale.stalemate.werewolf", _holders(cast, Power.MAUL)),
        *_plain("finale.last_couple", _holders(cast, Power.BIND)),
        *_plain("finale.only_allies", any(role.traits.is_ally for role in dealt)),
        *_plain("finale.stalemate.vampires", has_castle_role(dealt)),
    ]


def _night(cast: Cast, *, shared: bool) -> Uses:
    if shared:
        calls = _plain("night.open night.lap call.sleep call.meet call.hunt call.again call.rest call.wake")
        return calls + _plain("shot.masked", _shooters(cast)) + _named("shot.call", _shooters(cast))
    return _plain("night.open night.pick night.reminder") + _plain("shot.night shot.masked", _shooters(cast))


def _dawn(rules: RuleSet, cast: Cast, *, shared: bool) -> Uses:
    first, more = _named("news.bitten"), _named("news.shot", _shooters(cast))
    more += [use for power, cause in _CAUSES.items() for use in _named(f"news.{cause}", _holders(cast, power))]
    others = len(more)
    if not rules.reveal:
        first, more = _named("news.death"), _named("news.death", others)
    return [
        *_plain(
            "news.open news.lead news.quiet" if rules.first_bite else "news.open news.lead news.arrival news.quiet"
        ),
        *first,
        *_unmaskings(rules, cast, 1),
        *_plain("news.more", others),
        *_plain("news.no_more", bool(others)),
        *more,
        *_unmaskings(rules, cast, others),
        *_turnings(rules, cast),
        *_plain("news.gossip", _holders(cast, Power.WHISPER)),
        *_named("news.rumour", _holders(cast, Power.WHISPER)),
        *_plain("sunrise clues.lap clues.none" if shared else "clues.come clues.none", rules.clues),
        *_plain("peek.lap" if shared else "peek.come", can_learn_at_dawn(cast)),
        *_plain("discussion.open news.long_quiet"),
    ]


def _day(rules: RuleSet, cast: Cast, *, shared: bool) -> Uses:
    scores = range(FEWEST_CALLED, max(FEWEST_CALLED + 1, sum(cast.values()) - 1))
    bonds = _holders(cast, Power.BIND)
    return [
        *_plain("discussion.warning"),
        *_plain("vote.lap hands.open result.hands result.spared" if shared else "vote.open choose_again"),
        *_plain("result.open count.last_open count.last"),
        *_plain("vote.ghosts count.ghosts", rules.ghost_vote),
        *_named("count.rumour", _holders(cast, Power.WHISPER)),
        *_named("result.banished"),
        *_named("result.pardoned", _copies(cast, lambda traits: traits.is_pardoned_once)),
        *_named("last_words.open", rules.last_words),
        *_named("result.ask", rules.tests_banished),
        *_plain("result.vampire result.innocent", rules.tests_banished),
        *_plain("result.revote vote.revote result.second_tie" if rules.tie == "revote" else "result.tie"),
        [Beat("count.lead", ANYONE, number=score) for score in scores],
        [Beat("count.level", number=score) for score in scores[: len(scores) // 2 + 1]],
        *_plain("result.all_pass"),
        *_unmaskings(rules, cast, 1 + _shooters(cast) + bonds),
        *_plain("result.more result.no_more", bonds * (1 + _shooters(cast))),
        *_named("result.grief" if rules.reveal else "result.death", bonds),
        *_plain("shot.day result.aim result.no_shot", _shooters(cast)),
        *_named("result.shot", _shooters(cast)),
        *_endings(cast),
    ]
