"""Shared phones in a game where the others have their own (T3, T4)."""

import pytest

from narrator.refusal import Refused
from narrator.rules.cast import MOST_PLAYERS
from tests.support.simulated_room import SimulatedRoom, shared_room
from tests.support.village import HUNTER, ORACLE, SEER, VAMPIRE, VILLAGER

ROLES = [VILLAGER, VAMPIRE, SEER, VILLAGER, VAMPIRE, VILLAGER, HUNTER, VILLAGER]


def mixed_room(**settings):
    """Ana, Bo and Cy share Ana's phone. Di, Eli, Fay, Gus and Hal have their own."""
    sim = SimulatedRoom(["Ana"], **settings)
    for name in ("Bo", "Cy"):
        sim.act("Ana", "add_seat", name=name)
    for name in ("Di", "Eli", "Fay", "Gus", "Hal"):
        sim.join(name)
    return sim


def at_night(**settings):
    sim = mixed_room(**settings)
    sim.deal(ROLES)
    return sim.until("night").until_silent()


def turn_on(sim, label):
    turn = sim.you(label)["turn"]
    return turn and turn["name"]


def refusal(sim, label, kind, **fields):
    """The code. Nobody is sent anything, because nothing has changed."""
    with pytest.raises(Refused) as refused:
        sim.act(label, kind, **fields)
    assert sim.is_up_to_date()
    return refused.value.code


def test_t3_a_guest_adds_people_who_share_their_phone():
    sim = mixed_room()
    assert [(player["name"], player["shares"]) for player in sim.view()["players"][:4]] == [
        ("Ana", None),
        ("Bo", "Ana"),
        ("Cy", "Ana"),
        ("Di", None),
    ]
    assert [seat["name"] for seat in sim.you("Ana")["seats"]] == ["Ana", "Bo", "Cy"]
    assert (sim.you("Ana")["status"], sim.you("Di")["status"]) == ("shared", "seated")


def test_bad_seats_are_refused():
    sim = mixed_room()
    assert refusal(sim, "Di", "add_seat", name=" bo ") == "name_taken"
    assert refusal(sim, "Di", "add_seat", name=" ") == "name_empty"
    sim.connect("stranger")
    assert refusal(sim, "stranger", "add_seat", name="Zed") == "not_seated"
    assert refusal(sim, "Di", "leave", name="Bo") == "not_on_this_phone"
    assert refusal(sim, "Di", "face", name="Bo", face=0) == "not_host"
    assert refusal(sim, "Di", "move_seat", name="Bo", to="Di") == "not_host"
    assert refusal(sim, "Ana", "move_seat", name="Bo", to="Cy") == "same_phone"
    for number in range(MOST_PLAYERS - 8):
        sim.act("Di", "add_seat", name=f"Cousin {number}")
    assert refusal(sim, "Di", "add_seat", name="Zed") == "party_full"
    sim.act("Ana", "start")
    assert refusal(sim, "Eli", "add_seat", name="Zed") == "in_game"


def test_t3_the_shared_phone_takes_turns_while_the_others_play():
    sim = at_night()
    assert sim.you("Ana")["secret"] is None
    assert sim.you("Di")["task"]["kind"] == "pick"
    assert refusal(sim, "Ana", "pick", target="Di") == "turn_closed"
    sim.pick(Eli="Di")
    assert sim.take_turn("Ana", "pick", target="Gus")["secret"]["name"] == "Ana"
    sim.wait(1)
    sim.act("Ana", "open_turn", name="Bo")
    assert sim.secret("Ana")["team_picks"] == [{"name": "Eli", "target": "Di"}]
    sim.pick(Eli="Fay")
    assert sim.secret("Ana")["team_picks"] == [{"name": "Eli", "target": "Fay"}]
    sim.pick(Ana="Hal")
    assert sim.secret("Eli")["team_picks"] == [{"name": "Bo", "target": "Hal"}]


def test_nothing_outside_the_phone_shows_when_a_night_turn_begins_or_ends():
    sim = at_night(voice=True)
    before = {label: len(sim.frames[label]) for label in ("tv", "keyed", "Di")}, len(sim.orders)
    for target in ("Di", "Di", "Eli"):
        sim.take_turn("Ana", "pick", target=target)
    assert ({label: len(sim.frames[label]) for label in before[0]}, len(sim.orders)) == before


@pytest.mark.parametrize(("slow", "night", "vote"), [(False, 75, 45), (True, 120, 75)])
def test_t4_timers_grow_with_the_living_on_the_fullest_phone(slow, night, vote):
    sim = mixed_room(slow=slow)
    sim.act("Di", "add_seat", name="Ivy")
    sim.deal([*ROLES, VILLAGER])
    assert sim.until_silent().view()["clock"]["length"] == 90
    assert sim.until("night").until_silent().view()["clock"]["length"] == night
    sim.night(Eli="Cy").until("discussion").act("keyed", "start_vote")
    assert sim.until_silent().view()["clock"]["length"] == vote


def test_t4_a_lap_that_runs_out_of_time_counts_what_has_come():
    sim = at_night()
    sim.take_turn("Ana", "pick", target="Di")
    sim.take_turn("Ana", "pick", target="Di")
    assert sim.until("discussion").view()["news"]["deaths"] == [{"name": "Di", "cause": "bitten"}]
    assert sim.you("Ana")["turn"] is None


def test_the_night_ends_early_only_once_the_last_turn_is_over():
    sim = at_night()
    sim.pick(Di="Ana", Eli="Di", Fay="Ana", Gus="Ana", Hal="Ana")
    for _ in range(2):
        sim.take_turn("Ana", "pick", target="Di")
    sim.wait(1)
    sim.act("Ana", "open_turn", name="Cy")
    sim.pick(Ana="Bo")
    sim.wait(10)
    assert sim.secret("Ana")["answers"] == [{"round": 1, "name": "Bo", "vampire": True}]
    sim.act("Ana", "end_turn", name="Cy")
    assert sim.seconds_left == pytest.approx(3)


def test_t4_the_dawn_lap_has_its_own_time_and_nobody_misses_a_clue():
    sim = mixed_room(rules="oracle")
    sim.deal([ORACLE, VAMPIRE, *[VILLAGER] * 5, VAMPIRE])
    assert sim.until("clues").until_silent().view()["clock"]["length"] == 30
    assert sim.secret("Di")["clues"]
    assert sim.take_turn("Ana")["secret"]["clues"]
    sim.until("discussion")
    assert [sim.take_turn("Ana")["secret"]["name"] for _ in range(2)] == ["Bo", "Cy"]


def test_a_hunter_on_a_shared_phone_gets_a_turn_to_shoot():
    sim = mixed_room()
    sim.deal([VILLAGER, HUNTER, SEER, VILLAGER, VAMPIRE, VILLAGER, VAMPIRE, VILLAGER])
    sim.night(Eli="Bo")
    assert (sim.kind, turn_on(sim, "Ana")) == ("shot", "Bo")
    sim.take_turn("Ana", "pick", target="Eli")
    assert {death["name"] for death in sim.until("discussion").view()["news"]["deaths"]} == {"Bo", "Eli"}


def test_t3_the_dead_see_roles_only_once_nobody_on_their_phone_is_alive():
    sim = SimulatedRoom(["Ana", "Di", "Eli", "Fay", "Gus", "Hal"])
    sim.act("Ana", "add_seat", name="Bo")
    sim.deal([VILLAGER, VAMPIRE, *[VILLAGER] * 5])
    sim.night(Di="Ana").until("discussion")
    assert sim.secret("Ana") is None
    sim.day().until("night")
    assert sim.take_turn("Ana", "pick", target="Di")["secret"]["everyone"] == []
    sim.night(Di="Bo").until("discussion")
    assert len(sim.secret("Ana")["everyone"]) == 7


def test_one_tap_says_that_the_whole_phone_is_ready_to_vote():
    sim = at_night().night(Eli="Ana").until("discussion")
    sim.act("Ana", "ready_to_vote")
    assert sim.view()["ready_to_vote"] == ["Bo", "Cy"]


def test_a_departure_sends_every_shared_phone_round_again():
    sim = at_night()
    for target in ("Hal", "Hal", "Di"):
        sim.take_turn("Ana", "pick", target=target)
    sim.wait(55)
    sim.act("Hal", "leave")
    assert sim.seconds_left == pytest.approx(40)
    assert sim.take_turn("Ana", "pick", target="Di")["secret"]["name"] == "Ana"
    assert turn_on(sim, "Ana") == "Bo"


def test_a_seat_is_moved_when_its_battery_dies():
    sim = at_night()
    sim.disconnect("Eli")
    sim.wait(70)
    sim.act("Ana", "move_seat", name="Eli", to="Di")
    assert "Eli is now playing on another phone." in [notice["text"] for notice in sim.view()["notices"]]
    assert sim.seconds_left == pytest.approx(40)
    assert sim.you("Di")["secret"] is None
    sim.take_turn("Di", "pick", target="Fay")
    assert sim.take_turn("Di", "pick", target="Gus")["secret"]["role"] == "vampire"
    sim.connect("Eli")
    assert (sim.you("Eli")["status"], sim.secret("Eli")) == ("stranger", None)
    assert "seat_moved" in sim.until("news").said()


def test_a_seat_cannot_be_moved_in_the_middle_of_its_turn_unless_the_phone_has_died():
    sim = at_night()
    sim.take_turn("Ana", "pick", target="Di")
    sim.wait(1)
    sim.act("Ana", "open_turn", name="Bo")
    sim.act("new", "claim", name="Bo")
    assert refusal(sim, "keyed", "move_seat", name="Bo", to="Di") == "mid_turn"
    assert refusal(sim, "keyed", "answer", request=1, allow=True) == "mid_turn"
    sim.disconnect("Ana")
    sim.act("keyed", "answer", request=1, allow=True)
    assert (sim.secret("new")["name"], sim.you("new")["task"]["kind"]) == ("Bo", "pick")
    sim.connect("Ana")
    assert turn_on(sim, "Ana") == "Cy"


@pytest.mark.parametrize("how", ["remove", "move_seat", "answer"])
def test_a_pick_that_arrives_after_its_seat_has_gone_does_not_count_for_the_one_left_on_the_phone(how):
    sim = at_night()
    sim.act("Ana", "leave", name="Cy")
    sim.take_turn("Ana", "pick", target="Di")
    sim.wait(1)
    sim.act("Ana", "open_turn", name="Bo")
    sim.disconnect("Ana")
    sim.act("new", "claim", name="Bo")
    fields = {
        "remove": {"name": "Bo"},
        "move_seat": {"name": "Bo", "to": "Di"},
        "answer": {"request": 1, "allow": True},
    }
    sim.act("keyed", how, **fields[how])
    sim.connect("Ana")
    assert (sim.secret("Ana"), refusal(sim, "Ana", "pick", target="Fay")) == (None, "turn_closed")
    assert sim.take_turn("Ana")["secret"]["pick"] == "Di"
    assert sim.you("Ana")["status"] == "seated"


def test_a_phone_that_is_replaced_takes_its_sharers_along_and_the_room_hears_of_each():
    sim = at_night()
    sim.disconnect("Ana")
    sim.act("new", "claim", name="Ana")
    sim.act("keyed", "answer", request=1, allow=True)
    assert [seat["name"] for seat in sim.you("new")["seats"]] == ["Ana", "Bo", "Cy"]
    assert turn_on(sim, "new") == "Ana"
    sim.wait(1)
    assert all(name in sim.view()["caption"]["text"] for name in ("Ana", "Bo", "Cy"))


@pytest.mark.parametrize("is_playing", [False, True])
def test_the_phone_and_its_hosting_stay_with_the_others_when_its_owner_leaves(is_playing):
    sim = at_night() if is_playing else mixed_room()
    sim.act("Ana", "leave")
    assert (sim.you("Ana")["name"], sim.player("Bo")["host"], sim.player("Cy")["shares"]) == ("Bo", True, "Bo")
    assert turn_on(sim, "Ana") == ("Bo" if is_playing else None)


def test_a_sharer_has_a_profile_and_takes_it_to_a_phone_of_their_own():
    sim = mixed_room()
    sim.act("Ana", "start")
    sim.play_out().act("Ana", "lobby")
    earned = sim.room.profiles.get(sim.party.seat_named("Bo").profile).career.xp
    sim.act("new", "claim", name="Bo")
    sim.act("Ana", "answer", request=1, allow=True)
    assert sim.you("new")["profile"]["xp"] == earned > 0
    assert sim.player("Bo")["shares"] is None
    sim.act("Ana", "leave", name="Cy")
    sim.act("Ana", "leave")
    assert sim.you("Ana")["profile"]["name"] == "Ana"


def test_shared_phones_come_back_after_a_power_cut():
    sim = at_night()
    sim.take_turn("Ana", "pick", target="Di")
    sim.restart()
    sim.act("keyed", "resume")
    assert turn_on(sim, "Ana") == "Bo"
    assert sim.play_out().view()["finale"]["side"]


def test_typed_in_players_wait_to_be_claimed_or_shared_when_everyone_gets_a_phone():
    names = ["Ana", "Bo", "Cy", "Di", "Eli", "Fay"]
    sim = shared_room(names)
    sim.act("Ana", "settings", mode="phones")
    assert sim.view()["absent"] == {"offline": [], "no_phone": names[1:]}
    sim.act("Bo", "join", name=" bo")
    sim.act("Bo", "add_seat", name="CY")
    sim.act("Ana", "move_seat", name="Di", to="Ana")
    assert sim.seated() == names
    sim.act("Ana", "start")
    assert sim.seated() == names[:4]
    sim.join("Eli")
    assert (sim.view()["waiting"], len(sim.view()["audience"])) == (["Eli"], 2)
    sim.act("Ana", "end_game")
    sim.act("Ana", "lobby")
    sim.act("Ana", "settings", mode="one-phone")
    assert sim.seated() == names
    assert sim.view()["absent"] == {"offline": [], "no_phone": []}


def test_trying_one_phone_and_coming_back_keeps_who_shares_with_whom():
    sim = mixed_room()
    before = sim.view()["players"]
    sim.act("keyed", "settings", mode="one-phone")
    assert refusal(sim, "Ana", "move_seat", name="Bo", to="Di") == "one_phone"
    sim.act("keyed", "settings", mode="phones")
    assert sim.view()["players"] == before
