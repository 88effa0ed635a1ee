"""whisper-base as the guest who has to understand, and clips for it to hear. Needs the `words` extra."""

import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from pathlib import Path

import numpy as np
import torch
from scipy.signal import resample_poly  # type: ignore[import-untyped]
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from benchmarks.recording import RATE, Sound
from narrator.audio.messages import Configure, Line, Say, Started, Status, Voice
from narrator.audio.process import VoiceProcess
from tests.support.sound import read_clip

MODEL = "openai/whisper-base"
MODEL_RATE = 16000
GAP = 0.4  # seconds between lines that are heard together


class Listener:
    def __init__(self) -> None:
        torch.set_num_threads(1)
        self._processor = WhisperProcessor.from_pretrained(MODEL)
        self._model = WhisperForConditionalGeneration.from_pretrained(MODEL)

    def transcribe(self, sounds: Iterable[Sound]) -> str:
        """Several lines at once, up to 30 s, which takes it no longer than one."""
        gap = np.zeros(int(GAP * RATE))
        sound = resample_poly(np.concatenate([part for each in sounds for part in (each, gap)]), MODEL_RATE, RATE)
        features = self._processor(sound, sampling_rate=MODEL_RATE, return_tensors="pt").input_features
        tokens = self._model.generate(features, language="en", task="transcribe", max_length=160)
        return str(self._processor.batch_decode(tokens, skip_special_tokens=True)[0]).strip()

    def words(self, text: str) -> list[str]:
        """Whisper's own normaliser evens out case, punctuation, numbers and British spelling."""
        return str(self._processor.tokenizer.normalize(text)).split()


def spoken(voice: Voice, lines: Sequence[Line]) -> Iterator[Sound]:
    """The clips that a party would hear, from the real voice process."""
    with tempfile.TemporaryDirectory() as folder, closing(VoiceProcess(Path(folder), sounds=False)) as process:
        process.send(Configure(voice, aloud=False))
        while isinstance(status := process.receive(), Status) and status.downloaded is not None:
            pass
        if not isinstance(status, Status) or status.voice != voice:
            raise SystemExit(f"The {voice} voice is not available: {status}")
        for number, line in enumerate(lines):
            process.send(Say(number, line))
            started = process.receive()
            if not isinstance(started, Started):
                raise SystemExit(f"The {voice} voice did not say {line}: {started}")
            yield read_clip(process.clip_path(started.clip))
