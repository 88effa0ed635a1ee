"""Scoring what the dead and the audience foretell. Until the game is over, only public events are read."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from narrator.rules.events import Banished, Cause, Dawned, FoundDead, Looked, Recognised, Spared, Turned, Welcomed, only
from narrator.rules.game import Game
from narrator.rules.knowledge import secrets_of
from narrator.story.public_record import PublicRecord, PublicRound

Topic = Literal["bite", "banishment"]

RIGHT = 100
EARLY = 50
UNPOPULAR = 100  # for an answer that every other prophet passed over

_TOOK_THE_BITE = (Cause.BITTEN, Cause.GUARDING, None)


class Question(Struct, frozen=True):
    topic: Topic
    round: int
    opened: float


class Guess(Struct, frozen=True, array_like=True):
    target: str | None  # None is nobody
    seconds: float  # since the question opened
    is_early: bool


class Score(Struct, frozen=True, array_like=True):
    right: int = 0
    early: int = 0
    unpopular: int = 0

    @property
    def total(self) -> int:
        return self.right + self.early + self.unpopular


class Foresight(Struct, omit_defaults=True):
    """One prophet's game. A hundred of these are saved with every tap, so a settled guess is only added up."""

    guess: Guess | None = None
    vampires: dict[str, int] = {}  # whom they have named, and in which round
    last: Score | None = None  # of the latest question, if they answered it
    points: int = 0
    right: int = 0
    lone: int = 0  # right answers that nobody else gave, where at least two others answered
    seconds: float = 0.0  # taken over the right answers, which breaks a tie

    def add(self, *, is_early: bool, agreed: Sequence[bool]) -> Score:
        """Count a right answer. `agreed`: for each other prophet who answered, whether they said the same."""
        dissent = agreed.count(False) / len(agreed) if agreed else 0.0
        score = Score(RIGHT, EARLY * is_early, int(round(UNPOPULAR * dissent, -1)))
        self.points += score.total
        self.right += 1
        self.lone += len(agreed) >= 2 and not any(agreed)
        return score


class Prophet(Struct, frozen=True):
    """A place on the finale's podium. The audience is not among the players, so it carries its own face."""

    name: str
    face: int
    points: int
    right: int


def right_answers(topic: Topic, told: PublicRound) -> list[str | None]:
    """Empty if the game ended first. Where causes are not told, any death of the night counts as the bite."""
    names: list[str | None]
    if topic == "bite":
        names = [death.name for death in only(FoundDead, told.night) if death.cause in _TOOK_THE_BITE]
        return names or ([None] if only(Dawned, told.night) else [])
    names = [event.name for event in only(Banished, told.day)]
    return names or ([None] if only(Spared, told.day) else [])


def settle(prophets: Sequence[Foresight], answers: Sequence[str | None]) -> None:
    guesses = [(prophet, prophet.guess) for prophet in prophets if prophet.guess and answers]
    for prophet in prophets:
        prophet.guess = prophet.last = None
    for prophet, guess in guesses:
        prophet.last = Score()
        if guess.target in answers:
            agreed = [theirs.target == guess.target for other, theirs in guesses if other is not prophet]
            prophet.last = prophet.add(is_early=guess.is_early, agreed=agreed)
            prophet.seconds += guess.seconds


def settle_vampires(prophets: dict[str, Foresight], game: Game, record: PublicRecord) -> None:
    """Once the game is over. A name is early if it was given before the round in which that vampire's game ended."""
    last_rounds = {loss.name: loss.round for loss in record.losses}
    for who, prophet in prophets.items():
        others = [other for other in prophets.values() if other is not prophet and other.vampires]
        for name, number in prophet.vampires.items():
            if game.is_vampire(name) and name not in _vampires_known_to(game, who):
                is_early = number < last_rounds.get(name, len(record.rounds))
                prophet.add(is_early=is_early, agreed=[name in other.vampires for other in others])


def _vampires_known_to(game: Game, who: str) -> set[str]:
    """Naming these scores nothing, since the game had shown them."""
    known: set[str] = set()
    for _, event in secrets_of(game, who, len(game.rounds)):
        match event:
            case Looked(_, name, True) | Welcomed(_, name):
                known.add(name)
            case Recognised(_, names) | Turned(_, names):
                known.update(names)
    return known
