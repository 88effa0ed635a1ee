"""A bug costs the one step that it is in, and the host can always end the game."""

import pytest

from narrator.party.narration import voicing
from narrator.party.phases import finale, news
from narrator.party.seats import host
from narrator.party.views import phone
from narrator.profiles import rewards
from narrator.records import history
from narrator.rules import play
from tests.support.simulated_room import party_of
from tests.support.village import *


@pytest.fixture
def sim():
    sim = party_of(ana=SEER, bo=VAMPIRE, villagers=4)
    sim.bugs = []
    sim.room.log_bug = sim.bugs.append
    return sim


def broken(*_, **__):
    raise ZeroDivisionError


def is_told(sim):
    return "bug" in sim.notices()


def win(sim):
    return sim.night().day(ana="bo").wait_for(lambda: sim.party.told.outcome)


def test_a_bug_in_one_roles_feats_costs_one_award(sim, monkeypatch):
    monkeypatch.setitem(rewards.ROLE_FEATS, SEER, broken)
    assert is_told(win(sim))
    assert [gain["name"] for gain in sim.until_silent().view()["finale"]["gains"]] == NAMES[1:6]
    sim.act("ana", "start")
    assert (sim.kind, sim.room.history.last_id, len(sim.bugs)) == ("cards", 1, 1)


@pytest.mark.parametrize(("module", "name"), [(history, "record_of"), (finale, "awards"), (finale, "chronicle")])
def test_a_part_of_the_ending_that_fails_costs_nobody_their_xp(sim, monkeypatch, module, name):
    monkeypatch.setattr(module, name, broken)
    assert is_told(win(sim))
    assert [gain["name"] for gain in sim.until_silent().view()["finale"]["gains"]] == NAMES[:6]


@pytest.mark.parametrize(("module", "name"), [(play, "close"), (play, "have_all_chosen"), (news, "morning")])
def test_a_night_that_cannot_end_pauses_the_game_and_the_host_can_end_it(sim, monkeypatch, module, name):
    sim.until("night").pick(bo="cy")
    monkeypatch.setattr(module, name, broken)
    sim.wait_for(lambda: sim.view()["paused"])
    sim.act("ana", "resume")
    assert (sim.kind, sim.view()["paused"], is_told(sim)) == ("night", "bug", True)
    assert sim.secret("bo")["pick"] == "cy"
    sim.act("ana", "end_game")
    assert sim.until_silent().view()["finale"]["reason"] == "abandoned"


def test_a_step_that_failed_halfway_is_made_afresh_on_resume(sim, monkeypatch):
    monkeypatch.setattr(news, "morning", broken)
    sim.until("night").pick(bo="cy")
    sim.wait_for(lambda: sim.view()["paused"])
    monkeypatch.undo()
    sim.act("ana", "resume")
    assert sim.until("discussion").view()["news"]["deaths"] == [{"name": "cy", "cause": "bitten"}]


def test_an_action_that_fails_halfway_changes_nothing(sim, monkeypatch):
    monkeypatch.setattr("narrator.rules.leaving.leave", broken)
    with pytest.raises(ZeroDivisionError):
        sim.act("cy", "leave")
    sim.night(cy="bo")
    assert (sim.you("cy")["status"], sim.player("cy")["left"]) == ("seated", False)


def test_a_line_that_cannot_be_worded_still_tells_its_fact(sim, monkeypatch):
    monkeypatch.setattr(voicing, "worded", broken)
    assert not sim.night(bo="cy").until("discussion").player("cy")["alive"]


def test_the_game_goes_on_while_hosting_cannot_be_checked(sim, monkeypatch):
    monkeypatch.setattr(host, "keep_a_host", broken)
    assert win(sim).view()["finale"]["side"] == "village"


def test_a_view_that_cannot_be_built_costs_no_other_screen(sim, monkeypatch):
    real = phone.secret_view
    monkeypatch.setattr(
        phone, "secret_view", lambda *args, **more: (broken if args[1] == "ana" else real)(*args, **more)
    )
    assert sim.until("night").view("bo")["phase"]["kind"] == "night"
    sim.act("ana", "end_game")
    assert sim.view("ana")["phase"]["kind"] == "finale"
