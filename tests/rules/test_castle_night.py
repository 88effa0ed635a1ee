"""C7 to C14 and C19. What two powers do to one player is in test_castle_pairs.py."""

import pytest

from narrator.rules.events import *
from narrator.rules.knowledge import believed_role, can_learn_at_dawn, secrets_of
from narrator.rules.roles import Power
from tests.support.village import *


def test_c7_only_the_last_pick_is_taken():
    assert castle(MESMERIST).choose(mesmerist="vampire").night(vampire="ana", mesmerist="bo").dead == ["ana"]


def test_c7_a_mesmerised_vampire_leaves_the_target_to_the_others():
    game = castle(MESMERIST, COUNT).night(count="ana", vampire="bo", mesmerist="vampire")
    assert (game.dead, game.events(Thwarted)) == (["ana"], [Thwarted("vampire", "bo", Power.BITE)])


def test_c7_a_mesmerised_witch_keeps_the_potion():
    game = second_night(MESMERIST, WITCH).night(witch="ana", mesmerist="witch")
    assert game.vote().night(witch="bo").deaths == {"bo": "poisoned"}


def test_c7_a_mesmerised_guest_stays_at_home():
    game = second_night(MESMERIST, GUEST, WEREWOLF).choose(mesmerist="guest")
    assert game.night(guest="vampire", vampire="guest").deaths == {"guest": "bitten"}
    assert game.night(guest="ana", vampire="ana").deaths == {"ana": "bitten"}
    assert game.night(werewolf="guest").deaths == {"guest": "mauled"}


@pytest.mark.parametrize(("role", "dead"), [(ELDER, []), (CURSED, []), (WEREWOLF, []), (HUNTER, ["hunter", "ana"])])
def test_c7_a_power_that_needs_no_pick_stands(role, dead):
    game = castle(MESMERIST, role).night(mesmerist=role.value, vampire=role.value)
    assert (game.shoot(hunter="ana") if role is HUNTER else game).dead == dead


def test_c7_a_look_stands():
    game = castle(MESMERIST, SEER).night(mesmerist="seer", seer="vampire")
    assert (seer_answers(game.game), game.events(Thwarted)) == ([(1, "vampire", True)], [])


@pytest.mark.parametrize("role", [WITCH, LOOKOUT, SWEETHEART, HEALER, GUEST, KNIGHT, GOSSIP, WEREWOLF, VAMPIRE])
def test_c7_only_a_witch_a_lookout_or_a_sweetheart_is_told_of_failure(role):
    game = second_night(MESMERIST, role).night(mesmerist=role.value, **{role.value: "ana"})
    told = [Failed(role.value, "ana", role.traits.power)] if role in (WITCH, LOOKOUT, SWEETHEART) else []
    assert (game.events(AtDawn), game.events(Deed), game.dead) == (told, [Mesmerised("mesmerist", role.value)], [])


def test_c7_nobody_is_told_whose_pick_would_not_have_counted():
    first = castle(MESMERIST, WITCH, SWEETHEART, LOOKOUT).night(mesmerist="witch", witch="ana", sweetheart="ana")
    for picks in ({"witch": "witch"}, {"sweetheart": "bo"}):
        assert first.vote().night(mesmerist=next(iter(picks)), **picks).events(Failed) == []
    assert first.vote().night(mesmerist="lookout").events(Failed) == []


def test_c8_the_lookout_learns_the_last_name_tapped_whether_or_not_it_counted():
    game = second_night(LOOKOUT, MESMERIST, GUEST, WITCH)

    def seen(**picks):
        return game.choose(ana="bo").night(**picks).events(Watched)[0].tapped

    assert seen(lookout="ana", ana="cy") == "cy"
    assert seen(lookout="vampire", vampire="bo", mesmerist="vampire") == "bo"
    assert seen(lookout="vampire", vampire="bo", guest="vampire") == "bo"
    assert seen(lookout="witch", witch="witch") == "witch"
    assert seen(lookout="bo") is None


def test_c8_v34_clears_a_pick_but_not_a_look():
    game = castle(LOOKOUT, SEER).choose(ana="bo", seer="bo").leave("bo")
    assert game.night(lookout="ana").events(Watched) == [Watched("lookout", "ana", None)]
    assert game.night(lookout="seer").events(Watched) == [Watched("lookout", "seer", "bo")]
    assert game.choose(lookout="ana").leave("ana").night().events(Watched) == []


def test_c9_the_first_pick_that_counts_binds_and_later_ones_are_suspects():
    game = second_night(SWEETHEART, MESMERIST).night(sweetheart="ana", mesmerist="sweetheart").vote()
    game = game.night(sweetheart="vampire").vote().night(sweetheart="bo", vampire="bo")
    assert game.events(Bound) == [Bound("sweetheart", "vampire"), Bound("vampire", "sweetheart")]
    assert (game.dead, suspicions(game.game, 4)) == (["bo"], [("sweetheart", "bo")])


def test_c9_the_sweetheart_learns_no_role():
    one, other = (castle(SWEETHEART, ana=role).night(sweetheart="ana").game for role in (COUNT, VILLAGER))
    assert known_to("sweetheart", one.events) == known_to("sweetheart", other.events)


def test_c10_a_visit_locks_in_only_a_vampire():
    game = second_night(GUEST, WEREWOLF, MESMERIST)
    assert game.night(guest="werewolf", werewolf="ana").dead == ["ana"]
    assert game.night(guest="mesmerist", mesmerist="vampire", vampire="ana").dead == []


def test_c11_on_the_first_night_the_pick_is_a_suspect():
    game = castle(WITCH)
    with refused("not_yourself"):
        game.choose(witch="witch")
    game = game.night(witch="ana", vampire="ana")
    assert (game.deaths, suspicions(game.game, 1)) == ({"ana": "bitten"}, [("witch", "ana")])


@pytest.mark.parametrize("target", ["ana", "bo"])
def test_c11_once_poured_the_potion_is_gone(target):
    game = second_night(WITCH).night(witch="ana", vampire=target).vote()
    with refused("not_yourself"):
        game.choose(witch="witch")
    game = game.night(witch="cy")
    assert "cy" not in game.dead and suspicions(game.game, 3) == [("witch", "cy")]


def test_c11_waiting_keeps_the_potion_and_saves_nobody():
    game = second_night(WITCH)
    assert game.night(witch="witch").vote().night(witch="ana").deaths == {"ana": "poisoned"}
    assert game.night(witch="witch", vampire="witch").deaths == {"witch": "bitten"}


def test_c11_the_pick_of_a_locked_in_vampire_is_no_target():
    assert second_night(WITCH, GUEST).night(vampire="ana", guest="vampire", witch="ana").deaths == {"ana": "poisoned"}


def test_c11_a_target_who_was_safe_anyway_is_not_poisoned():
    game = second_night(WITCH, GUEST, HEALER, WEREWOLF).choose(healer="ana")
    for target in ("ana", "guest", "werewolf"):
        night = game.night(vampire=target, witch=target)
        assert (night.dead, night.events(Poured)) == ([], [Poured("witch", target)])


@pytest.mark.parametrize(
    ("picks", "result"),
    [
        ({"vampire": "guest", "knight": "guest"}, NotAtHome("guest")),
        ({"vampire": "elder", "knight": "elder", "healer": "elder"}, Saved("elder", "healer")),
        ({"vampire": "cursed", "knight": "cursed", "witch": "cursed"}, Cured("cursed", "witch")),
        ({"vampire": "werewolf", "knight": "werewolf", "guest": "werewolf"}, Immune("werewolf")),
    ],
)
def test_c12_1_comes_before_the_rest(picks, result):
    game = second_night(GUEST, KNIGHT, HEALER, WITCH, ELDER, CURSED, WEREWOLF).night(**picks)
    assert result in game.game.events
    assert game.dead == game.events(Endured) == game.events(Turned) == []


@pytest.mark.parametrize("target", ["ana", "elder", "cursed"])
@pytest.mark.parametrize("host", ["knight", None])
def test_c12_2_the_knight_alone_dies_whatever_protects_them(target, host):
    game = castle(KNIGHT, HEALER, GUEST, ELDER, CURSED)
    game = game.night(vampire=target, knight=target, healer="knight", guest=host or target)
    assert (game.deaths, game.events(Shielded)) == ({"knight": "guarding"}, [Shielded(target, "knight")])
    assert game.events(Endured) == game.events(Turned) == []


def test_c12_3_the_elder_is_spared_once_by_this_step_and_is_not_told():
    game = castle(ELDER, HEALER, GUEST).night(vampire="elder", healer="elder").vote()
    spared = game.night(vampire="elder", guest="elder")
    assert spared.dead == []
    assert known_to("elder", spared.game.events) == known_to("elder", game.night().game.events)
    assert spared.vote().night(vampire="elder", guest="elder").deaths == {"elder": "bitten", "guest": "visiting"}


def test_c12_4_the_cursed_turns_and_the_news_tells_nothing():
    game = castle(CURSED, GUEST)
    turned = game.night(vampire="cursed", guest="cursed")
    assert turned.dead == []
    assert turned.events(AtDawn) == [Turned("cursed", ("vampire",)), Welcomed("vampire", "cursed")]
    assert known_to(None, turned.game.events) == known_to(None, game.night().game.events)
    assert turned.game.cast == game.game.cast


def test_c13_the_werewolf_kills_on_even_nights_and_suspects_on_the_others():
    game = castle(WEREWOLF)
    for prey in NAMES[:6]:
        game = game.night(werewolf=prey).vote()
    assert game.deaths == dict.fromkeys(["bo", "di", "fay"], "mauled")
    assert [event.whom for event in game.events(Suspected)] == ["ana", "cy", "eli"]


def test_c13_a_potion_that_stops_the_bite_does_not_stop_the_werewolf():
    assert second_night(WEREWOLF, WITCH).night(vampire="ana", witch="ana", werewolf="ana").deaths == {"ana": "mauled"}


@pytest.mark.parametrize(
    ("picks", "name", "causes"),
    [
        ({"werewolf": "ana"}, "ana", ["bitten", "mauled"]),
        ({"guest": "ana", "witch": "guest"}, "guest", ["visiting", "poisoned"]),
        ({"knight": "ana", "witch": "knight", "werewolf": "knight"}, "knight", ["guarding", "poisoned", "mauled"]),
    ],
)
def test_c14_one_death_of_the_first_cause(picks, name, causes):
    game = second_night(WEREWOLF, WITCH, GUEST, KNIGHT).night(vampire="ana", **picks)
    assert [death.cause for death in game.events(Killed) if death.name == name] == causes[:1]
    assert game.events(Overkilled) == [Overkilled(name, cause) for cause in causes[1:]]


def test_v12_dying_tonight_cancels_no_pick():
    game = second_night(WEREWOLF, WITCH).night(vampire="witch", witch="werewolf", werewolf="vampire")
    assert game.deaths == {"witch": "bitten", "werewolf": "poisoned", "vampire": "mauled"}


def test_h1_a_safe_night_turns_and_spends_nothing_and_other_picks_work():
    game = castle(CURSED, ELDER, KNIGHT, LOOKOUT, house=SAFE_NIGHT)
    assert game.night(vampire="cursed").events(Turned) == game.night(vampire="ana", knight="ana").dead == []
    game = game.night(vampire="elder", lookout="vampire").vote().night(vampire="elder")
    assert (game.dead, game.events(Watched)) == ([], [Watched("lookout", "vampire", "elder")])


def test_c19_what_is_learned_waits_for_the_end_of_the_news():
    game = castle(LOOKOUT, SWEETHEART, CURSED).night(vampire="cursed", lookout="ana", sweetheart="ana").game
    for name in ("lookout", "sweetheart", "ana", "cursed", "vampire"):
        assert len(secrets_of(game, name, 1)) == len(secrets_of(game, name, 0)) + 1
    assert [believed_role(game, "cursed", mornings) for mornings in (0, 1)] == [CURSED, VAMPIRE]


def test_c19_only_the_living_hear_it_and_they_keep_it():
    game = castle(LOOKOUT).night(lookout="ana").vote().night(lookout="bo", vampire="lookout").game
    assert secrets_of(game, "lookout", 2) == [(1, Watched("lookout", "ana", None))]


def test_c19_which_casts_peek_each_morning():
    assert {role for role in Role if can_learn_at_dawn({role: 1})} == {LOOKOUT, SWEETHEART, CURSED}
    assert can_learn_at_dawn({WITCH: 1, MESMERIST: 1})
    assert not can_learn_at_dawn({HEALER: 1, MESMERIST: 1, LOOKOUT: 0})
