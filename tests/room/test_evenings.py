"""An evening ends by itself, but no clock ever costs the room a game."""

import pytest

from narrator.party import timers
from narrator.party.phases import scheduler
from tests.support.simulated_room import SimulatedRoom, party_of
from tests.support.village import *

WEEK = 7 * 86_400
BOTH = ["carry_on", "new_evening"]


def at_night(**options):
    return party_of(ana=VILLAGER, bo=VILLAGER, cy=VAMPIRE, villagers=3, **options).until("night").until_silent()


def after_a_game():
    return at_night().night().day(ana="cy").until("finale").until_silent()


def go_home(sim):
    for label in [label for label, screen in sim.screens.items() if screen.page == "phone"]:
        sim.disconnect(label)
    return sim


def leap(sim, seconds):
    scheduler.advance(sim.room, seconds)
    sim.publish()


def answers(sim, label):
    return (sim.you(label)["evening"] or {}).get("answers")


def test_on_a_machine_that_stays_on_the_evening_ends_twelve_hours_after_the_last_tap():
    sim = after_a_game()
    sim.act("ana", "settings", volume=0.4, locked=True)
    for _ in range(timers.STALE_PARTY // 10 - 1):
        scheduler.advance(sim.room, 10)
    sim.act("ana", "lobby")
    for _ in range(timers.STALE_PARTY // 10):
        scheduler.advance(sim.room, 10)
    sim.publish()
    assert len(sim.you("tv")["fame"]["tonight"]) == 6
    sim.wait(1)
    assert (sim.seated(), sim.you("tv")["fame"]["tonight"], sim.view()["settings"]["volume"]) == ([], [], 0.4)
    assert not sim.you("tv")["join"]["hint"]
    sim.act("bo's new phone", "join", name="bo")
    sim.join("ana")
    assert sim.you("ana")["profile"]["xp"] > 0


@pytest.mark.parametrize("gap", [lambda sim: sim.restart(after=WEEK), lambda sim: leap(sim, WEEK)])
def test_a_game_that_is_set_aside_is_told_of_and_comes_back_as_it_was(gap):
    sim = at_night()
    sim.pick(cy="bo")
    left = sim.seconds_left
    gap(go_home(sim))
    assert (sim.seated(), sim.notices()) == ([], ["game_set_aside"])
    assert sim.you("tv")["evening"] == {"set_aside": True, "in_game": True, "players": 6, "answers": []}
    sim.wait(300)
    sim.restart(after=WEEK)
    sim.connect("cy")
    assert sim.secret("cy") is None
    sim.act("ana", "carry_on")
    assert sim.view()["paused"] and sim.you("tv")["evening"] is None
    sim.act("ana", "resume")
    assert (sim.secret("cy")["pick"], sim.seconds_left) == ("bo", pytest.approx(left))
    assert sim.play_out().view()["finale"]["side"]


def test_only_someone_who_was_there_and_is_in_charge_brings_an_evening_back():
    sim = at_night()
    sim.restart(after=WEEK)
    assert [answers(sim, label) for label in ("keyed", "ana", "bo")] == [BOTH, BOTH, None]
    sim.join("zed")
    for label in ("zed", "ana", "bo", "tv"):
        assert not answers(sim, label)
        with refused("not_host"):
            sim.act(label, "carry_on")
    sim.join("bo")
    sim.act("zed", "hand_over", name="bo")
    sim.act("bo", "carry_on")
    assert (sim.kind, sim.you("zed")["status"]) == ("night", "stranger")


def test_two_answers_at_once_do_not_end_the_new_evening_too():
    sim = at_night()
    sim.restart(after=WEEK)
    sim.join("bo")
    asked_in = sim.party.phase_id
    sim.act("bo", "new_evening")
    with refused("stale"):
        sim.act("keyed", "new_evening", phase=asked_in)
    assert (sim.seated(), sim.you("tv")["evening"], sim.room.history.last_id) == (["bo"], None, 1)


@pytest.mark.parametrize("kind", ["result", "last_words"])
@pytest.mark.parametrize(("banished", "wins"), [("cy", {"village": 1}), ("bo", {})])
def test_a_game_left_before_someones_last_words_still_goes_into_history(kind, banished, wins):
    sim = at_night(options=LAST_WORDS).night().day(ana=banished).until(kind)
    sim.next_evening()
    assert (sim.room.history.last_id, sim.room.history.wins) == (1, wins)
    assert all(bool(profile.career.xp) == bool(wins) for profile in sim.room.profiles)


def test_pages_that_know_of_no_question_join_and_start_past_it():
    sim = at_night()
    sim.restart(after=WEEK)
    for name in NAMES[:4]:
        sim.join(name)
    sim.act("ana", "start")
    assert (sim.kind, sim.you("tv")["evening"], sim.room.history.last_id) == ("cards", None, 1)
    sim.restart()
    sim.act("ana", "resume")
    assert (sim.view()["paused"], sim.you("tv")["evening"]) == (None, None)


def test_a_game_that_was_decided_but_never_told_still_earns_its_xp_once():
    sim = at_night().night().day(ana="cy")
    assert sim.you("ana")["profile"]["xp"] == 0
    sim.next_evening()
    earned = sim.you("ana")["profile"]["xp"]
    sim.act("keyed", "new_evening")
    assert (sim.room.history.wins["village"], sim.you("ana")["profile"]["xp"]) == (1, earned)
    assert earned > 0


@pytest.mark.parametrize("gap", [SimulatedRoom.restart, lambda sim: leap(sim, WEEK)], ids=["restart", "new time"])
def test_when_the_age_of_an_evening_cannot_be_told_it_stays_and_the_host_is_asked(gap):
    sim = at_night()
    gap(sim)
    sim.wait(300)
    assert (sim.kind, bool(sim.view()["paused"])) == ("night", True)
    assert [answers(sim, label) for label in ("keyed", "ana", "bo", "tv")] == [BOTH, BOTH, None, []]
    with refused("not_host"):
        sim.act("bo", "new_evening")
    sim.act("ana", "carry_on")
    assert (sim.view()["paused"], sim.you("tv")["evening"]) == (None, None)


def test_without_last_months_host_a_guest_starts_afresh_and_the_host_can_undo_it():
    sim = go_home(party_of(ana=VAMPIRE, villagers=4, mode="one-phone"))
    sim.restart()
    with refused("not_host"):
        sim.act("zed", "new_evening")
    sim.wait(60)
    assert answers(sim, "zed") == ["new_evening"]
    sim.act("zed", "new_evening")
    assert (sim.seated(), sim.room.history.last_id) == ([], 0)
    sim.act("ana", "carry_on")
    assert (sim.kind, sim.you("ana")["status"]) == ("cards", "shared")


def test_the_host_starts_a_new_evening_at_any_time_and_keeps_the_typed_names():
    sim = party_of(ana=VAMPIRE, villagers=4, mode="one-phone")
    names, last_line = sim.seated(), sim.view()["caption"]["id"]
    sim.act("ana", "new_evening", tap_id="once")
    sim.join("ana")
    sim.act("ana", "new_evening", tap_id="once")
    assert (sim.seated(), sim.you("ana")["host"]["last_roster"], sim.you("ana")["evening"]) == (["ana"], names, None)
    assert sim.view()["caption"]["id"] > last_line
