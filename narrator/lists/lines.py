"""A list as people write one: a name a line or several, under headings, among other words."""

from functools import cache
from itertools import pairwise

import regex

from narrator.lists.entry import ADDRESS, BULLETS, COUNTER, MARKER, NUMBER, QUOTATION, TICK, read_entry
from narrator.lists.reading import LONGEST_QUOTE, Entry, Note, Reading
from narrator.lists.vocabulary import Vocabulary, caseless, words_of
from narrator.refusal import Refused

_LABELLED = regex.compile(r"""([^:：,;"“<@]{1,80}?)[*_]*(?:[:：](?!\d\d|//|\)|\()[*_]*| [-–—] )(.*)""")
_NO_NAMES = regex.compile(r"#+ (?!\d).*|(?:https?://|www\.)\S+|[-=_*—–─ ]{3,}|```\w*|[\d/.:, -]*\d:\d\d ?(?i:[ap]m)?")
_ENCLOSED = rf"(?:{QUOTATION}|\([^()]*\)|<[^<>]*>)(*SKIP)(*FAIL)"
_CAPITALISED = regex.compile(r"\p{Lu}[\p{L}\p{M}'’-]*(?: \p{Lu}[\p{L}\p{M}'’-]*)*")
_FEWEST_IN_A_SENTENCE = 3


@cache
def _separator(vocabulary: Vocabulary) -> regex.Pattern[str]:
    joining = "|".join(map(regex.escape, sorted(vocabulary.joining)))
    return regex.compile(
        rf"{_ENCLOSED}|[\t,;，；、،|]|(?<=\S ?)[{BULLETS.replace('·', '').replace('→', '')}]| ·|(?<=\S )(?=@\S)"
        rf"|(?<=^ ?| )(?:(?i:{joining})|[&+/*])(?= \D)|(?<=\p{{L}}{{2}})[&+](?=\p{{L}}{{2}})"
    )


def items_of(vocabulary: Vocabulary, line: str) -> list[str]:
    """A line cut wherever the next player could begin."""
    if line.startswith("[") and line.endswith("]") and "," in line:
        line = line[1:-1]
    if len(regex.findall(rf"(?:^| ){COUNTER}", line)) > 1:
        line = regex.sub(rf" (?={COUNTER} ?\D)", "\t", line)
    if len(regex.findall(TICK, line)) > 1:
        line = regex.sub(rf"(?<=\p{{L}} ?)(?={TICK})" if MARKER.match(line) else rf"(?<={TICK}) ", "\t", line)
    if len(NUMBER.findall(line)) > 1:
        line = NUMBER.sub(r"\t\g<0>" if NUMBER.match(line) else r"\g<0>\t", line)
    for between in (" - ", " – ", "/", ". "):
        parts = MARKER.sub("", line).split(between)
        if len(parts) > 2 and all(vocabulary.could_be_name(part) and _is_capitalised(part) for part in parts):
            line = "\t".join(parts)
    if ";" in line and ADDRESS.search(line):  # Outlook: Smith, Ana <a@b.c>; Jones, Bo <b@b.c>
        line = regex.sub(r"(?<=^|; ?)([^,;<>\"@]+), ([^,;<>\"@]+) (?=<)", r"\2 \1 ", line)
    return [item.strip() for item in _separator(vocabulary).split(line) if item.strip()]


def _is_capitalised(text: str) -> bool:
    return len(text) > 1 and text[0].isupper() and text.split()[-1][0].isupper() and "." not in text[:-1]


def read_lines(vocabulary: Vocabulary, lines: list[str]) -> Reading:
    reading = Reading()
    lines = _without_shared_prefix(lines)
    marked = [at for at, line in enumerate(lines) if MARKER.match(line) and not NUMBER.match(line)]
    last = max((at for at, line in enumerate(lines) if line), default=0)
    section = ""
    for at, line in enumerate(lines):
        is_beside_the_list = len(marked) > 1 and not marked[0] <= at <= marked[-1]
        label, rest = _split_label(vocabulary, line, is_followed=at < last, is_beside_the_list=is_beside_the_list)
        reading.leave_out(label)
        if not rest:
            section = label
        for entry in _read_line(vocabulary, rest, reading, is_alone=last == 0 and not label):
            if vocabulary.declines(label or section):
                entry.is_coming = False
            entry.is_unsure |= vocabulary.hesitates(label or section)
            reading.entries.append(entry)
    reading.entries = _with_their_contacts(reading)
    return reading


def _without_shared_prefix(lines: list[str]) -> list[str]:
    """A number or a picture may be part of one name, as in "50 Cent". In front of every line it is a bullet."""
    written = [line for line in lines if line and not line.endswith(":")]
    picture = regex.match(r"(?=\p{Extended_Pictographic})\X", written[0]) if written else None
    for prefix in (r"\d{1,2}[ \t]", *([regex.escape(picture[0])] if picture else [])):
        if len(written) > 1 and all(regex.match(rf"{prefix} ?\p{{L}}", line) for line in written):
            return [regex.sub(f"^{prefix}", "- ", line) for line in lines]
    return lines


def _split_label(vocabulary: Vocabulary, line: str, *, is_followed: bool, is_beside_the_list: bool) -> tuple[str, str]:
    """What introduces the names on this line or below it, and the rest. Either may be empty."""
    bare = MARKER.sub("", line).strip("*_ ")
    if _NO_NAMES.fullmatch(line):
        return line, ""
    if regex.match(QUOTATION, bare):
        return "", line
    if labelled := _LABELLED.fullmatch(MARKER.sub("", line)):
        label, rest = labelled[1].strip("*_ "), labelled[2].strip()
        words = set(words_of(label))
        if words and words <= vocabulary.aside:
            return line, ""
        is_heading = vocabulary.is_heading(label) or vocabulary.is_talk(label) or vocabulary.is_answer(label)
        items = items_of(vocabulary, rest)
        heads_a_list = ":" in line and ":" not in rest and len(items) > 1 and all(map(_is_capitalised, items))
        if not rest or is_heading or heads_a_list or (":" in line and words & (vocabulary.people | vocabulary.heading)):
            return label, rest
    if is_followed and (vocabulary.is_heading(bare) or (vocabulary.is_answer(bare) and not line.islower())):
        return line, ""
    is_one_phrase = len(words_of(line)) > 1 and len(items_of(vocabulary, line)) == 1 and not NUMBER.search(line)
    if is_beside_the_list and is_one_phrase and not (_is_capitalised(line) and vocabulary.could_be_name(line)):
        return line, ""
    return "", line


def _read_line(vocabulary: Vocabulary, line: str, reading: Reading, *, is_alone: bool) -> list[Entry]:
    items = items_of(vocabulary, line)
    if len(items) > 1 and all(regex.match(r"\d{1,2} \D", item) for item in items):
        items = [item.split(" ", 1)[1] for item in items]
    entries: list[Entry] = []
    is_sentence = False
    for item in items:
        entry = read_entry(vocabulary, item, reading)
        previous = entries[-1] if entries else None
        if regex.search(QUOTATION, item) or (is_alone and len(items) == 1 and len(words_of(entry.name)) < 4):
            entries.append(entry)
        elif previous and (vocabulary.is_answer(item) or (previous.remark and item.islower() != line.islower())):
            reading.leave_out(item)
            previous.is_coming = False if vocabulary.declines(item) else previous.is_coming
        elif vocabulary.is_talk(entry.name) or (caseless(entry.name) in vocabulary.talk and len(entry.name) > 1):
            is_sentence = True
            entries += map(Entry, _names_in(vocabulary, entry.name))
        else:
            entries.append(entry)
    if is_sentence and len(entries) < _FEWEST_IN_A_SENTENCE:
        reading.leave_out(line)
        return []
    if is_sentence:
        reading.notes.append(Note("sentence", line))
    for entry, following in pairwise(entries):  # Mr and Mrs Smith
        if caseless(entry.name.rstrip(".")) in vocabulary.honorific and " " in following.name:
            entry.name += " " + following.name.split()[-1]
    return entries


def _names_in(vocabulary: Vocabulary, talk: str) -> list[str]:
    def is_name(word: str) -> bool:
        return not vocabulary.is_known("".join(words_of(word)))

    runs = (" ".join(filter(is_name, run.split())) for run in _CAPITALISED.findall(talk))
    return [run for run in runs if run]


def _with_their_contacts(reading: Reading) -> list[Entry]:
    """A number or an address that stands alone belongs to the name before it, or after it if the list starts so."""
    entries = [entry for entry in reading.entries if entry.name or entry.number]
    numbers_lead = bool(entries) and not entries[0].name
    named: list[Entry] = []
    may_own_address = False
    for entry in reversed(entries) if numbers_lead else entries:
        is_address = bool(ADDRESS.fullmatch(entry.remark))
        if not entry.name:
            if not named:
                raise Refused("roster_nameless", entry=str(entry.number)[:LONGEST_QUOTE])
            if named[-1].number:
                reading.leave_out(str(entry.number))
            named[-1].number = named[-1].number or entry.number
        elif is_address and may_own_address and caseless(entry.name[0]) in _initials(named[-1].name):
            may_own_address = False
        else:
            named.append(entry)
            may_own_address = not is_address
    return named[::-1] if numbers_lead else named


def _initials(name: str) -> set[str]:
    return {word[0] for word in words_of(name)}
