from playwright.sync_api import expect

from tests.profile_page.samples import ANA, MARKUP, PROFILES, frame
from tests.support.layout import layout_faults, serious_findings


def test_a_guest_renames_their_profile_and_deletes_it_only_after_confirming(visit):
    phone = visit("#profiles")
    page = phone.page
    page.get_by_label("Your name").fill("Anna")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_have_text("Your new name is saved.")
    assert phone.sent_of("rename") == [{"type": "rename", "name": "Anna"}]

    phone.tap("Delete my profile")
    assert page.get_by_role("alert").text_content() == ""  # it would cover the warning
    assert layout_faults(page) + serious_findings(page) == []
    phone.close_sheet_with("Cancel")
    expect(page.get_by_role("button", name="Delete my profile")).to_be_focused()
    assert phone.sent_of("forget") == []
    phone.tap("Delete my profile")
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    assert phone.sent_of("forget") == [{"type": "forget"}]
    expect(page.get_by_role("alert")).to_contain_text("The card now shows another")  # no frame has taken it away


def test_a_new_browser_finds_its_profile_and_asks_the_host(visit):
    stranger, asking = frame(None, status="stranger"), frame(None, status="asking")
    phone = visit("#profiles", stranger, career=None)
    page = phone.page
    expect(page.get_by_role("listitem").last).to_contain_text(MARKUP)
    assert layout_faults(page) + serious_findings(page) == []
    phone.tap("Level 4, 12 games")
    assert phone.sent_of("claim_profile") == [{"type": "claim_profile", "profile": "c0ffee07"}]

    phone.show(asking)
    expect(page.get_by_text("Show them this number: 7.")).to_be_visible()
    phone.tap("Withdraw the request")
    phone.show(stranger)
    assert phone.sent_of("withdraw") == [{"type": "withdraw"}]

    phone.show(stranger | {"you": stranger["you"] | {"notice": "The host did not allow that."}})
    expect(page.get_by_role("status")).to_have_text("The host did not allow that.")

    phone.answer(profiles=[])
    page.get_by_label("Search by name").fill(" zed ")
    expect(page.get_by_text("No other profile has a name like that.")).to_be_visible()
    assert phone.sent_of("profiles")[-1] == {"type": "profiles", "search": "zed"}


def test_a_career_is_merged_into_another_only_after_a_question(visit):
    phone = visit("#profiles", frame(ANA), profiles=[*PROFILES, PROFILES[0] | {"id": ANA["id"], "name": "Ana"}])
    expect(phone.page.get_by_role("listitem")).to_have_count(3)
    for answer in ("Cancel", "I am only borrowing this phone", "Ask to merge"):
        phone.tap("Level 4, 12 games")
        expect(phone.page.get_by_role("dialog")).to_contain_text(
            "The XP, titles and stats of Ana and of this profile are added"
        )
        assert layout_faults(phone.page) + serious_findings(phone.page) == []
        phone.close_sheet_with(answer)
    assert [sent["merge"] for sent in phone.sent_of("claim_profile")] == [False, True]
