"""Looking up the evidence, and saying that one is ready to vote."""

from playwright.sync_api import expect

from tests.phone.puppet_phone import frame, names_in
from tests.phone.screens import with_evidence


def test_ready_to_vote_is_a_toggle_and_the_host_sees_the_count(phone):
    talk = frame("discussion", "host", 16)
    talk["you"]["name"] = next(player["name"] for player in talk["room"]["players"] if player["alive"])
    for ready in ([], [talk["you"]["name"]]):
        talk["room"]["ready_to_vote"] = ready
        phone.show(talk)
        expect(phone.button("Ready to vote")).to_have_attribute("aria-pressed", "true" if ready else "false")
        expect(phone.page.locator(".readiness")).to_contain_text(f"{len(ready)} of ")
        phone.press("Ready to vote")
    phone.press("+30 seconds")
    toggles = [{"type": "ready_to_vote", "ready": ready} for ready in (True, False)]
    assert phone.sent() == [*toggles, {"type": "add_time"}]


def test_a_guest_is_told_who_starts_the_vote_once_all_are_ready(phone):
    talk = frame("discussion", "host", 16)
    talk["you"]["host"] = None
    living = [player["name"] for player in talk["room"]["players"] if player["alive"]]
    talk["you"]["name"] = living[0]
    for ready, shown in ((living[1:], []), (living, ["All ready. Host, start the vote!"])):
        talk["room"]["ready_to_vote"] = ready
        phone.show(talk)
        expect(phone.page.locator(".readiness")).to_have_text(shown)


def test_the_dead_and_a_shared_phone_have_no_toggle(phone):
    for scene, label in [("first-victim", "dead"), ("one-phone-discussion", "shared"), ("table-discussion", "shared")]:
        phone.show(frame(scene, label, 16))
        expect(phone.page.locator(".village, .prophecy")).to_be_visible()
        expect(phone.button("Ready to vote")).to_have_count(0)


def test_a_voter_can_look_up_every_ballot_until_the_count_begins(phone):
    shown = phone.show(with_evidence("vote", "host", 4))
    phone.press("Evidence")
    sheet = phone.page.get_by_role("dialog")
    expect(sheet.locator("h3")).to_have_text(
        ["Perhaps in play", "Revote of day 1", "Ballots of day 1", "The departed", "Still alive"]
    )
    assert sheet.locator(".groups").first.locator("bdi").all_text_contents() == [names_in(shown)[0], *names_in(shown)]
    phone.show(frame("result-banished", "host"))
    expect(sheet).to_have_count(0)


def test_the_story_has_each_days_ballots(phone):
    shown = phone.show(frame("finale", "host"))
    phone.press("Story")
    votes = [groups for chapter in shown["room"]["finale"]["chronicle"] for groups in chapter["votes"]]
    group = next(group for groups in votes for group in groups if group["target"])
    line = f"{group['target']} got {group['total']}: {', '.join(group['voters'])}."
    assert line in phone.page.locator(".chapter small").all_text_contents()
