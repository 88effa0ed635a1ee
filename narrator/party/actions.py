"""What a page may ask the room to do, as docs/protocol.md describes it. A class's name is its `type` in snake case."""

from typing import Annotated, ClassVar

from msgspec import UNSET, Meta, Struct, UnsetType

from narrator.audio.messages import VoiceChoice
from narrator.party.room import ReactionKind
from narrator.party.settings import DiscussionSeconds, Mode, Output
from narrator.party.state import Delivery
from narrator.party.tags import snake_case
from narrator.rules.cast import MOST_PLAYERS
from narrator.rules.roles import Role
from narrator.rules.rule_sets import Rules, Tie
from narrator.story.epitaph import SUGGESTED_EPITAPHS
from narrator.story.talk import Grounds, Kind

FACES = 32


class Action(Struct, frozen=True, tag=snake_case):
    is_for_host: ClassVar[bool] = False
    can_go_stale: ClassVar[bool] = False
    is_aside: ClassVar[bool] = False  # the game goes on exactly as it would have without it


class Move(Action, frozen=True):
    """Meant for one phase only."""

    can_go_stale = True


class HostAction(Action, frozen=True):
    is_for_host = True


class HostMove(HostAction, frozen=True):
    can_go_stale = True


class Join(Action, frozen=True):
    name: str
    bot: bool = False
    watch: bool = False


class AddSeat(Action, frozen=True):
    name: str


class Watch(Action, frozen=True):
    watch: bool = True


class Claim(Action, frozen=True):
    name: str


class ClaimShared(Action, frozen=True): ...


class SeatAction(Action, frozen=True, kw_only=True):
    """About one's own seat, or the named one: someone who shares this phone, or whom the host typed in."""

    name: str | None = None


class ClaimProfile(SeatAction, frozen=True):
    profile: str
    merge: bool | None = None


class NotMe(SeatAction, frozen=True): ...


class Withdraw(SeatAction, frozen=True): ...


class Leave(SeatAction, frozen=True): ...


class Face(SeatAction, frozen=True):
    face: Annotated[int, Meta(ge=0, lt=FACES)]


class Respell(SeatAction, frozen=True):
    spoken: str


class Hear(SeatAction, frozen=True): ...


class Language(Action, frozen=True):
    name: str
    language: str | None


class Epitaph(SeatAction, frozen=True):
    epitaph: str | Annotated[int, Meta(ge=1, le=SUGGESTED_EPITAPHS)] | None


class React(Action, frozen=True):
    is_aside = True

    kind: ReactionKind


class Wear(SeatAction, frozen=True):
    title: str | None


class Rename(Action, frozen=True):
    name: str
    player: str | None = None


class Forget(SeatAction, frozen=True): ...


class RestoreProfile(HostAction, frozen=True):
    profile: str


class EraseProfile(HostAction, frozen=True):
    profile: str


class TakeSound(Action, frozen=True): ...


class Ready(Move, frozen=True): ...


class Pick(Move, frozen=True):
    target: str


class Vote(Move, frozen=True):
    target: str | None


class Prophesy(Move, frozen=True):
    is_aside = True

    target: str | None


class NameVampires(Action, frozen=True):
    is_aside = True

    names: list[str]


class OpenTurn(Move, frozen=True):
    name: str


class EndTurn(Move, frozen=True):
    name: str


class LookAgain(Move, frozen=True):
    name: str | None  # None takes it back


class StartVote(Move, frozen=True): ...


class ReadyToVote(Move, frozen=True):
    ready: bool = True


class EndLastWords(Move, frozen=True): ...


class Talk(Move, frozen=True):
    name: str
    kind: Kind | None = None
    about: Annotated[tuple[str, ...], Meta(max_length=max(role.traits.clue.names for role in Role))] = ()
    role: Role | None = None
    vampire: bool | None = None
    reason: Grounds | None = None


class AddTime(HostMove, frozen=True): ...


class Settings(HostAction, frozen=True):
    rules: Rules | UnsetType = UNSET
    mode: Mode | UnsetType = UNSET
    discussion: DiscussionSeconds | UnsetType = UNSET
    tie: Tie | UnsetType = UNSET
    reveal: bool | UnsetType = UNSET
    first_bite: bool | UnsetType = UNSET
    ghost_vote: bool | UnsetType = UNSET
    last_words: bool | UnsetType = UNSET
    slow: bool | UnsetType = UNSET
    locked: bool | UnsetType = UNSET
    reactions: bool | UnsetType = UNSET
    epitaphs: bool | UnsetType = UNSET
    language: str | UnsetType = UNSET
    narrator: str | UnsetType = UNSET
    voice: VoiceChoice | UnsetType = UNSET
    pace: Annotated[float, Meta(ge=0.7, le=1.4)] | UnsetType = UNSET
    volume: Annotated[float, Meta(ge=0, le=1)] | UnsetType = UNSET
    music: Annotated[float, Meta(ge=0, le=1)] | UnsetType = UNSET
    output: Output | UnsetType = UNSET


class Cast(HostAction, frozen=True):
    roles: dict[Role, Annotated[int, Meta(ge=0, le=MOST_PLAYERS)]] | None


class ChooseCast(HostAction, frozen=True):
    id: str


class SaveCast(HostAction, frozen=True):
    name: str
    replace: bool = False


class DeleteCast(HostAction, frozen=True):
    name: str


class Start(HostMove, frozen=True): ...


class Lobby(HostMove, frozen=True): ...


class Lesson(HostMove, frozen=True): ...


class Skip(HostAction, frozen=True):
    caption: int
    rest: bool = False


class Pause(HostAction, frozen=True): ...


class Resume(HostAction, frozen=True): ...


class EndGame(HostAction, frozen=True): ...


class CarryOn(Move, frozen=True): ...


class NewEvening(Move, frozen=True): ...


class AddBot(HostAction, frozen=True): ...


class Remove(HostAction, frozen=True):
    name: str


class MoveSeat(HostAction, frozen=True):
    name: str
    to: str


class HandOver(HostAction, frozen=True):
    name: str


class Answer(Action, frozen=True):
    request: int
    allow: bool


class Roster(HostAction, frozen=True):
    text: str


class Order(HostAction, frozen=True):
    names: list[str]


class Deliver(HostAction, frozen=True):
    name: str
    by: Delivery
    number: str | None = None


class SmsTest(HostAction, frozen=True):
    name: str


class SmsResend(HostAction, frozen=True):
    name: str


class ShowOnDevice(HostMove, frozen=True):
    name: str


class Continue(HostMove, frozen=True): ...


class Mark(HostMove, frozen=True):
    name: str | None


class Undo(HostMove, frozen=True): ...


class ShowTvCodes(HostAction, frozen=True): ...


class PairTv(HostAction, frozen=True):
    code: str


class UnpairTvs(HostAction, frozen=True): ...


class Address(HostAction, frozen=True):
    address: str


class AllowSms(HostAction, frozen=True): ...
