"""Which piece plays when, as the voice process and the TV are told."""

from itertools import groupby

import pytest

from narrator.audio.messages import Configure, Music
from narrator.audio.pieces import PIECES
from narrator.refusal import Refused
from narrator.rules.roles import Side
from narrator.rules.rule_sets import Rules
from narrator.story.finale import music_of
from tests.support.simulated_room import party_of, shared_room
from tests.support.village import *


def ordered(sim):
    return [order.name for _, order in sim.orders if isinstance(order, Music)]


def on_the_tv(**roles):
    sim = party_of(**roles, options={"voice": True, "output": "tv"})
    sim.act("tv", "take_sound")
    return sim


def piece(frame):
    music = frame["you"]["sound"]["music"]
    return music and music["name"]


def heard_frames(sim):
    return [frame for frame in sim.frames["tv"] if frame["you"]["sound"]]


def test_the_music_follows_a_game_alike_on_the_host_and_the_tv():
    sim = on_the_tv(ana=VAMPIRE, villagers=4).night(ana="bo").until("vote")
    sim.day(**dict.fromkeys(set(sim.party.living) - {"ana"}, "ana")).until("finale").until_silent()
    day = ["morning", None, "discussion", "last_call", "vote", "count", None]
    assert ordered(sim) == ["lobby", "night", *day, "victory_village", "finale"]
    assert [name for name, _ in groupby(map(piece, heard_frames(sim)))] == ordered(sim)[1:]

    for frame in heard_frames(sim):
        room = frame["room"]
        if room["phase"]["kind"] == "result":
            assert (piece(frame) == "count") == (room["tally"]["verdict"] is None)
    began = {order.name: at for at, order in sim.orders if isinstance(order, Music)}
    assert began["vote"] - began["last_call"] == pytest.approx(30)
    assert began["finale"] - began["victory_village"] >= 10


def test_a_pause_stops_the_drum_roll_until_the_game_goes_on():
    sim = on_the_tv(ana=VAMPIRE, villagers=4).night(ana="bo").until("vote")
    for name in sim.party.living:
        sim.act(name, "vote", target="cy" if name == "ana" else "ana")
    sim.until("result").act("keyed", "pause")
    assert (ordered(sim)[-2:], sim.you("tv")["sound"]["music"]) == (["count", None], None)
    sim.act("keyed", "resume")
    assert ordered(sim)[-1] == sim.you("tv")["sound"]["music"]["name"] == "count"


def test_every_side_has_a_victory():
    assert {f"victory_{music_of(side)}" for side in Side} <= PIECES.keys()


def test_an_abandoned_game_has_no_victory():
    sim = on_the_tv(ana=VAMPIRE, villagers=4)
    sim.act("keyed", "end_game")
    assert ordered(sim.until_silent())[-2:] == [None, "finale"]


def test_no_music_competes_with_the_mask_at_the_table():
    sim = shared_room(NAMES[:6], "table", rules=Rules.ORACLE)
    sim.act("keyed", "start")
    assert ordered(sim.play_until(lambda: sim.kind == "call"))[-2:] == ["night", None]


def test_the_music_has_its_own_volume_which_can_change_during_a_game():
    sim = on_the_tv(ana=VAMPIRE, villagers=4)
    sim.act("keyed", "settings", music=0.3)
    assert (sim.you("tv")["sound"]["music"]["volume"], sim.you("tv")["sound"]["volume"]) == (0.3, 1)
    assert [order.music for _, order in sim.orders if isinstance(order, Configure)][-1] == 0.3
    sim.act("keyed", "settings", music=0)
    assert sim.you("tv")["sound"]["music"] is None
    with pytest.raises(Refused):
        sim.act("keyed", "settings", music=1.5)


def test_with_no_sounds_the_tv_is_given_no_music():
    sim = on_the_tv(ana=VAMPIRE, villagers=4)
    sim.room.has_sounds = False
    assert sim.until("night").you("tv")["sound"]["music"] is None
