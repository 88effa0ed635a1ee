"""Ghosts, gravestones, reactions and the best prophet."""

from tests.display.stories import discussing
from tests.display.tv import edited, frame
from tests.support.browser import TV
from tests.support.scenes import names_for
from tests.support.simulated_room import SimulatedRoom
from tests.support.village import NAMES, VAMPIRE, VILLAGER

BOXES = "(all) => all.map((one) => one.getBoundingClientRect().toJSON())"


def boxes(tv, selector):
    found = tv.page.locator(selector).evaluate_all(BOXES)
    assert found, f"there is no {selector}"
    return found


def is_in_the_picture(box):
    return min(box["left"], box["top"]) >= 0 and box["right"] <= TV["width"] and box["bottom"] <= TV["height"]


def test_an_epitaph_stays_text_on_its_stone_and_the_finale_shows_it_again_after_the_crowning(tv):
    sim = SimulatedRoom(NAMES[:5])
    sim.act("bo", "epitaph", epitaph="<img src=x> { $name }")
    sim.deal([VAMPIRE, *[VILLAGER] * 4])
    sim.night(ana="bo").wait_for(lambda: sim.view()["epitaphs"])
    tv.show(sim.frames["tv"][-1])
    assert tv.page.locator(".graveside .carved-words").inner_text() == "<img src=x> { $name }"

    sim.until("discussion").act("bo", "prophesy", target="ana")
    sim.day(di="ana").until("finale").wait_for(lambda: sim.view()["finale"]["prophets"])
    tv.show(sim.frames["tv"][-1])
    assert " ".join(tv.page.locator(".podium").inner_text().split()) == "bo 150 points One true prophecy"

    tv.show(sim.until_silent().frames["tv"][-1])
    stones = []
    for _ in range(tv.page.locator(".page-dots i").count()):
        tv.page.keyboard.press("ArrowRight")
        stones += tv.page.locator(".churchyard .carved-words").all_inner_texts()
    assert stones == ["<img src=x> { $name }"]


def test_the_latest_ghosts_keep_to_the_graveyard_by_day_and_to_the_picture_by_night(tv):
    day = discussing(names_for(24), days=4)
    tv.show(day)
    (hill,), ghosts = boxes(tv, ".hill"), boxes(tv, ".haunt")
    assert len(ghosts) == 5 and all(ghost["left"] < hill["right"] for ghost in ghosts)
    tv.show(edited(frame("night", players=4), players=day["room"]["players"]))
    assert all(ghost["left"] > hill["left"] + 100 and is_in_the_picture(ghost) for ghost in boxes(tv, ".haunt"))


def test_every_reaction_names_its_sender_and_flies_clear_of_the_join_code(tv):
    sim = SimulatedRoom(NAMES[:8])
    tv.show(sim.frames["tv"][-1])
    for name in NAMES[:8]:
        sim.act(name, "react", kind="bat")
    tv.show(sim.frames["tv"][-1])
    (code,) = boxes(tv, ".invitation")
    assert tv.page.locator(".reaction-bat").all_inner_texts() == NAMES[:8]
    assert all(bat["left"] > code["right"] and is_in_the_picture(bat) for bat in boxes(tv, ".reaction .charm"))
