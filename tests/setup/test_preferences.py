"""What the Set-up sheet changes and remembers, on the real server."""

import json
import socket
from typing import get_args

import pytest

from narrator.audio.messages import Problem
from narrator.commands import CannotStart, listening
from narrator.failures import _REMEDIES
from narrator.sms.gateway import FAULTS, gateway_fault
from narrator.sms.providers import Account, url_for
from narrator.storage.preferences import PreferenceFile
from narrator.web.setup.checks import Finding
from narrator.web.setup.views import _worded
from tests.server.staging import STILL, keyed_tv
from tests.server.test_getting_in import scanned
from tests.support.gateway import Gateway
from tests.support.server import duskfall, free_port
from tests.support.setup_sheet import SetupSheet
from tests.support.wire import seated
from tests.support.words import WORDS

NUMBER = "+447700900123"


def wifi_on(tv, name):
    tv.until(lambda: (tv.you["join"]["wifi"] or {}).get("name") == name)
    return name and scanned(tv.server, tv.you["join"]["wifi"]["qr"])


def test_the_wifi_code_changes_at_once_is_remembered_and_gives_way_to_the_flag(serve):
    server = serve()
    sheet = SetupSheet(tv := keyed_tv(server))
    sheet.change("wifi", name=" Café ", password="garlic-1 ")
    assert wifi_on(tv, "Café") == "WIFI:T:WPA;S:Café;P:garlic-1;;"
    first = tv.you["join"]["wifi"]["qr"]
    sheet.change("wifi", name="Café", password="garlic-2")
    tv.until(lambda: tv.you["join"]["wifi"]["qr"] != first)
    assert sheet.change("wifi", name="Café")["wifi"] == {"name": "Café", "has_password": True}
    file = server.folder / "setup.json"
    assert file.stat().st_mode & 0o777 == 0o600
    assert json.loads(file.read_text()) == {"format": 1, "wifi": {"name": "Café", "password": "garlic-2"}}

    server.options["wifi"] = "Barn"
    server.restart()
    tv.connect()
    assert sheet.change("wifi", name="Loft")["given"]["wifi"] == "--wifi"
    assert wifi_on(tv, "Barn") == "WIFI:T:nopass;S:Barn;;"
    del server.options["wifi"]
    server.restart()
    tv.connect()
    assert wifi_on(tv, "Loft") == "WIFI:T:nopass;S:Loft;;"
    sheet.change("wifi", name=None)
    assert wifi_on(tv, None) is None


def test_what_cannot_work_is_refused_and_nothing_is_saved(serve):
    server = serve()
    sheet = SetupSheet(keyed_tv(server))
    twilio = {"provider": "twilio", "account": "me", "secret": "?", "sender": NUMBER}
    with socket.create_server(("127.0.0.1", free_port())) as squatter:
        for kind, fields, code in [
            ("wifi", {"name": " "}, "wifi_name"),
            ("wifi", {"name": "é" * 17}, "wifi_name"),
            ("wifi", {"name": "Barn", "password": "short"}, "wifi_password"),
            ("wifi", {"name": "\ud83d"}, "bad_frame"),
            ("wifi", {"name": "x" * 20_000}, "bad_frame"),
            ("address", {"address": "192.168.1.300"}, "address_invalid"),
            ("address", {"address": "party.local:80"}, "address_invalid"),
            ("port", {"port": "eighty"}, "port_invalid"),
            ("port", {"port": "80"}, "port_invalid"),
            ("port", {"port": "6666"}, "port_barred"),
            ("port", {"port": str(squatter.getsockname()[1])}, "port_busy"),
            ("sound_device", {"name": "Gramophone"}, "no_such_device"),
            ("sound_check", {}, "nothing_to_hear"),
            ("gateway", {"account": twilio | {"secret": " "}}, "gateway_incomplete"),
            ("gateway", {"account": twilio | {"sender": "07700 900123"}}, "number_needs_country"),
            ("gateway", {"account": twilio}, "gateway_rejected"),
            ("gateway", {"account": {"provider": "other", "url": "json://127.0.0.1/"}}, "gateway_lacks_number"),
            ("gateway", {"account": {"provider": "other", "url": "pigeon://a/{number}"}}, "gateway_unknown"),
            ("test_text", {"number": NUMBER}, "sms_off"),
            ("restore_kept", {"name": "duskfall.db"}, "not_a_backup"),
        ]:
            assert sheet.attempt(kind, **fields).get("code") == code
    assert not (server.folder / "setup.json").exists()


@pytest.mark.parametrize(
    "typed",
    [
        Account("twilio", account=f" AC{'a' * 32} ", secret="b" * 32, sender="+1 (202) 555-0100"),
        Account("httpsms", key="uk_a-b/c+d", sender="0044 7700 900123"),
        Account("vonage", key="a1b2c3d4", secret="Xy9Zq8", sender="+44 7700 900123"),
    ],
)
def test_each_providers_fields_make_a_url_that_apprise_takes(typed):
    assert gateway_fault(url_for(typed)) is None


def test_a_gateway_is_saved_tested_remembered_and_removed(serve):
    with Gateway() as gateway:
        server = serve(env={"no_proxy": "127.0.0.1"})
        sheet = SetupSheet(tv := keyed_tv(server))
        sheet.change("gateway", account={"provider": "other", "url": f" {gateway.url} "})
        tv.until(lambda: tv.you["host"]["sms"] == "unapproved")
        server.restart()
        tv.connect()
        sheet.change("test_text", number="0044 7700 900123")
        assert gateway.bodies(NUMBER) == ["Duskfall can text this phone."]
        gateway.fail(NUMBER)
        assert sheet.attempt("test_text", number=NUMBER)["code"] == "test_text_failed"
        sheet.change("gateway", account=None)
        tv.until(lambda: tv.you["host"]["sms"] == "off")
        assert "json://" not in (server.folder / "setup.json").read_text()


def test_the_address_counts_at_once_and_the_port_from_the_next_start(serve):
    server = serve(address=None)
    sheet, port = SetupSheet(tv := keyed_tv(server)), free_port()
    assert ("fail", "Address") in [finding[:2] for finding in sheet.findings()]
    sheet.change("address", address=" HTTP://Party.local/ ")
    sheet.change("port", port=f" {port}")
    tv.until(lambda: tv.you["join"]["url"] == f"http://party.local:{server.port}/")
    assert [verdict for verdict, _, _ in sheet.findings() if verdict == "fail"] == []
    assert duskfall("--tv-url", "--data-dir", server.folder).stdout.startswith(f"http://party.local:{server.port}/tv#")
    server.kill()
    assert duskfall("--tv-url", "--data-dir", server.folder).stdout.startswith(f"http://party.local:{port}/tv#")
    server.port, server.options["port"] = port, None
    server.start()
    assert keyed_tv(server).you["join"]["url"] == f"http://party.local:{port}/"


def test_a_remembered_port_that_is_busy_gives_way_and_a_given_one_does_not(tmp_path, monkeypatch):
    monkeypatch.setattr(listening, "DEFAULT_PORT", usual := free_port())
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        port = squatter.getsockname()[1]
        PreferenceFile(tmp_path, {}).update(port=port)
        with listening.listen_as_preferred("127.0.0.1", PreferenceFile(tmp_path, {})) as listener:
            assert listener.getsockname()[1] == usual
        with pytest.raises(CannotStart):
            listening.listen_as_preferred("127.0.0.1", PreferenceFile(tmp_path, {"port": port}))


@pytest.mark.parametrize(("stored", "is_changed"), [('{"format": 1, "wifi": {"na', True), ('{"format": 2}', False)])
def test_a_file_that_cannot_be_used_is_named_and_never_lost(serve, tmp_path, stored, is_changed):
    (tmp_path / "setup.json").write_text(stored)
    server = serve(data_dir=str(tmp_path))
    sheet = SetupSheet(keyed_tv(server))
    assert "setup.json" in server.terminal
    assert ("truncated" in server.terminal) == is_changed
    assert any(verdict == "fail" and "setup.json" in text for verdict, _, text in sheet.findings())
    assert sheet.attempt("wifi", name="Barn")["ok"] == is_changed
    assert stored in [path.read_text() for path in tmp_path.glob("*setup*.json")]


def test_every_problem_and_remedy_has_words_for_the_page():
    assert all(_worded(WORDS, Finding("fail", "voice", code)) for code in [*get_args(Problem), *FAULTS])
    assert set(WORDS.attributes("setup.remedy")) == set(_REMEDIES)


def test_quitting_tells_every_page_and_loses_nothing(serve):
    server = serve(speed=STILL)
    phones, tv = seated(server, ["Ana", "Bo", "Cy", "Di"]), keyed_tv(server)
    tv.act("start")
    SetupSheet(tv).change("quit")
    for page in (tv, *phones.values()):
        page.until(lambda page=page: "quit" in [notice["code"] for notice in page.room["notices"]])
    assert server.process.wait(30) == 0
    server.start()
    room = keyed_tv(server).room
    assert (room["phase"]["kind"], room["paused"], room["notices"]) == ("cards", "restart", [])
