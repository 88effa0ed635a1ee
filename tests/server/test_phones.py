"""Phones that drop, double up or lose their token, and the host's hand on the party."""

import pytest

from tests.server.staging import NAMES, STILL, at_night, hurry, keyed_tv
from tests.support.wire import Wire, seated

OK = {"ok": True}


@pytest.fixture
def night(serve_party):
    return serve_party(at_night())


@pytest.mark.parametrize("is_restarted", [False, True], ids=["drop", "restart"])
def test_a_tap_sent_again_counts_once(night, is_restarted):
    bo = Wire(night, "bo")
    first = bo.tap("pick", target="di")
    assert bo.reply(bo.send("act", first)) == OK
    bo.act("pick", target="ed")
    night.restart() if is_restarted else bo.drop()
    bo.connect()
    assert bo.reply(bo.send("act", first)) == OK
    assert bo.you["secret"]["pick"] == "ed"


def test_a_tap_whose_answer_was_lost_is_answered_when_sent_again(night):
    ana = Wire(night, "ana")
    look = ana.tap("pick", target="bo")
    ana.send("act", look)
    ana.drop()
    ana.connect()
    assert ana.reply(ana.send("act", look)) == OK
    assert ana.you["secret"]["answers"] == [{"round": 1, "name": "bo", "vampire": True}]
    assert ana.attempt("pick", target="cy")["code"] == "one_look"


def test_a_new_connection_gets_the_view_that_the_old_one_had(night):
    ana, tv = Wire(night, "ana"), keyed_tv(night)
    ana.act("pick", target="bo")
    before = ana.frames[-1]
    ana.drop()
    tv.until(lambda: not tv.room["players"][0]["online"])
    ana.connect()
    assert ana.frames[-1] == before
    tv.until(lambda: tv.room["players"][0]["online"])


def test_only_a_page_that_asks_gets_patches_and_each_of_its_connections_begins_whole(night):
    plain, asking = Wire(night, "plain", page="tv"), Wire(night, "asking", page="tv", patches=True)
    for paused in (None, "host"):
        keyed_tv(night).act("pause" if paused else "resume")
        for tv in (plain, asking):
            tv.until(lambda tv=tv, paused=paused: tv.room["paused"] == paused)
        assert (asking.room, asking.you) == (plain.room, plain.you)
        asking.drop()
        asking.connect()
    assert {event for event, _ in plain.events} == {"view"}
    assert [frame.get("n", event) for event, frame in asking.events] == ["view", 1, "view", 1, "view"]


def test_of_two_tabs_the_newer_plays_whichever_connects_last(night):
    newer, older = Wire(night, "bo", opened=2), Wire(night, "bo", opened=1)
    assert (older.you["status"], older.you["secret"]) == ("replaced", None)
    assert older.attempt("pick", target="di")["code"] == "replaced"
    newer.act("pick", target="ed")
    newer.drop()
    older.until(lambda: older.you["status"] == "seated")
    assert older.you["secret"]["pick"] == "ed"


def test_a_lost_token_gets_its_seat_back_only_from_the_host(night):
    ana, old, new = Wire(night, "ana"), Wire(night, "bo"), Wire(night, "borrowed")
    old.act("pick", target="di")
    assert new.attempt("join", name="Bo")["code"] == "name_taken"
    new.act("claim", name="bo")
    assert (new.you["status"], new.you["secret"]) == ("asking", None)
    [request] = ana.until(lambda: ana.you["host"]["requests"]).you["host"]["requests"]
    assert new.attempt("answer", request=request["id"], allow=True)["code"] == "not_host"

    ana.act("answer", request=request["id"], allow=True)
    assert "seat_moved" in ana.notices
    assert new.until(lambda: new.you["secret"]).you["secret"]["pick"] == "di"
    assert old.until(lambda: old.you["status"] == "stranger").you["secret"] is None
    night.restart()
    old.connect()
    assert old.attempt("pick", target="ed")["code"] == "not_seated"
    assert old.you["profile"] is None


def test_only_the_keyed_tv_gives_the_hosts_seat_away(night):
    ana, new, tv = Wire(night, "ana"), Wire(night, "borrowed"), keyed_tv(night)
    new.act("claim", name="ana")
    [request] = tv.until(lambda: tv.you["host"]["requests"]).you["host"]["requests"]
    assert ana.attempt("answer", request=request["id"], allow=True)["code"] == "needs_key"
    forger = Wire(night, "forger", page="tv", key=night.key[:-1])
    assert forger.attempt("answer", request=request["id"], allow=True)["code"] == "not_host"
    tv.act("answer", request=request["id"], allow=True)
    assert new.until(lambda: new.you["host"]).you["secret"]["role"] == "seer"
    assert ana.attempt("resume")["code"] == "not_host"


def test_the_host_locks_pauses_hands_over_and_ends(serve):
    server = serve(speed=STILL)
    ana, bo, *_ = seated(server, NAMES[:4]).values()
    ana.act("settings", locked=True)
    assert Wire(server, "late").attempt("join", name="Late")["code"] == "locked"
    ana.act("start")

    ana.act("pause")
    stopped = ana.frames[-1]["now"]
    ana.act("hand_over", name="bo")
    assert (ana.room["paused"], ana.frames[-1]["now"], ana.you["host"]) == ("host", stopped, None)
    assert ana.attempt("resume")["code"] == "not_host"
    bo.act("resume")
    assert bo.room["paused"] is None

    bo.act("end_game")
    hurry(bo, "finale")
    bo.act("skip", caption=bo.room["caption"]["id"], rest=True)
    assert (bo.room["finale"]["reason"], bo.room["finale"]["side"]) == ("abandoned", None)
    assert bo.frames[-1]["now"] > stopped
