"""What a bundle must do. Each check prints what it saw, or ends the run."""

import re
import socket

from narrator.frozen.log import FILE_NAME as LOG
from scripts.bundling import LICENCES
from scripts.bundling.licences import MODEL_CARD, missing_from
from scripts.check_bundle.machine import PATIENCE, Machine, require
from scripts.check_bundle.setup_sheet import SetupSheet, sms_gateway
from scripts.check_install import check_assets

_DEMO = "demo --players 4 --seed 1 --speed 30 --bind 127.0.0.1 --port 0 --no-browser"


def check_licences(machine: Machine, *, needs_model_card: bool) -> None:
    file = machine.copy / LICENCES
    missing = [name for name in missing_from(file) if needs_model_card or name != MODEL_CARD]
    require(not missing, f"it has no licence text for: {', '.join(missing)}. See docs/install.md.")
    licences = file.read_text(encoding="utf-8")
    for words in ("piper-tts", "GNU GENERAL PUBLIC", "PYTHON SOFTWARE FOUNDATION", "SIL OPEN FONT", "SDL_mixer"):
        require(words in licences, f"its licences lack {words}")
    print(f"Every part has its licence{'' if needs_model_card else ', leaving the voice model aside'}.", flush=True)


def check_party(machine: Machine) -> None:
    data = machine.home / "party"
    with machine.double_click(data, "--port", "0") as party:
        tv_page = machine.next_visit()["url"]
        url, _, key = tv_page.partition("tv#key=")
        print(f"A double-click opened the TV page. It served {check_assets(url)} assets.", flush=True)
        sheet = SetupSheet(url, key)
        _check_setup(sheet)

        with socket.create_server(("127.0.0.1", 0)) as free:
            next_port = free.getsockname()[1]
        sheet.change("port", port=str(next_port))
        with machine.double_click(data) as second:
            require(machine.next_visit()["url"] == tv_page and second.wait(PATIENCE) == 0, "no second TV page")
        print("With another port saved, a second double-click opened the same page.", flush=True)

        sheet.change("quit")
        require(party.wait(PATIENCE) == 0, "Quit ended with an error")
    with machine.double_click(data) as party:
        url = f"http://127.0.0.1:{next_port}/"
        require(machine.next_visit()["url"] == f"{url}tv#key={key}", "the saved port was not used")
        SetupSheet(url, key).change("quit")
        party.wait(PATIENCE)
    print("Quit stopped it, and it started again on the saved port.", flush=True)


def _check_setup(sheet: SetupSheet) -> None:
    with sms_gateway() as (gateway, numbers):
        sheet.change("gateway", account={"provider": "other", "url": gateway})
        sheet.change("test_text", number="0044 (0)7700-900123")
        require(numbers == ["+447700900123"], f"the test message went to {numbers}")
    sheet.request("GET", "setup/checks")
    sheet.request("PUT", "setup/backup", sheet.request("GET", "setup/backup"))
    print("Set-up sent a test message, ran its checks, and saved and restored a backup.", flush=True)


def check_failed_start(machine: Machine) -> None:
    data = machine.home / "blocked"
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with machine.double_click(data, "--port", str(port)) as blocked:
            reason = f"Port {port} is busy"
            require(reason in machine.next_visit()["page"] and blocked.wait(PATIENCE) == 1, "no reason on the page")
    require(reason in (data / LOG).read_text(encoding="utf-8"), "no reason in the log")
    print("A failed start showed its reason, and logged it.", flush=True)


def check_speech(machine: Machine, voice: str) -> None:
    """Apart from the demo, this tells a voice that is broken from a machine that is too busy for it."""
    clip = machine.home / f"{voice}.wav"
    said = machine.run("say", "Good evening", "--voice", voice, "--out", str(clip))
    require(said.returncode == 0 and clip.is_file(), f"the {voice} voice said nothing:\n{said.stderr}")
    print(f"The {voice} voice spoke.", flush=True)


def check_demo(machine: Machine, voice: str) -> None:
    data = machine.home / voice
    demo = machine.run(*_DEMO.split(), "--voice", voice, "--data-dir", str(data))
    printed = demo.stdout + demo.stderr
    lines, clips = printed.count("»"), len(list(data.glob("clips/*.wav")))
    require(demo.returncode == 0 and lines, f"the demo ended with {demo.returncode}:\n{printed}")
    require(re.findall(r"The (\w+) voice is narrating", printed) == [voice], f"not the {voice} voice:\n{printed}")
    require(clips >= lines and any(machine.sound.read_bytes()), f"{clips} clips for {lines} lines")
    print(f"Bots played a game of {lines} lines in the {voice} voice.", flush=True)
