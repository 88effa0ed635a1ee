"""Fetches and loads the natural voice, then renders lines for as long as it is wanted."""

import ctypes
import platform
import queue
import time
from collections.abc import Callable

from narrator.audio.jobs import Answer, Downloading, Job, Rendered, Unusable
from narrator.audio.model import cached_model, download_model, remove_leftovers
from narrator.audio.natural import DamagedModelError, NaturalVoice, StopSwitch
from narrator.audio.speed_check import SpeedCheck
from narrator.failures import harmless, root_cause
from narrator.locales.language import Diction
from narrator.pipes import connect_to_parent

IDLE = 1.0  # seconds with nothing to render


def load(name: str, answer: Callable[[Answer], None]) -> NaturalVoice | Unusable:
    remove_leftovers()
    cached = cached_model(name)
    if cached:
        try:
            return NaturalVoice(cached)
        except DamagedModelError:
            pass
    answer(Downloading(0.0))
    try:
        model = download_model(name, lambda share: answer(Downloading(share)), afresh=cached is not None)
    except Exception as error:  # the network, the disk and the hub each have many of their own
        cause = root_cause(error)
        return Unusable("download_failed", harmless(f"{type(cause).__name__}: {cause}"))
    answer(Downloading(1.0))
    return NaturalVoice(model)


def timed_render(voice: NaturalVoice, job: Job, switch: StopSwitch, speed_check: SpeedCheck) -> bytes | None:
    elapsed, cpu = time.perf_counter(), time.process_time()
    wav, speech = voice.render(job, switch)
    elapsed, cpu = time.perf_counter() - elapsed, time.process_time() - cpu
    if wav:
        speed_check.record(elapsed=elapsed, cpu=cpu, speech=speech)
    return wav


def release_memory() -> None:
    """glibc keeps what loading and rendering have freed, which is 100 MB that a Pi can use."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)


def serve(diction: Diction) -> None:
    jobs: queue.SimpleQueue[tuple[Job, StopSwitch]] = queue.SimpleQueue()
    latest = StopSwitch()

    def accept(job: Job) -> None:
        nonlocal latest
        latest.terminate = True
        latest = StopSwitch()
        jobs.put((job, latest))

    answer = connect_to_parent(Job, accept)
    voice = load(diction.model, answer) if diction.model else Unusable("no_model")
    if isinstance(voice, Unusable):
        answer(voice)
        return
    speed_check = SpeedCheck()
    while not speed_check.is_too_slow():
        try:
            job, switch = jobs.get(timeout=IDLE)
        except queue.Empty:
            release_memory()  # not between lines, as taking it back is slow
            job, switch = jobs.get()
        try:
            wav = timed_render(voice, job, switch, speed_check)
        except Exception:
            if switch.terminate:
                continue
            raise
        if job.text == diction.test_line and wav and not speed_check.has_kept_up():
            jobs.put((job, switch))  # again, until it has kept up once or is found too slow
        else:
            answer(Rendered(job, wav))
    answer(Unusable("too_slow"))
