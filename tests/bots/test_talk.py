"""What a bot believes and says, given what it knows."""

import re
from collections import Counter
from itertools import product
from random import Random
from typing import get_args

import pytest

from narrator.bots.knowledge import Finding
from narrator.bots.simulation import simulate_game
from narrator.story.talk import Grounds, Said, Statement, key_of, talk_text
from tests.support.bot_minds import ana, looked, picks, statements, votes
from tests.support.village import *
from tests.support.words import WORDS


def test_a_claim_that_nobody_contests_is_followed_and_a_contested_one_less():
    alone, contested = ana(VILLAGER, looked("bo", "cy")), ana(VILLAGER, looked("bo", "cy"), looked("di", "eli"))
    assert set(votes(alone)) == {"cy"}
    assert alone.beliefs.chances["cy"] > contested.beliefs.chances["cy"] > alone.beliefs.base_rate
    assert Statement(2, "ana", "accuse", ("cy",), reason="claim") in statements(alone)


@pytest.mark.parametrize(
    "mind",
    [
        ana(VILLAGER, looked("bo", "ana")),
        ana(SEER, looked("bo", "cy")),
        ana(VILLAGER, looked("bo", "zed"), unmasked={"zed": False}),
        ana(VILLAGER, looked("bo", "cy"), shown={"zed": SEER}),
    ],
    ids=["names me", "claims my role", "named an innocent", "claims a dead role"],
)
def test_whoever_is_caught_lying_gets_the_vote(mind):
    assert set(votes(mind)) == {"bo"} and mind.beliefs.grounds_against("bo") == "lie"


def test_a_clue_shares_the_suspicion_among_its_names_and_two_narrow_it_down():
    clues = (Finding(("bo", "cy", "di"), True), Finding(("di", "eli", "fay"), True))
    beliefs = ana(ORACLE, findings=clues).beliefs
    assert beliefs.chances["di"] > beliefs.chances["bo"] > beliefs.chances["gus"]


def test_voting_out_a_vampire_earns_trust_and_sparing_one_loses_it():
    vote = {"banished": "zed", "groups": [{"target": "zed", "voters": ["bo"]}, {"target": None, "voters": ["cy"]}]}
    beliefs = ana(VILLAGER, votes=[vote], unmasked={"zed": True}).beliefs
    assert (
        beliefs.chances["bo"] < beliefs.chances["di"] < beliefs.chances["cy"]
        and beliefs.grounds_against("cy") == "votes"
    )


def test_a_persons_accusation_outweighs_a_bots_hunch_and_a_defence_counts_against_it():
    said = [Statement(2, "bo", "accuse", ("cy",)), Statement(2, "di", "accuse", ("eli",))]
    beliefs = ana(VILLAGER, *said, Statement(2, "fay", "defend", ("gus",)), people=frozenset(["di"])).beliefs
    assert beliefs.chances["eli"] > beliefs.chances["cy"] > beliefs.chances["hal"] > beliefs.chances["gus"]


def test_a_seer_tells_of_a_vampire_at_once_and_otherwise_lies_low_until_impersonated():
    assert set(statements(ana(SEER, findings=(Finding(("bo",), True),)))) == {looked("ana", "bo")}
    cleared = (Finding(("bo",), False),)
    assert {it.kind for it in statements(ana(SEER, findings=cleared))} == {"accuse"}
    assert set(statements(ana(SEER, looked("cy", "di"), findings=cleared))) == {looked("ana", "bo", vampire=False)}


def test_a_vampire_who_is_named_may_counter_claim_and_never_frames_its_own():
    team = frozenset(["hal"])
    said = statements(ana(VAMPIRE, looked("bo", "ana"), team=team))
    assert set(said) == {looked("ana", "bo"), Statement(2, "ana", "claim", role=HEALER)}
    unprovoked = statements(ana(VAMPIRE, team=team))
    assert {it.kind for it in unprovoked} == {"claim", "accuse"} and "hal" not in {it.accused for it in unprovoked}


@pytest.mark.parametrize("role", [VAMPIRE, HEALER])
def test_the_bite_and_the_healer_both_favour_a_believed_seer(role):
    mind = ana(role, looked("bo", "cy", vampire=False))
    assert picks(mind)["bo"] > 150


def test_in_the_first_round_a_hunch_is_not_enough_to_put_a_person_out():
    people = {"round": 1, "people": frozenset(["bo"])}
    assert "bo" not in votes(ana(VILLAGER, Statement(1, "cy", "accuse", ("bo",)), **people))
    assert set(votes(ana(VILLAGER, looked("cy", "bo"), **people))) == {"bo"}
    bites = picks(ana(VAMPIRE, **people))
    assert bites["bo"] < bites["cy"] / 2


@pytest.mark.parametrize("rules", Rules)
def test_with_talk_either_side_can_win(rules):
    chance = Random(0)
    wins = Counter(simulate_game(rules, 8, chance).outcome.side for _ in range(80))
    assert 25 <= wins["village"] <= 60


def test_every_statement_has_several_wordings_that_say_all_of_it():
    shapes = [
        *(Statement(1, "ana", "accuse", ("Bo",), reason=reason) for reason in (None, *get_args(Grounds))),
        *(Statement(1, name, "defend", ("Bo",)) for name in ("ana", "Bo")),
        Statement(1, "ana", "claim", role=SEER),
        *(Statement(1, "ana", "claim", *it) for it in product([("Bo",), ("Bo", "Cy")], [SEER], [True, False])),
        *(Statement(1, "ana", "claim", ("Bo",), *it) for it in product([LOOKOUT, TWIN], [True, False])),
    ]
    keys = set()
    for statement, is_contested in product(shapes, (False, True)):
        keys.add(key := key_of(statement, is_contested=is_contested))
        texts = {talk_text(WORDS, Said(1, statement, key, variant)) for variant in range(20)}
        needed = {*statement.about, *([statement.role.title()] if statement.role else [])} - {statement.name}
        assert len(texts) >= 4 and all(len(text) <= 80 and word in text for text in texts for word in needed)
        assert not re.search(r"\b(he|she|him|her|his)\b", " ".join(texts), re.I)
    assert {key.replace(".", "-") for key in keys} == set(re.findall(r"^([\w-]+) =", WORDS.source("talk"), re.M))
