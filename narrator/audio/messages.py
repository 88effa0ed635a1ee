"""What the server and the voice process say to each other, one JSON object a line."""

from typing import Literal

from msgspec import Struct

from narrator.locales.language import ENGLISH_DICTION, Diction

Voice = Literal["natural", "system", "none"]
VoiceChoice = Literal["auto", "natural", "system", "none"]
Problem = Literal[
    "no_voice", "no_language", "no_device", "no_natural", "no_model", "natural_broken", "download_failed", "too_slow"
]
NATURAL_PROBLEMS: set[Problem] = {"no_natural", "no_model", "natural_broken", "download_failed", "too_slow"}


def allows_natural(choice: VoiceChoice) -> bool:
    return choice in ("auto", "natural")


class Message(Struct, frozen=True, tag=True):
    pass


class Named(Message, frozen=True):
    """A line with a player's name in it."""

    before: str
    name: str
    after: str

    def __str__(self) -> str:
        return self.before + self.name + self.after


class Gapped(Message, frozen=True):
    """A line that may come with any player's name."""

    before: str
    after: str

    def filled(self, name: str) -> Named:
        return Named(self.before, name, self.after)


Line = str | Named


class Configure(Message, frozen=True):
    """Sent first, and again on any change. With `aloud` off, clips are made and reported but nothing is played."""

    voice: VoiceChoice = "auto"
    pace: float = 1.0
    volume: float = 1.0
    aloud: bool = True
    music: float = 1.0  # its share of the volume
    diction: Diction = ENGLISH_DICTION
    device: str | None = None  # one of `Status.devices`; the system's own plays while it is missing


class Say(Message, frozen=True):
    """Say this once the last line ends. Answered by `Started` or `Unspoken`, unless a newer order overtakes it."""

    id: int
    line: Line
    patience: float | None = None  # seconds, after which it is given up as `Unspoken`

    @property
    def text(self) -> str:
        return str(self.line)


class Hush(Message, frozen=True):
    pass


class Prepare(Message, frozen=True):
    """Lines that may be needed, the most urgent first. Replaces the last such list."""

    lines: tuple[Line | Gapped, ...]
    names: tuple[str, ...] = ()  # for the gaps


class Ambience(Message, frozen=True):
    name: str | None


class Music(Message, frozen=True):
    name: str | None


class Effect(Message, frozen=True):
    name: str


class Status(Message, frozen=True):
    """Sent once the first voice has been tried, and again on any change."""

    voice: Voice
    voices: tuple[Voice, ...]
    device: bool
    problems: tuple[Problem, ...] = ()
    downloaded: float | None = None  # the share of the natural voice's model, while it downloads
    errors: dict[Problem, str] = {}  # what lies behind a problem, where that is known
    devices: tuple[str, ...] = ()
    device_name: str | None = None  # the one that is open, unless that is the system's own


class Started(Message, frozen=True):
    """The line's sound begins now. `clip` is the WAV file's name in the clip folder."""

    id: int
    seconds: float
    clip: str


class Unspoken(Message, frozen=True):
    id: int


Order = Configure | Say | Hush | Prepare | Ambience | Music | Effect
Report = Status | Started | Unspoken
