"""Each section of Set-up, with nothing set and with everything set. The server's answers are made up."""

import msgspec
from msgspec.structs import replace

from narrator.sms.providers import PROVIDERS
from narrator.web.setup.views import FindingView, KeptView, NaturalView, SetupView, SmsView, SoundView, WifiView

FOLDER = r"C:\Users\Bartholomew\AppData\Local\duskfall\duskfall"
DEVICES = ("Built-in Audio Digital Stereo (HDMI)", "Speakers (Realtek(R) High Definition Audio)")
NOTHING_SET = SetupView(
    given={},
    wifi=None,
    sms=SmsView(None, is_on=False, fields=PROVIDERS),
    sound=SoundView(sounds=True, device=None, devices=DEVICES, problem=None),
    natural=NaturalView("off"),
    address=None,
    addresses=["192.168.178.120", "10.8.0.2"],
    port=7666,
    kept=[],
    why_no_backup=None,
    most_megabytes=200,
)


def _everything_set(words):
    return replace(
        NOTHING_SET,
        given={"sms_url": "DUSKFALL_SMS_URL", "sounds": "--no-sounds"},
        wifi=WifiView("FRITZ!Box 7590 Bartholomew Guest", has_password=True),
        sms=SmsView("httpsms", is_on=True, fields=PROVIDERS),
        sound=replace(
            NOTHING_SET.sound, device=DEVICES[0], problem=words.text("finding.device_missing", about=DEVICES[0])
        ),
        natural=NaturalView("failed", problem=words.text("finding.download_failed")),
        address="party.local",
        kept=[KeptView("kept", 1_822_000_000)],
        why_no_backup=words.text("refusal.backup_in_game", game="set_aside"),
    )


def _findings(words):
    return [
        FindingView(verdict, words.text("setup.subject", subject), words.text(f"finding.{code}", about=about))
        for verdict, subject, code, about in [
            ("fail", "device", "no_device", ""),
            ("note", "address", "other_addresses", "10.8.0.2"),
            ("ok", "address", "reachable", "http://192.168.178.120:7666/"),
            ("ok", "port", "listening", "7666"),
            ("ok", "folder", "folder", FOLDER),
        ]
    ]


def visit_every_section(tv, desk):
    """`desk` is the frame in the `tv`, and has Set-up open."""
    words, answers = tv.wording.words, {}

    def answer(route):
        data = answers[route.request.url.rpartition("/")[2]]
        route.fulfill(json={"ok": True, "data": msgspec.to_builtins(data)})

    tv.page.route("**/setup{,/checks}", answer)
    everything_set = _everything_set(words)
    yield "Set-up"
    for view, section, *taps in [
        (NOTHING_SET, "Wi-Fi QR code"),
        (everything_set, "Wi-Fi QR code"),
        (NOTHING_SET, "Sound"),
        (everything_set, "Sound"),
        (NOTHING_SET, "Natural voice"),
        (replace(NOTHING_SET, natural=NaturalView("downloading", share=0.42)), "Natural voice"),
        (everything_set, "Natural voice"),
        (NOTHING_SET, "SMS", "Twilio", "Vonage", "Other service"),
        (everything_set, "SMS"),
        (NOTHING_SET, "Address and port"),
        (everything_set, "Backup", ".scroller > button"),
        (NOTHING_SET, "Check this machine"),
        (NOTHING_SET, "Quit Duskfall"),
    ]:
        answers.update(setup=view, checks=_findings(words))
        for tap in (section, *taps):
            tv.press(tap, desk)
            desk.get_by_text(tv.wording.label("One moment…")).wait_for(state="detached")
            desk.evaluate("document.fonts.ready.then(() => null)")
            yield f"{tap}, set" if view is everything_set else tap
        tv.press("Close", desk)
