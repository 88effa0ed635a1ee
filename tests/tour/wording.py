"""A language's own words for the tour: its labels for the English ones, and its longest texts for the made-up ones."""

import json
import re
from collections import defaultdict
from functools import cache

from fluent.syntax import ast, parse

from narrator.locales.languages import installed
from narrator.locales.patterns import parts, readings
from narrator.profiles.titles import TITLES
from narrator.rules.roles import Role
from narrator.rules.rule_sets import Rules
from narrator.story.beat import Beat
from narrator.story.wording import Draw, worded
from tests.display.rare import NOTICE
from tests.support.acts import PAPER

NAME = "Bartholomew Fitzhugh"
_FILLED_IN = re.compile(r"\{\w*\}")


@cache
def readings_by_key(language, file):
    """Each way that each message and attribute of a file can come out."""
    messages = (it for it in parse(installed()[language].source(file)).body if isinstance(it, ast.Message))
    return {it.id.name + part: readings(pattern) for it in messages for part, pattern in parts(it).items()}


@cache
def _keys_by_label():
    keys = defaultdict(list)
    for file in ("common", "handheld", "phone", "desk", "setup", "tv"):
        for key, texts in readings_by_key("en", file).items():
            for text in texts:
                keys[text].append((file, key))
    return keys


class Wording:
    def __init__(self, language):
        self.language, self.words = language, installed()[language]
        self._role = max((self.words.text(f"role.{role}", "introduced") for role in Role), key=len)
        title = max(map(self.words.title, TITLES), key=len)
        self._for_made_up = {
            "King of Chaos": title,
            "Wrong Tree, Loud Bark": title,
            NOTICE["text"]: self.words.text("notice.storage"),
            "The host has removed you from the party.": self.words.text("notice.removed"),
            "A line.": self.longest("voice", "say-unmask-lead"),
            "Nobody died.": self.words.text("chronicle.quiet"),
            "Bo got the silver bullet.": self.longest("sentences", "chronicle-banished"),
            **{heading: self.longest("paper", r"paper-[^.]*$") for heading, _ in PAPER},
        }

    def longest(self, file, keys):
        """Of the messages whose keys begin as this pattern does, with a long name and the longest role filled in."""
        found = readings_by_key(self.language, file).items()
        return max((self._filled(text) for key, texts in found if re.match(keys, key) for text in texts), key=len)

    def lesson(self):
        """By topic, its line. These quote other messages, so they have to be put into words for real."""
        topics = re.findall(r"^say-lesson-(\w+)", self.words.source("voice"), re.MULTILINE)
        beats = {topic: Beat(f"lesson.{topic}", mode="phones") for topic in topics}
        return {topic: worded(self.words, Draw(Rules.VILLAGE, 0, 0), beat, None) for topic, beat in beats.items()}

    def _filled(self, text):
        fillings = {"{}": self._role, "{epitaph}": self.longest("epitaphs", "epitaph") if "{epitaph}" in text else ""}
        return _FILLED_IN.sub(lambda gap: fillings.get(gap[0], NAME if "name" in gap[0] else "12"), text)

    def label(self, english):
        """A pattern for whatever this language writes where English has this label."""
        texts = [text for file, key in _keys_by_label()[english] for text in readings_by_key(self.language, file)[key]]
        assert texts, f"no message reads {english!r}"
        return re.compile(f"^({'|'.join(map(re.escape, texts))})$")

    def reworded(self, data):
        """Frames from real games are in the language already, but tests edit English into them."""
        return json.loads(json.dumps(data), object_hook=self._reworded)

    def _reworded(self, fields):
        text = fields.get("text")
        if "heading" in fields and fields["heading"] in self._for_made_up:
            fields["text"] = self.longest("paper", r".*\.text")
        elif text and text == fields.get("key"):
            fields["text"] = self.longest("voice", f"say-{text.replace('.', '-')}")
        elif text == f"It was {fields.get('kind')}.":
            fields["text"] = self.longest("sentences", f"chronicle-{fields['kind']}")
        return {key: self._swapped(value) for key, value in fields.items()}

    def _swapped(self, value):
        if isinstance(value, list):
            return [*map(self._swapped, value)]
        return self._for_made_up.get(value, value) if isinstance(value, str) else value
