"""The timing of reveals, the count and the ending, as the screens get them."""

import re
from itertools import pairwise

import pytest
from pytest import approx

from tests.support.simulated_room import SimulatedRoom, party_of
from tests.support.village import *
from tests.support.words import WORDS

LEAD_INS = {
    "news.lead",
    "news.more",
    "unmask.lead",
    "count.last",
    "count.last_open",
    "result.ask",
    "result.aim",
    "result.hands",
    "finale.open",
}


def key_of(frame):
    return frame["room"]["caption"] and frame["room"]["caption"]["key"]


def began(sim, key):
    return next(frame["now"] for frame in sim.frames["tv"] if key_of(frame) == key)


def facts(room):
    """Deaths, roles, the verdict and the winner."""
    players = [(player["alive"], player["role"], player["vampire"]) for player in room["players"]]
    told = [(room["tally"] or {}).get("verdict"), (room["finale"] or {}).get("side"), (room["news"] or {}).get("quiet")]
    return players, [fact for fact in told if fact]


@pytest.mark.parametrize("voice", [False, True])
@pytest.mark.parametrize("settings", [{"rules": "village"}, {"reveal": False}, {"rules": "oracle"}], ids=str)
def test_every_fact_comes_to_every_screen_with_its_word_after_a_lead_in_and_a_silence(settings, voice):
    sim = SimulatedRoom(NAMES[:9], voice=voice, output="tv", **settings)
    sim.act("tv", "take_sound")
    sim.act("ana", "start")
    sim.play_out()
    reveals = {}
    for label in ("tv", "bo"):
        starts = {
            frame["room"]["caption"]["id"]: frame["now"] for frame in reversed(sim.frames[label]) if key_of(frame)
        }
        for before, after in pairwise(sim.frames[label]):
            (known, told), (now_known, now_told) = facts(before["room"]), facts(after["room"])
            is_news = len(known) == len(now_known) and (known != now_known or len(now_told) > len(told))
            if is_news and key_of(after) != "finale.roles":
                lead_in = before["room"]["caption"]
                assert lead_in["key"] in LEAD_INS and after["room"]["caption"]["id"] == lead_in["id"] + 1
                assert after["now"] - starts[lead_in["id"]] - lead_in["seconds"] >= 0.99
                assert label != "tv" or after["you"]["sound"]["effect"] != before["you"]["sound"]["effect"]
                reveals.setdefault(label, []).append(after["now"])
    assert reveals["tv"] == reveals["bo"] and len(reveals["tv"]) >= 5


def until_first_fact(sim):
    sim.wait_for(lambda: (sim.view()["news"] or {}).get("quiet") or (sim.view()["news"] or {}).get("deaths"))
    return sim.frames["tv"][:-1], sim.room.now


def test_nothing_before_the_news_hints_at_whether_anyone_died_or_who():
    def morning(**picks):
        return until_first_fact(party_of(ana=VAMPIRE, bo=GUEST, villagers=5, options={"voice": True}).night(**picks))

    assert morning() == morning(ana="cy") == morning(ana="di", bo="di")


def test_another_death_is_asked_after_whenever_there_could_be_one():
    def asks(guest, **picks):
        return party_of(ana=VAMPIRE, bo=guest, villagers=5).night(**picks).until("discussion").said().count("news.more")

    assert [asks(GUEST, ana="di"), asks(GUEST, ana="di", bo="di"), asks(VILLAGER, ana="di")] == [1, 1, 0]


def test_a_role_is_held_for_five_seconds():
    sim = party_of(ana=VAMPIRE, villagers=6, options={"voice": True}).night(ana="bo").until("discussion")
    assert began(sim, "discussion.open") - began(sim, "unmask") == approx(5)


def test_under_the_oracle_rules_the_one_shot_is_asked_first_and_has_time_to_answer():
    sim = (
        party_of(ana=VAMPIRE, bo=VAMPIRE, villagers=6, options={"rules": "oracle"}).night().day(cy="ana").until("night")
    )
    [question] = [line for line in sim.captions() if line["key"] == "result.ask"]
    assert "ana" in question["text"]
    assert began(sim, "result.vampire") - began(sim, "result.ask") - question["seconds"] == approx(5)


def counts_shown(sim):
    tallies = [frame["room"]["tally"] for frame in sim.frames["tv"] if frame["room"]["tally"]]
    return [tally for before, tally in pairwise([None, *tallies]) if tally != before]


@pytest.mark.parametrize("voice", [False, True])
def test_sixteen_ballots_land_one_at_a_time_and_the_verdict_comes_within_25_seconds(voice):
    names = [f"{name} Wigglesworthy" for name in NAMES]
    sim = SimulatedRoom(names, voice=voice)
    sim.act("keyed", "start")
    sim.night().day(**{name: names[1 - seat % 2] for seat, name in enumerate(names[:15])}).until("result")
    sim.wait_for(lambda: sim.view()["tally"]["groups"])
    first = sim.room.now
    sim.wait_for(lambda: sim.view()["tally"]["verdict"])
    assert [sum(len(group["voters"]) for group in tally["groups"]) for tally in counts_shown(sim)] == list(range(17))
    assert sim.room.now - first <= 25
    assert sum(key in ("count.lead", "count.level") for key in sim.said()) == 2
    assert {"count.last_open", "result.close"} <= set(sim.until("night").said())


def test_v24_nothing_marks_the_mayors_ballot_until_the_totals():
    def count(mayor):
        sim = party_of(0, **dict.fromkeys(NAMES[:8], VILLAGER) | {"ana": VAMPIRE, mayor: MAYOR})
        sim.night().day(bo="ana", cy="ana", di="hal", eli="hal").wait_for(lambda: sim.view()["tally"]["verdict"])
        return sim.frames["tv"]

    (*before, verdict), (*same, other_verdict) = count("bo"), count("di")
    assert before == same
    assert [frame["room"]["tally"]["verdict"]["names"] for frame in (verdict, other_verdict)] == [["ana"], ["hal"]]


@pytest.mark.parametrize("rest", [True, False])
@pytest.mark.parametrize("kind", ["news", "result"])
def test_skipping_skips_only_speech_and_the_whole_of_it_stays_up(kind, rest):
    sim = party_of(ana=VAMPIRE, villagers=6).night(ana="bo")
    sim = sim.day(ana="cy", di="cy") if kind == "result" else sim
    while not sim.player("bo" if kind == "news" else "cy")["role"]:
        sim.act("ana", "skip", caption=caption["id"], rest=rest) if (caption := sim.view()["caption"]) else sim.step()
    while caption := sim.view()["caption"]:
        sim.act("ana", "skip", caption=caption["id"])
    sim.wait(3.9)
    assert sim.kind == kind
    assert kind == "news" or sum(len(group["voters"]) for group in sim.view()["tally"]["groups"]) == 6
    sim.wait(0.1)
    assert sim.kind != kind


def test_several_seat_changes_are_one_line_which_waits_for_the_news():
    sim = party_of(ana=VAMPIRE, villagers=8).until("night").until_silent()
    sim.pick(ana="bo")
    sim.wait(44)
    for number, name in enumerate(["cy", "di", "eli", "fay"], 1):
        sim.act(f"new {name}", "claim", name=name)
        sim.act("ana", "answer", request=number, allow=True)
    *_, first, opening, _, _, _, _, others, _ = sim.until("discussion").captions()
    assert (first["key"], opening["key"], others["key"]) == ("seat_moved", "news.open", "seat_moved.several")
    assert "di, eli and fay" in others["text"]


def test_the_paper_has_three_items_a_morning_and_repeats_none_in_an_evening():
    sim = SimulatedRoom(NAMES[:10])
    for _ in range(3):
        sim.act("ana", "start")
        sim.play_out()
    papers = {
        frame["room"]["phase"]["id"]: frame["room"]["paper"] for frame in sim.frames["tv"] if frame["room"]["paper"]
    }
    assert len(papers) >= 8 and {len(paper) for paper in papers.values()} == {3}
    assert len(sim.party.printed) == 3 * len(papers)
    items = [item for paper in papers.values() for item in paper]
    assert all(set(item["names"]) == set(NAMES) & set(re.findall(r"\w+", item["text"])) for item in items)
    assert {len(item["names"]) for item in items} == {1, 2}


def test_the_evening_remembers_who_went_first():
    sim = party_of(ana=VAMPIRE, villagers=5).night(ana="bo").day(cy="ana").until("finale").until_silent()
    sim.act("ana", "lobby")
    sim.deal([VAMPIRE, *[VILLAGER] * 5])
    assert "stakes.first_night_again" in sim.night(ana="bo").until("discussion").said()


@pytest.mark.parametrize("voice", [False, True])
def test_four_rounds_end_in_75_seconds_with_ten_of_victory_and_the_biggest_gain_named(voice):
    sim = party_of(ana=VAMPIRE, bo=VAMPIRE, cy=SEER, di=HEALER, villagers=8, options={"voice": voice})
    for bitten, banished in [("pip", "eli"), ("di", "fay"), ("gus", "ana"), ("hal", "bo")]:
        sim.night(bo="lu" if bitten == "pip" else bitten, cy="bo", di="di", ivy="bo").day(jo=banished, kit=banished)
    start = sim.until("finale").room.now
    finale = sim.until_silent().view()["finale"]
    assert (len(finale["awards"]), sim.said().count("tale.saw_vampire")) == (2, 4)
    assert sim.room.now - start <= 75
    assert began(sim, "finale.roles") - began(sim, "finale.no_vampires") == approx(10)
    biggest = max(finale["gains"], key=lambda gain: gain["xp"])["name"]
    assert biggest != "ana" and biggest in next(line["text"] for line in sim.captions() if line["key"] == "gain.most")


def test_the_chronicle_keeps_who_went_where_and_the_ballots():
    sim = party_of(ana=VAMPIRE, bo=SEER, cy=HEALER, villagers=3).night(ana="di", bo="ana", cy="di").day(bo="ana")
    night, day = sim.until("finale").until_silent().view()["finale"]["chronicle"]
    assert sorted(tuple(act.values()) for act in night["acts"]) == [
        ("bite", "ana", "di"),
        ("look", "bo", "ana"),
        ("protect", "cy", "di"),
    ]
    assert [(group["target"], len(group["voters"])) for group in day["votes"][0]] == [("ana", 1), (None, 5)]


@pytest.mark.parametrize("voice", [False, True])
@pytest.mark.parametrize("settings", [{"rules": "village"}, {"rules": "oracle", "mode": "table"}], ids=str)
def test_how_to_play_reads_each_slide_out_and_leaves_time_to_read_it(settings, voice):
    sim = SimulatedRoom(NAMES[:13], voice=voice, **settings).until_silent()
    sim.act("ana", "lesson")
    lines = [line for line in sim.until_silent().captions() if line["key"].startswith("lesson.")]
    starts = [*(began(sim, line["key"]) for line in lines), sim.room.now]
    for line, (start, end) in zip(lines, pairwise(starts), strict=True):
        topic, facts = line["key"].partition(".")[2], {"mode": "phones"} | settings
        message = (f"role.{topic}", "power") if topic in list(Role) else (f"slide.{topic}", "text")
        assert WORDS.text(*message, **facts) in line["text"]
        assert end - start >= len(line["text"].split()) / 3 + 1  # 180 words a minute, and a look at the picture
    assert len(lines) >= 8
