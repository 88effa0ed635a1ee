from contextlib import suppress
from datetime import date
from random import Random

import msgspec
import pytest

from narrator.profiles.career import Career
from narrator.profiles.rewards import after_game
from narrator.refusal import Refused
from narrator.rules import play
from narrator.rules.cast import recommended_cast
from narrator.rules.dealing import deal
from narrator.rules.leaving import leave
from narrator.rules.roles import Role
from narrator.rules.rule_sets import Rules, rule_set
from tests.profiles.histories import (
    FRIDAY,
    LOSS,
    WIN,
    after,
    career_of,
    day,
    dealt,
    hosting,
    lost,
    nights,
    vampires_win,
    village_wins,
    won,
)
from tests.support.village import GUEST, HEALER, HUNTER, JESTER, NAMES, SEER, VAMPIRE, VILLAGER, oracle


def stats_of(history):
    return {stat: count for stat, count in career_of(history).stats().items() if count}


def test_a_new_career_has_every_stat_at_nought():
    assert (Career().level, Career().games, Career().wins) == (1, 0, 0)
    assert list(Career().stats().values()) == [0] * 37


def test_wins_are_counted_by_side_and_by_role():
    stats = stats_of([WIN, won(SEER), won(VAMPIRE), won(JESTER), lost(HEALER)])
    assert {stat: count for stat, count in stats.items() if "wins" in stat or stat == "games"} == {
        "games": 5,
        "wins": 4,
        "wins_for_village": 2,
        "wins_for_vampires": 1,
        "wins_for_jester": 1,
        "wins_as_villager": 1,
        "wins_as_seer": 1,
        "wins_as_vampire": 1,
        "wins_as_jester": 1,
    }


def test_the_night_of_a_death_is_not_survived_but_its_suspicion_counts():
    game = nights(dealt(VILLAGER), {"me": "ana"}, {"me": "vic"}, {"me": "vic", "vic": "me"}, {})
    stats = stats_of(village_wins(game))
    assert (stats["nights_survived"], stats["right_suspicions"]) == (2, 2)


def test_only_the_last_choice_counts():
    game = dealt(VILLAGER).choose(me="vic").night(me="ana").choose(me="vic").vote(me="ana")
    assert not {"right_suspicions", "votes_against_vampires"} & set(stats_of(village_wins(game)))


def test_a_vote_and_its_revote_are_two_ballots():
    game = day(dealt(VILLAGER, tie="revote"), me="vic", vic="me").vote(me="vic")
    assert stats_of(game)["votes_against_vampires"] == 2


def test_a_vampire_gets_no_credit_for_naming_a_team_mate():
    game = oracle(me=VAMPIRE, val=VAMPIRE, villagers=5).night(me="val").vote(me="val")
    assert not {"right_suspicions", "votes_against_vampires"} & set(stats_of(vampires_win(game)))


def test_a_seers_look_is_not_a_suspicion():
    assert "right_suspicions" not in stats_of(village_wins(dealt(SEER).night(me="vic")))


def test_saves_and_shots_belong_to_whoever_made_them():
    saved = village_wins(dealt(VILLAGER, hy=HEALER).night(vic="me", hy="me"))
    avenged = dealt(VILLAGER, hu=HUNTER).night(vic="hu").shoot(hu="vic")
    assert not {"saves", "shots"} & set(stats_of([saved, avenged]))
    assert stats_of(village_wins(dealt(HEALER).night(vic="bo", me="bo")))["saves"] == 1
    assert stats_of(village_wins(dealt(HUNTER).night(vic="me").shoot(me="bo")))["shots"] == 1


def test_a_night_cut_short_by_a_departure_counts_for_nothing():
    assert stats_of(dealt(VILLAGER).choose(me="ana").leave("vic")) == {
        "games": 1,
        "wins": 1,
        "wins_for_village": 1,
        "wins_as_villager": 1,
    }


def test_a_table_game_counts_without_picks_or_ballots():
    game = oracle(me=VILLAGER, vic=VAMPIRE, villagers=4).hands(None).hands("ana").hands("bo").hands("vic")
    assert (stats_of(game)["nights_survived"], career_of(game).xp) == (2, 25 + 50 + 40 + 2 * 5)


@pytest.mark.parametrize(
    ("game", "xp"),
    [
        (vampires_win(dealt(VILLAGER).night(vic="me")), 50),
        (WIN, 50 + 40 + 5),
        (hosting(WIN), 95 + 10),
        (won(JESTER), 95 + 40),
        (dealt(VILLAGER).night(me="vic").vote(me="vic"), 95 + 5 + 5),
        (village_wins(dealt(HEALER).night(me="bo", vic="bo")), 95 + 15),
        (village_wins(dealt(GUEST).night(me="vic")), 95 + 10),
        (dealt(HUNTER).night(vic="me").shoot(me="vic"), 50 + 40 + 15),
    ],
)
def test_xp_for_a_later_game_of_the_evening(game, xp):
    assert career_of([WIN, game]).xp - career_of(WIN).xp == xp


def test_an_evening_runs_until_six_in_the_morning():
    assert career_of([WIN, after(WIN, hours=9, minutes=59)]).xp == 25 + 2 * 95
    assert career_of([WIN, after(WIN, hours=10)]).xp == 2 * 25 + 2 * 95


def test_the_unluckiest_first_evening_brings_a_level_and_a_title():
    career = career_of([vampires_win(dealt(VILLAGER).night(vic="me"))] * 2)
    assert (career.wins, career.level) == (0, 2)
    assert "new_in_town" in career.titles


def test_a_clock_that_was_set_back_takes_nothing_away():
    before = career_of([after(WIN, weeks=week) for week in range(3)])
    career = after_game(before, WIN.game, "me", hosted=False, when=FRIDAY)
    assert (career.count("weeks_in_a_row"), career.count("most_weeks_in_a_row")) == (1, 3)


def test_the_career_that_was_passed_in_is_left_alone():
    career = career_of(WIN)
    after_game(career, LOSS.game, "me", hosted=True, when=FRIDAY)
    assert career == career_of(WIN)


def test_a_stored_career_needs_no_migration():
    stored = b'{"xp":120,"counters":{"games":1,"retired":3},"titles":["retired"],"last_evening":"2027-03-05"}'
    career = msgspec.json.decode(stored, type=Career)
    assert career == Career(120, {"games": 1, "retired": 3}, ("retired",), date(2027, 3, 5))
    assert after_game(career, WIN.game, "me", hosted=False, when=FRIDAY).titles == ("retired", "new_in_town")
    assert msgspec.json.decode(b"{}", type=Career) == Career()


def random_game(chance):
    rules, names = chance.choice(list(Rules)), NAMES[: chance.randint(5, 12)]
    players = deal(names, recommended_cast(rules, len(names)), chance)
    game = play.new_game(
        rule_set(rules, tie=chance.choice(["nobody", "revote"]), reveal=chance.random() < 0.5), players
    )
    while not game.outcome:
        for name in play.choosers(game):
            with suppress(Refused):
                game = play.choose(game, name, chance.choice(names))
        is_leaving = not game.gone and chance.random() < 0.05
        game = leave(game, chance.choice(names)) if is_leaving else play.close(game)
    return game


def test_a_career_of_hundreds_of_random_games_stays_small_and_adds_up():
    chance, career = Random(7), Career()
    for game in (random_game(chance) for _ in range(100)):
        for name in sorted(game.roles.keys() - game.gone):
            career = after_game(career, game, name, hosted=False, when=FRIDAY)
    stored = msgspec.json.encode(career)
    assert career.games > 500
    assert len(stored) < 4000
    assert msgspec.json.decode(stored, type=Career) == career
    assert career.wins == sum(career.count(f"wins_as_{role}") for role in Role)
