from playwright.sync_api import expect

from tests.profile_page.samples import ANA, MARKUP, frame, past_games
from tests.support.layout import layout_faults, serious_findings


def test_the_history_is_paged_and_starts_afresh_when_a_game_is_recorded(visit):
    phone = visit("#history", frame(ANA, "result"))
    games = phone.page.get_by_role("listitem")
    expect(games).to_have_count(20)
    expect(games.first).to_contain_text("5 Mar 2027, 20:00, Village rules")
    assert layout_faults(phone.page) == []

    phone.answer(history=past_games(20, 3))
    phone.tap("Show older games")
    expect(games).to_have_count(23)
    expect(games.nth(20).get_by_role("button")).to_be_focused()
    expect(phone.page.get_by_role("button", name="Show older games")).to_have_count(0)

    phone.show(frame(ANA, "finale"))
    phone.answer(history=past_games(41, 20))
    phone.show(frame(ANA, "finale", last_game=41))
    expect(games.first).to_contain_text("The Vampires won")
    assert [asked["before"] for asked in phone.sent_of("history")] == [None, 21, None]


def test_a_past_game_opens_with_its_roles_its_chronicle_and_its_record(visit):
    phone = visit("#history", history=past_games(40, 4))
    page, sheet = phone.page, phone.page.get_by_role("dialog")
    expect(page.get_by_role("listitem")).to_have_count(4)
    assert serious_findings(page) == []
    phone.tap("The Village won")
    expect(sheet.get_by_role("listitem")).to_contain_text(["Winner. Oracle", "BoVampire", MARKUP])
    for told in (
        "Ana suspected Bo.",
        "Vampire: Bo.",
        "Bo had no vision.",
        "Bo got the silver bullet.",
        "Bo got 2: Ana",
    ):
        expect(sheet).to_contain_text(told)
    expect(sheet.get_by_role("link", name="Download")).to_have_attribute("href", "/records/40.json")
    assert phone.sent_of("game") == [{"type": "game", "id": 40}]
    assert layout_faults(page) + serious_findings(page) == []
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="The Village won")).to_be_focused()


def test_back_closes_a_past_game_and_closing_one_leaves_no_step_for_back(visit):
    phone = visit("#stats", history=past_games(40, 4))
    page = phone.page
    phone.tap("History", role="link")
    phone.tap("The Village won")
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_role("heading", level=1)).to_have_text("History")

    phone.tap("The Village won")
    phone.close_sheet_with("Close")
    page.go_back()
    expect(page.get_by_role("heading", level=1)).to_have_text("Stats")
