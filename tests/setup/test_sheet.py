"""The sheet itself, in Chromium against the real server."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.server.staging import STILL
from tests.support.evening import Evening
from tests.support.gateway import Gateway
from tests.support.wire import seated


@pytest.mark.long
def test_a_host_with_no_terminal_sets_up_backs_up_restores_and_quits(serve, new_page, tmp_path):
    server = serve(speed=STILL, env={"no_proxy": "127.0.0.1"})
    evening = Evening(server, new_page, hurry=False)
    ana, tv = evening.join(["Ana"]).page, evening.open_tv(keyed=True)
    desk = tv.frame_locator(".desk iframe")

    def click(*labels):
        for label in labels:
            desk.get_by_role("button", name=label, exact=True).click()

    def shows(words):
        expect(desk.get_by_text(words)).to_be_visible()
        tv.screenshot(path=tmp_path / f"{len([*tmp_path.glob('*.png')]):02}.png")
        assert [
            found["id"] for found in Axe().run(tv.frames[1]).response["violations"] if found["impact"] != "moderate"
        ] == []

    def remote(*keys):
        for key in keys:
            tv.keyboard.press(key)

    tv.get_by_role("button", name="Host menu").click()
    click("Set-up")
    shows("A plain game needs none")
    remote("ArrowDown", "Enter")
    shows("Show a QR code in the lobby")
    remote("ArrowDown", *"Barn", "ArrowDown", *"short", "Enter")
    shows("8 to 63 characters")
    remote(*"-and-sweet", "ArrowDown", "Enter")
    shows("Saved: Barn, with its password")
    expect(desk.get_by_label("Password, if it has one")).to_have_value("")
    expect(tv.locator(".wifi")).to_contain_text("Barn")

    click("Close", "SMS", "Twilio")
    shows("Get a number at twilio.com")
    with Gateway() as gateway:
        click("Other service")
        desk.get_by_label("Apprise URL").fill(gateway.url)
        click("Save")
        desk.get_by_label("Your own number").fill("+44 7700 900123")
        click("Send a test message")
        shows("The service accepted the message")
        assert len(gateway.received) == 1

    for section, words in [
        ("Sound", "started with --no-sounds"),
        ("Natural voice", "It is not in use"),
        ("Address and port", "This machine has"),
        ("Check this machine", "Everything is kept in"),
    ]:
        click("Close", section)
        shows(words)

    click("Close", "Backup")
    with tv.expect_download() as download:
        click("Save a backup")
    download.value.save_as(backup := tmp_path / download.value.suggested_filename)
    seated(server, ["Bo"])
    for file, outcome in ((server.folder / "lock", "not a Duskfall backup"), (backup, "Undo a restore")):
        with tv.expect_file_chooser() as chooser:
            click("Restore from a file")
        chooser.value.set_files(file)
        shows("This replaces the party")
        click("Restore")
        shows(outcome)
    evening.remote.until(lambda: evening.names == ["Ana"])

    seated(server, ["Bo", "Cy", "Di"])
    evening.remote.act("start")
    click("Set-up", "Backup")
    shows("would hold every role")
    expect(desk.get_by_role("button", name="Save a backup")).to_be_disabled()

    click("Close", "Quit Duskfall")
    shows("It stops on every screen")
    click("Quit")
    assert server.process.wait(30) == 0
    for name, page in (("tv", tv), ("phone", ana)):
        expect(page.get_by_text("Duskfall has been quit")).to_be_visible()
        page.screenshot(path=tmp_path / f"quit-{name}.png")
    assert ana.evaluate("performance.getEntriesByType('resource').filter(({name}) => /desk|setup/.test(name))") == []
    server.start()
    expect(tv.get_by_role("button", name="Host menu")).to_be_visible()
    expect(ana.get_by_text("Duskfall has been quit")).to_have_count(0)
