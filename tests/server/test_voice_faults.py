"""The game never waits long for its voice."""

import os
import signal
import time

import pytest

from narrator.commands.advice import advice
from tests.server.processes import child_running, is_running
from tests.server.staging import in_the_server, planted
from tests.support.server import eventually
from tests.support.sound import capture_env, need_system_voice, no_device_env
from tests.support.wire import Wire

VOICE = "narrator.audio"
NO_ENGINE = {"pyttsx3": "raise ImportError"}


def tv_with_the_sound(server):
    """Its frames name the clip, which shows that a line was really spoken."""
    tv = Wire(server, "tv", page="tv", keyed=True)
    tv.act("settings", output="tv")
    tv.act("take_sound")
    return tv


def is_next_line_spoken(tv, ana):
    if caption := tv.room["caption"]:
        tv.act("skip", caption=caption["id"], rest=True)
    seen = len(tv.frames)

    def line():
        frames = (frame for frame in tv.frames[seen:] if frame["room"]["caption"])
        return next((frame for frame in frames if frame["room"]["caption"]["key"] == "lobby.name"), None)

    ana.act("hear")
    tv.until(line)
    time.sleep(0.1)  # within the limit on taps
    return line()["you"]["sound"]["clip"] is not None


def test_a_voice_that_dies_or_hangs_is_replaced_while_captions_go_on(serve, tmp_path):
    need_system_voice()
    eager = planted(
        tmp_path,
        sitecustomize=in_the_server("import narrator.web.voice_supervisor as it; it._FIRST_WAIT = 0.05"),
    )
    server = serve(voice="system", speed=20, env=capture_env(tmp_path / "speakers.raw") | eager)
    tv, ana = tv_with_the_sound(server), Wire(server, "ana")
    ana.act("join", name="Ana")
    eventually(lambda: is_next_line_spoken(tv, ana), 60)

    for fault in (signal.SIGKILL, signal.SIGSTOP):
        voice = eventually(lambda: child_running(server, VOICE))
        os.kill(voice, fault)
        is_next_line_spoken(tv, ana)  # spoken or not, it is shown
        eventually(lambda voice=voice: not is_running(voice))
        eventually(lambda: is_next_line_spoken(tv, ana), 60)


def test_a_voice_that_hangs_as_it_starts_is_replaced(serve, tmp_path):
    impatient = in_the_server("import narrator.web.voice_supervisor as it; it._START_PATIENCE = 1")
    env = planted(tmp_path, pygame="import time; time.sleep(60)", sitecustomize=impatient)
    server = serve(voice="system", env=env)
    first = eventually(lambda: child_running(server, VOICE))
    eventually(lambda: child_running(server, VOICE) not in (None, first))
    server.process.terminate()
    server.process.wait(30)


def test_the_terminal_says_once_why_the_voice_keeps_dying(serve, tmp_path):
    starts = tmp_path / "starts"
    eager = in_the_server("from narrator.web import voice_supervisor; voice_supervisor._FIRST_WAIT = 0.01")
    dying = f"open({str(starts)!r}, 'a').write('.'); raise ImportError('libSDL2 is missing')"
    server = serve(voice="system", env=planted(tmp_path, pygame=dying, sitecustomize=eager))
    eventually(lambda: starts.exists() and len(starts.read_text()) > 2)
    assert eventually(lambda: server.terminal.count("ImportError: libSDL2 is missing")) == 1


def test_the_terminal_names_the_remedy_for_a_voice_that_cannot_load(serve, tmp_path):
    env = no_device_env() | planted(tmp_path, pyttsx3="raise ImportError('DLL load failed')")
    server = serve(voice="system", env=env)
    eventually(lambda: "ImportError: DLL load failed" in server.terminal)
    eventually(lambda: "Visual C++ runtime" in server.terminal)


@pytest.mark.parametrize("problem", ["no_voice", "no_device"])
def test_without_a_voice_or_a_device_there_are_captions_and_a_remedy(serve, tmp_path, problem):
    env = capture_env(tmp_path / "speakers.raw") | planted(tmp_path, **NO_ENGINE)
    if problem == "no_device":
        env = no_device_env()
    server = serve(voice="system", speed=20, env=env)
    eventually(lambda: advice(problem) in server.terminal)
    ana = Wire(server, "ana")
    ana.act("join", name="Ana")
    ana.until(lambda: any("Ana" in (frame["room"]["caption"] or {"text": ""})["text"] for frame in ana.frames))
