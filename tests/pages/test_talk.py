"""The bots' bubbles on the TV and the phone, and telling the bots something."""

import pytest
from playwright.sync_api import expect

from narrator.story.talk import Said, Statement, key_of
from tests.display.test_screens import faults
from tests.phone.test_screens import fit_faults
from tests.support.browser import PHONE, TV
from tests.support.layout import SIDEWAYS, SMALL, serious_findings
from tests.support.phone import Phone
from tests.support.scenes import names_for
from tests.support.simulated_room import SimulatedRoom, with_bots
from tests.support.village import *
from tests.support.wired_page import WiredPage

SMALLEST_PX = 14
SIZES = (
    "() => [...document.querySelectorAll('.bubble :is(p, bdi)')].map((it) => parseFloat(getComputedStyle(it).fontSize))"
)
OVERLAPS = """() => [...document.querySelectorAll(".bubble")].flatMap((bubble) =>
  [...document.querySelectorAll(".discussion, .plate")].filter((other) =>
    other.getBoundingClientRect().bottom > bubble.getBoundingClientRect().top + 1))"""


def discussing(names, roles, **options):
    sim = with_bots(names, len(roles) - len(names), **options)
    sim.deal(roles)
    return sim.play_until(lambda: sim.kind == "discussion").until_silent()


@pytest.fixture(scope="module")
def wordiest():
    """A village of 24, where the longest lines are about the longest names."""
    names = names_for(20, longest=True)
    sim = discussing(names, [ORACLE] * 4 + [VILLAGER] * 15 + [VAMPIRE] * 5, rules="oracle")
    clue = Statement(1, names[0], "claim", tuple(names[1:4]), ORACLE, vampire=True)
    hunch = Statement(1, names[7], "accuse", (names[0],))
    sim.party.talk = [Said(number, it, key_of(it, is_contested=False), 1) for number, it in enumerate((clue, hunch))]
    sim.publish()
    return sim, names[0]


def test_bubbles_on_the_tv_can_be_read_and_cover_nothing(puppet, wordiest):
    sim, _ = wordiest
    tv = puppet("/tv", TV, reduced_motion="reduce")
    tv.show(sim.frames["keyed"][-1])
    expect(tv.page.locator(".bubble")).to_have_count(2)
    expect(tv.page.locator(".is-speaking")).to_have_attribute("data-name", sim.view()["talk"]["said"][-1]["name"])
    assert min(tv.page.evaluate(SIZES)) >= SMALLEST_PX
    assert tv.page.evaluate(OVERLAPS) == []
    assert faults(tv.page) + serious_findings(tv.page) == []


def test_a_phone_has_room_for_the_talk(puppet, wordiest):
    sim, host = wordiest
    shown = puppet("/", PHONE, reduced_motion="reduce")
    phone, said = Phone(shown.page), sim.view()["talk"]["said"]
    shown.show(sim.frames[host][-1])
    expect(phone.page.locator(".bubble")).to_contain_text(said[-1]["text"])
    assert serious_findings(phone.page) == []
    for size in (SMALL, SIDEWAYS, PHONE):
        phone.page.set_viewport_size(size)
        assert fit_faults(phone.page) == [], size
    phone.page.locator(".village").click()
    expect(phone.page.locator(".sheet .bubble")).to_contain_text([it["text"] for it in said])
    phone.close_sheets()
    for step in ("Tell the bots", "I accuse…"):
        phone.press(step)
        assert fit_faults(phone.page) + serious_findings(phone.page) == [], step


def tell(puppet, sim, *taps):
    wired = WiredPage(puppet("/", PHONE, reduced_motion="reduce").page, sim, "Ana")
    for run in taps:
        for tap in ("Tell the bots", *run):
            Phone(wired.page).press(tap)
        wired.relay()
        expect(wired.page.locator(".sheet")).to_have_count(0)
    said = (it for it in sim.view()["talk"]["said"] if it["name"] in ("Ana", "Bo"))
    return [(it["name"], it["kind"], it["role"], it["about"], it["vampire"]) for it in said]


def test_a_person_tells_the_bots_an_accusation_a_defence_or_a_claim(puppet):
    sim = discussing(["Ana", "Bo", "Cy"], [VILLAGER, VAMPIRE, VILLAGER, SEER, HUNTER, VILLAGER, VILLAGER], seed=1)
    assert tell(
        puppet, sim, ["I accuse…", "Bo"], ["I trust…", "Ana"], ["I'm the Hunter"], ["I'm the Seer", "Bo", "Vampire"]
    ) == [
        ("Ana", "accuse", None, ["Bo"], None),
        ("Ana", "defend", None, ["Ana"], None),
        ("Ana", "claim", "hunter", [], None),
        ("Ana", "claim", "seer", ["Bo"], True),
    ]


def test_anyone_on_one_phone_can_tell_the_bots_a_clue(puppet):
    roles = [VILLAGER, ORACLE, VAMPIRE, VILLAGER, VILLAGER]
    sim = discussing(["Ana", "Bo", "Cy", "Di"], roles, mode="one-phone", rules="oracle")
    assert tell(puppet, sim, ["Bo", "I'm an Oracle", "Ana", "Cy", "Di"], ["Ana", "I'm a villager", "No more"]) == [
        ("Bo", "claim", "oracle", ["Ana", "Cy", "Di"], True),
        ("Ana", "claim", "villager", [], None),
    ]


def test_the_host_is_told_that_a_bot_costs_the_game_its_xp(phone):
    sim = SimulatedRoom(["Ana"])
    phone.show(sim.frames["Ana"][-1])
    phone.from_menu("Players")
    expect(phone.page.get_by_role("dialog")).not_to_contain_text("XP")
    sim.act("Ana", "add_bot")
    phone.show(sim.frames["Ana"][-1])
    expect(phone.page.get_by_role("dialog")).to_contain_text("A game with bots earns no XP.")
