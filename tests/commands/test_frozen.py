"""The self-contained program's own code, run by an ordinary Python. scripts/check_bundle tries a real bundle."""

import json
import os
import socket
import subprocess
import sys

import pytest

from narrator.frozen.log import FILE_NAME, LONGEST
from narrator.storage.preferences import PreferenceFile
from tests.support.server import QUIET, ROOT, eventually, free_port

# Like the real one, it is its own `sys.executable`, and has been pointed to its own libraries.
PROGRAM = f"""#!{sys.executable}
import os, sys
sys.executable, sys.frozen = sys.argv[0], True
os.environ["LD_LIBRARY_PATH"] = "/bundle"
sys.path.insert(0, {str(ROOT)!r})
exec(os.environ.get("FIRST", ""))
from narrator.frozen.__main__ import main
sys.exit(main())
"""
BROWSER = f"""#!{sys.executable}
import json, os, sys, urllib.request
seen = {{"url": sys.argv[1], "libraries": os.environ.get("LD_LIBRARY_PATH")}}
seen["page"] = urllib.request.urlopen(sys.argv[1]).read().decode()
with open(sys.argv[0] + ".new", "w") as file:
    json.dump(seen, file)
os.rename(file.name, sys.argv[0] + ".seen")
"""
NO_CONSOLE = "sys.stdin = sys.stdout = sys.stderr = None"


class Desktop:
    def __init__(self, folder):
        self.folder, self.data = folder, folder / "duskfall"
        for name, source in {"Duskfall": PROGRAM, "browser": BROWSER}.items():
            (folder / name).write_text(source)
            (folder / name).chmod(0o755)

    def run(self, *arguments, **env):
        env |= {"BROWSER": str(self.folder / "browser"), "DISPLAY": "none", "no_proxy": "127.0.0.1"}
        env = os.environ | env | {"XDG_DATA_HOME": str(self.folder)}
        command = [self.folder / "Duskfall", *map(str, arguments)]
        return subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)

    def double_click(self, port, *arguments, **env):
        return self.run("--bind", "127.0.0.1", "--port", port, *arguments, **{"FIRST": NO_CONSOLE} | env)

    @property
    def seen(self):
        eventually((self.folder / "browser.seen").exists)
        return json.loads((self.folder / "browser.seen").read_text())

    @property
    def log(self):
        return (self.data / FILE_NAME).read_text(encoding="utf-8")


@pytest.fixture
def desktop(tmp_path):
    return Desktop(tmp_path)


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        yield taken.getsockname()[1]


def test_it_stands_in_for_python_so_that_bots_play(desktop):
    done = desktop.run("demo", *QUIET, "--port", 0, "--voice", "none", "--players", 4, "--seed", 1, "--speed", 1000)
    assert (done.returncode, done.stderr) == (0, "")
    assert "»" in done.stdout


def test_a_failed_start_is_shown_and_logged_and_the_browser_gets_its_own_libraries(desktop, busy_port):
    desktop.data.mkdir()
    (desktop.data / FILE_NAME).write_text("x" * (LONGEST + 1))
    assert desktop.double_click(busy_port, LD_LIBRARY_PATH_ORIG="/own").returncode == 1
    assert f"Port {busy_port} is busy" in desktop.seen["page"]
    assert str(desktop.data / FILE_NAME) in desktop.seen["page"]
    assert desktop.seen["libraries"] == "/own"
    assert f"Port {busy_port} is busy" in desktop.log and "xx" not in desktop.log


def test_a_failed_start_is_shown_when_nothing_can_be_written(desktop, busy_port):
    desktop.data.write_text("a file, where the folder should be")
    assert desktop.double_click(busy_port).returncode == 1
    assert "is busy" in desktop.seen["page"] and FILE_NAME not in desktop.seen["page"]
    assert desktop.seen["libraries"] is None


def test_a_damaged_copy_says_so_in_plain_text(desktop, busy_port):
    damage = "import narrator.locales.language as l; l.tomllib.loads = lambda _: {}['<b>']; l.language_in.cache_clear()"
    assert desktop.double_click(busy_port, FIRST=f"{NO_CONSOLE}; {damage}").returncode == 1
    assert "KeyError: &#x27;&lt;b&gt;" in desktop.seen["page"] and "fresh copy" in desktop.seen["page"]
    assert "Traceback" in desktop.log


def test_with_no_console_a_wrong_flag_is_explained_in_the_browser(desktop):
    assert desktop.double_click("many").returncode == 2
    assert "is not a whole number" in desktop.seen["page"]


@pytest.mark.parametrize("launcher", [{}, {"DUSKFALL_FROM_FINDER": "1"}], ids=["directly", "from the Finder"])
def test_a_second_double_click_opens_the_running_party(desktop, serve, launcher):
    server = serve(data_dir=str(desktop.data))
    (desktop.data / FILE_NAME).write_text("From the first.")
    assert desktop.double_click(server.port, **launcher).returncode == 0
    assert desktop.seen["url"] == f"http://127.0.0.1:{server.port}/tv#key={server.key}"
    assert desktop.log.startswith("From the first.") and server.key not in desktop.log


def test_a_second_double_click_finds_the_party_after_another_port_was_saved(desktop, serve):
    server = serve(data_dir=str(desktop.data))
    PreferenceFile(desktop.data, {}).update(port=free_port())
    assert desktop.run("--bind", "127.0.0.1", FIRST=NO_CONSOLE).returncode == 0
    assert desktop.seen["url"] == f"http://127.0.0.1:{server.port}/tv#key={server.key}"
