import pytest

from narrator.refusal import Refused
from tests.support.simulated_room import SimulatedRoom, party_of, shared_room
from tests.support.village import *
from tests.support.words import explain


def seven(**options):
    """Ana holds the phone. The cards have been round."""
    sim = party_of(ana=VILLAGER, bo=VAMPIRE, cy=HUNTER, di=VAMPIRE, villagers=3, mode="one-phone", options=options)
    while sim.kind == "cards":
        sim.take_turn("ana")
    return sim


def lap(sim, kind, **choices):
    """Everyone's turn; those not named choose Gus, or Pass. Returns the order."""
    phase, order = sim.party.phase_id, []
    while sim.party.phase_id == phase:
        order.append(name := sim.view()["turn"])
        other = PASS if kind == "vote" else "fay" if name == "gus" else "gus"
        sim.take_turn("ana", kind, target=choices.get(name, other))
    return order


def to_the_vote(sim):
    sim.until("discussion").act("ana", "start_vote")
    return sim


@pytest.mark.parametrize(
    "text",
    [
        "Bo\nCy\nDi Lu",
        "Bo, Cy,Di Lu,",
        " Bo ;Cy;\t Di   Lu ",
        "1. Bo\r\n\r\n2) Cy\r\n3 - Di Lu\r\n",
        "• Bo\n- Cy\n* Di Lu",
        "1 Bo\n2 Cy\n3 Di Lu",
        "Bo，Cy、Di\u00a0Lu",
        '"Bo","Cy","Di Lu"',
        "1\tBo\n2\tCy\n3\tDi Lu",
        "1. Bo 2. Cy 3. Di Lu",
        "a) Bo\n+ Cy\n☐ Di Lu",
        "ANA, Bo, Cy, Di Lu",
    ],
)
def test_a_list_is_read_as_people_paste_it(text):
    sim = SimulatedRoom(["Ana"], mode="one-phone")
    sim.act("Ana", "roster", text=text)
    assert sim.seated() == ["Ana", "Bo", "Cy", "Di Lu"]


@pytest.mark.parametrize(
    ("text", "named"),
    [("Cy, Di, cý", "Cy is in the list twice"), ("Cy, BO", "Bo is already"), ("Cy, " + "x" * 21, "xxx")],
)
def test_a_bad_entry_is_named_and_nothing_is_added(text, named):
    sim = shared_room(["Ana", "Bo"])
    with pytest.raises(Refused) as caught:
        sim.act("Ana", "roster", text=text)
    assert named in explain(caught.value)
    assert [seat.name for seat in sim.party.seats] == ["Ana", "Bo"]


def test_a_number_can_be_part_of_a_name():
    assert shared_room(["Ana", "50 Cent", "R2-D2"]).seated() == ["Ana", "50 Cent", "R2-D2"]


def test_the_order_can_be_set_and_the_last_roster_is_offered_again():
    sim = shared_room(NAMES[:5])
    sim.act("ana", "remove", name="eli")
    sim.act("ana", "order", names=["di", "ana", "cy", "bo"])
    sim.act("ana", "settings", mode="phones")
    assert sim.seated() == sim.you("ana")["host"]["last_roster"] == ["di", "ana", "cy", "bo"]


def test_v39_the_phone_goes_round_the_living_untimed_and_everyone_must_pick():
    sim = seven()
    sim.wait(1000)
    assert (sim.view()["turn"], sim.view()["clock"]) == ("ana", None)
    with refused("choose_first"):
        sim.take_turn("ana")
    assert lap(sim, "pick") == NAMES[:7]
    assert sim.until("discussion").until_silent().view()["clock"]["length"] == 120
    assert lap(to_the_vote(sim), "vote") == NAMES[:6]


def test_v39_a_linked_phone_sees_only_public_things_but_may_start_the_vote():
    sim = seven()
    sim.act("friend", "claim", name="bo")
    sim.act("ana", "answer", request=1, allow=True)
    with refused("use_shared_phone"):
        sim.act("friend", "pick", target="gus")
    lap(sim, "pick")
    sim.until("discussion").act("friend", "start_vote")
    assert sim.kind == "vote"
    assert not any(frame["you"]["secret"] or frame["you"]["task"] for frame in sim.frames["friend"])


def test_v40_each_night_starts_one_living_seat_later_and_resolves_after_the_lap():
    sim = seven()
    lap(sim, "pick", bo="ana", di="ana")
    lap(to_the_vote(sim), "vote", cy="bo")
    assert lap(sim.until("night"), "pick") == ["cy", "di", "eli", "fay", "gus"]
    lap(to_the_vote(sim), "vote")
    assert sim.until("night").view()["turn"] == "di"


def test_v41_later_vampires_see_earlier_picks_and_a_pick_is_final_once_passed_on():
    sim = seven()
    seen = [sim.take_turn("ana", "pick", target="gus")["secret"]["team_picks"] for _ in range(4)]
    assert seen == [[], [], [], [{"name": "bo", "target": "gus"}]]
    with refused("not_their_turn"):
        sim.act("ana", "open_turn", name="bo")
    with refused("turn_closed"):
        sim.act("ana", "pick", target="fay")


def test_v42_the_hunter_is_called_by_name_and_must_shoot():
    sim = seven()
    lap(sim, "pick", bo="cy", di="cy")
    sim.wait(1000)
    assert (sim.view()["turn"], sim.captions()[-1]["key"]) == ("cy", "shot.call")
    with refused("choose_first"):
        sim.take_turn("ana")
    assert lap(sim, "pick", cy="bo") == ["cy"]
    assert not sim.until("discussion").player("bo")["alive"]


def test_v42_with_reveal_off_the_phone_does_a_second_lap():
    sim = seven(reveal=False)
    lap(sim, "pick")
    assert (sim.kind, lap(sim, "pick")) == ("shot", NAMES[:7])


def test_v43_the_shared_phone_never_has_a_spectator_view():
    sim = seven()
    lap(sim, "pick", bo="ana", di="ana")
    assert sim.until("discussion").secret("ana") is None
    sim.play_out()
    assert not any(frame["you"]["secret"]["everyone"] for frame in sim.frames["ana"] if frame["you"]["secret"])


def test_v43_v34_someone_who_went_home_is_skipped_and_cleared_picks_are_not_retaken():
    sim = seven()
    sim.take_turn("ana", "pick", target="eli")
    sim.take_turn("ana", "pick", target="eli")
    sim.act("ana", "remove", name="eli")
    assert lap(sim, "pick") == ["cy", "di", "fay", "gus"]


def test_the_phone_goes_on_round_when_its_owner_has_gone_home():
    sim = seven()
    sim.act("ana", "remove", name="ana")
    assert lap(sim, "pick") == NAMES[1:7]


@pytest.mark.parametrize("interrupt", [lambda sim: sim.reload("ana"), lambda sim: sim.restart()])
def test_a_reload_or_restart_returns_to_the_same_players_cover(interrupt):
    sim = seven()
    sim.take_turn("ana", "pick", target="gus")
    sim.wait(1)
    sim.act("ana", "open_turn", name="bo")
    sim.act("ana", "pick", target="eli")
    interrupt(sim)
    you = sim.you("ana")
    assert (you["turn"]["name"], you["turn"]["open"], you["secret"], you["task"]) == ("bo", False, None, None)
    sim.act("ana", "resume")
    assert sim.take_turn("ana")["secret"]["pick"] == "eli"


def test_a_double_tap_neither_skips_a_turn_nor_opens_the_next():
    sim = seven()
    sim.take_turn("ana", "pick", target="gus")
    with refused("not_their_turn"):
        sim.act("ana", "end_turn", name="ana")
    with refused("too_soon"):
        sim.act("ana", "open_turn", name="bo")


def test_a_turn_takes_a_least_time():
    sim = seven()
    sim.wait(1)
    sim.act("ana", "open_turn", name="ana")
    sim.act("ana", "pick", target="gus")
    sim.wait(3.9)
    with refused("too_soon"):
        sim.act("ana", "end_turn", name="ana")


def test_the_voice_says_whose_turn_it_is():
    sim = seven().until_silent()
    sim.take_turn("ana", "pick", target="gus")
    assert "bo" in sim.view()["caption"]["text"]


def test_a_shared_device_with_no_seat_gets_hosting_back_after_a_nap():
    sim = shared_room(NAMES[:5])
    sim.act("ana", "leave")
    sim.act("friend", "claim", name="bo")
    sim.act("ana", "answer", request=1, allow=True)
    sim.disconnect("ana")
    sim.wait(120)
    sim.connect("ana")
    assert (sim.you("ana")["status"], sim.you("friend")["status"]) == ("shared", "seated")


def test_a_bot_cannot_be_handed_the_phone():
    with refused("no_bots"):
        shared_room(NAMES[:4]).join("robo", bot=True)
