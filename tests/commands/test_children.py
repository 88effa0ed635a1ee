"""A child process finds its code, and when it fails the reason reaches the host and nothing else does."""

import os
import site
import subprocess
import sys

import pytest

from narrator.failures import LONGEST, exit_reason, explain, harmless, root_cause
from narrator.pipes import Child
from tests.server.staging import planted
from tests.support.server import QUIET, ROOT, duskfall

DEMO = ["demo", *QUIET, "--port", 0, "--voice", "none", "--players", 4, "--seed", 1, "--speed", 1000]


@pytest.fixture
def start(tmp_path, monkeypatch):
    def start(source, **options):
        monkeypatch.setenv("PYTHONPATH", planted(tmp_path, child=source)["PYTHONPATH"])
        return Child("child", replies=int, **options)

    return start


@pytest.mark.parametrize(
    ("source", "error"),
    [
        ("raise OSError('Zoë\\nis out')", "OSError: Zoë is out"),
        ("import sys; print('noise\\n' * 100_000, file=sys.stderr); sys.exit('no phontab')", "no phontab"),
        ("import os; os.kill(os.getpid(), 9)", "(SIGKILL)"),
        ("raise SystemExit(3)", "(exit status 3)"),
        ("import sys; print('noise', file=sys.stderr)", ""),
        ("import os, sys; sys.exit(os.environ.get('DUSKFALL_SMS_URL', 'not told'))", "not told"),
    ],
    ids=["exception", "flood", "signal", "silent", "clean", "password"],
)
def test_a_child_keeps_its_error(start, monkeypatch, source, error):
    monkeypatch.setenv("DUSKFALL_SMS_URL", "hunter2")
    heard = []
    child = start(source, on_error=heard.append)
    assert child.receive() is None
    assert (child.error, heard) == (error, [error] if error else [])


def test_a_child_that_is_killed_on_purpose_has_no_error(start):
    child = start("import time; print(1, flush=True); time.sleep(99)")
    assert child.receive() == 1
    child.kill()
    assert [child.receive(), child.receive(), child.error] == [None, None, ""]


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("a\x1b]0;title\x07b\x9b2J\rc\u202ed", "a ]0;title b 2J c d"),
        ("proxy 'http://ana:hunter@2@proxy.test:8/a?sig=b' refused", "proxy 'http://proxy.test:8' refused"),
        (f"Bearer hf_{'aB' * 17}", "Bearer hf_..."),
    ],
)
def test_an_error_neither_drives_the_terminal_nor_carries_a_password(text, shown):
    assert harmless(text) == shown


def test_a_long_error_keeps_both_ends():
    shown = harmless(f"ImportError: {'advice ' * 500}DLL load failed")
    assert shown.startswith("ImportError") and shown.endswith("DLL load failed") and len(shown) < LONGEST + 10


def test_the_error_is_found_among_what_windows_prints():
    trace = "Traceback (most recent call last):\r\n  File 'a.py'\r\n    speak()\r\n"
    printed = f"{trace}KeyError\r\n\r\nDuring handling\r\n\r\n{trace}OSError: real\r\nException ignored\r\n{trace}Late"
    assert exit_reason(printed, 1) == "OSError: real"
    assert "Visual C++" in explain("It stopped.", exit_reason("", 0xC0000005))


def test_a_full_disk_is_not_blamed_on_the_network():
    guess = ConnectionError("Check your connection")
    guess.__cause__ = OSError(28, "No space left on device")
    text = explain("It failed.", str(root_cause(guess)), otherwise="That needs the internet.")
    assert text == "It failed. Free some disk space, and start again. The error was: [Errno 28] No space left on device"


def test_children_find_the_package_when_no_pth_file_is_read(tmp_path):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "bare"], check=True)
    command = [tmp_path / "bare/bin/python", "-m", "narrator", *map(str, DEMO)]
    libraries = {"PYTHONPATH": os.pathsep.join(site.getsitepackages())}
    done = subprocess.run(command, cwd=ROOT, env=os.environ | libraries, capture_output=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, b"")


def in_the_bots(folder, source):
    return planted(folder, sitecustomize=f"import sys\nif 'narrator.bots' in sys.orig_argv: exec({source!r})")


def test_bots_play_where_keep_alive_cannot_be_tuned(tmp_path):
    done = duskfall(*DEMO, env=in_the_bots(tmp_path, "import socket; socket.TCP_KEEPCNT = 9999"))
    assert (done.returncode, done.stderr) == (0, "")


def test_bots_that_cannot_connect_say_why(tmp_path):
    refused = (
        "import narrator.bots.phone as p; p._FIRST_ATTEMPTS = 1; p.websocket.DEFAULT_SOCKET_OPTION += [(6, 9999, 1)]"
    )
    done = duskfall(*DEMO, env=in_the_bots(tmp_path, refused))
    assert done.returncode == 1
    assert done.stderr.startswith("The bots stopped. The error was: OSError: [Errno")


def test_a_bug_in_a_bot_is_placed_but_not_quoted(tmp_path):
    done = duskfall(
        *DEMO, env=in_the_bots(tmp_path, "import narrator.bots.player as p; p.next_tap = lambda *_: {}['seer']")
    )
    assert (done.returncode, done.stderr) == (1, "The bots stopped. The error was: KeyError at <string>:1\n")
