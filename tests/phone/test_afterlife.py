"""Prophecies, the ghosts' window, epitaphs and reactions, on a phone that is wired to a real room."""

import pytest

from tests.support.simulated_room import SimulatedRoom, party_of
from tests.support.village import NAMES, SEER, VAMPIRE, VILLAGER
from tests.support.wired_page import WiredPage

# A glimpse ends when the test calls `fade`, however slow the machine.
HOLD_GLIMPSES = """() => {
  window.later = window.later || setTimeout;
  window.setTimeout = (run, wait) => (wait === 2000 ? void (window.fade = run) : later(run, wait));
}"""


@pytest.fixture
def wire(phone):
    phone.page.evaluate(HOLD_GLIMPSES)
    return lambda sim, label: WiredPage(phone.page, sim, label)


def after_a_bite(victim="cy", **options):
    sim = party_of(4, ana=VAMPIRE, bo=VAMPIRE, sue=SEER, options=options)
    sim.join("wes", watch=True)
    return sim.night(ana=victim, sue="bo", di="eli").until("discussion").until_silent()


def marked(phone):
    return phone.page.locator(".tile[aria-pressed=true]").all_inner_texts()


def own_epitaph(sim, name):
    return sim.you(name)["epitaphs"][0]["epitaph"]


def test_a_ghosts_prophecy_shows_only_for_a_glimpse_and_its_score_follows_the_verdict(phone, wire):
    sim = after_a_bite()
    page = wire(sim, "cy")
    phone.tap("ana")
    page.relay()
    assert marked(phone) == ["ana"]
    phone.page.evaluate("fade()")
    assert marked(phone) == [] and "Sealed" in phone.text()
    phone.press("Show my prophecy for a moment")
    assert marked(phone) == ["ana"]

    sim.day(di="ana").until("night")
    page.show()
    assert all(words in phone.text() for words in ("You foresaw it! +150", "Rank 1", "Who will be bitten?"))
    assert marked(phone) == []


def test_vampires_named_faster_than_the_server_answers_all_count_and_one_too_many_replaces_the_oldest(phone, wire):
    sim = after_a_bite()
    page = wire(sim, "wes")
    phone.press("The vampires")
    for name in ("di", "ana", "bo"):
        phone.tap(name)
    page.relay()
    phone.page.evaluate("fade()")
    assert sim.you("wes")["prophecy"]["vampires"]["names"] == marked(phone) == ["ana", "bo"]
    phone.tap("ana")
    page.relay()
    assert marked(phone) == ["bo"]


def test_a_ghost_with_a_ballot_prophesies_on_a_sheet_that_makes_way_for_the_count(phone, wire):
    sim = after_a_bite(ghost_vote=True)
    sim.act("keyed", "start_vote")
    page = wire(sim, "cy")
    phone.press("Prophecy")
    phone.tap("bo")
    page.relay()
    assert sim.you("cy")["prophecy"]["question"]["answer"]["target"] == "bo" and sim.secret("cy")["vote"] is None
    sim.day(di="bo")
    page.show()
    assert phone.page.locator(".sheet").count() == 0


def test_a_dead_host_still_runs_the_discussion(phone, wire):
    sim = party_of(4, ana=VILLAGER, bo=VAMPIRE).night(bo="ana").until("discussion")
    for name in sim.party.living:
        sim.act(name, "ready_to_vote")
    page = wire(sim, "ana")
    assert phone.page.locator(".more-time small").inner_text() == "5 of 5 ready to vote"  # it does not start the vote
    phone.page.locator(".more-time").click()
    phone.start_vote()
    page.relay()
    assert page.actions == ["add_time", "start_vote"] and sim.kind == "vote"


def test_the_window_is_in_the_document_only_while_it_is_held(phone, wire):
    wire(after_a_bite(), "cy")
    assert "looked at" not in phone.page.content()
    with phone.holding(".window") as box:
        told = " ".join(box.inner_text().split())
    assert all(words in told for words in ("ana hunted cy", "The Seer looked at bo: a vampire.", "di suspected eli."))


def test_an_epitaph_is_picked_or_written_and_stays_text_on_the_stone(phone, wire):
    sim = SimulatedRoom(NAMES[:5])
    page = wire(sim, "bo")
    phone.press("Epitaph")
    phone.press("Worst party ever.")
    page.relay()
    assert own_epitaph(sim, "bo") == 2
    phone.page.get_by_label("Write your own").fill("<b>Boo</b> 👨‍👩‍👧")
    assert "12 of 60" in phone.text()
    phone.close_sheets()
    page.relay()

    sim.deal([VAMPIRE, *[VILLAGER] * 4])
    sim.night(ana="bo").wait_for(lambda: sim.view()["epitaphs"])
    page.show()
    assert phone.page.locator(".stone p").inner_text() == "<b>Boo</b> 👨‍👩‍👧"


def test_an_epitaph_that_is_refused_is_there_to_mend_when_the_sheet_is_opened_again(phone, wire):
    sim = SimulatedRoom(NAMES[:4])
    page, field = wire(sim, "cy"), phone.page.get_by_label("Write your own")
    phone.press("Epitaph")
    field.fill("x" * 61)
    phone.close_sheets()
    page.relay()
    assert "at most 60 characters" in phone.text()
    phone.press("Epitaph")
    field.press("End")
    field.press("Backspace")
    phone.press("Carve it")
    page.relay()
    assert own_epitaph(sim, "cy") == "x" * 60 and phone.can_press("Carved")


def test_drumming_on_a_reaction_earns_no_scolding_and_the_host_can_take_the_buttons_away(phone, wire):
    sim = SimulatedRoom(NAMES[:4])
    page = wire(sim, "di")
    for _ in range(5):
        phone.press("Send garlic")
        page.relay()
    assert (len(page.actions), len(sim.you("tv")["reactions"])) == (5, 4)
    assert phone.page.locator(".toast").count() == 0

    sim.act("keyed", "settings", reactions=False, epitaphs=False)
    page.show()
    assert not phone.can_press("Send garlic")
    phone.press("Epitaph")
    assert phone.page.locator("input").count() == 0 and phone.can_press("Worst party ever.")
