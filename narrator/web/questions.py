"""What a page may `ask`, as docs/protocol.md describes it, and where each answer comes from."""

from typing import Annotated

from msgspec import Meta, Struct

from narrator.party.screens.presence import Screen
from narrator.party.seats import roster
from narrator.party.tags import snake_case
from narrator.party.views import answers
from narrator.storage import history
from narrator.web.hub import Hub

GameId = Annotated[int, Meta(ge=0, le=history.LAST_GAME_ID)]


class Question(Struct, frozen=True, tag=snake_case): ...


class Career(Question, frozen=True):
    name: str | None = None


class Profiles(Question, frozen=True):
    search: Annotated[str, Meta(max_length=200)] = ""


class History(Question, frozen=True):
    before: GameId | None = None


class Game(Question, frozen=True):
    id: GameId


class Roster(Question, frozen=True):
    text: str


AnyQuestion = Roster | Career | Profiles | History | Game


def answer(hub: Hub, screen: Screen, question: AnyQuestion) -> object:
    match question:
        case Career(name):
            return answers.career_view(hub.room, screen, name)
        case Profiles(search):
            return answers.profiles_view(hub.room, screen, search)
        case Roster(text):
            return roster.preview(hub.room, screen, text)
        case History(before):
            start = history.LAST_GAME_ID if before is None else before
            return [answers.listed_game(*row) for row in hub.look_up(lambda store: history.page_before(store, start))]
        case Game(game_id):
            past, game = hub.look_up(lambda store: history.replayed(store, game_id))
            return answers.game_view(hub.room.words_for(screen), past, game)
