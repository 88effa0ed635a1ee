"""`duskfall say`."""

import shutil
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from narrator.audio.messages import NATURAL_PROBLEMS, Configure, Say, Started, Status, VoiceChoice
from narrator.audio.process import VoiceProcess
from narrator.commands import CannotStart
from narrator.commands.advice import advice, advice_on
from narrator.commands.terminal import Terminal
from narrator.failures import REINSTALL, explain
from narrator.locales.languages import installed

LONGEST_TEXT = 500
_PATIENCE = 60  # seconds of silence from the voice process
_TAIL = 0.4  # seconds, for the speaker to play the end of the line


def _next_report(process: VoiceProcess) -> object:
    watchdog = threading.Timer(_PATIENCE, process.close)
    watchdog.daemon = True
    watchdog.start()
    report = process.receive()
    watchdog.cancel()
    return report


@contextmanager
def tried_voice(
    voice: VoiceChoice, language: str, *, aloud: bool, device: str | None = None
) -> Iterator[tuple[VoiceProcess, Status]]:
    """A voice process, once it has tried its voices. Only a natural voice that was asked for by name is waited for."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        errors: list[str] = []
        process = VoiceProcess(Path(folder), sounds=False, on_error=errors.append)
        with closing(process):
            process.send(Configure(voice, aloud=aloud, diction=installed()[language].about.diction(), device=device))
            terminal = Terminal(narrates=False)
            while isinstance(status := _next_report(process), Status):
                terminal.show_download(status if voice == "natural" else None)
                if voice != "natural" or status.voice == voice or NATURAL_PROBLEMS.intersection(status.problems):
                    yield process, status
                    return
            raise CannotStart(explain("The voice process stopped.", "".join(errors), otherwise=REINSTALL))


def say(text: str, voice: VoiceChoice, language: str, out: Path | None) -> int:
    if len(text) > LONGEST_TEXT:
        raise CannotStart(f"That is too much to say: the limit is {LONGEST_TEXT} characters.")
    if voice == "none":
        raise CannotStart("With --voice none there is nothing to hear. Choose natural or system.")
    with tried_voice(voice, language, aloud=out is None) as (process, status):
        problems = {
            problem: text for problem, text in advice_on(status).items() if out is None or problem != "no_device"
        }
        if status.voice == "none" or voice not in ("auto", status.voice) or "no_device" in problems:
            raise CannotStart("\n".join(problems.values()) or advice("no_voice"))
        for problem in status.errors:  # why a lesser voice is about to speak
            print(problems[problem])
        process.send(Say(1, text))
        while isinstance(report := _next_report(process), Status):
            pass
        clip = process.clip_path(report.clip) if isinstance(report, Started) else None
        if clip is None or not isinstance(report, Started):
            raise CannotStart("The voice could not say that. Try plain words.")
        if out is None:
            print(f"Speaking with the {status.voice} voice.")
            time.sleep(report.seconds + _TAIL)
            return 0
        try:
            shutil.copyfile(clip, out)
        except OSError as error:
            raise CannotStart(f"Cannot write {out}: {error.strerror}.") from None
    print(f"Wrote {out}: {report.seconds:.1f} s in the {status.voice} voice.")
    return 0
