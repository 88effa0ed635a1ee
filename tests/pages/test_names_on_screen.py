"""A guest's name is never taken for one of the page's own words."""

import pytest
from playwright.sync_api import expect

from tests.profile_page.samples import ANA, frame
from tests.support.browser import PHONE, TV
from tests.support.puppet import give_words_to_modules
from tests.support.simulated_room import SimulatedRoom
from tests.support.words import WORDS

# As browsers do it: each text that may be translated gives way to an element of the translator's own.
TRANSLATE = """() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
  while (texts.nextNode()) if (texts.currentNode.parentElement.translate) found.push(texts.currentNode);
  for (const text of found) text.replaceWith(Object.assign(document.createElement("font"), {textContent: "traduit"}));
}"""


def test_a_guest_named_like_a_choice_is_told_from_it_by_eye_and_by_ear(phone, tv):
    sim = SimulatedRoom(["Ana", "Pass", "NOBODY", "Di"])
    sim.act("keyed", "start")
    sim.night().until("discussion").act("keyed", "start_vote")
    phone.show(sim.frames["Ana"][-1])
    assert phone.tiles() == ["“Pass”", "“NOBODY”", "Di"]
    phone.tap("the guest “Pass”")
    phone.pass_vote()
    assert [action["target"] for action in phone.sent()] == ["Pass", None]
    phone.from_menu("Players")
    expect(phone.button("Remove “NOBODY”")).to_be_visible()

    sim.day(Ana="Pass", Di=None).wait_for(lambda: sim.view()["tally"]["verdict"])
    tv.show(sim.frames["tv"][-1])
    assert tv.page.locator(".passes > span, .pile-name").all_text_contents() == ["the guest “Pass”", "Pass"]
    assert tv.page.locator(".plate bdi").all_text_contents() == ["Ana", "“Pass”", "“NOBODY”", "Di"]


def test_the_pages_quote_the_same_names_as_the_server(tv):
    names = [*WORDS.text("name.choices").split(", "), "No-One", "Páss!", "ＰＡＳＳ", "Passenger", "Pass 2", "Pass 🦇"]
    quote = "async (names) => names.map((await import('/shared/name.js')).writtenName)"
    give_words_to_modules(tv.page)
    assert tv.page.evaluate(quote, names) == [WORDS.written(name) for name in names]


@pytest.mark.parametrize("path", ["/", "/tv", "/titles"])
def test_a_browsers_translation_changes_no_name_and_leaves_no_old_text(puppet, path):
    screen, sim = puppet(path, TV if path == "/tv" else PHONE), SimulatedRoom(["Will"])
    frames = sim.frames["tv" if path == "/tv" else "Will"]
    screen.show(frame(ANA | {"name": "Will"}) if path == "/titles" else frames[-1])
    screen.page.evaluate(TRANSLATE)
    expect(screen.page.locator("bdi").first).to_have_text("Will")
    sim.join("Rose")
    screen.show(frame(ANA | {"name": "Rose"}) if path == "/titles" else frames[-1])
    expect(screen.page.locator("bdi", has_text="Rose").first).to_be_visible()
    expect(screen.page.locator("body")).not_to_contain_text("traduit")


def test_a_long_name_stays_in_one_piece_in_the_lobby(phone):
    sim = SimulatedRoom(["Wolfeschlegelstein", "Bo", "Cy", "Di"])
    phone.show(sim.frames["Wolfeschlegelstein"][-1])
    phone.page.evaluate("document.fonts.ready.then(() => null)")
    lines = "(name) => { const all = new Range(); all.selectNodeContents(name); return all.getClientRects().length; }"
    assert [phone.page.locator(f"{place} bdi").first.evaluate(lines) for place in (".own-card", ".roll")] == [1, 1]
