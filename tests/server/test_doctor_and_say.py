import shutil
import socket
import sqlite3
import wave
from contextlib import closing
from types import SimpleNamespace

import pytest

from narrator.cli import main
from narrator.commands import doctor
from narrator.commands.advice import advice
from narrator.commands.data_folder import only_copy
from narrator.storage.database import FILE_NAME
from tests.server.staging import planted
from tests.support.sound import capture_env, need_natural_voice, need_system_voice, no_device_env

WELL = ["--bind", "127.0.0.1", "--port", "0", "--address", "192.168.1.20", "--voice", "system"]


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    def run(*arguments, env=()):
        for name, value in (capture_env(tmp_path / "speakers.raw") | dict(env)).items():
            monkeypatch.setenv(name, value)
        status = main([*map(str, arguments)])
        return status, "".join(capsys.readouterr())

    monkeypatch.delenv("DUSKFALL_SMS_URL", raising=False)
    return run


@pytest.fixture
def failure(run, tmp_path, monkeypatch):
    """The one thing that the doctor finds wrong, leaving the slow sound check out."""
    monkeypatch.setattr(doctor, "_sound", lambda *_: ())

    def failure(*arguments, env=()):
        status, output = run("doctor", *WELL, "--data-dir", tmp_path, *arguments, env=env)
        [line] = [line for line in output.splitlines() if line.startswith("FAIL")]
        assert status == 1
        return line

    return failure


def test_the_doctor_passes_a_machine_that_is_well(run, tmp_path):
    need_system_voice()
    status, output = run("doctor", *WELL, "--data-dir", tmp_path)
    assert status == 0, output
    passed = [line[5:18].strip() for line in output.splitlines() if line.startswith("ok")]
    assert passed == ["Address", "Port", "Data folder", "Voice", "Sound device", "SMS"]
    assert "set DUSKFALL_SMS_URL" in output


@pytest.mark.parametrize("address", ["127.0.0.1", "localhost", "169.254.1.1"])
def test_an_address_that_no_phone_can_reach(failure, address):
    assert "Join the party's Wi-Fi" in failure("--address", address)


def test_a_busy_port(failure):
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        assert "choose another --port" in failure("--port", squatter.getsockname()[1])


def test_a_folder_in_use(failure, tmp_path):
    with only_copy(tmp_path):
        assert "Stop it, or choose another --data-dir" in failure()


def test_a_folder_that_cannot_be_written(failure, tmp_path):
    (tmp_path / "file").touch()
    assert "Cannot write to" in failure("--data-dir", tmp_path / "file")


def test_a_full_disk(failure, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
    assert "Free some space" in failure()


def test_a_damaged_database_which_the_doctor_leaves_alone(failure, tmp_path):
    (tmp_path / FILE_NAME).write_text("garbage" * 100)
    assert "restore a backup" in failure()
    assert (tmp_path / FILE_NAME).read_text() == "garbage" * 100


def test_a_newer_database(failure, tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.execute("PRAGMA user_version = 99")
    assert "Upgrade" in failure()


def test_an_sms_setting_that_cannot_work(failure):
    line = failure(env={"DUSKFALL_SMS_URL": "json://user:hunter2@127.0.0.1/"})
    assert "DUSKFALL_SMS_URL" in line
    assert "hunter2" not in line


def test_no_voice_and_no_device(run, tmp_path):
    broken = planted(tmp_path, pyttsx3="raise ImportError") | no_device_env()
    for command in (["doctor", *WELL, "--data-dir", tmp_path], ["say", "hello", "--voice", "system"]):
        status, output = run(*command, env=broken)
        assert status == 1
        assert advice("no_voice", "ImportError") in output
        assert advice("no_device") in output


def test_a_natural_voice_that_cannot_load_is_not_called_missing(run, tmp_path):
    need_natural_voice()
    need_system_voice()
    error = "DLL load failed while importing onnxruntime_pybind11_state"
    broken = planted(tmp_path, onnxruntime=f"raise ImportError({error!r})")
    for command, expected in (
        (["doctor", *WELL, "--data-dir", tmp_path, "--voice", "natural"], 0),
        (["say", "hello", "--voice", "natural"], 1),
        (["say", "hello", "--out", tmp_path / "a.wav"], 0),
    ):
        status, output = run(*command, env=broken)
        assert status == expected
        assert f"ImportError: {error}" in output
        assert "Visual C++ runtime" in output
        assert "not installed" not in output


def test_a_voice_process_that_cannot_start_says_why(run, tmp_path):
    broken = planted(tmp_path, pygame="raise ImportError('libSDL2 is missing')")
    for command in (["doctor", *WELL, "--data-dir", tmp_path], ["say", "hello"]):
        status, output = run(*command, env=broken)
        assert status == 1
        assert output.count("ImportError: libSDL2 is missing") == 1
        assert "Install Duskfall again" in output


def test_say_plays_through_the_speakers(run, tmp_path):
    need_system_voice()
    assert run("say", "Hello", "--voice", "system")[0] == 0
    assert any((tmp_path / "speakers.raw").read_bytes())


def test_say_writes_a_file_even_with_no_device(run, tmp_path):
    need_system_voice()
    assert run("say", "Night", "falls", "--voice", "system", "--out", tmp_path / "a.wav", env=no_device_env())[0] == 0
    with wave.open(str(tmp_path / "a.wav")) as clip:
        assert clip.getnframes() > 0.3 * clip.getframerate()
    status, output = run("say", "Hi", "--voice", "system", "--out", tmp_path / "missing" / "a.wav")
    assert (status, output.count("\n")) == (1, 1)
    assert "Cannot write" in output


@pytest.mark.parametrize(("arguments", "why"), [(["x" * 501], "limit is 500"), (["hi", "--voice", "none"], "nothing")])
def test_say_explains_what_it_will_not_do(run, arguments, why):
    status, output = run("say", *arguments)
    assert status == 1
    assert why in output
