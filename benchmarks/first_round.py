"""The same opening of a game, played again and again, with each step timed as a "tap", a "phase" or a "burst"."""

from collections.abc import Iterator
from random import Random

from benchmarks.crowd import Crowd, Page, Timing
from narrator.bots import View


def _new_target(phone: Page, chance: Random) -> str:
    secret = phone.you["secret"]
    current = secret["vote"]["target"] if secret["vote"] else secret["pick"]
    target: str = chance.choice(
        [n for n in phone.you["task"]["tiles"] if n not in (phone.label, current, *secret["team"])]
    )
    return target


def _ballots(crowd: Crowd, chance: Random) -> list[tuple[Page, View]]:
    return [(phone, {"type": "vote", "target": _new_target(phone, chance)}) for phone in crowd.phones]


def _first_night(crowd: Crowd, chance: Random, *, taps: bool) -> Iterator[tuple[str, Timing]]:
    """From the deal until the news opens."""
    crowd.act(crowd.host, type="start")
    crowd.skip_speech()
    crowd.together([(phone, {"type": "ready"}) for phone in crowd.phones[1:]])
    yield "phase", crowd.act(crowd.host, type="ready")
    crowd.skip_speech()
    roles = {phone.you["secret"]["role"]: phone for phone in crowd.phones}
    for phone in crowd.phones if taps else []:
        if phone is not roles["healer"]:
            yield "tap", crowd.act(phone, type="pick", target=_new_target(phone, chance))
    # Every vampire goes for the Guest, who is never at home, so that all live to vote.
    last = {phone: roles["guest"].label for phone in crowd.phones if phone.you["secret"]["role"] == "vampire"}
    last |= {
        phone: _new_target(phone, chance)
        for phone in crowd.phones
        if not phone.you["secret"]["pick"] and phone not in last
    }
    crowd.together([(phone, {"type": "pick", "target": target}) for phone, target in last.items()])
    crowd.until(lambda: crowd.tv.room["phase"]["kind"] != "night")


def first_round(crowd: Crowd, chance: Random, *, taps: bool = True, bursts: int = 0) -> Iterator[tuple[str, Timing]]:
    """From the deal to the first vote."""
    yield from _first_night(crowd, chance, taps=taps)
    crowd.skip_speech()
    crowd.until(lambda: crowd.tv.room["phase"]["kind"] == "discussion")  # the paper stays up after a skip
    crowd.skip_speech()
    yield "phase", crowd.act(crowd.host, type="start_vote")
    crowd.skip_speech()
    for phone, ballot in _ballots(crowd, chance)[1:] if taps else []:
        yield "tap", crowd.together([(phone, ballot)])
    for _ in range(bursts):
        yield "burst", crowd.together(_ballots(crowd, chance))
    crowd.act(crowd.host, type="end_game")
