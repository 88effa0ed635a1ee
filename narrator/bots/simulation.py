"""A whole game between bots, straight through the rules. They see and say what they would in a room."""

from random import Random

import msgspec

from narrator.bots import View
from narrator.bots.hearsay import Hearsay
from narrator.bots.knowledge import CommonKnowledge, Knowledge
from narrator.bots.mind import Mind, choose_aim, choose_vote
from narrator.bots.night import choose_pick
from narrator.bots.speech import choose_statement
from narrator.party.narration.heard import Heard
from narrator.party.seats.bot_names import NAMES
from narrator.party.views.evidence import evidence_view
from narrator.party.views.secret import secret_view
from narrator.rules import deaths, play
from narrator.rules.cast import Cast, recommended_cast
from narrator.rules.day import vote
from narrator.rules.dealing import deal, draw_phantoms
from narrator.rules.events import Examined, only
from narrator.rules.game import Game
from narrator.rules.night.clues import are_clues_due, draw_clues, give_clues
from narrator.rules.round import Stage
from narrator.rules.rule_sets import Rules, rule_set
from narrator.story.public_record import PublicRecord
from narrator.story.talk import Statement, speaking_order, with_reply


def simulate_game(rules: Rules, players: int, chance: Random, cast: Cast | None = None, **house_rules: object) -> Game:
    """With the recommended cast, unless another is given."""
    dealt = deal(NAMES[:players], cast or recommended_cast(rules, players), chance)
    game = play.new_game(rule_set(rules, **house_rules), dealt, draw_phantoms(dealt, chance))
    claims: list[Statement] = []  # all that a room keeps of earlier days' talk
    while not game.outcome:
        if are_clues_due(game):
            game = give_clues(game, draw_clues(game, chance))
        heard = Heard.all_of(game)
        common = CommonKnowledge.of(_room_view(game, heard))
        talk = Hearsay(common, claims)
        game = (_day if game.stage.is_vote else _picks)(game, heard, common, talk, chance)
        claims = talk.all_claims
    return game


def _room_view(game: Game, heard: Heard) -> View:
    """The parts of `room` that a bot reads, but for the talk."""
    record = PublicRecord.of(game, len(game.rounds))
    tested = {event.name: event.vampire for event in only(Examined, record.events)}
    players = [
        {
            "name": name,
            "alive": name in record.living,
            "left": False,
            "bot": True,
            "role": heard.roles.get(name),
            "was": game.former_role(name) if name in heard.roles else None,
            "vampire": tested.get(name),
        }
        for name in record.players
    ]
    evidence = msgspec.to_builtins(evidence_view(record)) if game.stage.is_vote else None
    return {
        "phase": {"round": len(game.rounds)},
        "cast": {"roles": record.cast},
        "players": players,
        "evidence": evidence,
    }


def _secret(game: Game, name: str, heard: Heard) -> View:
    secret: View = msgspec.to_builtins(secret_view(game, name, heard, is_choosing=not game.stage.is_vote))
    return secret


def _picks(game: Game, heard: Heard, common: CommonKnowledge, talk: Hearsay, chance: Random) -> Game:
    """A night or a shot. Only a vampire's box changes with the picks of others, so the rest are read as it opens."""
    opening = game
    for name in play.choosers(opening):
        secret = _secret(game if game.is_vampire(name) else opening, name, heard)
        mind = Mind(Knowledge.of(common, secret), talk)
        if game.stage is Stage.NIGHT:
            game = play.choose(game, name, choose_pick(mind, secret, opening.living, chance))
        elif aim := choose_aim(mind, secret, deaths.alive_before(game), chance):
            game = play.choose(game, name, aim)
    return play.close(game)


def _day(game: Game, heard: Heard, common: CommonKnowledge, talk: Hearsay, chance: Random) -> Game:
    """The discussion, the vote and any revote."""
    talkers = list(game.states if game.rules.ghost_vote else game.living)
    minds = {name: Mind(Knowledge.of(common, _secret(game, name, heard)), talk) for name in talkers}
    order = speaking_order(talkers, chance)
    while order:
        if statement := choose_statement(minds[order.pop(0)].catch_up(), chance):
            talk.add(statement)
            order = with_reply(order, statement)
    while game.stage.is_vote and not game.outcome:
        candidates = vote.candidates(game)
        for name in play.choosers(game):
            tiles = [other for other in candidates if other != name]
            game = play.choose(
                game, name, choose_vote(minds[name].catch_up(), tiles, chance, can_pass=game.rules.passing)
            )
        game = play.close(game)
    return game
