"""A small vocabulary that makes a rules case a few lines.

game = village(ana=VAMPIRE, bo=GUEST, cy=HEALER, villagers=3)
dawn = game.night(ana="cy", bo="cy", cy="bo")
assert dawn.dead == ["bo", "cy"]
"""

from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass

import pytest

from narrator.refusal import Refused
from narrator.rules import play
from narrator.rules.cast import check_cast
from narrator.rules.events import Clue, Counted, Killed, Looked, Suspected, only
from narrator.rules.game import Game, Player
from narrator.rules.leaving import leave
from narrator.rules.roles import Role
from narrator.rules.rule_sets import Rules, rule_set
from tests.support.words import explain

VAMPIRE, VILLAGER, ORACLE = Role.VAMPIRE, Role.VILLAGER, Role.ORACLE
SEER, HEALER, HUNTER = Role.SEER, Role.HEALER, Role.HUNTER
GUEST, MAYOR, JESTER = Role.GUEST, Role.MAYOR, Role.JESTER
KNIGHT, ELDER, LOOKOUT, SWEETHEART = Role.KNIGHT, Role.ELDER, Role.LOOKOUT, Role.SWEETHEART
WITCH, TWIN, NOBLE, OWL, GOSSIP = Role.WITCH, Role.TWIN, Role.NOBLE, Role.OWL, Role.GOSSIP
CURSED, APPRENTICE, DREAMER = Role.CURSED, Role.APPRENTICE, Role.DREAMER
COUNT, SERVANT, MESMERIST, WEREWOLF = Role.COUNT, Role.SERVANT, Role.MESMERIST, Role.WEREWOLF
PASS = None
SAFE_NIGHT, GHOST_VOTES, LAST_WORDS = {"first_bite": False}, {"ghost_vote": True}, {"last_words": True}
NAMES = ["ana", "bo", "cy", "di", "eli", "fay", "gus", "hal", "ivy", "jo", "kit", "lu", "mo", "ned", "oz", "pip"]


@dataclass(frozen=True)
class Played:
    game: Game

    def choose(self, **choices):
        game = self.game
        for who, whom in choices.items():
            game = play.choose(game, who, whom)
        return Played(game)

    def close(self, **choices):
        return Played(play.close(self.choose(**choices).game))

    def night(self, **picks):
        assert self.stage == "night"
        return self.close(**picks)

    def vote(self, **votes):
        assert self.stage in ("vote", "revote")
        return self.close(**votes)

    def shoot(self, **aims):
        assert self.stage in ("night_shot", "day_shot")
        return self.close(**aims)

    def hands(self, name):
        return Played(play.close_by_hands(self.game, name))

    def leave(self, name, **when):
        return Played(leave(self.game, name, **when))

    def quiet_round(self):
        return self.night().vote()

    def events(self, kind):
        return only(kind, self.game.events)

    @property
    def deaths(self):
        return dict(deaths_in(self.game.events))

    @property
    def stage(self):
        return "over" if self.game.outcome else self.game.stage

    @property
    def dead(self):
        return [name for name in self.game.roles if name not in self.game.living]

    @property
    def side(self):
        return self.game.outcome and self.game.outcome.side

    @property
    def winners(self):
        return list(self.game.outcome.winners)


def cast_of(villagers, roles):
    """The named players, then Villagers who take the next free names."""
    free = [name for name in NAMES if name not in roles]
    return roles | dict.fromkeys(free[:villagers], VILLAGER)


def village(villagers, tie="nobody", reveal=True, rules=Rules.VILLAGE, house=(), phantoms=(), **roles):
    players = tuple(Player(*entry) for entry in cast_of(villagers, roles).items())
    check_cast(rules, Counter(role for _, role in players), len(players))
    return Played(play.new_game(rule_set(rules, tie=tie, reveal=reveal, **dict(house)), players, phantoms))


def oracle(villagers, **roles):
    return village(villagers, rules=Rules.ORACLE, **roles)


def castle(*roles, players=12, **more):
    """A Vampire and these roles, each called by its id, and then Villagers from ana on."""
    seats = {role.value: role for role in (VAMPIRE, *roles)}
    named = sum(isinstance(value, Role) for value in more.values())
    return village(players - len(seats) - named, **seats, **more)


def second_night(*roles, **settings):
    return castle(*roles, **settings).quiet_round()


def seer_answers(game):
    rounds = enumerate(game.rounds, 1)
    return [(number, look.whom, look.vampire) for number, played in rounds for look in only(Looked, played.night)]


def suspicions(game, number):
    return [(event.who, event.whom) for event in only(Suspected, game.rounds[number - 1].night)]


def clues_of(played):
    return [(clue.who, clue.names) for clue in only(Clue, played.day)]


def tallies_of(played):
    return only(Counted, played.day)


def deaths_in(events):
    return [(death.name, death.cause) for death in only(Killed, events)]


@contextmanager
def refused(code):
    with pytest.raises(Refused) as caught:
        yield
    assert caught.value.code == code
    assert explain(caught.value).endswith(".")
