"""The audience and latecomers (T2, V38)."""

import pytest

from narrator.refusal import Refused
from narrator.rules.cast import MOST_PLAYERS
from tests.support.simulated_room import SimulatedRoom

FIVE = ["Ana", "Bo", "Cy", "Di", "Eli"]


def full_room():
    sim = SimulatedRoom()
    sim.watched = "tv"
    for number in range(MOST_PLAYERS):
        sim.join(f"Guest {number}")
    sim.watched = None
    return sim


def watching(sim):
    return [watcher["name"] for watcher in sim.view()["audience"]]


def test_t2_whoever_joins_a_full_party_watches_until_a_seat_comes_free():
    sim = full_room()
    sim.join("Watcher", watch=True)
    sim.join("First")
    sim.join("Second")
    assert (watching(sim), sim.view()["waiting"]) == (["Watcher", "First", "Second"], [])
    assert sim.you("First")["status"] == "audience"
    sim.act("Guest 5", "leave")
    assert (sim.seated()[-1], sim.you("First")["status"]) == ("First", "seated")
    sim.act("keyed", "start")
    assert (sim.you("Second")["secret"], sim.you("Second")["task"]) == (None, None)
    assert sim.view("Second") == sim.view("tv")
    sim.act("Guest 6", "leave")
    assert (sim.view()["waiting"], sim.you("Second")["status"]) == (["Second"], "waiting")
    sim.act("keyed", "end_game")
    sim.act("keyed", "start")
    assert (len(sim.seated()), watching(sim)) == (MOST_PLAYERS, ["Watcher"])


def test_the_audience_has_a_limit_and_players_never_have_the_same_face():
    sim = full_room()
    sim.watched = "tv"
    for number in range(100):
        sim.join(f"Fan {number}")
    with pytest.raises(Refused, match="audience_full"):
        sim.join("One more")
    for number in range(MOST_PLAYERS):
        sim.act("keyed", "remove", name=f"Guest {number}")
        assert len({player["face"] for player in sim.view()["players"]}) == MOST_PLAYERS


def test_a_player_can_sit_a_game_out_and_come_back():
    sim = SimulatedRoom(FIVE)
    sim.act("Ana", "watch")
    assert (sim.seated(), sim.you("Ana")["status"]) == (FIVE[1:], "audience")
    sim.act("Ana", "start")
    with pytest.raises(Refused, match="in_game"):
        sim.act("Bo", "watch")
    sim.join("Late")
    sim.act("Ana", "watch", watch=False)
    assert sim.view()["waiting"] == ["Late", "Ana"]


def test_t2_the_audience_does_not_keep_a_game_going():
    sim = SimulatedRoom(FIVE[:4])
    sim.join("Watcher", watch=True)
    sim.act("Ana", "start")
    sim.act(next(name for name in FIVE[1:4] if sim.secret(name)["role"] != "vampire"), "leave")
    assert sim.until_silent().view()["finale"]["reason"] == "too_few"


def test_a_latecomer_can_reclaim_their_place_and_be_removed():
    sim = SimulatedRoom(FIVE)
    sim.act("Ana", "start")
    sim.join("Late")
    sim.disconnect("Late")
    sim.act("new", "claim", name=watching(sim)[0])
    sim.act("Ana", "answer", request=1, allow=True)
    assert (sim.you("new")["name"], sim.you("new")["status"]) == ("Late", "waiting")
    sim.act("Ana", "remove", name="Late")
    assert (watching(sim), sim.you("new")["status"]) == ([], "stranger")


def test_before_any_deal_the_host_can_see_who_is_offline():
    sim = SimulatedRoom(FIVE)
    sim.act("Bo", "add_seat", name="Gran")
    sim.disconnect("Bo")
    assert sim.view()["absent"]["offline"] == ["Bo", "Gran"]
    sim.connect("Bo")
    sim.act("Ana", "start")
    sim.join("Late")
    sim.join("Watcher", watch=True)
    sim.disconnect("Late")
    sim.disconnect("Watcher")
    sim.act("Ana", "end_game")
    assert sim.view()["absent"]["offline"] == ["Late"]
