"""One item of a list: the name, less its bullet, tick, number, address and remark."""

import regex

from narrator.lists.reading import Entry, Note, Reading
from narrator.lists.vocabulary import Vocabulary, caseless, normalised, words_of

BULLETS = "•◦▪▫■●○·‣⁃∙►▶➤➢→"
_TICKED = r"(?:[✓✔✅☑☒🗸🗹√👍][\uFE0F\p{Emoji_Modifier}]?|\[[xX✓✔]\]|\([✓✔]\))"
_UNTICKED = r"(?:[☐□◻⬜🔲❓❔]\uFE0F?|\[ ?\]|\( ?\))"
_CROSSED = r"(?:[❌❎✗✘✖🚫👎][\uFE0F\p{Emoji_Modifier}]?)"
TICK = rf"(?:{_TICKED}|{_UNTICKED}|{_CROSSED})"
COUNTER = r"(?:(?:\d\uFE0F?\u20E3)+|[🔟①-⑳]|[(#]?\d{1,2}(?:[.):](?!\d)| ?[-–] )|#\d{1,2} )"
MARKER = regex.compile(rf"^(?:(?:[-–—*+>~{BULLETS}]+\uFE0F?|\(?[a-zA-Z]\)|[a-z]\. |[ivx]+[.)] |{COUNTER}|{TICK}) ?)+")

ADDRESS = regex.compile(r"[<(\[]?(?:mailto:)?(?<![\w.+'-])([\w.+'-]{1,64})@[\w-]+(?:\.[\w-]+)+[>)\]]?")
DATE = r"(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:\d{4}|\d\d))(?![-/.]?\d)"
# Seven digits or more, with whatever people put between them.
NUMBER = regex.compile(rf"{DATE}(*SKIP)(*FAIL)|(?:\(?[+＋] ?)?\(?\d(?:[ ()./\p{{Pd}}]{{0,3}}\d){{6,}}")
QUOTATION = r"""(?:"(?:[^"]|"")*"|“[^“”]*”|„[^„“”]*[“”]|«[^«»]*»)"""

_PLUS_ONE = regex.compile(r" ?\(?(?<=.)\+ ?\d\)?(?= |$)")
_BRACKETED = regex.compile(r"(?<=\S) ?[(\[（]([^()\[\]（）]*)[)\]）]")
_REMARK = regex.compile(r" [-–—=]+>? | ?[—→] ?|[:：] |[:：]$")
_EMPHASIS = regex.compile(r"(?<=^| )(\*{1,2}|_{1,2}|`|')(\S.*?)\1(?=$|[ :])")
_STRUCK = regex.compile(r"(?:^| )~~?([^~]+)~~?$")
_EDGES = " -–—:,'"


def read_entry(vocabulary: Vocabulary, item: str, reading: Reading) -> Entry:
    """The name is empty if the item has none. What is dropped or guessed is noted in `reading`."""
    entry = Entry("")
    if not regex.match(QUOTATION, item) or regex.search(TICK, regex.sub(QUOTATION, "", item)):
        item = _without_ticks(entry, item)
    item = _without_contacts(vocabulary, entry, item, reading)
    item = MARKER.sub("", _EMPHASIS.sub(r"\2", item)).strip()
    if regex.fullmatch(QUOTATION, item):  # the way to have any name taken as it stands
        entry.name = item[1:-1].replace('""', '"').strip()
        return entry
    item, unnamed = _PLUS_ONE.subn("", item)
    item = _without_remark(vocabulary, entry, item.removeprefix("@"))
    entry.name = _without_stop(vocabulary, item) or entry.name
    if unnamed and entry.name:
        reading.notes.append(Note("plus_one", entry.name))
    return entry


def _without_ticks(entry: Entry, item: str) -> str:
    if struck := _STRUCK.search(item):
        entry.is_coming = False
        return struck[1]
    if regex.search(_CROSSED, item):
        entry.is_coming = False
    elif regex.search(_TICKED, item):
        entry.is_coming = True
    entry.is_unsure = bool(regex.search(_UNTICKED, item))
    return " ".join(regex.sub(TICK, " ", item).split())


def _without_contacts(vocabulary: Vocabulary, entry: Entry, item: str, reading: Reading) -> str:
    address = ADDRESS.search(item)
    item = ADDRESS.sub("", item)
    if number := NUMBER.search(item):
        entry.number = number[0].lstrip("(") if number[0].count("(") > number[0].count(")") else number[0]
        before = item[: number.start()].rstrip("(<[." + _EDGES)
        label = regex.search(r"\p{L}+$", before)
        if label and caseless(label[0]) in vocabulary.number:
            before = before[: label.start()].rstrip(" (")
        after = NUMBER.sub("", item[number.end() :]).lstrip(")>]/" + _EDGES)
        item = f"{before} - {after}" if words_of(before) and after[:1].isalnum() else f"{before} {after}"
    if address or number:
        item = item.strip(_EDGES)
    if address and regex.fullmatch(QUOTATION + "|", item):
        # An address book files people under their surnames.
        item = " ".join(reversed(item[1:-1].split(", ", 1)))
        item = item and f'"{item}"'
        entry.name = " ".join(map(str.capitalize, words_of(address[1].split("+")[0])))
        entry.remark = "" if item else address[0].strip("<>")
    return item


def _without_remark(vocabulary: Vocabulary, entry: Entry, item: str) -> str:
    remarks = _BRACKETED.findall(item)
    name, *rest = _REMARK.split(_BRACKETED.sub("", item), maxsplit=1)
    words = name.split()
    # "Bo is late" and "Bo can't come" are about Bo.
    verb = next((at for at, word in enumerate(words[1:4], 1) if normalised(word) in vocabulary.verb), 0)
    if not verb and len(words) > 1 and words[-1].islower() and vocabulary.is_answer(words[-1]):
        verb = len(words) - 1
    if verb and not vocabulary.is_known("".join(words_of(words[0]))):
        name, rest = " ".join(words[:verb]), [" ".join(words[verb:]), *rest]
    remarks = [remark for remark in (*remarks, *rest) if remark.strip()]
    if any(map(vocabulary.declines, remarks)):
        entry.is_coming = False
    entry.is_unsure |= any(map(vocabulary.hesitates, remarks)) or (name.endswith("?") and bool(words_of(name)))
    entry.remark = ", ".join(remarks) or entry.remark
    return name


def _without_stop(vocabulary: Vocabulary, name: str) -> str:
    """The full stop of "Sam B." or "Sam Jr." is part of the name."""
    words = words_of(name)
    if name.count('"') == 1 or name.count("“") != name.count("”"):
        name = name.strip('"“” ')
    is_short_form = words and name.endswith(".") and (len(words[-1]) == 1 or words[-1] in vocabulary.honorific)
    return name.strip() if is_short_form or not words else name.rstrip(".!?…。 ").strip()
