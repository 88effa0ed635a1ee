"""Choosing a variant of a beat's line, and putting it into words."""

from functools import lru_cache
from random import Random

from msgspec import Struct

from narrator.locales.catalogue import Catalogue
from narrator.rules.rule_sets import Rules
from narrator.story.beat import Beat
from narrator.story.epitaph import inscription


class Draw(Struct, frozen=True):
    """Which variant of a line to use, in any language, however many that has."""

    rules: Rules
    seed: int
    count: int


class Deck(Struct):
    """Each line's variants in an order fixed beforehand, so that the voice can prepare them and none repeats early."""

    seed: int = 0
    used: dict[str, int] = {}

    def draw(self, key: str, rules: Rules) -> Draw:
        count = self.used.get(key, 0)
        self.used[key] = count + 1
        return Draw(rules, self.seed, count)

    def copy(self) -> "Deck":
        return Deck(self.seed, dict(self.used))


@lru_cache(maxsize=512)
def _variants(words: Catalogue, key: str, rules: Rules, seed: int) -> tuple[str, list[str]]:
    """A rule set may have lines of its own for a key."""
    key = f"{rules}.{key}" if words.has(f"say.{rules}.{key}") else key
    variants = words.attributes(f"say.{key}")
    return f"say.{key}", Random(f"{seed} {key}").sample(variants, len(variants))


def worded(words: Catalogue, draw: Draw, beat: Beat, name: str | None) -> str:
    """`name` is the beat's own for a caption, and the spoken one for the voice."""
    key, variants = _variants(words, beat.key, draw.rules, draw.seed)
    variant = variants[draw.count % len(variants)]
    about = {"name": name, "names": beat.names, "role": beat.role, "number": beat.number, "title": beat.title}
    about["epitaph"] = inscription(words, beat.epitaph)
    return words.text(key, variant, **about, rules=draw.rules, mode=beat.mode or "")


def reading_seconds(text: str) -> float:
    """How long a caption stays up when there is no voice."""
    return 1.2 + 0.055 * len(text)
