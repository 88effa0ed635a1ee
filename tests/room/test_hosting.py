from pytest import approx

from narrator.party.phases import scheduler
from tests.support.simulated_room import SimulatedRoom, party_of, shared_room
from tests.support.village import *


def six():
    return party_of(ana=VILLAGER, bo=VILLAGER, cy=VAMPIRE, villagers=3, options={"discussion": 0})


def host_of(sim):
    return next(player["name"] for player in sim.view()["players"] if player["host"])


def test_v37_when_the_host_leaves_the_next_connected_seat_takes_over_alive_or_not():
    sim = party_of(ana=VILLAGER, bo=VILLAGER, cy=VILLAGER, di=VAMPIRE, villagers=3).night(di="cy")
    sim.until("discussion").disconnect("bo")
    sim.act("ana", "leave")
    assert host_of(sim) == "cy"


def test_v37_an_absent_host_is_warned_of_replaced_and_gets_hosting_back():
    sim = six().night().until("discussion")
    sim.disconnect("ana")
    sim.wait(59)
    assert sim.notices() == []
    sim.wait(1)
    assert (sim.notices(), sim.view()["caption"], host_of(sim)) == (["host_away"], None, "ana")
    sim.wait(60)
    assert host_of(sim) == "bo"
    sim.connect("ana")
    assert host_of(sim) == "ana"


def test_v37_hosting_passes_even_during_a_pause():
    sim = six()
    sim.act("ana", "pause")
    sim.disconnect("ana")
    sim.wait(120)
    sim.act("bo", "resume")
    assert sim.view()["paused"] is None


def test_hosting_handed_over_stays_handed_over():
    sim = six()
    sim.act("ana", "hand_over", name="di")
    sim.reload("ana")
    assert (host_of(sim), sim.you("ana")["host"]) == ("di", None)


def test_a_pause_stops_the_clock():
    sim = six().until("night").until_silent()
    sim.wait(5)
    sim.act("ana", "pause")
    sim.wait(500)
    sim.act("ana", "resume")
    assert sim.seconds_left == approx(40)


def test_a_machine_that_slept_pauses_and_burns_no_time():
    sim = six().until("night").until_silent()
    scheduler.advance(sim.room, 3600)
    sim.publish()
    assert (sim.view()["paused"], sim.seconds_left) == ("sleep", approx(45))


def test_the_host_can_end_a_game_but_not_undo_its_outcome():
    sim = six().night(cy="di")
    sim.act("ana", "end_game")
    assert sim.until_silent().view()["finale"]["reason"] == "abandoned"
    sim = six().night().day(ana="cy")
    sim.act("ana", "end_game")
    assert sim.until_silent().view()["finale"]["side"] == "village"


def test_of_two_tabs_the_newer_plays():
    sim = six().until("night")
    sim.connect("new tab", device="cy", opened=5)
    sim.reload("cy")  # waking up does not make the old tab new
    assert (sim.you("cy")["status"], sim.secret("cy")) == ("replaced", None)
    with refused("replaced"):
        sim.pick(cy="ana")
    sim.disconnect("new tab")
    assert sim.secret("cy")["role"] == "vampire"


def test_a_lost_seat_comes_back_only_with_approval_and_the_old_token_dies():
    sim = six().until("night").until_silent()
    sim.act("borrowed", "claim", name="cy")
    assert (sim.you("borrowed")["status"], sim.secret("borrowed")) == ("asking", None)
    sim.act("ana", "answer", request=1, allow=True)
    assert (sim.secret("borrowed")["role"], sim.secret("cy")) == ("vampire", None)
    assert (sim.notices(), sim.said()[-1]) == (["seat_moved"], "seat_moved")
    with refused("not_seated"):
        sim.pick(cy="ana")


def test_a_refused_request_is_told_so():
    sim = six()
    sim.act("thief", "claim", name="cy")
    sim.act("ana", "answer", request=1, allow=False)
    assert (sim.you("thief")["status"], sim.you("thief")["notice"]) == (
        "stranger",
        "The host did not allow that.",
    )


def test_only_the_keyed_tv_gives_the_hosts_seat_away():
    sim = six()
    sim.act("borrowed", "claim", name="ana")
    assert sim.you("ana")["host"]["requests"] == []
    with refused("needs_key"):
        sim.act("ana", "answer", request=1, allow=True)
    sim.act("keyed", "answer", request=1, allow=True)
    assert sim.you("borrowed")["host"] and not sim.you("ana")["host"]


def test_one_phone_cannot_collect_two_seats():
    sim = six()
    sim.act("new", "claim", name="bo")
    sim.act("new", "claim", name="cy")
    assert [request["name"] for request in sim.you("ana")["host"]["requests"]] == ["cy"]
    with refused("already_seated"):
        sim.act("bo", "claim", name="cy")


def test_a_reload_or_restart_at_any_moment_loses_nothing():
    sim = SimulatedRoom(NAMES[:8], seed=3)
    sim.act("ana", "start")
    while sim.kind != "finale":
        sim.bot_step()
        before = {label: (sim.view(label), sim.you(label)) for label in sim.screens}
        sim.restart()
        assert sim.view()["paused"] == (None if sim.kind == "finale" else "restart")
        sim.act("ana", "resume")
        assert {label: (sim.view(label), sim.you(label)) for label in sim.screens} == before


def test_an_absent_hosts_seat_still_needs_the_key():
    sim = six()
    sim.disconnect("ana")
    sim.wait(120)
    sim.act("stranger", "claim", name="ana")
    with refused("needs_key"):
        sim.act("bo", "answer", request=1, allow=True)


def test_a_request_for_a_seat_goes_with_its_name():
    sim = SimulatedRoom(NAMES[:4])
    sim.act("stranger", "claim", name="bo")
    sim.act("bo", "rename", name="Bob")
    assert (sim.you("ana")["host"]["requests"], sim.you("stranger")["status"]) == ([], "stranger")


def test_a_removed_guest_is_told_even_if_their_phone_was_asleep():
    sim = SimulatedRoom(["ana", "bo", "cy"])
    sim.disconnect("bo")
    sim.act("ana", "remove", name="bo")
    sim.act("cy", "leave")
    sim.wait(600)
    sim.connect("bo")
    assert [sim.you(name)["notice"] for name in ("bo", "cy")] == ["The host has removed you from the party.", None]
    sim.join("bo")
    assert sim.you("bo")["notice"] is None


def test_a_lock_lifts_when_the_last_guest_leaves_or_a_restart_finds_nobody():
    sim = SimulatedRoom(["ana", "bo"], locked=True)
    sim.act("ana", "leave")
    with refused("locked"):
        sim.join("cy")
    sim.act("bo", "leave")
    sim.join("cy")
    sim.act("cy", "leave")
    sim.act("keyed", "settings", locked=True)
    with refused("locked"):
        sim.join("di")
    sim.restart()
    sim.join("di")
    assert host_of(sim) == "di"


def test_a_locked_lobby_whose_guests_just_went_home_is_opened_by_the_key_or_by_a_new_evening():
    for way_in in [("keyed", "settings", {"locked": False}), ("zed", "new_evening", {})]:
        sim = SimulatedRoom(NAMES[:2], locked=True)
        for name in NAMES[:2]:
            sim.disconnect(name)
        sim.restart()
        sim.wait(60)
        with refused("locked"):
            sim.join("zed")
        label, kind, fields = way_in
        sim.act(label, kind, **fields)
        sim.join("zed")
        sim.wait(120)
        assert host_of(sim) == "zed"


def test_a_passed_phone_that_dies_with_no_seat_is_replaced_by_the_key_and_the_lap_goes_on():
    sim = shared_room(NAMES[:6])
    sim.act("ana", "leave")
    sim.act("bo's", "claim", name="bo")
    sim.act("ana", "answer", request=1, allow=True)
    sim.act("ana", "start")
    sim.take_turn("ana")
    sim.wait(1)
    sim.act("ana", "open_turn", name="cy")
    sim.disconnect("ana")
    sim.wait(60)
    assert sim.notices() == ["shared_away"]
    sim.act("spare", "claim_shared")
    assert (sim.you("spare")["asked"]["needs_key"], sim.you("spare")["turn"]) == (True, None)
    sim.connect("ana")
    for label, code in [("spare", "not_host"), ("bo's", "not_host"), ("ana", "needs_key")]:
        with refused(code):
            sim.act(label, "answer", request=2, allow=True)
    sim.act("keyed", "answer", request=2, allow=True)
    assert (sim.you("spare")["turn"]["name"], sim.secret("spare"), sim.notices()) == ("cy", None, ["shared_moved"])
    assert (sim.you("ana")["turn"], sim.you("ana")["host"]) == (None, None)
    sim.take_turn("spare")
    sim.act("keyed", "hand_over", name="bo")
    assert sim.you("bo's")["turn"]["name"] == "di"
    assert sim.play_out().view()["finale"]["side"]


def test_at_the_table_the_new_game_masters_phone_takes_over_the_old_ones_own_player():
    sim = shared_room(NAMES[:5], "table", rules="oracle")
    sim.act("ana", "start")
    sim.disconnect("ana")
    sim.act("spare", "claim_shared")
    sim.restart()
    sim.act("keyed", "answer", request=1, allow=True)
    sim.act("spare", "carry_on")
    assert [sim.take_turn("spare")["secret"]["name"] for _ in range(5)] == NAMES[:5]
    sim.connect("ana")
    assert (sim.secret("ana"), sim.you("ana")["host"]) == (None, None)


def test_a_request_to_be_passed_round_lapses_when_no_phone_is():
    sim = shared_room(NAMES[:5])
    sim.act("spare", "claim_shared")
    sim.act("ana", "settings", mode="phones")
    assert (sim.you("keyed")["host"]["requests"], sim.you("spare")["status"]) == ([], "stranger")
    with refused("not_now"):
        sim.act("spare", "claim_shared")
