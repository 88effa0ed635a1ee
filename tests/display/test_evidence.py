"""What the TV shows during the discussion."""

from playwright.sync_api import expect

from tests.display.stories import discussing
from tests.display.tv import edited, frame
from tests.support.scenes import names_for

NAMES = names_for(9)


def test_the_board_has_who_voted_for_whom_the_dead_and_the_roles_left(tv):
    shown = discussing(NAMES, days=1)
    shown["room"]["evidence"]["in_play"] = {"villager": 3, "vampire": 1}
    tv.show(shown)
    rows = [row.locator(".name").all_text_contents() for row in tv.page.locator(".past-vote li").all()]
    assert rows == [["Hugo", "Ana", "Dev", "Grace"], ["Grace", "Ben", "Elif", "Hugo"], ["Finn", "Chloe", "Finn"]]
    expect(tv.page.locator(".evidence-losses li")).to_have_text(
        ["Hugo MayorBanished on day 1", "Ines VillagerBitten on night 1"]
    )
    expect(tv.page.locator(".evidence-roles h3")).to_have_text("Still in play")
    expect(tv.page.locator(".evidence-roles li")).to_have_text(["Vampire", "Villager×3"])


def test_with_roles_hidden_it_claims_no_more_than_the_room_knows(tv):
    tv.show(discussing(NAMES, days=1, unknown=2))
    expect(tv.page.locator(".evidence-roles")).to_contain_text("Perhaps in play2 of these are out")
    expect(tv.page.locator(".evidence-losses b")).to_have_text(["Role unknown"] * 2)


def test_a_long_game_turns_through_every_day_and_every_death_the_newest_first(fresh_tv):
    tv, names = fresh_tv, names_for(24)
    tv.page.clock.install(time=0)
    tv.page.clock.pause_at(60)
    tv.page.evaluate("shown => puppet.handlers.view(shown)", discussing(names, days=6))
    days, dead = [], set()
    for _ in range(tv.page.locator(".evidence-votes .page-dots i").count()):
        days += tv.page.locator(".past-vote h3").all_text_contents()
        dead.update(tv.page.locator(".evidence-losses .name").all_text_contents())
        tv.page.clock.run_for(200)
        tv.page.clock.fast_forward(9000)
    assert days == [f"Ballots of day {day}" for day in range(6, 0, -1)]
    assert dead == set(names[12:])


def test_those_ready_to_vote_are_counted_among_the_living_where_each_has_a_phone(tv):
    tv.show(edited(discussing(NAMES, days=1), ready_to_vote=NAMES[:3]))
    expect(tv.page.locator(".readiness")).to_have_text("3 of 7 ready to vote")
    tv.show(edited(discussing(NAMES, days=1), ready_to_vote=NAMES[:7]))
    expect(tv.page.locator(".readiness")).to_have_text("All ready. Host, start the vote!")
    tv.show(frame("one-phone-discussion", players=4))
    expect(tv.page.locator(".readiness")).to_have_count(0)
