"""Each situation that the narrator remarks on: a game in which it holds, told from the public record."""

import pytest

from narrator.rules.roles import Side
from narrator.story.public_record import EarlierGame, PublicRecord
from narrator.story.stakes import SITUATIONS, remark
from tests.support.village import *


def big(**others):
    """The Villagers are the letters from the first that is free."""
    return village(ana=VAMPIRE, bo=VAMPIRE, cy=VAMPIRE, **others, villagers=13 - len(others))


def small(**others):
    return village(ana=VAMPIRE, **others, villagers=7 - len(others))


def banish(played, *names):
    for name in names:
        played = played.night().vote(**{next(who for who in reversed(played.game.living) if who != name): name})
    return played


def earlier(side, *winners, victims=()):
    return EarlierGame(Side(side), tuple(NAMES[:8]), winners, victims)


def everyone_for(name):
    return {who: name for who in NAMES[:8] if who != name}


# key: (the game, whom the line is about, the evening so far)
CASES = {
    "deal": {
        "winning_streak": (small(), "di", earlier("jester", "di"), earlier("village", "bo", "di")),
        "vampires_streak": (small(), None, earlier("vampires", "bo"), earlier("vampires", "cy")),
        "losing_streak": (small(), "ana", *(earlier("jester", name) for name in ("bo", "cy", "di"))),
    },
    "news": {
        "last_vampire_shot": (small(bo=HUNTER).night(ana="bo").shoot(bo="ana"), None),
        "first_night_again": (small().night(ana="di"), "di", earlier("village", victims=("di",))),
        "vampire_shot": (big(di=HUNTER).night(ana="di").shoot(di="ana"), None),
        "seer_lost": (big(di=SEER).night(ana="di"), None),
        "healer_lost": (big(di=HEALER).night(ana="di"), None),
        "innocent_shot": (big(di=HUNTER).night(ana="di").shoot(di="eli"), None),
        "no_powers_left": (big(di=GUEST).night(ana="eli", di="eli"), None),
        "bloodbath": (big(di=GUEST, eli=SEER).night(ana="fay", di="fay"), None),
        "accuser_silenced": (big().night().vote(di="ana", eli="fay").night(ana="di"), "di"),
        "suspect_cleared": (big().night().vote(eli="di", fay="di", gus="jo", hal="jo").night(ana="di"), "di"),
        "werewolf_gone": (second_night(WEREWOLF, WITCH).night(witch="werewolf"), None),
        "heir": (castle(SEER, APPRENTICE).night(vampire="seer"), None),
        "ally_gone": (castle(SERVANT).night(vampire="servant"), None),
        "dreamer_gone": (castle(SEER, DREAMER, phantoms=("ana",)).night(vampire="dreamer"), None),
        "half_gone": (banish(small(), "bo", "cy", "di").night(ana="eli"), None),
        "respite": (banish(big(), "di", "eli").night(), None),
    },
    "discussion": {
        "last_three": (banish(small(), "bo", "cy", "di", "eli").night(ana="fay"), None),
        "last_chance": (banish(small(), "bo", "cy", "di").night(ana="eli"), None),
        "never_accused": (
            small()
            .night()
            .vote(ana="bo", bo="cy", cy="di", di="ana")
            .night()
            .vote(ana="eli", bo="fay", cy="gus")
            .night(),
            "hal",
        ),
        "stalemate_near": (
            banish(castle(ELDER, players=6), "ana", "bo").quiet_round().quiet_round().night(),
            None,
        ),
        "only_the_werewolf": (banish(castle(WEREWOLF), "vampire").night(), None),
        "jester_in_play": (big(di=JESTER).night(), None),
    },
    "verdict": {
        "last_vampire": (banish(small(), "ana"), None),
        "last_vampire_shot": (banish(small(bo=HUNTER), "bo").shoot(bo="ana"), None),
        "fooled": (banish(big(di=JESTER), "di"), None),
        "dissenter_right": (banish(big().night().vote(di="ana", eli="jo", fay="jo"), "ana"), "di"),
        "pardon_spent": (banish(castle(NOBLE), "noble"), "noble"),
        "werewolf_gone": (banish(castle(WEREWOLF), "werewolf"), None),
        "ally_gone": (banish(castle(MESMERIST), "mesmerist"), None),
        "curse_remains": (banish(castle(CURSED), "vampire"), None),
        "heir": (banish(castle(SEER, APPRENTICE), "seer"), None),
        "dreamer_gone": (banish(castle(SEER, DREAMER, phantoms=("ana",)), "dreamer"), None),
        "traitor_caught": (banish(big().night().vote(bo="ana"), "bo"), None),
        "caught_again": (banish(big(), "ana", "bo"), None),
        "caught_at_once": (banish(big(), "ana"), None),
        "one_vampire_left": (banish(big(), "ana", "di", "bo"), None),
        "vampire_caught": (banish(big(), "di", "ana"), None),
        "seer_banished": (banish(big(di=SEER), "di"), None),
        "healer_banished": (banish(big(di=HEALER), "di"), None),
        "innocent_thrice": (banish(big(), "di", "eli", "fay"), None),
        "innocent_again": (banish(big(), "di", "eli"), None),
        "all_wrong": (small().night().vote(**everyone_for("di")), None),
        "accused_again": (
            big().night().vote(ana="di", bo="jo").night().vote(ana="di", bo="kit").night().vote(ana="di", bo="lu"),
            "di",
        ),
        "tied_again": (big().night().vote(ana="di", bo="jo").night().vote(ana="di", bo="kit"), "di"),
        "dithering": (big().night().vote().night().vote(), None),
        "narrow_escape": (big().night().vote(ana="di", bo="di", cy="di", eli="jo", fay="jo"), "jo"),
        "innocent_banished": (banish(big(), "di"), None),
    },
}


def remarked(moment, played, *evening, made=()):
    game = played.game
    rounds = 0 if moment == "deal" else len(game.rounds) - (played.stage == "night")
    beat = remark(moment, PublicRecord.of(game, rounds, evening), made)
    return beat and (beat.key.removeprefix("stakes."), beat.name)


@pytest.mark.parametrize(("moment", "key"), [(moment, key) for moment in SITUATIONS for key in SITUATIONS[moment]])
def test_a_situation_is_remarked_on(moment, key):
    played, name, *evening = CASES[moment][key]
    assert remarked(moment, played, *evening) == (key, name)


def test_there_are_at_least_twenty_five():
    assert len({key for situations in SITUATIONS.values() for key in situations}) >= 25


@pytest.mark.parametrize("moment", SITUATIONS)
def test_an_ordinary_moment_passes_without_a_word(moment):
    played = big().night(ana="di")
    assert remarked(moment, played.vote() if moment == "verdict" else played, earlier("village", "di")) is None


def test_no_remark_is_made_twice_in_a_game():
    assert remarked("verdict", banish(big(), "ana"), made=["stakes.caught_at_once"]) == ("vampire_caught", None)


@pytest.mark.parametrize("name", ["ana", "di", "eli", "fay"])
def test_with_roles_hidden_the_narrator_knows_no_more_than_the_room(name):
    played = village(
        ana=VAMPIRE, bo=VAMPIRE, di=SEER, eli=JESTER if name == "ana" else HEALER, villagers=4, reveal=False
    )
    after = banish(played, name)
    assert (remarked("verdict", after), remarked("discussion", after.night())) == (None, None)


def test_under_the_oracle_rules_the_room_can_count_the_vampires():
    played = oracle(ana=VAMPIRE, bo=VAMPIRE, cy=ORACLE, villagers=6).night().vote(ana="di").night(ana="cy")
    assert remarked("verdict", played.vote(eli="ana")) == ("one_vampire_left", None)


def test_the_narrator_cannot_tell_whether_the_cursed_has_turned():
    turned, untouched = (castle(CURSED).night(**picks).vote(ana="vampire") for picks in ({"vampire": "cursed"}, {}))
    assert remarked("verdict", turned) == remarked("verdict", untouched)
    assert remarked("verdict", turned.night().vote(ana="cursed")) == ("last_vampire", None)


def test_with_roles_hidden_a_victim_is_not_cleared_where_others_can_kill_or_serve():
    def remark_on(role):
        doubted = castle(role, reveal=False).night().vote(bo="ana", cy="ana", di="eli", fay="eli")
        return remarked("news", doubted.night(vampire="ana"))

    assert remark_on(KNIGHT) == ("suspect_cleared", "ana")
    assert [remark_on(role) for role in (WITCH, WEREWOLF, SWEETHEART, SERVANT)] == [None] * 4


def test_nothing_is_said_that_a_castle_role_makes_untrue():
    assert remarked("news", castle(HEALER, KNIGHT).night(vampire="healer")) is None
    assert remarked("news", castle(SEER, APPRENTICE).night(vampire="apprentice")) is None
    assert remarked("verdict", banish(castle(WEREWOLF), "vampire", "ana")) is None
    doubted_too_soon = castle(CURSED).night().vote(ana="cursed", bo="cy").night(vampire="cursed").vote(bo="cursed")
    assert remarked("verdict", doubted_too_soon) == ("one_vampire_left", None)
