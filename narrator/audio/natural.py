"""Piper, set up to share a small machine."""

import json
import os
import textwrap
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import onnx
import onnxruntime  # type: ignore[import-untyped]
from google.protobuf.message import DecodeError  # type: ignore[import-untyped]
from piper import PiperConfig, PiperVoice, SynthesisConfig
from piper.patch_voice_with_alignment import add_alignment_output
from piper.phonemize_espeak import ESPEAK_DATA_DIR

from narrator.audio.alignment import Samples, word_gaps
from narrator.audio.jobs import Job
from narrator.audio.mastering import master
from narrator.audio.model import Model

SENTENCE_GAP = 0.3  # seconds; Piper leaves none
LONGEST_CHUNK = 120  # characters rendered at once; a sentence of 400 would take 800 MB
LENGTH_SCALE = 1.05  # a little slower than the model's own pace
NOISE, RHYTHM_NOISE = 0.4, 0.5  # below Piper's defaults: a drier reading, with fewer slurred words


class DamagedModelError(Exception):
    pass


class Take(NamedTuple):
    wav: bytes | None
    seconds: float  # of all that was rendered, with the words that were cut away


class StopSwitch(onnxruntime.RunOptions):  # type: ignore[misc]
    """Setting `terminate`, from any thread, stops the render that was given this."""


class Session(onnxruntime.InferenceSession):  # type: ignore[misc]
    """Piper passes no options to `run`, and they are the only way to stop it midway."""

    run_options: Any = None

    def __init__(self, weights: Path, options: Any) -> None:
        super().__init__(_with_phoneme_lengths(weights), options, providers=["CPUExecutionProvider"])
        self._model_bytes = None  # 64 MB, kept only for a change of provider

    def run(self, outputs: Any, inputs: Any, run_options: Any = None) -> Any:
        return super().run(outputs, inputs, self.run_options)


class NaturalVoice:
    """Takes over the working directory, so it needs a process of its own."""

    def __init__(self, model: Model) -> None:
        options = onnxruntime.SessionOptions()
        # The arena and the patterns keep the memory of the longest line, and of each new length, for good.
        options.enable_cpu_mem_arena = False
        options.enable_mem_pattern = False
        options.intra_op_num_threads = _spare_cores()
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        try:
            config = PiperConfig.from_dict(json.loads(model.settings.read_bytes()))
            self._session = Session(model.weights, options)
        except (ValueError, DecodeError) as error:
            raise DamagedModelError from error
        # On Windows, eSpeak cannot open a path that is long or not ASCII. A relative one is neither.
        os.chdir(ESPEAK_DATA_DIR.parent)
        self._piper = PiperVoice(self._session, config, espeak_data_dir=Path(ESPEAK_DATA_DIR.name))

    def render(self, job: Job, switch: StopSwitch) -> Take:
        """Raises if `switch` stops it."""
        self._session.run_options = switch
        rate = self._piper.config.sample_rate
        *chunks, last_chunk = textwrap.wrap(job.text, LONGEST_CHUNK)
        sentences = [each for chunk in (*chunks, last_chunk + job.after) for each in self._piper.phonemize(chunk)]
        if not sentences:
            return Take(None, 0.0)
        before, after = self._words(job.before), self._words(job.after.lstrip(","))
        sentences[0] = [*"".join(f"{word} " for word in before), *sentences[0]]

        pause = np.zeros(int(SENTENCE_GAP / job.pace * rate), np.float32)
        sound, gaps = pause, []
        for sentence in sentences:
            spoken, its_gaps = self._speak(sentence, job.pace)
            gaps += [len(sound) + gap for gap in its_gaps]
            sound = np.concatenate([sound, spoken, pause])
        keep = slice(gaps[len(before) - 1] if before else None, gaps[-len(after)] if after else None)
        return Take(master(sound.tolist(), rate, keep), (len(sound) - 2 * len(pause)) / rate)

    def _words(self, text: str) -> list[str]:
        """In phonemes, where eSpeak runs some short words together."""
        return [word for sentence in self._piper.phonemize(text) for word in "".join(sentence).split()]

    def _speak(self, phonemes: list[str], pace: float) -> tuple[Samples, list[int]]:
        """One sentence at full scale, and where its words part."""
        config, ids = self._piper.config, self._piper.phonemes_to_ids(phonemes)
        style = SynthesisConfig(length_scale=LENGTH_SCALE / pace, noise_scale=NOISE, noise_w_scale=RHYTHM_NOISE)
        sound, lengths = self._piper.phoneme_ids_to_audio(ids, style, include_alignments=True)
        assert lengths is not None
        gaps = word_gaps(sound, config.sample_rate, ids, lengths, space=config.phoneme_id_map[" "][0])
        if phonemes[-1:] == [" "]:  # as there is after a comma, even with no word to follow
            gaps.pop()
        return sound / (np.abs(sound).max() or 1), gaps


def _with_phoneme_lengths(weights: Path) -> bytes:
    """The published model works out how long each phoneme lasts, but has no output for that."""
    model = onnx.load(weights)
    add_alignment_output(model)
    return bytes(model.SerializeToString())


def _spare_cores() -> int:
    """Leave one for the server and the TV; more than three gain little."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(max(cores - 1, 1), 3)
