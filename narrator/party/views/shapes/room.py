"""`room`: what everyone is sent."""

from typing import Literal

from msgspec import Struct

from narrator.party.phases.base import Scene
from narrator.party.settings import Settings
from narrator.party.state import Clock, Pause
from narrator.rules.cast import Cast
from narrator.rules.game import Reason
from narrator.rules.poll import Choice
from narrator.rules.roles import Role, Side
from narrator.story.chronicle import Act, CheckedClue
from narrator.story.prophecy import Prophet
from narrator.story.public_record import Loss
from narrator.story.talk import Grounds, Kind
from narrator.story.told import Group, News, Tally


class PhaseView(Struct):
    id: int
    kind: str
    round: int


class Caption(Struct):
    id: int
    key: str
    text: str
    seconds: float


class PlayerView(Struct):
    name: str
    face: int
    alive: bool
    left: bool
    online: bool
    bot: bool
    host: bool
    linked: bool
    shares: str | None
    role: Role | None
    was: Role | None
    vampire: bool | None
    stand_in: str | None
    level: int | None
    title: str | None


class Watcher(Struct):
    name: str
    face: int


class Absent(Struct):
    offline: list[str] = []
    no_phone: list[str] = []


class CastView(Struct):
    roles: Cast
    custom: bool
    id: str | None
    saved_as: str | None
    problem: str | None
    warning: str | None
    most_vampires: int
    unlocks: dict[Role, int]


class Marked(Struct):
    name: str | None


class TableView(Struct):
    helper: str | None
    marked: Marked | None
    missed: int


class EntryView(Struct):
    kind: str
    text: str
    names: tuple[str, ...]


class ChapterView(Struct):
    round: int
    time: Literal["night", "day"]
    entries: list[EntryView]
    suspicions: tuple[Choice, ...]
    clues: tuple[CheckedClue, ...]
    acts: tuple[Act, ...]
    votes: tuple[tuple[Group, ...], ...]


class AwardView(Struct):
    kind: str
    name: str
    title: str
    text: str


class GainView(Struct):
    name: str
    xp: int
    level: int
    levelled: bool
    titles: list[str]


class FinaleView(Struct):
    side: Side | None
    reason: Reason | None
    winners: tuple[str, ...]
    chronicle: list[ChapterView]
    awards: list[AwardView]
    prophets: list[Prophet]
    gains: list[GainView]


class EpitaphView(Struct):
    name: str
    text: str


class PaperItem(Struct):
    heading: str
    text: str
    names: list[str]


class PastVote(Struct):
    round: int
    groups: tuple[Group, ...]
    banished: str | None
    pardoned: str | None


class Evidence(Struct):
    votes: list[PastVote]
    losses: list[Loss]
    in_play: dict[Role, int]
    unknown: int


class SaidView(Struct):
    id: int
    round: int
    name: str
    kind: Kind
    about: tuple[str, ...]
    role: Role | None
    vampire: bool | None
    reason: Grounds | None
    text: str | None


class TalkView(Struct):
    said: list[SaidView]
    speaker: str | None
    done: bool


class NoticeView(Struct):
    code: str
    text: str


class RoomView(Struct):
    phase: PhaseView
    scene: Scene
    clock: Clock | None
    paused: Pause | None
    caption: Caption | None
    players: list[PlayerView]
    waiting: list[str]
    audience: list[Watcher]
    absent: Absent
    settings: Settings
    cast: CastView
    lesson: bool
    news: News | None
    paper: list[PaperItem]
    epitaphs: list[EpitaphView]
    evidence: Evidence | None
    ready_to_vote: list[str]
    talk: TalkView | None
    tally: Tally | None
    tied: tuple[str, ...]
    ghost_voters: list[str]
    last_words: str | None
    choose_again: list[str]
    turn: str | None
    looked_again: list[str]
    table: TableView | None
    finale: FinaleView | None
    last_game: int
    notices: list[NoticeView]
