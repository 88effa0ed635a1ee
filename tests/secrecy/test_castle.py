"""The secrecy test with the Castle roles: seeded twins for every role, and then pairs made to differ in one secret."""

from collections import Counter
from itertools import cycle

import pytest
from msgspec.structs import replace

from narrator.party.narration.heard import Heard
from narrator.party.phases import news
from narrator.party.views import phone, secret
from narrator.rules.events import AtDawn, only
from narrator.rules.roles import Role
from tests.secrecy.test_twin_games import ORACLE_CAST, VILLAGE_CAST
from tests.secrecy.twins import CastleTwins
from tests.secrecy.witness import first_difference
from tests.support.simulated_room import SimulatedRoom, shared_room
from tests.support.village import *

CASTS = {
    "visions": Counter([VAMPIRE, COUNT, SERVANT, SEER, DREAMER, APPRENTICE, OWL, ELDER, *[VILLAGER] * 3]),
    "dawns": Counter([VAMPIRE, VAMPIRE, MESMERIST, WITCH, LOOKOUT, SWEETHEART, CURSED, HUNTER, *[VILLAGER] * 3]),
    "wolves": Counter([VAMPIRE, WEREWOLF, KNIGHT, GOSSIP, NOBLE, TWIN, TWIN, HEALER, GUEST, *[VILLAGER] * 3]),
}
HIDDEN = {"reveal": False}
GAMES = {
    "phones": {"mode": "phones", "tie": "revote"},
    "hidden, ghost votes": {"mode": "phones"} | HIDDEN | GHOST_VOTES,
    "mixed, last words": {"mode": "mixed"} | LAST_WORDS,
    "one phone, hidden, safe night": {"mode": "one-phone"} | HIDDEN | SAFE_NIGHT,
}


def twins_for(cast, game, viewer, seed):
    names = NAMES[: sum(CASTS[cast].values())]
    return CastleTwins(CASTS[cast], names, viewer, f"{viewer} {seed}", rules=Rules.VILLAGE, **GAMES[game])


def has_leak(game, twins, **options):
    return first_difference(twins, twins.viewer, **GAMES[game], **options)


def lasting_twins(cast, game, viewer):
    """A pair with different deals that stay alike through a night, a day and a second night."""
    for seed in range(50):
        twins = twins_for(cast, game, viewer, seed)
        told = [step.stage for step in twins.second.steps if not step.is_last]
        if twins.first.players != twins.second.players and told.count("night") > 1:
            return twins
    raise AssertionError("the twins part too soon")


VIEWERS = [
    (cast, viewer)
    for cast, roles in CASTS.items()
    for viewer in [*roles, "sounding tv", "speaker"]
    if viewer is not VILLAGER or cast == "dawns"
]


def test_every_role_has_twins():
    assert set(VILLAGE_CAST).union(ORACLE_CAST, *CASTS.values()) == set(Role)


@pytest.mark.parametrize(("cast", "viewer", "game"), [(*each, game) for each, game in zip(VIEWERS, cycle(GAMES))])
def test_nobody_can_tell_the_twins_apart(cast, viewer, game):
    assert not has_leak(game, lasting_twins(cast, game, viewer))


# Pairs that differ in one secret. Ana is the viewer.


def room_for_ana(*, mode="phones", options=(), phantoms=(), **roles):
    names, options = NAMES[:9], dict(options, watched="ana")
    sim = SimulatedRoom(names, **options) if mode == "phones" else shared_room(names, mode, **options)
    sim.deal([(roles | {"ivy": VAMPIRE}).get(name, VILLAGER) for name in names], phantoms)
    return sim


def parting(first, second):
    """The phase of the first frame by which Ana can tell two rooms apart, if there is one."""
    pairs = zip([*first.frames["ana"], None], [*second.frames["ana"], None], strict=False)
    return next(((one or other)["room"]["phase"]["kind"] for one, other in pairs if one != other), None)


def seer_and_dreamer(**options):
    """Ana sees one vampire and one innocent, and is then bitten."""

    def play(**roles):
        sim = room_for_ana(options=options, **roles).night(ana="ivy").day().night(ana="cy").day()
        return sim.night(ana="di", ivy="ana").day().until("night")

    return play(ana=SEER, bo=DREAMER, phantoms=["eli"]), play(ana=DREAMER, bo=SEER, phantoms=["ivy"])


def test_a_dreamers_frames_equal_a_seers_even_in_death_if_no_rule_shows_the_role():
    assert parting(*seer_and_dreamer(**HIDDEN, **GHOST_VOTES)) is None


@pytest.mark.parametrize("options", [HIDDEN, GHOST_VOTES], ids=["the dead see roles", "roles are revealed"])
def test_a_dreamers_frames_equal_a_seers_until_her_death_is_told(options):
    seer, dreamer = seer_and_dreamer(**options)
    pairs = zip(seer.frames["ana"], dreamer.frames["ana"], strict=False)
    first = next(frame for frame, other in pairs if frame != other)
    assert not first["room"]["players"][0]["alive"]
    assert (seer.secret("ana")["role"], dreamer.secret("ana")["role"]) == (SEER, DREAMER)


def elder_bitten_or_not():
    bitten, unbitten = (room_for_ana(ana=ELDER).night(**picks) for picks in ({"ivy": "ana"}, {}))
    return [sim.day().until("night").until_silent() for sim in (bitten, unbitten)]


def test_an_elders_frames_do_not_show_the_bite():
    bitten, unbitten = elder_bitten_or_not()
    assert bitten.party.game.states["ana"].is_spent
    assert parting(bitten, unbitten) is None


# The cast, and two nights' picks with the same news.
DAWN_SECRETS = {
    "turned": ({"ana": CURSED}, {"ivy": "ana"}, {}),
    "another turned": ({"ana": SERVANT, "bo": CURSED}, {"ivy": "bo"}, {}),
    "watched": ({"ana": LOOKOUT}, {"ana": "bo", "bo": "cy"}, {"ana": "bo", "bo": "di"}),
    "wooed": ({"bo": SWEETHEART}, {"bo": "ana"}, {"bo": "cy"}),
    "mesmerised": ({"ana": SWEETHEART, "bo": MESMERIST}, {"ana": "cy", "bo": "ana"}, {"ana": "cy", "bo": "di"}),
}


def two_mornings(case):
    roles, *nights = DAWN_SECRETS[case]
    return [room_for_ana(**roles).night(**picks).until("discussion") for picks in nights]


@pytest.mark.parametrize("case", DAWN_SECRETS)
def test_what_is_learnt_at_dawn_comes_only_when_the_news_ends(case):
    assert parting(*two_mornings(case)) == "discussion"


def the_dead_and_a_turning():
    rooms = (room_for_ana(bo=CURSED).night(ivy="ana").day() for _ in range(2))
    return [sim.night(**picks).until("discussion") for sim, picks in zip(rooms, ({"ivy": "bo"}, {}), strict=True)]


def test_even_the_dead_see_a_turning_only_when_the_news_ends():
    assert parting(*the_dead_and_a_turning()) == "discussion"


def potion_poured_or_stopped():
    """Either way the Healer saves Cy."""
    rooms = (room_for_ana(ana=WITCH, bo=MESMERIST, di=HEALER).night().day() for _ in range(2))
    nights = zip(rooms, ("ana", "eli"), strict=True)
    return [sim.night(ana="cy", ivy="cy", di="cy", bo=victim).until("discussion") for sim, victim in nights]


def test_a_witch_learns_only_when_the_news_ends_whether_she_has_her_potion():
    assert parting(*potion_poured_or_stopped()) == "discussion"


def seer_banished_or_not():
    rooms = (room_for_ana(ana=APPRENTICE, **{seer: SEER}, options=HIDDEN) for seer in ("bo", "cy"))
    return [sim.night().day(ana="bo").until("night") for sim in rooms]


def test_an_apprentice_learns_only_at_nightfall_that_it_was_the_seer_who_was_banished():
    assert parting(*seer_banished_or_not()) == "night"


def a_lap_with_news_or_none():
    def play(prey):
        sim = room_for_ana(bo=CURSED, cy=HEALER, mode="one-phone")
        while sim.kind != "night":
            sim.take_turn("ana")
        while sim.kind == "night":
            name = sim.you("ana")["turn"]["name"]
            sim.take_turn("ana", "pick", target={"ivy": prey, "cy": "di"}.get(name, "ivy"))
        del sim.frames["ana"][:-1]  # the night's turns, which only their takers saw
        return sim.wait_for(lambda: sim.kind != "news").until_silent()

    return play("bo"), play("di")


def test_the_phone_goes_round_whether_or_not_anyone_has_news():
    assert parting(*a_lap_with_news_or_none()) is None


# Planted leaks. Each is given what a real function returned, and its arguments.


def plant(monkeypatch, module, name, leak):
    real = getattr(module, name)
    monkeypatch.setattr(module, name, lambda *args, **kwargs: leak(real(*args, **kwargs), *args))


def the_true_role(_believed, game, name, _mornings):
    return game.roles[name]


def all_that_is_spent(_poured, game, name, _mornings):
    return game.states[name].is_spent


def ahead_of_the_room(_heard, party):
    return Heard.all_of(party.game)._replace(roles=party.told.roles)


def servants_in_the_team(view, game, _name, _heard):
    return replace(view, team=[name for name in game.roles if view.team and game.traits(name).knows_vampires])


def a_bond_for_all_to_see(view, game, _name, _heard):
    return replace(view, team=[name for name, state in game.states.items() if state.bound_to])


@pytest.mark.parametrize(
    ("pair", "module", "name", "leak", "seen_in"),
    [
        (seer_and_dreamer, secret, "believed_role", the_true_role, "cards"),
        (lambda: two_mornings("turned"), secret, "believed_role", the_true_role, "news"),
        (elder_bitten_or_not, secret, "has_poured", all_that_is_spent, "news"),
        (potion_poured_or_stopped, secret, "has_poured", all_that_is_spent, "news"),
        (the_dead_and_a_turning, Heard, "by", ahead_of_the_room, "news"),
        (seer_banished_or_not, Heard, "by", ahead_of_the_room, "result"),
    ],
)
def test_a_planted_leak_parts_a_pair_too_soon(monkeypatch, pair, module, name, leak, seen_in):
    plant(monkeypatch, module, name, leak)
    assert parting(*pair()) == seen_in


def test_a_lap_only_for_those_with_news_is_caught(monkeypatch):
    def conclude(phase, room, real=news.News.conclude):
        monkeypatch.setattr(news, "can_learn_at_dawn", lambda _: bool(only(AtDawn, room.party.game.round.night)))
        real(phase, room)

    monkeypatch.setattr(news.News, "conclude", conclude)
    assert parting(*a_lap_with_news_or_none())


@pytest.mark.parametrize(
    ("cast", "viewer", "leak"), [("visions", VAMPIRE, servants_in_the_team), ("dawns", WITCH, a_bond_for_all_to_see)]
)
def test_a_planted_leak_is_caught_by_seeded_twins(monkeypatch, cast, viewer, leak):
    plant(monkeypatch, phone, "secret_view", leak)
    pairs = (twins_for(cast, "phones", viewer, seed) for seed in range(20))
    caught = next(twins for twins in pairs if has_leak("phones", twins, may_be_short=True))
    monkeypatch.undo()
    assert not has_leak("phones", caught, may_be_short=True)
