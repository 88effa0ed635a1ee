"""The secrecy test with the house rules on. Under H2 the dead know no more than the living: see may_know.py."""

from itertools import product

import pytest

from narrator.party.views import phone
from tests.secrecy.test_twin_games import VILLAGE_CAST
from tests.secrecy.twins import Twins
from tests.secrecy.witness import first_difference
from tests.support.simulated_room import party_of
from tests.support.village import *

GAMES = {
    "safe night, last words": {"mode": "phones", "reveal": False} | SAFE_NIGHT | LAST_WORDS,
    "ghost votes": {"mode": "phones", "tie": "revote"} | GHOST_VOTES,
    "all on shared phones": {"mode": "mixed"} | SAFE_NIGHT | GHOST_VOTES | LAST_WORDS,
    "all on one phone": {"mode": "one-phone"} | SAFE_NIGHT | GHOST_VOTES | LAST_WORDS,
}


def twins_for(game, viewer, seed):
    return Twins(VILLAGE_CAST, NAMES[:11], viewer, seed, rules=Rules.VILLAGE, **GAMES[game])


def has_leak(game, twins):
    return first_difference(twins, twins.viewer, **GAMES[game])


@pytest.mark.parametrize(
    ("game", "viewer"),
    [
        *product(["safe night, last words", "ghost votes"], ["sounding tv", "speaker", VAMPIRE, SEER, HUNTER]),
        *product(["all on shared phones"], ["tv", VAMPIRE, VILLAGER]),
        ("all on one phone", VAMPIRE),
    ],
)
def test_nobody_can_tell_the_twins_apart(game, viewer):
    assert not has_leak(game, twins_for(game, viewer, f"{game} {viewer}"))


def test_a_ghost_cannot_tell_the_twins_apart_and_one_who_saw_the_roles_could(monkeypatch):
    def is_haunted(twins):
        told = [step.game for step in twins.second.steps if step.is_told]
        return twins.first.players != twins.second.players and sum(twins.viewer not in g.living for g in told) > 2

    twins = next(filter(is_haunted, (twins_for("ghost votes", VILLAGER, seed) for seed in range(200))))
    assert not has_leak("ghost votes", twins)
    monkeypatch.setattr(phone, "sees_roles", lambda party, seat: seat.name in party.told.dead)
    assert has_leak("ghost votes", twins)


def until_the_last_word(viewer, aim=None, **roles):
    """All that a viewer is sent until the last words of bo are over."""
    sim = party_of(0, **{name: roles.get(name, VILLAGER) for name in NAMES[:7]}, options=LAST_WORDS | {"voice": True})
    sim.night().day(cy="bo", di="bo")
    if aim:
        sim.pick(bo=aim)
    sim.until("last_words").wait_for(lambda: sim.view()["clock"]).wait(14.9)
    assert sim.kind == "last_words"
    return sim.orders if viewer == "speaker" else sim.frames[viewer]


@pytest.mark.parametrize("viewer", ["tv", "keyed", "speaker", "cy"])
def test_until_the_last_words_are_over_nobody_can_tell_who_was_banished_or_whether_the_game_is_won(viewer):
    innocent = until_the_last_word(viewer, ana=VAMPIRE, eli=JESTER)
    assert innocent == until_the_last_word(viewer, bo=VAMPIRE, eli=JESTER)
    assert innocent == until_the_last_word(viewer, ana=VAMPIRE, bo=JESTER)


@pytest.mark.parametrize("viewer", ["tv", "speaker", "eli"])
def test_nor_whom_a_banished_hunter_shot(viewer):
    at_the_last_vampire = until_the_last_word(viewer, "ana", ana=VAMPIRE, bo=HUNTER)
    assert at_the_last_vampire == until_the_last_word(viewer, "eli", ana=VAMPIRE, bo=HUNTER)


def test_the_speaker_knows_no_more_than_in_life(monkeypatch):
    def can_tell():
        return until_the_last_word("bo", ana=VAMPIRE) != until_the_last_word("bo", eli=VAMPIRE)

    assert not can_tell()
    monkeypatch.setattr(phone, "sees_roles", lambda party, seat: seat.name in party.told.dead)
    assert can_tell()
