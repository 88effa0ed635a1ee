"""A whole demo in each language, in the system voice over the music, and which language whisper-small takes it for.

    python -m benchmarks.languages                     # all of them, side by side
    python -m benchmarks.languages de tr --keep DIR    # keeps each one's sound and transcript, and reuses any there

Needs the `words` extra.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import torch
from scipy.signal import resample_poly  # type: ignore[import-untyped]
from transformers import WhisperFeatureExtractor, WhisperForConditionalGeneration

from benchmarks.listener import MODEL_RATE
from benchmarks.recording import RATE, Sound
from benchmarks.subject import LINES, SOUND, logged_lines
from narrator.locales.languages import installed
from tests.support.sound import capture_env, read_capture

MODEL = "openai/whisper-small"
PLAYERS, SPEED = 5, 4  # the speed shortens the timers, not the speech
WINDOWS = 3
WINDOW = 30  # seconds, which is what the model hears at once
TRANSCRIPT = "transcript.txt"


class LanguageDetector:
    def __init__(self) -> None:
        torch.set_num_threads(1)
        self._features = WhisperFeatureExtractor.from_pretrained(MODEL)
        self._model = WhisperForConditionalGeneration.from_pretrained(MODEL)

    def identify(self, sound: Sound) -> tuple[str, float]:
        """The likeliest of all the languages that it knows, and how likely. That is the first token it would write."""
        heard = self._features(resample_poly(sound, MODEL_RATE, RATE), sampling_rate=MODEL_RATE, return_tensors="pt")
        config = self._model.generation_config
        with torch.no_grad():
            start = torch.tensor([[config.decoder_start_token_id]])
            logits = self._model(heard.input_features, decoder_input_ids=start).logits[0, 0]
        chances = logits[[*config.lang_to_id.values()]].softmax(0).tolist()
        chance, token = max(zip(chances, config.lang_to_id, strict=True))
        return token.strip("<|>"), chance


def play(folder: Path) -> None:
    """The folder is named after its language."""
    if (folder / TRANSCRIPT).exists():
        return
    folder.mkdir(parents=True, exist_ok=True)
    (folder / LINES).unlink(missing_ok=True)
    options = {"language": folder.name, "voice": "system", "no_sounds": False, "speed": SPEED, "seed": 1}
    options |= {"demo": PLAYERS, "log_lines": True}
    command = [sys.executable, "-m", "benchmarks.subject", str(folder), "0", json.dumps(options)]
    subprocess.run(command, env=os.environ | capture_env(folder / SOUND), stdout=subprocess.DEVNULL, check=True)
    (folder / TRANSCRIPT).write_text("".join(f"{line.text}\n" for line in logged_lines(folder)), encoding="utf-8")


def windows(mix: Sound) -> Iterator[Sound]:
    """Spread evenly from the first second to the last, whatever they hold."""
    for start in np.linspace(0, len(mix) - WINDOW * RATE, WINDOWS, dtype=int):
        yield mix[start : start + WINDOW * RATE]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("languages", nargs="*", default=[*installed()], metavar="LANGUAGE")
    parser.add_argument("--keep", type=Path, metavar="DIR")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folders = [(options.keep or Path(scratch)) / language for language in options.languages]
        with ThreadPoolExecutor(len(folders)) as pool:
            list(pool.map(play, folders))
        detector, mistakes = LanguageDetector(), 0
        for folder in folders:
            lines, mix = logged_lines(folder), read_capture(folder / SOUND)
            verdicts = [detector.identify(sound) for sound in windows(mix)]
            mistakes += sum(language != folder.name for language, _ in verdicts)
            spoken = f"{sum(bool(line.clip) for line in lines)} of {len(lines)} lines spoken in {len(mix) / RATE:.0f} s"
            heard = ", ".join(f"{language} {chance:.1%}" for language, chance in verdicts)
            print(f"{folder.name}: {spoken}; heard as {heard}", flush=True)
    return int(mistakes > 0)


if __name__ == "__main__":
    sys.exit(main())
