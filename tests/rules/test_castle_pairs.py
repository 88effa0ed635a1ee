"""Every pair of powers that can meet on one player: two picks of them, or a pick and their own role."""

from itertools import combinations

import pytest

from narrator.rules.events import *
from tests.support.village import *

PICKERS = [VAMPIRE, WITCH, WEREWOLF, HEALER, KNIGHT, GUEST, SWEETHEART, MESMERIST, LOOKOUT, GOSSIP, SEER]
KILLS = {VAMPIRE: "bitten", WITCH: "poisoned", WEREWOLF: "mauled"}

# Any other pair does what each would do alone.
MEETINGS = {
    (VAMPIRE, WITCH): {},
    (VAMPIRE, WEREWOLF): {"ana": "bitten"},
    (VAMPIRE, HEALER): {},
    (VAMPIRE, KNIGHT): {"knight": "guarding"},
    (VAMPIRE, GUEST): {"ana": "bitten", "guest": "visiting"},
    (VAMPIRE, SWEETHEART): {"ana": "bitten", "sweetheart": "grief"},
    (WITCH, WEREWOLF): {"ana": "poisoned"},
    (WITCH, SWEETHEART): {"ana": "poisoned", "sweetheart": "grief"},
    (WEREWOLF, HEALER): {},
    (WEREWOLF, SWEETHEART): {"ana": "mauled", "sweetheart": "grief"},
}
SURVIVORS = {VAMPIRE: {GUEST, WEREWOLF, ELDER, CURSED}, WITCH: set(), WEREWOLF: {GUEST}}
ROLES = [role for role in Role if role is not ORACLE]


def second_night_as(role, *others):
    """With ana in this role."""
    seats = {"ana": role} | ({"bo": TWIN} if role is TWIN else {})
    needed = [SEER] if role in (APPRENTICE, DREAMER) else []
    return castle(*others, *needed, **seats, phantoms=("cy",) if role is DREAMER else ()).quiet_round()


def assert_the_rest_work_as_alone(game, pickers, reads_as_vampire=False):
    assert game.events(Watched) == [Watched("lookout", "ana", "cy")] * (LOOKOUT in pickers)
    assert game.events(Rumoured) == [Rumoured("ana")] * (GOSSIP in pickers and "ana" not in game.dead)
    assert game.events(Wooed) == [Wooed("sweetheart", "ana")] * (SWEETHEART in pickers)
    looks = [look for look in game.events(Looked) if look.who == "seer"]
    assert looks == [Looked("seer", "ana", reads_as_vampire)] * (SEER in pickers)


@pytest.mark.parametrize("pair", list(combinations(PICKERS, 2)), ids="-".join)
def test_two_picks_of_one_villager(pair):
    game = second_night_as(VILLAGER, *pair).night(ana="cy", **{picker.value: "ana" for picker in pair})
    alone = {"ana": KILLS[pair[0]]} if pair[0] in KILLS else {}
    assert game.deaths == MEETINGS.get(pair, alone)
    assert_the_rest_work_as_alone(game, pair)


@pytest.mark.parametrize("role", ROLES)
def test_each_killer_picks_each_role(role):
    for killer, cause in KILLS.items():
        if role is killer or (killer, role) == (VAMPIRE, COUNT):
            continue
        game = second_night_as(role, killer).night(**{killer.value: "ana"})
        assert game.deaths == ({} if role in SURVIVORS[killer] else {"ana": cause}), killer


@pytest.mark.parametrize("role", ROLES)
def test_each_other_picker_picks_each_role(role):
    for picker in set(PICKERS) - {*KILLS, role}:
        game = second_night_as(role, picker).night(ana="cy", **{picker.value: "ana"})
        is_stopped = picker is MESMERIST or (picker is GUEST and role in (VAMPIRE, COUNT))
        assert game.dead == (["cy"] if role in (*KILLS, COUNT) and not is_stopped else []), picker
        if role not in (LOOKOUT, GOSSIP, SWEETHEART):
            assert_the_rest_work_as_alone(game, [picker], reads_as_vampire=role in (VAMPIRE, OWL))


@pytest.mark.parametrize("role", [role for role in ROLES if role is not HUNTER])
def test_c15_a_shot_kills_anyone_whatever_protects_them(role):
    protectors = {HEALER, KNIGHT, GUEST} - {role}
    game = second_night_as(role, HUNTER, *protectors).night(vampire="hunter", **{it.value: "ana" for it in protectors})
    assert game.shoot(hunter="ana").deaths == {"hunter": "bitten", "ana": "shot"}


@pytest.mark.parametrize("role", [role for role in ROLES if role is not SWEETHEART])
def test_c15_grief_kills_anyone(role):
    game = second_night_as(role, SWEETHEART).night(sweetheart="ana", vampire="sweetheart")
    assert game.deaths == {"sweetheart": "bitten", "ana": "grief"}


@pytest.mark.parametrize("role", [role for role in ROLES if role is not GOSSIP])
def test_a_rumour_banishes_anyone_but_the_noble(role):
    game = second_night_as(role, GOSSIP).night(gossip="ana").vote(cy="ana", di="eli")
    assert game.deaths == ({} if role is NOBLE else {"ana": "banished"})
    assert game.side == ("jester" if role is JESTER else None)
