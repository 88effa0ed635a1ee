"""A survey of random casts, and then rounds in which the fairest candidate for each named cast is played some more."""

from collections.abc import Iterator
from random import Random

from narrator.rules.cast import FEWEST_PLAYERS, Cast
from narrator.rules.roles import Side
from narrator.rules.surprise import SPECIALS, draw_specials, with_each_count_of_vampires
from scripts.balance.games import GameLog
from scripts.balance.model import Model, Terms, cast_terms, theme_terms
from scripts.balance.themes import THEMES

_SPARSE_RATE = 0.15
_PER_ROLE_AMISS = 0.07  # the unfairness, in log-odds, that is worth one role of a theme's character
_SHORTLIST = 40
_SEATS_A_ROUND = 150  # small games are cheap, and differ more from each other
_TINY = range(FEWEST_PLAYERS, 6)  # these have room for one special role, whose worth its weight does not tell


def survey(log: GameLog, counts: range, games: int) -> None:
    """One game each, until there are this many. Most have about one player in four on the Vampires' side."""
    for number in range(len(log), games):
        chance = Random(f"{log.purpose} {number}")
        (players,) = chance.choices(counts, [1 / max(count, 8) for count in counts])
        casts: list[Cast] = []
        while not casts:
            specials = draw_specials(players, chance)
            if chance.random() < _SPARSE_RATE:
                specials = dict([*specials.items()][: chance.randrange(len(specials))])
            casts = list(with_each_count_of_vampires(specials, players))
        sides = (sum(count for role, count in cast.items() if role.traits.side is Side.VAMPIRES) for cast in casts)
        log.play(chance.choices(casts, [0.4 ** abs(side - (players + 1) / 4) for side in sides])[0], 1)
    log.save()


def play_tiny_casts(log: GameLog, games: int) -> None:
    for players in _TINY:
        for specials in ({}, *({role: 1} for role in SPECIALS)):
            for cast in with_each_count_of_vampires(specials, players):
                log.play(cast, games - log.wins(cast).total())
    log.save()


class Tuning:
    def __init__(self, surveys: list[GameLog], trials: dict[str, GameLog]) -> None:
        """`trials`: by theme."""
        self._surveyed, self._trials = [result for log in surveys for result in log.results()], trials
        self._survey_samples = [(theme_terms(cast, None), wins) for cast, wins in self._surveyed]
        self._shortlists: dict[tuple[str, int], list[tuple[Cast, Terms, int]]] = {}

    def weights(self) -> Model:
        """What the meter uses: a baseline and a weight for each role, with nothing about themes."""
        tried = [result for log in self._trials.values() for result in log.results()]
        return Model([(cast_terms(cast), wins) for cast, wins in self._surveyed + tried])

    def fairest(self) -> Iterator[tuple[str, int, Cast]]:
        tried = [(name, *result) for name, log in self._trials.items() for result in log.results()]
        model = Model(self._survey_samples + [(theme_terms(cast, name), wins) for name, cast, wins in tried])
        for name, theme in THEMES.items():
            for players in theme.players:
                yield name, players, self._best(model, name, players)

    def _best(self, model: Model, name: str, players: int) -> Cast:
        def cost(candidate: tuple[Cast, Terms, int]) -> float:
            cast, terms, amiss = candidate
            lead = model.lead_given(terms, self._trials[name].wins(cast))
            return abs(lead) + 2 * lead**2 + _PER_ROLE_AMISS * amiss

        if (name, players) not in self._shortlists:
            every = ((cast, theme_terms(cast, name), amiss) for cast, amiss in THEMES[name].candidates(players))
            self._shortlists[name, players] = sorted(every, key=cost)[:_SHORTLIST]
        return min(self._shortlists[name, players], key=cost)[0]

    def play_round(self) -> None:
        for name, players, cast in list(self.fairest()):
            self._trials[name].play(cast, _SEATS_A_ROUND // players)
        for log in self._trials.values():
            log.save()
