"""Playing what the lobby offers, on seeds that had no part in choosing it."""

from collections import Counter
from pathlib import Path
from random import Random

from narrator.party.lobby.cast import SURPRISE
from narrator.rules.cast import FEWEST_PLAYERS, MOST_PLAYERS
from narrator.rules.named_casts import NAMED_CASTS, named_cast
from narrator.rules.surprise import surprise_cast
from scripts.balance.games import GameLog, Wins

Results = dict[str, dict[int, Wins]]  # by the cast's id, and the number of players

_GAMES_A_SURPRISE = 2


def check(folder: Path, games_at_twelve: int) -> Results:
    results: Results = {name: {} for name in (*NAMED_CASTS, SURPRISE)}
    named = GameLog(folder, "check")
    for players in range(FEWEST_PLAYERS, MOST_PLAYERS + 1):
        games = games_at_twelve * 12 // players
        for name in (name for name, it in NAMED_CASTS.items() if players in it.players):
            cast = named_cast(name, players)
            named.play(cast, games - named.wins(cast).total())
            results[name][players] = named.wins(cast)
        named.save()
        results[SURPRISE][players] = _surprises(GameLog(folder, f"check-{SURPRISE}-{players}"), players, games)
    return results


def _surprises(log: GameLog, players: int, games: int) -> Wins:
    while len(log) < games:
        log.play(surprise_cast(players, Random(f"{log.purpose} {len(log)}")), _GAMES_A_SURPRISE)
    log.save()
    return sum((wins for _, wins in log.results()), Counter())
