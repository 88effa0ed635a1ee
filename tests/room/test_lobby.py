import pytest

from tests.support.simulated_room import SimulatedRoom, party_of
from tests.support.village import *


def test_the_first_person_is_host_never_a_bot():
    sim = SimulatedRoom()
    sim.join("robo", bot=True)
    sim.join("ana")
    sim.join("bo")
    assert [player["host"] for player in sim.view()["players"]] == [False, True, False]


def test_each_guest_is_greeted_and_gets_a_face_of_their_own():
    sim = SimulatedRoom(NAMES).until_silent()
    assert len({player["face"] for player in sim.view()["players"]}) == 16
    assert [name for name, line in zip(NAMES, sim.captions(), strict=True) if name in line["text"]] == NAMES
    with refused("face_taken"):
        sim.act("ana", "face", face=sim.player("bo")["face"])


def test_a_locked_lobby_takes_nobody_new():
    with refused("locked"):
        SimulatedRoom(["ana"], locked=True).join("bo")


def test_a_phone_holds_one_seat():
    with refused("already_seated"):
        SimulatedRoom(["ana"]).act("ana", "join", name="bo")


@pytest.mark.parametrize("kind", ["start", "lesson", "pause", "end_game", "lobby"])
def test_host_actions_are_for_the_host_and_the_keyed_tv(kind):
    for label in ("bo", "tv", "stranger"):
        with refused("not_host"):
            SimulatedRoom(NAMES[:4]).act(label, kind)


def test_v4_the_recommended_cast_follows_the_roster():
    sim = SimulatedRoom(NAMES[:6])
    assert sim.view()["cast"]["roles"] == {"vampire": 1, "seer": 1, "healer": 1, "villager": 3}
    sim.act("fay", "leave")
    assert sim.view("bo")["cast"]["roles"] == {"vampire": 1, "seer": 1, "villager": 3}


def test_v4_an_illegal_custom_cast_blocks_start_and_says_why():
    sim = SimulatedRoom(NAMES[:7])
    sim.act("ana", "cast", roles={"vampire": 1, "mayor": 1})
    sim.act("ana", "remove", name="gus")
    assert sim.view()["cast"]["problem"] == "The Mayor needs at least 7 players."
    with refused("role_locked"):
        sim.act("ana", "start")
    sim.act("ana", "cast", roles=None)
    sim.act("ana", "start")
    assert sim.kind == "cards"


def test_v5_defaults_and_choices():
    sim = SimulatedRoom(["ana"])
    settings = sim.view()["settings"]
    assert (settings["discussion"], settings["tie"], settings["reveal"]) == (120, "nobody", True)
    with refused("bad_frame"):
        sim.act("ana", "settings", discussion=45)


def test_v5_reveal_off_hides_roles_until_the_end():
    sim = party_of(ana=VAMPIRE, bo=SEER, villagers=3, options={"reveal": False})
    sim.night(ana="bo").until("discussion")
    assert sim.player("bo")["role"] is None
    sim.day(cy="ana").until("finale").until_silent()
    assert sim.player("bo")["role"] == "seer"


def test_only_sound_and_the_lock_can_be_set_during_a_game():
    sim = party_of(ana=VAMPIRE, villagers=3)
    sim.act("ana", "settings", volume=0.5, locked=True)
    with refused("in_game"):
        sim.act("ana", "settings", reveal=False)


def test_o1_a_small_oracle_game_gets_a_warning():
    assert "clues say little" in SimulatedRoom(NAMES[:6], rules="oracle").view()["cast"]["warning"]
    assert SimulatedRoom(NAMES[:7], rules="oracle").view()["cast"]["warning"] is None


def test_v38_a_latecomer_watches_and_is_seated_for_the_rematch():
    sim = party_of(ana=VAMPIRE, villagers=3)
    sim.join("zed")
    you = sim.until("night").you("zed")
    assert (you["status"], you["secret"], you["task"], sim.view()["waiting"]) == ("waiting", None, None, ["zed"])
    with refused("in_game"):
        sim.pick(zed="ana")
    sim.night().day(bo="ana").until("finale").act("ana", "start")
    assert sim.seated() == ["ana", "bo", "cy", "di", "zed"]
    assert sim.you("zed")["task"]["kind"] == "card"


def test_a_rematch_with_too_few_says_why_and_keeps_the_finale_up():
    sim = party_of(ana=VAMPIRE, villagers=3)
    sim.act("di", "leave")
    with refused("too_few_players"):
        sim.act("ana", "start")
    assert sim.until_silent().view()["finale"]["reason"] == "too_few"
