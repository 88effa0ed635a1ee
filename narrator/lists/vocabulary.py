"""The words of a language that a list holds beside its names: `list_words-*` in names.ftl."""

from dataclasses import dataclass, fields
from functools import cache

import regex

from narrator.locales.catalogue import Catalogue

_WORD = regex.compile(r"\p{L}[\p{L}\p{M}']*")
# The I of "Elizabeth I" or "Ana I. Smith" is no pronoun, and nor is one in angle brackets.
_NOT_SPOKEN = regex.compile(r" I(?:\.|$)|<[^<>]*>")
_LONGEST_NAME_IN_WORDS = 4
# Turkish has a dotted and a dotless I, which a change of case would mix up, so they count as one letter.
_ONE_SPELLING = str.maketrans({"’": "'", "İ": "I", "ı": "i", "ß": "ss"})


def normalised(text: str) -> str:
    """As the vocabulary spells it, but for case."""
    return text.translate(_ONE_SPELLING)


def caseless(text: str) -> str:
    return normalised(text).casefold()


def words_of(text: str) -> list[str]:
    return _WORD.findall(caseless(text))


@dataclass(frozen=True, eq=False)
class Vocabulary:
    joining: frozenset[str]
    people: frozenset[str]
    surname: frozenset[str]
    number: frozenset[str]
    reply: frozenset[str]
    heading: frozenset[str]
    aside: frozenset[str]
    yes: frozenset[str]
    no: frozenset[str]
    maybe: frozenset[str]
    verb: frozenset[str]
    talk: frozenset[str]
    filler: frozenset[str]
    honorific: frozenset[str]

    def is_heading(self, text: str) -> bool:
        """As "Guest list (12)" is, and "Guest 1" is not."""
        words = set(words_of(text))
        telling = self.people | self.surname | self.number | self.reply | self.heading
        is_numbered = len(words) == 1 and words <= self.people and regex.search(r"\p{L} ?\d+$", text)
        return bool(words & telling) and words <= telling | self.filler | self.talk and not is_numbered

    def is_talk(self, text: str) -> bool:
        words = words_of(_NOT_SPOKEN.sub("", text))
        has_verb = self.verb.intersection(normalised(text).split()[1:-1])  # not "Big Will Smith"
        return len(words) > 1 and bool(has_verb or self.talk.intersection(words))

    def is_answer(self, text: str) -> bool:
        return " ".join(words_of(text)) in self.yes | self.no | self.maybe

    def declines(self, text: str) -> bool:
        """A single word has to be the whole answer: "no nuts" is not a no."""
        said = " ".join(words_of(text))
        return said in self.no or any(" " in phrase and f" {phrase} " in f" {said} " for phrase in self.no)

    def hesitates(self, text: str) -> bool:
        return text.strip() == "?" or bool(self.maybe.intersection(words_of(text)))

    def is_known(self, word: str) -> bool:
        return any(word in getattr(self, kind.name) for kind in fields(self))

    def could_be_name(self, text: str) -> bool:
        is_plain = regex.fullmatch(r"[\p{L}\p{M}'’. -]+", text) and 0 < len(words_of(text)) <= _LONGEST_NAME_IN_WORDS
        return bool(is_plain) and not (self.is_answer(text) or self.is_talk(text) or self.is_heading(text))


@cache
def vocabulary_of(words: Catalogue) -> Vocabulary:
    def listed(kind: str) -> frozenset[str]:
        return frozenset(" ".join(words_of(phrase)) for phrase in words.text(f"list_words.{kind}").split(","))

    return Vocabulary(*(listed(kind.name) for kind in fields(Vocabulary)))
