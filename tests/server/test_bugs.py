"""Bugs planted in the real server."""

import pytest

from tests.server.staging import STILL, at_night, planted, saved_party, store_party
from tests.support.server import Server
from tests.support.wire import Wire

BUG = """
    import importlib

    def broken(*_, **__):
        raise KeyError("Bo is the " + "vampire")

    setattr(importlib.import_module({module!r}), {name!r}, broken)
"""


@pytest.fixture
def with_a_bug(tmp_path):
    """Not the `serve` fixture, for which a traceback is a failure."""
    servers = []

    def start(module, name):
        env = planted(tmp_path, sitecustomize=BUG.format(module=module, name=name))
        servers.append(Server(tmp_path, speed=STILL, data_dir=store_party(at_night(), tmp_path / "data"), env=env))
        return Wire(servers[-1], "di")

    yield start
    for server in servers:
        server.kill()


def test_a_question_that_hits_a_bug_is_answered_and_printed_once_without_its_secret(with_a_bug):
    guest = with_a_bug("narrator.party.views.answers", "career_view")
    assert [guest.ask("career")["code"] for _ in range(2)] == ["bug", "bug"]
    assert guest.server.terminal.count("Traceback") == 1
    assert "Bo is the vampire" not in guest.server.terminal
    assert guest.ask("history")["ok"]


def test_an_action_that_hits_a_bug_is_refused_and_changes_nothing(with_a_bug):
    guest = with_a_bug("narrator.rules.leaving", "leave")
    reply = guest.attempt("leave")
    assert (reply["code"], "hit a bug" in reply["message"]) == ("bug", True)
    guest.act("pick", target="bo")
    assert (guest.you["status"], guest.you["secret"]["pick"]) == ("seated", "bo")


def test_a_follower_with_a_bug_holds_up_no_save_frame_or_ack(with_a_bug):
    guest = with_a_bug("narrator.commands.terminal", "qr_text")
    guest.act("pick", target="bo")
    assert guest.you["secret"]["pick"] == "bo"
    assert b'["di","bo"]' in saved_party(guest.server)
