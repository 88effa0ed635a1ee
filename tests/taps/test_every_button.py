"""Every button and link is double-tapped, on every screen and on every sheet that can be reached from it."""

import re

import pytest

from tests.support.pace import hurrying

CONTROLS = ":is(button, a, .backdrop):not(:disabled, .for-readers, [inert] *)"
REPEATED = re.compile(r"One .+ (more|fewer)|Move .+ (up|down)|Skip( this line)?|Hold .+|Send .+|Add a bot")
# A button is tried once, and again in each of these rooms, where it leads somewhere new.
VARYING = {
    "Menu": ("paused", "discussion", "table lobby"),
    "tile": ("night", "vote", "hands"),
    "entry": ("finale",),
    "Players": ("table lobby",),
    "Start the game": ("mixed lobby",),
    "Messages": ("table lobby",),
}
# These lead to no new sheet, though the heading changes: for a language, once its words have been fetched.
DEAD_ENDS = ("Close", "Cancel", "backdrop", "a language")
# In a long list of like entries, the first stands for all.
LABELS = """(selector) => [...document.querySelectorAll(selector)].map((control) =>
  control.lang ? "a language" : control.matches(".backdrop, .title-entry, .entry, .tile") ? control.classList[0]
    : control.name || (control.getAttribute("aria-label") || control.textContent.trim())
      .replace(/\\d/g, "").replace(/\\b(Ana|Cy|Di|Eli|Fay|Gus|Hal)\\b/, "Bo"))"""
AIM = """([selector, index]) => {
  const control = document.querySelectorAll(selector)[index];
  control.scrollIntoView({block: "nearest"});
  const hear = ({target}) => heard.push(target.closest(selector) ? "control" : target.className);
  if (!window.heard) document.addEventListener("click", hear, true);
  window.heard = [];
  const {left, top, width, height} = control.getBoundingClientRect();
  return [left + width / 2, top + Math.min(height / 2, 20)];
}"""
OPEN = "([selector, index]) => { pace.at += pace.gap; document.querySelectorAll(selector)[index].click(); }"
HEADING = "() => (document.querySelector('.sheet h2, [role=alert] + .danger') || {}).textContent"

PHONES = [
    *((situation, "Ana") for situation in ("lobby", "knock", "cards", "night", "paused", "discussion", "vote")),
    *((situation, "Ana") for situation in ("finale", "lesson", "replaced", "cover", "turn")),
    *((situation, "Ana") for situation in ("table lobby", "table cards", "hands", "undo")),
    ("ghost's cover", "Ana"), ("last words", "Cy"), ("bots lobby", "Ana"), ("talk", "Ana"),
    ("mixed lobby", "Ana"), ("mixed lobby", "Fay"), ("lobby", "stranger"), ("knock", "stranger"),
]  # fmt: skip
TVS = [
    (situation, "keyed")
    for situation in ("knock", "mixed lobby", "paused", "discussion", "finale", "lesson", "table cards", "last words")
]
PROFILES = [
    *(("finale", "Ana", tab) for tab in ("#titles", "#stats", "#profiles", "#history")),
    ("lobby", "stranger", "#profiles"),
]


def double_tap(house, index):
    """Returns what each tap reached or sent. The room answers the first before the second lands."""
    page, outcomes = house.page, []
    point = page.evaluate(AIM, [CONTROLS, index])
    with hurrying(page):
        for _ in range(2):
            house.actions.clear()
            page.touchscreen.tap(*point)
            house.relay()
            outcomes.append(page.evaluate("heard.splice(0)") + house.actions)
    return outcomes


def explore(enter, start, tried, path=()):
    """Yield (label, what the two taps did) for each control that `tried` lacks, and go on into the sheets it opens."""

    def arrive():
        house = enter(*start)
        for index in path:
            house.page.evaluate(OPEN, [CONTROLS, index])
            house.relay()
        return house

    page = arrive().page
    sheet = page.evaluate(HEADING)
    for index, label in enumerate(page.evaluate(LABELS, CONTROLS)):
        if (key := (sheet, label, start[0] in VARYING.get(label, ()) and start)) in tried:
            continue
        tried.add(key)
        yield label, double_tap(arrive(), index)
        if page.evaluate(HEADING) not in (None, sheet) and label not in DEAD_ENDS:
            yield from explore(enter, start, tried, (*path, index))


@pytest.mark.long
@pytest.mark.parametrize(
    ("starts", "some"),
    [
        (PHONES, {"Close", "Back to lobby", "Confirm", "Resend", "Test", "Done", "Allow", "Move Bo up", "Play here"}),
        (TVS, {"Start", "Allow", "Yes, end it", "Back to lobby", "Skip all", "Continue"}),
        (PROFILES, {"Rename", "Delete", "Stats", "Download the game record", "Show older games"}),
    ],
    ids=["phone", "keyed tv", "profile page"],
)
def test_a_second_tap_does_nothing_except_on_a_button_made_for_repeating(enter, starts, some):
    tried = set()
    outcomes = [(start, *outcome) for start in starts for outcome in explore(enter, start, tried)]
    assert [(start, label) for start, label, (first, _) in outcomes if "control" not in first] == []
    assert [(start, label) for start, label, (_, second) in outcomes if second and not REPEATED.fullmatch(label)] == []
    assert some - {label for _, label, _ in outcomes} == set()
