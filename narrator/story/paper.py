"""The small items of the village paper. They are set before the news is told, and know nothing of last night."""

from collections.abc import Callable, Collection
from random import Random

from msgspec import Struct

from narrator.rules.events import Cause, Tied, only
from narrator.story.public_record import PublicRecord, voters_for

ITEMS_A_MORNING = 3
_SCOOPS = ("turned", "pardoned", "grief", "guarding", "poisoned", "mauled")  # too rare to be left to chance


class Item(Struct, frozen=True):
    key: str
    name: str
    other: str  # another living player, for an item about two


def _lost(record: PublicRecord, *causes: Cause) -> list[str]:
    return [loss.name for loss in record.losses if loss.cause in causes and loss.round == len(record.rounds) - 1]


def _yesterdays_ballots(record: PublicRecord) -> dict[str, str | None]:
    count = record.yesterdays_count
    return {who: whom for who, whom in count.ballots if who in record.living} if count else {}


def _accused(record: PublicRecord) -> list[str]:
    return [name for name in record.living if voters_for(name, record.yesterdays_count)]


def _tied(record: PublicRecord) -> list[str]:
    ties = [tie for _, day in record.rounds[-2:] for tie in only(Tied, day)]
    return [name for name in record.living if any(name in tie.names for tie in ties)]


def _voted_for_one_who(record: PublicRecord, was_so: Callable[[str | None], bool | None]) -> list[str]:
    return [who for who, whom in _yesterdays_ballots(record).items() if was_so(whom)]


def _yesterdays(record: PublicRecord, by_round: list[str | None]) -> list[str]:
    return [name for name in record.living if name in by_round[-2:-1]]


def _turned(record: PublicRecord) -> list[str]:
    return [name for name in _lost(record, *Cause) if name in record.former_roles]


# Whom each topic's items can be about. `paper.ftl` has the items, numbered from 1.
TOPICS: dict[str, Callable[[PublicRecord], list[str]]] = {
    "banished": lambda record: _lost(record, Cause.BANISHED),
    "bitten": lambda record: _lost(record, Cause.BITTEN),
    "guarding": lambda record: _lost(record, Cause.GUARDING),
    "poisoned": lambda record: _lost(record, Cause.POISONED),
    "mauled": lambda record: _lost(record, Cause.MAULED),
    "grief": lambda record: _lost(record, Cause.GRIEF),
    "turned": _turned,
    "pardoned": lambda record: _yesterdays(record, record.pardoned),
    "rumoured": lambda record: _yesterdays(record, record.rumoured),
    "accused": _accused,
    "tied": _tied,
    "passed": lambda record: [who for who, whom in _yesterdays_ballots(record).items() if whom is None],
    "was_right": lambda record: _voted_for_one_who(record, record.was_vampire),
    "was_wrong": lambda record: _voted_for_one_who(record, record.was_innocent),
    "last_winner": lambda record: [n for game in record.evening[-1:] for n in game.winners if n in record.living],
    "village": lambda record: record.living,
}


def paper(record: PublicRecord, counts: dict[str, int], printed: Collection[str], chance: Random) -> list[Item]:
    """`counts`: how many items each topic has. None that has been `printed` this evening comes again."""
    known = record.before_the_news()
    about = {topic: names for topic, find in TOPICS.items() if (names := find(known))}
    fresh = {
        topic: [key for number in range(1, counts[topic] + 1) if (key := f"{topic}.{number}") not in printed]
        for topic in about
    }
    topical = [topic for topic in about if topic != "village" and fresh[topic]]
    scoops = [topic for topic in _SCOOPS if topic in topical][:ITEMS_A_MORNING]
    topics = scoops or ([chance.choice(topical)] if topical else [])
    keys = [chance.choice(fresh[topic]) for topic in topics]
    keys += chance.sample(fresh["village"], min(ITEMS_A_MORNING - len(keys), len(fresh["village"])))
    items: list[Item] = []
    for key in keys:
        names = about[key.partition(".")[0]]
        name = chance.choice([name for name in names if all(item.name != name for item in items)] or names)
        items.append(Item(key, name, chance.choice([other for other in known.living if other != name] or [name])))
    return items
