"""Set-up is for the key alone, and what it is told goes nowhere."""

import io
import json
import zipfile
from pathlib import Path

from tests.server.staging import STILL, keyed_tv
from tests.support.gateway import PASSWORD, Gateway
from tests.support.server import eventually
from tests.support.setup_sheet import SetupSheet
from tests.support.sound import no_device_env
from tests.support.wire import Wire, seated

WIFI_PASSWORD = "garlic-and-stakes"


def paired_by(sponsor, label):
    tv = Wire(sponsor.server, label, page="tv")
    sponsor.act("show_tv_codes")
    sponsor.act("pair_tv", code=tv.until(lambda: tv.you["code"]).you["code"])
    return tv.until(lambda: tv.you["host"])


def test_only_a_page_with_the_keys_rights_gets_in(serve):
    server = serve(speed=STILL)
    host, guest = seated(server, ["Ana", "Bo"]).values()
    keyed = keyed_tv(server)
    by_phone, by_key = paired_by(host, "by phone"), paired_by(keyed, "by key")
    backup = SetupSheet(by_key).save()

    def codes_for(page):
        sheet = SetupSheet(page)
        replies = [sheet.request("GET", path) for path in ("/setup", "/setup/checks", "/setup/backup")]
        replies += [sheet.restore(backup), sheet.attempt("wifi", name="Mine"), sheet.attempt("quit")]
        return {reply.get("code") for reply in replies}

    for page in (host, guest, by_phone, Wire(server, "plain", page="tv"), Wire(server, "old", page="tv", key="stale")):
        assert codes_for(page) == {"needs_key"}
    assert server.get("/setup/backup")[0].status == 403
    assert SetupSheet(keyed).view["wifi"] is None
    keyed.act("unpair_tvs")
    assert SetupSheet(keyed).restore(backup)["ok"]  # made while that TV was paired
    assert codes_for(by_key) == {"needs_key"}


def test_no_backup_is_given_while_it_would_hold_the_deal(serve):
    server = serve(speed=STILL)
    seated(server, ["Ana", "Bo", "Cy", "Di"])
    sheet = SetupSheet(tv := keyed_tv(server))
    tv.act("start")
    assert sheet.save()["code"] == "backup_in_game"
    assert "Finish or end that game" in sheet.view["why_no_backup"]
    server.restart_later(days=2)
    tv.connect()
    assert (tv.room["phase"]["kind"], sheet.save()["code"]) == ("lobby", "backup_in_game")
    assert "New evening" in sheet.view["why_no_backup"]
    tv.act("new_evening")
    assert sheet.view["why_no_backup"] is None
    assert zipfile.is_zipfile(io.BytesIO(sheet.save()))


def test_a_folder_that_was_copied_without_its_modes_is_private_again_at_the_next_start(serve):
    server = serve(speed=STILL)
    sheet = SetupSheet(keyed_tv(server))
    sheet.change("wifi", name="Barn", password=WIFI_PASSWORD)
    sheet.restore(sheet.save())
    for path in server.folder.iterdir():
        path.chmod(0o644)
    server.restart()
    open_to_others = {path.name for path in server.folder.iterdir() if path.stat().st_mode & 0o077}
    assert open_to_others <= {"lock", "running.json"}


def test_a_password_reaches_no_page_backup_log_or_child(serve):
    with Gateway() as gateway:
        server = serve(speed=STILL, no_sounds=False, env={"no_proxy": "127.0.0.1"} | no_device_env())
        pages = [*seated(server, ["Ana", "Bo"]).values(), Wire(server, "plain", page="tv"), tv := keyed_tv(server)]
        sheet = SetupSheet(tv)
        sheet.change("wifi", name="Barn", password=WIFI_PASSWORD)
        sheet.change("gateway", account={"provider": "other", "url": gateway.url})
        gateway.fail("+447700900123")
        assert not sheet.attempt("test_text", number="+447700900123")["ok"]
        assert not sheet.attempt("gateway", account={"provider": "other", "url": f"pigeon://{PASSWORD}/{{number}}"})[
            "ok"
        ]
    sheet.findings()
    sheet.change("restart_voice")
    sheet.until(lambda view: "No sound device" in view["sound"]["problem"])
    backup = sheet.save()
    sheet.restore(backup)

    def children():
        return " ".join(
            path.read_text() for path in Path(f"/proc/{server.process.pid}/task").glob("*/children")
        ).split()

    places = {path.name: path.read_bytes() for path in server.folder.iterdir() if path.is_file()}
    with zipfile.ZipFile(io.BytesIO(backup)) as archive:
        places["backup"] = b"".join(map(archive.read, archive.namelist()))
    places |= {"sheet": sheet.heard, "terminal": server.terminal.encode()}
    places |= {page.label: json.dumps(page.frames).encode() for page in pages}
    if Path("/proc/self/task").exists():
        for child in eventually(children):
            places[child] = b"".join(Path("/proc", child, part).read_bytes() for part in ("environ", "cmdline"))
    for secret, home in ((WIFI_PASSWORD, "setup.json"), (PASSWORD, "setup.json"), (server.key, "tv.key")):
        assert [name for name, contents in places.items() if secret.encode() in contents] == [home]
