"""How much of a game the room has heard. The game reaches a night, a dawn or a death before the room does."""

from typing import NamedTuple, Self

from narrator.party.phases.news import News
from narrator.party.state import Party
from narrator.rules.events import Pardoned, Unmasked
from narrator.rules.game import Game
from narrator.rules.roles import Role


class Heard(NamedTuple):
    nights: int  # that have begun
    mornings: int  # whose news has been told to its end
    roles: dict[str, Role]  # that have been shown to everyone

    @classmethod
    def by(cls, party: Party) -> Self:
        is_told = party.told.news is not None and not isinstance(party.phase, News)
        return cls(party.round, party.round if is_told else max(party.round - 1, 0), party.told.roles)

    @classmethod
    def all_of(cls, game: Game) -> Self:
        """For a game with no room, in which nothing waits to be told."""
        nights = len(game.rounds)
        shown = {event.name: event.role for event in game.events if isinstance(event, Unmasked | Pardoned)}
        return cls(nights, nights - game.stage.is_night, shown)
