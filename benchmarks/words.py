"""Word errors, names included, that whisper-base makes on the mixer's output, or on the script's lines alone.

    python -m benchmarks.words                      # plays and records a game of 8
    python -m benchmarks.words --recording FOLDER   # one that benchmarks.first_sound kept
    python -m benchmarks.words --script natural     # every line once, with no music; or `system`

What is misheard is printed, so that it can be reworded.
"""

import argparse
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from pathlib import Path
from random import Random

from fluent.syntax import ast, parse

from benchmarks.listener import GAP, Listener, spoken
from benchmarks.recording import RATE, Sound, lines_heard, record
from narrator.audio.messages import Line, Named
from narrator.locales.catalogue import Catalogue
from narrator.party.seats.bot_names import NAMES
from narrator.rules.roles import Role

PLAYERS = 8
STRETCH = 20  # seconds of speech heard at once
TITLE = "night_owl"

Said = tuple[str, Sound]


def script(sample: int | None) -> list[Line]:
    words, chance = Catalogue(), Random(1)
    keys = [entry.id.name for entry in parse(words.source("voice")).body if isinstance(entry, ast.Message)]
    lines: list[Line] = []
    for key in keys:
        for variant in words.attributes(key):
            name, *others = chance.sample(NAMES, 3)
            details = {"role": chance.choice([*Role]), "number": chance.randint(2, 6), "title": TITLE}
            text = words.text(key, variant, name=name, names=tuple(others), rules="village", mode="phones", **details)
            lines.append(Named(*text.partition(name)) if name in text else text)
    return chance.sample(lines, sample or len(lines))


def stretches(lines: Iterable[Said]) -> Iterator[list[Said]]:
    stretch: list[Said] = []
    for line in lines:
        if stretch and sum(len(sound) / RATE + GAP for _, sound in [*stretch, line]) > STRETCH:
            yield stretch
            stretch = []
        stretch.append(line)
    yield stretch


def edit_distance(said: list[str], heard: list[str]) -> int:
    costs = list(range(len(heard) + 1))
    for word in said:
        above, costs = costs, [costs[0] + 1]
        for place, other in enumerate(heard):
            costs.append(min(above[place] + (word != other), above[place + 1] + 1, costs[-1] + 1))
    return costs[-1]


def measure(lines: Iterable[Said]) -> None:
    listener, errors, words = Listener(), 0, 0
    for stretch in stretches(lines):
        said = listener.words(" ".join(text for text, _ in stretch))
        heard = listener.words(listener.transcribe(sound for _, sound in stretch))
        errors, words = errors + edit_distance(said, heard), words + len(said)
        for change, start, end, first, last in SequenceMatcher(a=said, b=heard, autojunk=False).get_opcodes():
            if change != "equal":
                wrong = f"[{' '.join(said[start:end])} -> {' '.join(heard[first:last])}]"
                print(" ", *said[max(start - 3, 0) : start], wrong, *said[end : end + 3], flush=True)
    print(f"{errors / words:.1%} word errors ({errors} in {words} words)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--recording", type=Path)
    parser.add_argument("--script", choices=("natural", "system"))
    parser.add_argument("--sample", type=int, help="so many lines of the script, not all")
    options = parser.parse_args()
    if options.script:
        lines = script(options.sample)
        measure(zip(map(str, lines), spoken(options.script, lines), strict=True))
        return
    with tempfile.TemporaryDirectory() as scratch:
        if not options.recording:
            record(Path(scratch), PLAYERS)
        game = list(lines_heard(options.recording or Path(scratch)))
    print("Lines by voice:", dict(Counter(heard.line.clip and heard.line.voice for heard in game)))
    measure((heard.line.text, heard.sound) for heard in game if heard.line.clip)


if __name__ == "__main__":
    main()
