"""What was made of a list."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from narrator.refusal import Refused

LONGEST_QUOTE = 30  # characters of a list that a sentence repeats


@dataclass
class Entry:
    name: str
    number: str | None = None  # as it was typed
    remark: str = ""  # what stood beside the name, which may be all that tells two Sams apart
    is_coming: bool | None = None  # None where the list does not say
    is_unsure: bool = False


class Note(NamedTuple):
    """Something that the host should know before seating them. The code names the message `roster-<code>`."""

    code: Literal["left_out", "columns", "chat", "address", "spaces", "pairs", "sentence", "plus_one"]
    quoted: str = ""


@dataclass
class Reading:
    entries: list[Entry] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)

    def leave_out(self, text: str) -> None:
        if any(map(str.isalnum, text)):
            self.notes.append(Note("left_out", text.strip()))


class Ambiguous(Refused):
    """A list that could as well mean any of these."""

    def __init__(self, code: str, quoted: str, *meanings: list[Entry]) -> None:
        super().__init__(code, entry=quoted[:LONGEST_QUOTE])
        self.meanings = meanings
