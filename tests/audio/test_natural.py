"""Piper with its real model, which is downloaded once and then also served by a stand-in hub."""

import json
import os
import signal
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from unittest.mock import ANY

import numpy as np
import pytest
from filelock import FileLock

from narrator.audio.clips import clip_name
from narrator.audio.engine import LATE_LINES
from narrator.audio.fragments import fragments
from narrator.audio.messages import Configure, Named, Prepare, Say, Started, Status, Unspoken
from narrator.audio.speed_check import SpeedCheck
from narrator.locales.languages import installed
from tests.audio.booth import living, wait_until
from tests.audio.hub import Hub
from tests.support.needs import need
from tests.support.sound import RATE, find_clip, need_natural_voice, read_clip, rms

AUTO = Configure("auto")
NATURAL = Status("natural", ("natural", "system", "none"), device=True)
JOHN = AUTO.diction.model
FETCH = "import sys; from narrator.audio.model import *; download_model(sys.argv[1], print, afresh=False)"
# Linux's build takes any path.
ESPEAK_ON_WINDOWS = """
import os, sys
if "natural" in sys.orig_argv:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    from piper import espeakbridge
    initialize = espeakbridge.initialize
    espeakbridge.initialize = lambda path: initialize(path) if path.isascii() and len(path) < 230 else sys.exit(path)
"""


def fetched(name):
    need_natural_voice()
    from narrator.audio.model import cached_model

    if not cached_model(name):
        subprocess.run([sys.executable, "-c", FETCH, name], capture_output=True, check=False)
    need(cached_model(name), "the natural voice's model could not be downloaded")
    return cached_model(name)


def pitch(sound):
    """In hertz: the median over the louder half of its twentieths of a second."""
    size, shortest, longest = RATE // 20, RATE // 400, RATE // 70
    frames = sorted(sound[: len(sound) // size * size].reshape(-1, size), key=rms)
    echoes = (np.correlate(frame, frame, "full")[size - 1 :] for frame in frames[len(frames) // 2 :])
    return RATE / np.median([shortest + echo[shortest:longest].argmax() for echo in echoes])


@pytest.fixture(scope="module")
def model():
    return fetched(JOHN)


@pytest.fixture
def hub(model):
    hub = Hub(model)
    yield hub
    hub.close()


def natural_workers(booth):
    return [pid for pid, command in living(booth.voice.pid).items() if "worker natural" in command]


def test_a_model_is_fetched_only_when_the_room_turns_to_its_language(model, hub, open_booth, tmp_path):
    """John's weights, with German phonemes, stand in for Thorsten."""
    german, turkish = (installed()[code].about.diction() for code in ("de", "tr"))
    settings = tmp_path / "settings.json"
    settings.write_text(json.dumps(json.loads(model.settings.read_bytes()) | {"espeak": {"voice": "de"}}))
    hub.files = {f"{german.model}.onnx": model.weights, f"{german.model}.onnx.json": settings}
    booth = open_booth(Configure("auto", diction=turkish), env=hub.env(tmp_path / "cache"))
    assert (booth.status().voice, hub.requests) == ("system", [])
    booth.send(Configure("auto", diction=german))
    booth.status(lambda status: status.voice == "natural")
    assert {path.partition("/resolve/main/")[2] for path in hub.requests if "/resolve/" in path} == {
        f"de/de_DE/thorsten/medium/{file}" for file in hub.files
    }
    assert isinstance(booth.say(Named("Heute muss ", "Jörg", " gehen.")), Started)


def test_both_english_narrators_are_heard(model, open_booth):
    linda = installed()["en"].about.diction("Linda")
    fetched(linda.model)
    booth = open_booth(AUTO)
    assert booth.status() == NATURAL
    by_john = booth.say("Night falls.")
    booth.send(Configure("auto", diction=linda))
    booth.status(lambda status: status.voice == "natural")
    by_linda = booth.say("Night falls.")
    capture = booth.listen(by_linda.seconds + 0.2)
    assert find_clip(capture, booth.clip(by_john)) + by_john.seconds - 0.05 < find_clip(capture, booth.clip(by_linda))
    assert pitch(read_clip(booth.clip(by_linda))) > 1.3 * pitch(read_clip(booth.clip(by_john)))


def test_the_natural_voice_speaks_at_its_pace_and_survives_a_crash(model, open_booth):
    booth = open_booth(AUTO)
    assert booth.status() == NATURAL
    booth.send(Prepare(tuple(f"This long line, number {n}, is pushed aside when another is due." for n in range(50))))
    started = booth.say("Night falls on the village.")
    assert find_clip(booth.listen(started.seconds + 0.2), booth.clip(started)) is not None
    booth.send(Configure("auto", pace=0.5))
    assert booth.say("Night falls on the village.").seconds > 1.25 * started.seconds

    (worker,) = natural_workers(booth)
    assert os.getpriority(os.PRIO_PROCESS, worker) > os.getpriority(os.PRIO_PROCESS, 0) or os.nice(0) == 19
    os.kill(worker, signal.SIGKILL)
    wait_until(lambda: set(natural_workers(booth)) - {worker})
    assert isinstance(booth.say("Dawn."), Started)

    booth.send(Configure("system"))
    assert booth.status().voice == "system"
    wait_until(lambda: not natural_workers(booth))


def test_no_carrier_word_is_left_in_a_spliced_line(model, open_booth):
    """Each fragment here is one syllable, and the stand-in for a name would add two."""
    booth = open_booth(Configure("auto", aloud=False))
    for line in (Named("", "Tom", " is."), Named("If ", "Tom", " did."), Named("For ", "Tom", ".")):
        spliced = read_clip(booth.clip(booth.say(line)))
        parts = [read_clip(booth.voice.clip_path(clip_name("natural", job))) for job, _ in fragments(line, 1)]
        assert all(0.08 < len(part) / RATE < 0.85 for part in parts), [len(part) / RATE for part in parts]
        assert len(spliced) == sum(map(len, parts))
        assert np.abs(spliced[: RATE // 10]).max() > 0.005


def test_a_starved_natural_voice_gives_up_its_lines_and_then_gives_way(model, open_booth):
    booth = open_booth(AUTO)
    assert booth.status() == NATURAL
    os.kill(*natural_workers(booth), signal.SIGSTOP)
    for number in range(LATE_LINES):
        booth.send(Say(number, "Night falls.", patience=0.05))
        assert booth.next(Started | Unspoken | Status) == Unspoken(number)
    assert booth.status() == Status("system", ("system", "none"), True, ("too_slow",))
    started = booth.say("Night falls.")
    assert find_clip(booth.listen(started.seconds + 0.2), booth.clip(started)) is not None


def test_the_party_starts_during_the_download_and_later_starts_are_offline(hub, open_booth, tmp_path):
    hub.flowing.clear()
    booth = open_booth(AUTO, env=hub.env(tmp_path / "hub"))
    first = booth.status()
    assert first.voice == "system"
    assert first.downloaded is not None
    if not first.downloaded:
        booth.status(lambda status: 0 < status.downloaded < 1)
    by_system = booth.say("Welcome.")
    hub.flowing.set()
    assert booth.status(lambda status: status.downloaded is None) == NATURAL
    assert booth.say("Welcome.").clip != by_system.clip

    hub.requests.clear()
    assert open_booth(AUTO, env=hub.env(tmp_path / "hub")).status() == NATURAL
    assert hub.requests == []


@pytest.mark.parametrize("fault", ["refuses", "drops"])
def test_a_failed_download_leaves_the_system_voice_and_no_model(hub, open_booth, tmp_path, fault):
    setattr(hub, fault, True)
    booth = open_booth(AUTO, env=hub.env(tmp_path / "hub"))
    status = booth.status(lambda status: status.problems)
    assert status == Status("system", ("system", "none"), True, ("download_failed",), errors={"download_failed": ANY})
    assert {"refuses": "403 Forbidden", "drops": "peer closed connection"}[fault] in status.errors["download_failed"]
    assert isinstance(booth.say("Welcome."), Started)
    assert list((tmp_path / "hub").rglob("*.onnx")) == []


def test_a_download_cut_short_by_quitting_and_a_damaged_model_are_both_mended(hub, open_booth, tmp_path):
    env = hub.env(tmp_path / "hub")
    hub.flowing.clear()
    booth = open_booth(AUTO, env=env)
    booth.status(lambda status: status.downloaded)
    booth.voice.close()
    hub.flowing.set()

    booth = open_booth(AUTO, env=env)
    assert booth.status(lambda status: status.downloaded is None) == NATURAL
    booth.voice.close()
    assert list((tmp_path / "hub").rglob("*.incomplete")) == []

    (weights,) = (tmp_path / "hub").rglob("*.onnx")
    os.truncate(weights, 1_000_000)
    assert open_booth(AUTO, env=env).status(lambda status: status.downloaded is None) == NATURAL


def test_leftovers_go_wherever_the_model_ended_up_but_not_while_they_grow(hub, open_booth, tmp_path):
    """After a Xet download the model is in a store of its own, and on Windows it is in the snapshot."""
    cache, repository = tmp_path / "hub", "models--rhasspy--piper-voices"
    blobs = cache / repository / "blobs"
    blobs.mkdir(parents=True)
    for name in ("abandoned.1a2b3c4d.incomplete", "growing.1a2b3c4d.incomplete", "whole"):
        (blobs / name).touch()
    hub.refuses = True
    with FileLock(cache / ".locks" / repository / "growing.lock"):
        open_booth(AUTO, env=hub.env(cache)).status(lambda status: status.problems)
    assert {path.name for path in blobs.iterdir()} == {"growing.1a2b3c4d.incomplete", "whole"}


def test_piper_speaks_from_a_long_path_that_is_not_ascii(model, open_booth, planted, tmp_path):
    folder = tmp_path.joinpath(*["Zoë's party games" * 3] * 6)
    folder.mkdir(parents=True)
    (folder / "piper").symlink_to(Path(find_spec("piper").origin).parent)
    path = os.pathsep.join([str(folder), planted(sitecustomize=ESPEAK_ON_WINDOWS)["PYTHONPATH"]])
    assert open_booth(AUTO, env={"PYTHONPATH": path}).status() == NATURAL


@pytest.mark.parametrize("choice", ["system", "none"])
def test_piper_is_offered_but_left_alone_unless_chosen(hub, open_booth, tmp_path, choice):
    booth = open_booth(Configure(choice), env=hub.env(tmp_path / "hub"))
    assert booth.status() == Status(choice, NATURAL.voices, device=True)
    booth.say("Welcome.")
    assert natural_workers(booth) == []
    assert hub.requests == []


def test_a_machine_that_is_too_slow_says_so_and_uses_the_system_voice(model, open_booth, planted):
    booth = open_booth(AUTO, env=planted(sitecustomize="from narrator.audio import speed_check; speed_check.SLOW = 0"))
    assert booth.status() == Status("system", ("system", "none"), True, ("too_slow",))
    assert isinstance(booth.say("Welcome."), Started)


@pytest.mark.parametrize(
    ("lines", "too_slow"),
    [
        ([(9, 9)] + [(1, 1)] * 6, False),
        ([(9, 9), (1, 1), (1, 1)] * 10, False),
        ([(9, 1)] * 7, False),
        ([(1, 3)] * 7, False),
        ([(1, 1)] * 20 + [(3, 3)] * 4, True),
    ],
    ids=["one slow line", "now and then", "a busy machine", "many cores", "overheating"],
)
def test_what_counts_as_too_slow(lines, too_slow):
    speed_check = SpeedCheck()
    for elapsed, cpu in lines:
        speed_check.record(elapsed=elapsed, cpu=cpu, speech=2)
    assert speed_check.is_too_slow() == too_slow
