"""Checks on everything that a page sends."""

import hashlib
import hmac
import operator
from functools import reduce
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from narrator.locales.languages import best_for
from narrator.party.actions import Action, Pick, Vote
from narrator.party.dispatch import HANDLERS
from narrator.party.screens.presence import Screen
from narrator.refusal import Refused
from narrator.web.questions import AnyQuestion

# msgspec needs the union of every action, which mypy cannot read from a table.
if TYPE_CHECKING:
    AnyAction = Action
else:
    AnyAction = reduce(operator.or_, HANDLERS)

T = TypeVar("T")


class Hello(Struct, frozen=True):
    page: Literal["phone", "tv"]
    token: Annotated[str, Meta(pattern=r"\A[0-9a-f]{32,64}\Z")]
    key: str | None = None
    opened: float = 0.0
    isolate: bool = False
    languages: tuple[str, ...] = ()
    patches: bool = False


class Tap(Struct, frozen=True):
    id: Annotated[str, Meta(min_length=1, max_length=32)]
    phase: int
    action: AnyAction

    @property
    def is_choice(self) -> bool:
        """A pick, a vote or an aside, which changes the views of few screens."""
        return self.action.is_aside or isinstance(self.action, Pick | Vote)


class _Asked(Struct, frozen=True):
    """A wrapper, since `_checked` takes a class and not a union."""

    question: AnyQuestion


def _checked(frame: Any, shape: type[T]) -> T:
    """By way of JSON, so that nothing gets in which could not be saved and loaded again."""
    try:
        return msgspec.json.decode(msgspec.json.encode(frame), type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise Refused("bad_frame") from None


def read_hello(auth: Any, key: str) -> Screen:
    hello = _checked(auth, Hello)
    device = hashlib.sha256(f"{hello.page} {hello.token}".encode()).hexdigest()[:32]
    is_keyed = hmac.compare_digest((hello.key or "").encode(), key.encode())
    language = best_for(hello.languages) if hello.page == "phone" else None
    return Screen(hello.page, device, is_keyed, hello.opened, hello.isolate, language, hello.patches)


def read_tap(frame: Any) -> Tap:
    return _checked(frame, Tap)


def read_question(frame: Any) -> AnyQuestion:
    return _checked({"question": frame}, _Asked).question
