"""`python -m scripts.balance FOLDER fit` writes narrator/rules/measured.py, and `check` docs/balance.md's figures."""

import argparse
from pathlib import Path

from narrator.rules.cast import FEWEST_PLAYERS, MOST_PLAYERS
from scripts.balance import checking, report
from scripts.balance.fitting import Tuning, play_tiny_casts, survey
from scripts.balance.games import GameLog
from scripts.balance.themes import THEMES

_SMALL = range(FEWEST_PLAYERS, 12)


def _fit(given: argparse.Namespace) -> None:
    every_size, small = GameLog(given.folder, "survey"), GameLog(given.folder, "small")
    survey(every_size, range(FEWEST_PLAYERS, MOST_PLAYERS + 1), given.survey)
    survey(small, _SMALL, given.small)
    tiny = GameLog(given.folder, "tiny")
    play_tiny_casts(tiny, given.tiny)
    tuning = Tuning([every_size, small], {name: GameLog(given.folder, f"trials-{name}") for name in THEMES})
    for _ in range(given.rounds):
        tuning.play_round()
    report.write_fit(tuning.weights(), list(tuning.fairest()), tiny.results())


def _check(given: argparse.Namespace) -> None:
    report.write_check(checking.check(given.folder, given.games))


def main() -> None:
    parser = argparse.ArgumentParser("python -m scripts.balance", description=__doc__)
    parser.add_argument("folder", type=Path, help="a folder for the games played. Empty it if the bots or rules change")
    steps = parser.add_subparsers(required=True)
    fit = steps.add_parser("fit", help="fit the weights and choose the named casts")
    fit.add_argument("--survey", type=int, default=4000, help="games with random casts")
    fit.add_argument("--small", type=int, default=7000, help="more of those, with 11 players or fewer")
    fit.add_argument("--tiny", type=int, default=1500, help="games with each cast for 4 or 5 players")
    fit.add_argument("--rounds", type=int, default=50, help="further rounds of trials of the named casts")
    fit.set_defaults(run=_fit)
    check = steps.add_parser("check", help="play the chosen casts on other seeds")
    check.add_argument("--games", type=int, default=400, help="for each cast at 12 players; more below, fewer above")
    check.set_defaults(run=_check)
    given = parser.parse_args()
    given.run(given)


main()
