"""The ending, as it is told."""

from collections.abc import Iterator
from itertools import accumulate

from msgspec import Struct

from narrator.rules.game import Game, Outcome, Player, Reason
from narrator.rules.roles import Side
from narrator.story.awards import Award
from narrator.story.beat import SILENT, Beat
from narrator.story.chronicle import Chapter
from narrator.story.prophecy import Prophet
from narrator.story.reveal import ON_A_ROLE, lead_in
from narrator.story.told import Fact

# Seconds. Four rounds are told in under 75.
_VICTORY = 10.0
_CROWNING = 6.0
CHAPTER_SECONDS = {"night": 5.5, "day": 1.5}  # the TV acts each chapter out in the same time
# The TV acts out all of a night, but the voice tells only one entry from each of these two lists: the first that the
# night has. What the room could not see comes first.
_OF_THE_BITE = (
    *("turned", "saved", "cured", "shielded", "endured", "immune"),
    *("lock_in", "away", "visiting", "bitten", "quiet"),
)
_OF_THE_REST = (
    *("bound", "poisoned", "maul_stopped", "mauled", "thwarted", "inherited"),
    *("misjudged", "deceived", "saw_vampire", "dreamt_vampire"),
)
_BORROWED_MUSIC = {Side.WEREWOLF: Side.VAMPIRES, Side.SWEETHEARTS: Side.VILLAGE}


class Gain(Struct, frozen=True):
    name: str
    xp: int
    level: int
    levelled: bool
    titles: tuple[str, ...]  # their ids


def music_of(side: Side) -> Side:
    """Whose sting and victory piece are played when this side wins."""
    return _BORROWED_MUSIC.get(side, side)


def finale(game: Game, outcome: Outcome, chapters: list[Chapter], awards: list[Award]) -> Iterator[Beat]:
    yield lead_in("finale.open")
    sting, hold = (f"win_{music_of(outcome.side)}", _VICTORY) if outcome.side else (None, 0.0)
    ending = f"{outcome.reason}.{outcome.side}" if outcome.reason is Reason.STALEMATE else outcome.reason
    yield Beat(f"finale.{ending}", fact=Fact(outcome=outcome), effect=sting, hold=hold)
    roles = tuple(Player(*player) for player in game.roles.items())
    turned = tuple(player for player in game.players if player not in roles)
    yield Beat("finale.roles", fact=Fact(roles=roles, former_roles=turned), effect="reveal_role", hold=ON_A_ROLE)
    for entries, chapter in zip(accumulate(len(chapter.entries) for chapter in chapters), chapters, strict=True):
        yield from _retold(chapter, Fact(entries=entries))
    for number, award in enumerate(awards, 1):
        yield Beat(f"award.{award.kind}", award.name, fact=Fact(awards=number))


def crowning(podium: list[Prophet]) -> Iterator[Beat]:
    if podium:
        yield Beat("finale.prophet", podium[0].name, fact=Fact(prophets=True), effect="reveal_role", hold=_CROWNING)


def _retold(chapter: Chapter, fact: Fact) -> Iterator[Beat]:
    names = {entry.kind: next(iter(entry.names), None) for entry in chapter.entries}
    kind, also = (next(filter(names.__contains__, kinds), None) for kinds in (_OF_THE_BITE, _OF_THE_REST))
    night = CHAPTER_SECONDS["night"]
    if kind is None:
        yield Beat(SILENT, fact=fact, hold=CHAPTER_SECONDS["day"])
    elif also:
        yield Beat(f"tale.{kind}", names[kind], fact=fact, hold=night / 2)
        yield Beat(f"tale.{also}", names[also], hold=night / 2)
    else:
        yield Beat(f"tale.{kind}", names[kind], fact=fact, hold=night)


def farewell(gains: list[Gain]) -> Iterator[Beat]:
    """The screens show everyone's gains on one board. The voice names the biggest, and then one new title or level."""
    if gains:
        biggest, *others = sorted(gains, key=lambda gain: -gain.xp)
        yield Beat("gain.most", biggest.name, fact=Fact(gains=True))
        match next((gain for gain in [*others, biggest] if gain.titles or gain.levelled), None):
            case Gain(name, titles=[*_, title]):
                yield Beat("gain.title", name, title=title)
            case Gain(name, level=level):
                yield Beat("gain.level", name, number=level)
    yield Beat("finale.again")
