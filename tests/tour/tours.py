"""Every screen of every page in one language, at its smallest size, for the layout tests and for screenshots.

A tour yields each screen's name, and the page or frame that is showing it.
"""

from contextlib import contextmanager
from copy import deepcopy
from unittest.mock import patch

from narrator.rules.roles import Role
from narrator.story.talk import Said, Statement, key_of
from tests.display import tv as television
from tests.display.rare import fullest_tellings
from tests.display.test_screens import every_frame
from tests.display.tv import caption, edited, screens, serve_qr
from tests.phone.puppet_phone import PuppetPhone, frame
from tests.phone.screens import visit_every_screen, visit_every_wording, with_messages
from tests.phone.test_castle_box import SAYS, play_moments
from tests.profile_page.samples import PROFILES
from tests.profile_page.screens import visit_every_tab
from tests.support.browser import TV
from tests.support.castle_game import castle_frames
from tests.support.layout import SMALL
from tests.support.puppet import Puppet, serving_files
from tests.support.scenes import names_for
from tests.support.simulated_room import SimulatedRoom, with_bots
from tests.tour.setup_sections import visit_every_section
from tests.tour.wording import Wording

CASTLE_LINES = ("news.rumour", "unmask.turned", "result.pardoned", "discussion")


class Reader(Puppet):
    def __init__(self, page, url, wording):
        super().__init__(page, url)
        self.wording = wording
        self.skip_frame_waits()

    def show(self, shown):
        super().show(self.wording.reworded(shown))

    def know(self, answers):
        super().know(self.wording.reworded(answers))

    def press(self, tap, within):
        """`tap` is a class, or a label as English has it."""
        button = within.locator(tap) if tap[0] == "." else within.get_by_role("button", name=self.wording.label(tap))
        button.first.click()


class ReadersPhone(PuppetPhone):
    def button(self, english):
        return self._front().get_by_role("button", name=self._puppet.wording.label(english))

    def _connecting(self):
        return self._puppet.wording.label("Finding the village…")


@contextmanager
def reading(language, new_page):
    """Rooms are in this language meanwhile. Gives a function that opens a page for someone who reads it."""
    wording = Wording(language)

    def open_at(path, size):
        page = new_page(size, reduced_motion="reduce", locale=wording.words.about.locale)
        return Reader(page, url + path, wording)

    with patch.object(SimulatedRoom, "language", language), serving_files(language) as url:
        yield open_at


def _talkative_bots():
    names = names_for(8, longest=True)
    sim = with_bots(names, 4, rules="oracle")
    sim.deal([Role.ORACLE] * 2 + [Role.VILLAGER] * 8 + [Role.VAMPIRE] * 2)
    sim.until("discussion").until_silent()
    clue = Statement(1, names[0], "claim", tuple(names[1:4]), Role.ORACLE, vampire=True)
    hunch = Statement(1, names[7], "accuse", (names[0],))
    sim.party.talk = [Said(number, it, key_of(it, is_contested=False), 1) for number, it in enumerate((clue, hunch))]
    sim.publish()
    return sim.frames[names[0]][-1], sim.frames["keyed"][-1]


def _longest_lines(wording):
    yield "longest caption", caption(wording.longest("voice", "say-(?!.*lesson)"))
    yield "longest line of the lesson", caption(max(wording.lesson().values(), key=len))


def _more_of_the_phone(phone, wording, players):
    for name, line in _longest_lines(wording):
        phone.show(edited(frame("night", "seer", players), caption=line))
        yield name
    warned = frame("lobby", "host", players)
    warned["you"]["host"]["warnings"] = [{"code": "test", "text": wording.longest("sentences", "notice|warning")}]
    phone.show(edited(warned, caption=None))
    yield "longest notice"
    for key in CASTLE_LINES:
        phone.show(frame("result-landing", "host") | {"room": castle_frames()[key]["room"]})
        yield f"castle {key}"
    talk, _ = _talkative_bots()
    for name, shown, *taps in [
        ("language", frame("lobby", "stranger"), "Language"),
        ("roles", frame("night", "seer", players), "Menu", "The roles"),
        ("new evening", frame("lobby", "host"), "Menu", "New evening"),
        ("bots talking", talk),
        ("telling the bots", talk, "Tell the bots"),
        ("accusing", talk, "Tell the bots", "I accuse…"),
    ]:
        phone.show(shown)
        for tap in taps:
            phone.press(tap)
        yield name
        phone.close_sheets()


def _every_box(phone):
    moments = play_moments()
    frames = {f"card {role}": shown for role, shown in moments["cards"].items()}
    frames |= {f"box {moment} {role}": moments[moment][role] for moment, role, _ in SAYS if moment != "cards"}
    for role in ("healer", "hunter", "guest", "jester"):
        frames[f"box night {role}"] = frame("hidden-night", role, 16)
    for name, shown in frames.items():
        if task := shown["you"]["task"]:
            task["tiles"] = task["tiles"][:16]  # more would scroll on so small a phone
        phone.show(shown)
        phone.page.locator("button.for-readers").first.dispatch_event("click")
        yield name
        phone.page.keyboard.press("Escape")


def tour_the_phone(open_at, players):
    reader = open_at("/", SMALL)
    phone = ReadersPhone(reader)

    def names():
        yield "connecting"
        yield from visit_every_screen(phone, players)
        yield from _more_of_the_phone(phone, reader.wording, players)
        yield from _every_box(phone)
        yield from visit_every_wording(phone)
        phone.drop_connection()
        yield "cut off"

    return ((name, phone.page) for name in names())


def tour_the_profile(open_at, _players):
    reader = open_at("/titles", SMALL)
    return ((name, reader.page) for name in visit_every_tab(reader))


def _open_tv(open_at):
    tv = open_at("/tv", TV)
    serve_qr(tv.page, television.frame("lobby", players=4)["you"]["join"])
    return tv


def tour_the_tv(open_at, players):
    tv = _open_tv(open_at)
    yield "connecting", tv.page
    frames = every_frame(players, keyed=True) | fullest_tellings(24) | {"bots talking": _talkative_bots()[1]}
    frames |= {f"castle {key}": castle_frames()[key] for key in (*CASTLE_LINES, "tale.poisoned", "finale")}
    frames |= {name: edited(frames["night"], caption=line) for name, line in _longest_lines(tv.wording)}
    for topic, line in tv.wording.lesson().items():
        frames[f"lesson-{topic}"] = edited(frames["lesson-intro"], caption=caption(line, key=f"lesson.{topic}"))
    for name in screens(tv, frames):
        yield name, tv.page

    # The host's bar at its fullest, and while it asks a question.
    for scene, label in [("lobby-mixed", "Start"), ("table-lobby", "Start"), ("discussion", "End game")]:
        tv.show(frames["night"])
        shown = edited(television.frame(scene, players=players, keyed=True), caption=caption())
        shown["you"]["host"]["sms"] = "unapproved"
        tv.show(shown)
        yield f"bar in {scene}", tv.page
        tv.press(label, tv.page)
        yield f"bar in {scene}, asking", tv.page


def _open_desk(tv):
    tv.press("Host menu", tv.page)
    desk = tv.page.locator(".desk iframe").element_handle().content_frame()
    desk.wait_for_selector(".sheet")
    return desk


def tour_the_desk(open_at, players):
    tv = _open_tv(open_at)
    lobby, talk, hands = (
        television.frame(scene, players=players, keyed=True) for scene in ("lobby", "table-discussion", "table-hands")
    )
    lobby["you"]["deleted"] = [it | {"days_left": 30, "last_played": "2027-09-28"} for it in deepcopy(PROFILES)]
    talk["you"]["host"]["deliveries"] = with_messages("table-discussion", players)["you"]["host"]["deliveries"]
    for shown, *taps in [
        (lobby,),
        (lobby, "Settings"),
        (lobby, "Players"),
        (lobby, "Change cast"),
        (lobby, "Change cast", ".cast"),
        (lobby, "Controls on a TV"),
        (lobby, "Deleted profiles"),
        (lobby, "Deleted profiles", "Erase now"),
        (talk,),
        (talk, "Messages"),
        (talk, "End the game"),
        (hands, "Count the hands"),
    ]:
        tv.show(shown)
        desk = _open_desk(tv)
        for tap in taps:
            tv.press(tap, desk)
        desk.evaluate("document.fonts.ready.then(() => null)")
        yield " ".join([shown["room"]["phase"]["kind"], *taps]), desk
        tv.page.locator(".desk-shade").dispatch_event("click")


def tour_the_setup(open_at, _players):
    tv = _open_tv(open_at)
    lobby = television.frame("lobby", players=4, keyed=True)
    tv.show(edited(lobby, settings=lobby["room"]["settings"] | {"output": "tv"}))
    desk = _open_desk(tv)
    tv.press("Set-up", desk)
    return ((name, desk) for name in visit_every_section(tv, desk))


TOURS = {
    "phone": tour_the_phone,
    "profile": tour_the_profile,
    "tv": tour_the_tv,
    "desk": tour_the_desk,
    "setup": tour_the_setup,
}
