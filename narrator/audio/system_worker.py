"""Renders one line with pyttsx3 and is then killed: its engines do not reliably speak a second."""

import os
import queue
import subprocess
import sys
import wave
from array import array
from pathlib import Path
from typing import Any

import pyttsx3

from narrator.audio.jobs import Job, Rendered, Unusable
from narrator.audio.mastering import master
from narrator.locales.language import ENGLISH, Diction
from narrator.pipes import connect_to_parent

WORDS_A_MINUTE = 150
USES_ESPEAK = sys.platform not in ("darwin", "win32")


class NoSuchVoiceError(Exception):
    pass


def choose_voice(engine: Any, diction: Diction) -> None:
    """An engine that lacks the voice goes on silently with its default, which will do only for English."""
    is_english = diction.language == ENGLISH.name
    if USES_ESPEAK and is_english:
        engine.setProperty("voice", diction.espeak)
    elif voices := _voices_for(engine, diction):
        engine.setProperty("voice", voices[0])
    elif not is_english:
        raise NoSuchVoiceError


def _voices_for(engine: Any, diction: Diction) -> list[str]:
    """Their ids, the best first."""
    try:
        voices = engine.getProperty("voices")
    except ValueError:  # Windows cannot list any voice if one has two languages
        return []
    if USES_ESPEAK:
        return [diction.espeak for voice in voices if voice.id.lower() == diction.espeak.lower()]
    locales = [(voice, str(tag).replace("_", "-")) for voice in voices for tag in voice.languages[:1]]
    able = [voice for voice, locale in locales if locale.partition("-")[0] == diction.language]
    favourites = [voice for name in diction.favourites for voice in able if name in voice.name.lower()]
    regional = [voice for voice, locale in locales if locale == diction.locale]
    return [voice.id for voice in favourites + regional + able]


def speak_to_file(job: Job, path: Path, diction: Diction) -> None:
    engine = pyttsx3.init()
    choose_voice(engine, diction)
    engine.setProperty("rate", round(WORDS_A_MINUTE * job.pace))
    # These voices do not say where a word ends, so a fragment is said alone. A comma keeps its pitch from falling.
    engine.save_to_file(job.text.rstrip(",") + "," if job.after else job.text, str(path))
    if USES_ESPEAK:
        # `runAndWait` would cancel espeak's queue, often losing the rate or the line. This loop ends with the line.
        engine.startLoop()
    else:
        engine.runAndWait()


def read_speech(path: Path) -> bytes | None:
    if sys.platform == "darwin":  # it writes AIFF, which Python no longer reads
        aiff = path.rename(path.with_suffix(".aiff"))
        subprocess.run(["afconvert", "-f", "WAVE", "-d", "LEI16@22050", str(aiff), str(path)], check=True)
        aiff.unlink()
    with wave.open(str(path)) as wav:
        samples = array("h", wav.readframes(wav.getnframes()))
        return master(samples[:: wav.getnchannels()], wav.getframerate())


def serve(scratch: Path, diction: Diction) -> None:
    jobs: queue.SimpleQueue[Job] = queue.SimpleQueue()
    answer = connect_to_parent(Job, jobs.put)
    job = jobs.get()
    path = scratch / f"raw-{os.getpid()}.wav"
    scratch.mkdir(parents=True, exist_ok=True)
    try:
        speak_to_file(job, path, diction)
        wav = read_speech(path)
    except NoSuchVoiceError:
        answer(Unusable("no_language"))
        return
    finally:
        path.unlink(missing_ok=True)
    answer(Rendered(job, wav))
