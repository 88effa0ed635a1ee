import json
import subprocess
from contextlib import closing, suppress
from types import SimpleNamespace

import pytest

from narrator.audio.messages import Configure, Named, Say, Started
from narrator.audio.process import VoiceProcess
from narrator.cli import main
from narrator.party.seats.bot_names import NAMES
from tests.support.server import DUSKFALL, QUIET, duskfall, eventually, free_port
from tests.support.sound import capture_env, find_clip, need_system_voice, read_capture
from tests.support.wire import Wire


def demo(*flags, **options):
    done = duskfall("demo", "--port", 0, *flags, **options)
    assert (done.returncode, done.stderr) == (0, "")
    return [line.removeprefix("» ") for line in done.stdout.splitlines() if line.startswith("» ")]


def with_its_name(line):
    return next((Named(*line.partition(name)) for name in NAMES if name in line), line)


def clips_of(lines, folder):
    with closing(VoiceProcess(folder, sounds=False)) as voice:
        voice.send(Configure("system", aloud=False))
        for number, line in enumerate(lines):
            voice.send(Say(number, with_its_name(line)))
            while not isinstance(report := voice.receive(), Started):
                assert report is not None
            yield folder / "clips" / report.clip, report.seconds


def test_the_captured_sound_of_a_demo_holds_every_line_in_order(tmp_path):
    need_system_voice()
    sound = tmp_path / "sound.raw"
    flags = ["--players", 4, "--seed", 1, "--speed", 4, "--voice", "system", "--data-dir", tmp_path]
    lines = demo(*flags, "--bind", "127.0.0.1", "--no-browser", env=capture_env(sound), timeout=400)
    assert len(lines) > 20 and any(" win" in line for line in lines)
    assert any(isinstance(with_its_name(line), Named) for line in lines)
    capture, heard = read_capture(sound), 0.0
    for line, (clip, seconds) in zip(lines, clips_of(lines, tmp_path), strict=True):
        start = find_clip(capture, clip, heard)
        assert start is not None, line
        heard = start + seconds - 0.05


@pytest.mark.parametrize(
    ("rules", "mode"),
    [
        ("village", "phones"),
        ("village", "one-phone"),
        ("oracle", "phones"),
        ("oracle", "one-phone"),
        ("oracle", "table"),
    ],
)
def test_bots_play_each_way_to_the_end(rules, mode):
    lines = demo(
        *QUIET, "--voice", "none", "--players", 5, "--seed", 2, "--speed", 100, "--rules", rules, "--mode", mode
    )
    assert sum(line.startswith(("The village wins!", "The vampires win!")) for line in lines) == 1


def test_in_a_mixed_demo_some_bots_share_a_phone_and_still_vote_and_talk():
    server = SimpleNamespace(port=free_port())

    def tune_in():
        with suppress(ConnectionRefusedError):
            return Wire(server, "tv", page="tv")

    flags = f"--mode mixed --port {server.port} --voice none --players 5 --seed 2 --speed 30".split()
    with subprocess.Popen([*DUSKFALL, "demo", *QUIET, *flags], stdout=subprocess.DEVNULL) as process:
        try:
            tv = eventually(tune_in)
            assert process.wait(120) == 0
        finally:
            process.kill()
    rooms = [frame["room"] for frame in tv.frames]
    [phone] = [{player["name"], player["shares"]} for player in rooms[-1]["players"] if player["shares"]]
    ballots = [group for room in rooms if room["tally"] for group in room["tally"]["groups"]]
    assert phone & {name for group in ballots for name in group["voters"]}
    assert phone & {said["name"] for room in rooms if room["talk"] for said in room["talk"]["said"]}
    assert rooms[-1]["finale"]["side"]


def test_the_table_needs_the_oracle_rules(capsys):
    assert main(["demo", "--mode", "table"]) == 1
    assert "--rules oracle" in capsys.readouterr().err


@pytest.mark.parametrize("rules", ["village", " Oracle"])
def test_simulate_prints_the_win_rates_of_the_records_that_it_writes(tmp_path, capsys, rules):
    flags = ["simulate", "--players", "12", "--games", "20", "--seed", "1", "--rules", rules]
    main([*flags, "--records", str(tmp_path)])
    rates = capsys.readouterr().out
    main(flags)
    assert capsys.readouterr().out == rates
    assert main(["replay", "--json", *map(str, tmp_path.iterdir())]) == 0
    sides = [json.loads(line)["side"] for line in capsys.readouterr().out.splitlines()]
    assert len(sides) == 20
    assert f"{sides.count('vampires') / 20:.1%}" == rates.splitlines()[2].split()[1]


@pytest.mark.parametrize(
    "flags", ["demo --players 3", "demo --speed nan", "simulate --games 0", "--bots 25", "--port x"]
)
def test_a_bad_flag_names_its_limits(flags, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(flags.split())
    assert "is not a" in capsys.readouterr().err
