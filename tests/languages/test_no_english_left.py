"""In a made-up language, nothing that a guest sees or hears is English, except for what the tests type in."""

import re

import pytest

from narrator.audio.messages import Prepare, Say
from narrator.locales.languages import installed
from narrator.party.seats.bot_names import NAMES as BOT_NAMES
from narrator.web.files import served_files
from narrator.web.modules import joined
from tests.display.rare import NOTICE, rare_frames
from tests.display.tv import caption, edited, frame, screens
from tests.languages.made_up import LOCALE, translated
from tests.phone.puppet_phone import PuppetPhone
from tests.phone.screens import visit_every_screen, visit_every_wording
from tests.profile_page import samples
from tests.profile_page.screens import visit_every_tab
from tests.sms.tables import CAST, carry, first_dawn, texted_table
from tests.support.browser import HOST, PHONE, TV
from tests.support.puppet import Puppet, serving_files
from tests.support.scenes import LONG_NAMES, scenes
from tests.support.simulated_room import SimulatedRoom

PLAYERS = 4
TYPED_IN = [
    *LONG_NAMES, *CAST, *BOT_NAMES, "Ww", "Maximiliana Wilhelmi", "Latecomer", "W" * 32, "W" * 60,
    samples.MARKUP, NOTICE["text"], caption()["text"],
    *(words.about.name for words in installed().values()), "Esperanto",
    "http://", HOST, "/tv", "King of Chaos", "Wrong Tree, Loud Bark", "The host has removed you from the party.",
    *(entry["text"] for chapter in samples.GAME["chronicle"] for entry in chapter["entries"]),
]  # fmt: skip
EVERY_WORDING = """() => {
  const texts = document.createTreeWalker(document.documentElement, NodeFilter.SHOW_TEXT), found = [];
  while (texts.nextNode()) found.push(texts.currentNode.data);
  for (const name of ["aria-label", "placeholder", "alt", "title"]) {
    for (const element of document.querySelectorAll(`[${name}]`)) found.push(element.getAttribute(name));
  }
  return found;
}"""
ANY_TYPED_IN = re.compile("|".join(map(re.escape, sorted(TYPED_IN, key=len, reverse=True))))


def english_in(texts):
    assert texts
    return {text for text in texts if re.search("[A-Za-z]", ANY_TYPED_IN.sub("", text))}


def english_on(page, tour):
    """Each English text, with a screen that shows it."""
    found = {}
    for screen in tour:
        found |= dict.fromkeys(english_in(page.evaluate(EVERY_WORDING)), screen)
    return found


@pytest.fixture(scope="module", autouse=True)
def made_up(more_languages):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(SimulatedRoom, "language", LOCALE)
        yield


@pytest.fixture(scope="module")
def url(made_up):
    with serving_files(LOCALE) as url:
        yield url


@pytest.fixture
def open_page(new_page, url):
    def open_at(path, viewport):
        page = new_page(viewport, reduced_motion="reduce", locale=LOCALE)
        puppet = Puppet(page, url + path)
        puppet.skip_frame_waits()
        return puppet

    return open_at


class TranslatedPhone(PuppetPhone):
    def button(self, label):
        return super().button(translated(label))


def test_the_phone(open_page):
    phone = TranslatedPhone(open_page("/", PHONE))

    def tour():
        yield "connecting"
        yield from visit_every_screen(phone, PLAYERS)
        yield from visit_every_wording(phone)
        phone.drop_connection()
        yield "cut off"

    assert english_on(phone.page, tour()) == {}


def test_the_tv(open_page):
    tv = open_page("/tv", TV)
    frames = {name: frame(name, players=PLAYERS, keyed=True) for name in scenes(PLAYERS)} | rare_frames(PLAYERS)
    tv.page.evaluate("document.body.hidden = true")  # which also saves fitting the type
    frames["choose again"] = edited(frames["night"], choose_again=LONG_NAMES[:2])

    def tour():
        yield "connecting"
        yield from screens(tv, frames)
        tv.show(frames["night"])
        tv.page.get_by_text(translated("End game")).dispatch_event("click")
        tv.page.evaluate("puppet.handlers.disconnect('transport close')")
        yield "ending the game, and cut off"

    assert english_on(tv.page, tour()) == {}


def test_the_plain_list_of_titles_and_the_profile_page(open_page):
    profile = open_page("/titles", PHONE)

    def tour():
        yield "the plain list"
        yield from visit_every_tab(profile)

    assert english_on(profile.page, tour()) == {}


@pytest.mark.parametrize("rules", ["village", "oracle"])
def test_the_voice(rules):
    sim = SimulatedRoom(list(CAST), voice=True, rules=rules)
    sim.act("keyed", "lesson")
    sim.wait_for(lambda: not sim.view()["lesson"]).act("keyed", "start")
    orders = [order for _, order in sim.play_out().orders]
    assert english_in([order.text for order in orders if isinstance(order, Say)]) == set()
    prepared = [line for order in orders if isinstance(order, Prepare) for line in order.lines]
    assert english_in([line if isinstance(line, str) else line.before + line.after for line in prepared]) == set()


def test_text_messages():
    sim = texted_table()
    sim.act("Ana", "sms_test", name="Bo")
    texts = carry(sim)
    sim.deal(CAST.values())
    texts += carry(sim)
    first_dawn(sim)
    texts += carry(sim)
    assert len(texts) == 1 + 2 * len(CAST)
    assert english_in([body for _, body in texts]) == set()


@pytest.mark.parametrize("planted", ["<i>Hi</i>", '<i aria-label="Hi" />', '<input placeholder="Hi" />'])
def test_an_english_word_planted_in_a_page_is_found(new_page, url, planted):
    def plant(route):
        script, logo = joined("display/main.js", served_files()).decode(), '<span class="logo">'
        route.fulfill(body=script.replace(logo, logo + planted), content_type="text/javascript")

    page = new_page(TV, reduced_motion="reduce")
    page.route("**/generated/tv.js", plant)
    Puppet(page, f"{url}/tv")
    assert english_on(page, ["connecting"]) == {"Hi": "connecting"}
