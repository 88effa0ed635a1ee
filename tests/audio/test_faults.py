"""Whatever is missing or broken, the server gets an answer."""

import os
import time
from types import SimpleNamespace

import pytest

from narrator.audio.engine import MOST_FAILURES, Engine
from narrator.audio.jobs import Job
from narrator.audio.messages import Configure, Started, Status, Unspoken
from narrator.audio.system_worker import choose_voice
from tests.audio.booth import living, wait_until
from tests.support.sound import find_clip, need_system_voice, no_device_env

WITHOUT_PIPER = "import sys; sys.modules['piper'] = None"


@pytest.mark.parametrize("env", [no_device_env(), {"SDL_AUDIODRIVER": "absent"}], ids=["dummy", "absent"])
def test_with_no_device_clips_are_still_made(open_booth, env):
    booth = open_booth(Configure("system"), sounds=True, env=env)
    status = booth.status()
    assert (status.voice, status.device, status.problems) == ("system", False, ("no_device",))
    assert booth.clip(booth.say("Night falls."))


def test_without_the_extra_the_system_voice_speaks(open_booth, planted):
    booth = open_booth(Configure("auto"), env=planted(sitecustomize=WITHOUT_PIPER))
    assert booth.status() == Status("system", ("system", "none"), True, ("no_natural",))
    assert isinstance(booth.say("Night falls."), Started)


def test_with_no_voice_lines_go_unspoken(open_booth, planted):
    booth = open_booth(Configure("auto"), env=planted(sitecustomize=WITHOUT_PIPER, pyttsx3="def init(): raise OSError"))
    assert booth.status() == Status("none", ("none",), True, ("no_natural", "no_voice"), errors={"no_voice": "OSError"})
    assert isinstance(booth.say("Night falls."), Unspoken)


def test_choosing_no_voice_is_no_problem_and_can_be_undone(open_booth):
    booth = open_booth(Configure("none"))
    status = booth.status()
    assert (status.voice, status.problems) == ("none", ())
    assert isinstance(booth.say("Night falls."), Unspoken)
    booth.send(Configure("system"))
    booth.status(lambda status: status.voice == "system")


def test_an_unwritable_folder_does_not_silence_the_narrator(open_booth, tmp_path):
    (tmp_path / "clips").write_text("a file in the folder's place stops even root")
    booth = open_booth(Configure("system"))
    started = booth.say("Dawn.")
    clip = booth.clip(started)
    assert find_clip(booth.listen(started.seconds + 0.2), clip) is not None
    booth.voice.close()
    assert not clip.parent.exists()


@pytest.fixture
def engine(tmp_path):
    need_system_voice()
    engine = Engine("system", tmp_path, resident=False, patience=1000, when_broken="no_voice")
    engine.start()
    wait_until(lambda: engine.poll() or engine.state == "ready")
    yield engine
    engine.stop()


def test_a_hung_render_is_killed_and_the_next_line_is_spoken(engine, planted, tmp_path, monkeypatch):
    note = tmp_path / "pid"
    hang = (
        f"import os, time\ndef init():\n print(os.getpid(), file=open({str(note)!r}, 'w'), flush=True); time.sleep(999)"
    )
    with monkeypatch.context() as patch:
        patch.setenv("PYTHONPATH", planted(pyttsx3=hang)["PYTHONPATH"])
        engine.render(Job("Night falls.", 1))
        worker = int(wait_until(lambda: note.exists() and note.read_text()))
        assert engine.poll() is None
        assert worker in living(os.getpgrp())
        patch.setattr("narrator.audio.engine.time", SimpleNamespace(monotonic=lambda: time.monotonic() + 1001))
        assert engine.poll().wav is None
    wait_until(lambda: worker not in living(os.getpgrp()))

    engine.render(Job("Night falls.", 1))
    assert wait_until(engine.poll).wav


def test_a_voice_that_keeps_crashing_is_given_up(engine, planted, monkeypatch):
    for _ in range(20):  # idling, while the worker of the last good line leaves
        time.sleep(0.05)
        engine.poll()
    monkeypatch.setenv("PYTHONPATH", planted(pyttsx3="raise SystemExit(1)")["PYTHONPATH"])
    for _ in range(MOST_FAILURES):
        assert engine.state == "ready"
        engine.render(Job("Night falls.", 1))
        wait_until(lambda: engine.poll() or not engine.job)
    assert engine.state == "failed"


def test_a_windows_voice_that_cannot_be_listed_leaves_the_default(monkeypatch):
    monkeypatch.setattr("narrator.audio.system_worker.USES_ESPEAK", False)
    chosen = []
    engine = SimpleNamespace(getProperty=lambda _: int("409;9", 16), setProperty=lambda *pair: chosen.append(pair))
    choose_voice(engine, Configure().diction)
    assert chosen == []
