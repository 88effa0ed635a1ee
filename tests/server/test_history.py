"""The end of a game is written once, and can be read back."""

import json

import pytest

from tests.server.staging import NAMES, at_night, editing_database, hurry, planted, query, six
from tests.support.server import duskfall, eventually
from tests.support.wire import Dropped, Wire

# Dies just before the first statement that starts with `last`, once it has seen one that starts with `first`.
POWER_CUT = """
    import os, sqlite3

    connect, seen = sqlite3.connect, []

    def watch(statement):
        if statement.startswith({first!r}):
            seen.append(statement)
        if seen and statement.startswith({last!r}):
            os.kill(os.getpid(), 9)

    def watched(*args, **kwargs):
        database = connect(*args, **kwargs)
        database.set_trace_callback(watch)
        return database

    sqlite3.connect = watched
"""


BRISK = 8  # a verdict that is skipped still stays up for a few seconds of party time


def nearly_won():
    """Flo has gone home, and the vampire's banishment is being told."""
    sim = six().night(bo="di")
    sim.act("flo", "leave")
    return sim.day(ana="bo")


def finish(ana):
    ana.act("resume")
    hurry(ana, "finale")
    if caption := ana.room["caption"]:
        ana.act("skip", caption=caption["id"], rest=True)


@pytest.mark.parametrize(
    ("first", "last", "games_stored"),
    [
        ("REPLACE INTO profiles", "REPLACE INTO profiles", 0),
        ("REPLACE INTO profiles", "REPLACE INTO games", 0),
        ("REPLACE INTO games", "COMMIT", 0),
        ("REPLACE INTO games", "BEGIN", 1),
    ],
    ids=["before the profiles", "before the game", "before the commit", "after the commit"],
)
def test_xp_and_history_are_written_once_wherever_the_power_fails(serve_party, tmp_path, first, last, games_stored):
    fault = planted(tmp_path, sitecustomize=POWER_CUT.format(first=first, last=last))
    server = serve_party(nearly_won(), speed=BRISK, env=fault)
    ana = Wire(server, "ana")
    with pytest.raises(Dropped):
        finish(ana)
        ana.act("withdraw")
    server.process.wait()
    assert query(server, "SELECT count(*) FROM games") == [(games_stored,)]

    del server.env["PYTHONPATH"]
    server.start()
    ana.connect()
    finish(ana)
    gains = {gain["name"]: gain["xp"] for gain in ana.room["finale"]["gains"]}
    ana.act("lobby")
    assert list(gains) == list(NAMES[:5])
    assert query(server, "SELECT id, side FROM games") == [(1, "village")]
    profiles = [json.loads(state) for (state,) in query(server, "SELECT state FROM profiles")]
    assert {profile["name"]: profile["career"]["xp"] for profile in profiles} == gains
    assert ana.ask("career")["data"]["stats"]["games"] == 1


def test_a_finished_game_is_listed_retold_and_replayed_with_its_departure(serve_party, tmp_path):
    server = serve_party(nearly_won(), speed=BRISK)
    ana = Wire(server, "ana")
    finish(ana)
    finale = ana.room["finale"]
    [listed] = ana.ask("history")["data"]
    assert (listed["id"], listed["side"], listed["names"]) == (1, "village", list(NAMES))
    assert ana.ask("history", before=1)["data"] == []
    past = ana.ask("game", id=1)["data"]
    assert (past["winners"], past["chronicle"]) == (finale["winners"], finale["chronicle"])

    response, record = server.get("/records/1.json")
    assert "attachment" in response.headers["Content-Disposition"]
    (tmp_path / "record.json").write_bytes(record)
    assert json.loads(duskfall("replay", "--json", tmp_path / "record.json").stdout) == {
        "rounds": [{"night_out": ["di"], "day_out": ["bo"], "left": ["flo"]}],
        "side": "village",
        "winners": finale["winners"],
    }


@pytest.mark.parametrize("moment", [at_night, nearly_won])
def test_a_game_is_not_offered_before_its_end_is_told(serve_party, moment):
    server = serve_party(moment())
    ana = Wire(server, "ana")
    assert ana.ask("history")["data"] == []
    for number in (0, 1):
        assert ana.ask("game", id=number)["code"] == "no_such_game"
        assert server.get(f"/records/{number}.json")[0].status == 404


def test_a_record_that_has_rotted_is_refused_and_the_others_still_open(serve_party):
    server = serve_party(nearly_won(), speed=BRISK)
    ana = Wire(server, "ana")
    finish(ana)
    with editing_database(server.folder) as database:
        database.execute('INSERT INTO games VALUES (2, 0, NULL, \'{"format": 1, "ru\')')
    assert ana.ask("game", id=2)["code"] == "damaged_game"
    assert ana.ask("game", id=1)["ok"]
    assert [game["id"] for game in ana.ask("history")["data"]] == [1]


@pytest.mark.parametrize(
    "rot",
    [lambda record: record.replace(b"ana", b"a\xeea", 1), lambda record: record.replace(b"seer", b"sear")],
    ids=["a flipped bit", "an unknown role"],
)
def test_a_damaged_record_costs_no_other_game_and_is_kept_and_told_of(serve_party, rot):
    server = serve_party(nearly_won(), speed=BRISK)
    ana = Wire(server, "ana")
    finish(ana)
    record = server.get("/records/1.json")[1]
    with editing_database(server.folder) as database:
        rows = [(number, rot(record) if number == 20 else record) for number in range(2, 26)]
        database.executemany("INSERT INTO games VALUES (?, 0, 'village', CAST(? AS TEXT))", rows)
    assert [game["id"] for game in ana.ask("history")["data"]] == [*range(25, 20, -1), *range(19, 4, -1)]
    assert ana.ask("game", id=20)["code"] == "damaged_game"
    ana.until(lambda: "damaged" in ana.notices)
    [copy] = server.folder.glob("damaged-*")
    eventually(lambda: str(copy) in server.terminal)
    assert (copy.read_bytes(), server.terminal.count(str(copy))) == (rot(record), 1)


def test_history_does_not_judge_an_old_game_by_todays_cast_limits(serve, tmp_path):
    roles = {"ana": "vampire", "bo": "healer", "cy": "healer", "di": "jester", "ed": "villager"}
    rounds = [{"picks": [["ana", "ed"], ["cy", "ed"]], "votes": [["bo", "ana"]]}]
    players = [{"name": name, "role": role} for name, role in roles.items()]
    record = json.dumps({"format": 1, "rules": "village", "players": players, "rounds": rounds})
    server = serve()
    with editing_database(server.folder) as database:
        database.execute("INSERT INTO games VALUES (1, 0, 'village', ?)", (record,))
    past = Wire(server, "ana").ask("game", id=1)["data"]
    assert (past["winners"], past["chronicle"][0]["entries"][0]["kind"]) == (["bo", "cy", "ed"], "saved")
    (tmp_path / "record.json").write_text(record)
    assert "only one Healer" in duskfall("replay", tmp_path / "record.json").stderr
