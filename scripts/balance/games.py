"""Playing casts, and keeping count of who won."""

import json
from collections import Counter
from pathlib import Path
from random import Random

from narrator.bots.simulation import simulate_game
from narrator.rules.cast import Cast, cast_of, written
from narrator.rules.roles import Side
from narrator.rules.rule_sets import Rules

Wins = Counter[str]  # by side


class GameLog:
    """The games of one purpose. No two purposes share a seed. It is kept in a file, so that a run can be added to."""

    def __init__(self, folder: Path, purpose: str) -> None:
        self._path, self.purpose = folder / f"{purpose}.json", purpose
        kept = json.loads(self._path.read_text(encoding="utf-8")) if self._path.exists() else {}
        self._wins: dict[str, Wins] = {key: Counter(wins) for key, wins in kept.items()}

    def __len__(self) -> int:
        return sum(wins.total() for wins in self._wins.values())

    def results(self) -> list[tuple[Cast, Wins]]:
        keys = ((key.partition(": "), wins) for key, wins in self._wins.items())
        return [(cast_of(roles, int(players)), wins) for (players, _, roles), wins in keys]

    def wins(self, cast: Cast) -> Wins:
        return self._wins.get(_key(cast), Counter())

    def play(self, cast: Cast, games: int) -> None:
        key = _key(cast)
        for _ in range(games):
            wins = self._wins.setdefault(key, Counter())
            game = simulate_game(
                Rules.VILLAGE, sum(cast.values()), Random(f"{self.purpose} {key} {wins.total()}"), cast
            )
            wins[str(game.outcome and game.outcome.side)] += 1

    def save(self) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        self._path.write_text(json.dumps(self._wins), encoding="utf-8")


def _key(cast: Cast) -> str:
    return f"{sum(cast.values())}: {written(cast)}"


def decided(wins: Wins) -> int:
    """The games that the Village or the Vampires won."""
    return wins[Side.VILLAGE] + wins[Side.VAMPIRES]
