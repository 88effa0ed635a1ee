"""Lead-ins, facts, the count and the acts, as the TV draws them."""

import pytest
from playwright.sync_api import expect

from narrator.story.reveal import ACTED_OUT
from tests.support.acts import FREEZE_AT_START, Telling, acts
from tests.support.scenes import scenes

IS_LEGIBLE = """(words) => {
  for (let part = words; part !== document.documentElement; part = part.parentElement) {
    const { opacity, transform, visibility } = getComputedStyle(part);
    const { a, d } = new DOMMatrix(transform);
    if (opacity < 1 || visibility !== "visible" || Math.min(a, d) < 0.9) return false;
  }
  return true;
}"""
ACTORS_MOVES = """(actors) => actors.flatMap((actor) => actor.getAnimations()).map(({ effect }) => ({
  seconds: effect.getComputedTiming().endTime / 1000, properties: Object.keys(effect.getKeyframes()[0]),
}))"""
TIMING_KEYS = {"offset", "computedOffset", "easing", "composite"}
# For each ballot in the air, its voter and the house that it is over.
FLIGHTS = """(ballots) => ballots.filter((ballot) => ballot.getAnimations().length).map((ballot) => {
  const { x, y, width, height } = ballot.getBoundingClientRect();
  const under = document.elementsFromPoint(x + width / 2, y + height / 2).find((part) => part.matches(".house"));
  return [ballot.dataset.voter, under?.dataset.name];
})"""
PLINTHS = "plinths => plinths.map((plinth) => JSON.stringify(plinth.getBoundingClientRect()))"
FACTS = {
    "bite": (".obituary h4", "Ana"),
    "role": (".card-label", "Hunter"),
    "quiet night": (".splash", "All quiet in the night"),
    "banishment": (".fate p", "Ana"),
    "day shot": (".fate + .fate p", "Ben"),
    "tie": (".fate h3", "A tie"),
    "vampires win": (".victory h2", "The Vampires win"),
}


@pytest.fixture
def moving_tv(tv):
    tv.page.emulate_media(reduced_motion="no-preference")
    yield tv.page
    tv.page.emulate_media(reduced_motion="reduce")


def test_every_lead_in_of_real_games_holds_its_breath_and_every_death_is_acted(tv):
    lines = scenes(16).lines
    told = {key: lines[key] for key in lines if key.startswith(("news", "unmask", "count", "result", "finale.open"))}
    assert {"news.lead", "news.bitten", "unmask", "result.ask", "result.banished", "result.shot"} <= told.keys()
    for key, (beat, shown) in told.items():
        tv.page.evaluate(FREEZE_AT_START, shown)
        drawn = tv.page.evaluate(
            "['.holds-breath', '.actor', '.unmasking.told'].map((part) => !!document.querySelector(part))"
        )
        assert drawn == [beat.pause > 0, beat.hold == ACTED_OUT, beat.effect == "reveal_role"], key


def test_a_fact_is_absent_in_its_lead_in_and_legible_in_its_first_frame(moving_tv):
    moments = acts(9)
    for name, (where, words) in FACTS.items():
        lead_in, told = moments[name]
        fact = moving_tv.locator(where, has_text=words)
        moving_tv.evaluate(FREEZE_AT_START, lead_in)
        assert fact.count() == 0, name
        moving_tv.evaluate(FREEZE_AT_START, told)
        assert fact.evaluate(IS_LEGIBLE), name


def test_every_act_fits_its_time_and_moves_only_what_the_compositor_can(moving_tv):
    for name, frames in acts(24).items():
        if name not in ("lead-in", "role", "count"):
            for shown in frames:
                moving_tv.evaluate(FREEZE_AT_START, shown)
            moves = moving_tv.locator(".actor").evaluate_all(ACTORS_MOVES)
            seconds = max(move["seconds"] for move in moves)
            assert seconds >= 10 if name.endswith(("win", "wins")) else seconds < ACTED_OUT, name
            assert {key for move in moves for key in move["properties"]} - TIMING_KEYS - {"opacity"} == {"transform"}


def test_with_reduced_motion_an_act_is_its_last_picture(tv):
    tv.page.evaluate(FREEZE_AT_START, acts(9)["bite"][-1])
    assert tv.page.evaluate("frozen.length") == 0
    expect(tv.page.locator(".actor", has=tv.page.locator(".gravestone"))).to_have_css("opacity", "1")
    expect(tv.page.locator(".actor", has=tv.page.locator(".prop-quilt"))).to_have_css("opacity", "0")


def test_a_cause_that_the_page_does_not_know_is_a_plain_death(tv):
    tv.show(Telling("news", 9).death(0, "struck_by_lightning"))
    expect(tv.page.locator(".obituary p")).to_have_text("Did not live to see the dawn.")
    expect(tv.page.locator(".act .gravestone")).to_have_count(1)


def test_each_ballot_flies_from_its_voters_house_and_no_pile_moves(moving_tv):
    result, places = Telling("result", 24), []
    moving_tv.evaluate(FREEZE_AT_START, result.say("result.open"))
    for voter, target in enumerate([None, 9, 8, 7, 6, 5, 4, 9, 9, 9, 9, 9, 9]):
        moving_tv.evaluate(FREEZE_AT_START, result.ballot(voter, target))
        assert moving_tv.locator(".ballot").evaluate_all(FLIGHTS) == [[result.names[voter]] * 2]
        before, places = places, moving_tv.locator(".plinth").evaluate_all(PLINTHS)
        assert places[: len(before)] == before


def test_the_count_says_who_leads_and_how_many_are_left(tv):
    result = Telling("result", 5)
    for ballot, totals, standings, left in [
        ((0, None), [], [], "4 ballots left"),
        ((1, 0), ["1"], ["Ahead"], "3 ballots left"),
        ((2, 1), ["1", "1"], ["Tied", "Tied"], "2 ballots left"),
        ((3, 1), ["1", "2"], ["Ahead"], "One ballot left"),
    ]:
        tv.show(result.ballot(*ballot))
        assert tv.page.locator(".pile-total").all_text_contents() == totals
        assert tv.page.locator(".standing").all_text_contents() == standings
        expect(tv.page.locator(".in-the-box")).to_have_text(left)
    expect(tv.page.locator(".is-ahead .pile-name")).to_have_text("Ben")


def test_after_a_skip_the_whole_result_is_simply_there(moving_tv):
    result = Telling("result", 9)
    moving_tv.evaluate(FREEZE_AT_START, result.say("result.open"))
    result.count()
    result.verdict("banished", 0)
    result.unmask(0, "hunter")
    result.shot(1)
    result.unmask(1, "seer")
    moving_tv.evaluate(FREEZE_AT_START, result.say(None))
    assert moving_tv.locator(".fate .truth-label").all_text_contents() == ["Hunter", "Seer"]
    assert moving_tv.locator(".ballot").count() == 9
    assert moving_tv.locator(".ballot").evaluate_all(FLIGHTS) == []
    assert moving_tv.locator(".act, .unmasking").count() == 0


def test_a_new_grave_leaves_the_old_ones_where_they_are(tv):
    news, plots = Telling("news", 9), tv.page.locator(".plot")
    tv.show(news.death(5, "bitten"))
    first = plots.evaluate("plot => [plot.innerHTML, plot.style.transform]")
    tv.show(news.death(2, "shot"))
    expect(plots).to_have_count(2)
    assert plots.first.evaluate("plot => [plot.innerHTML, plot.style.transform]") == first


def test_the_paper_stops_joking_about_a_victim_as_their_death_is_told(tv):
    news = Telling("news", 9)
    victim, other = (player["name"] for player in news.room["players"][:2])
    named = {"About": [victim], "Mentioning": [other, victim], "Neither": [other]}
    news.room["paper"] = [{"heading": "Wanted", "text": text, "names": names} for text, names in named.items()]
    tv.show(news.say("news.lead"))
    expect(tv.page.locator(".item p")).to_have_text([*named])
    tv.show(news.death(0, "bitten"))
    expect(tv.page.locator(".item p")).to_have_text(["Neither"])


def test_the_papers_items_are_printed_as_text(tv):
    news = Telling("news", 9)
    news.room["paper"] = [{"heading": "Wanted", "text": "Friends. Apply to <img src=x>.", "names": []}]
    tv.show(news.death(0, "bitten"))
    expect(tv.page.locator(".item p")).to_have_text("Friends. Apply to <img src=x>.")
