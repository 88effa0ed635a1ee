"""Writing a finished game into history and careers. It is saved with the party, so it happens exactly once."""

from datetime import datetime

from narrator.party import faults
from narrator.party.evening import standings
from narrator.party.room import Room
from narrator.party.state import Seat
from narrator.profiles.career import Career
from narrator.profiles.feats import Feats
from narrator.profiles.profile import Profile
from narrator.profiles.rewards import after_feats, after_game
from narrator.rules.events import FoundDead, only
from narrator.rules.game import Outcome
from narrator.rules.roles import Side
from narrator.story.finale import Gain
from narrator.story.prophecy import Prophet
from narrator.story.public_record import EarlierGame

_GAMES_REMEMBERED = 8  # they are saved with every tap


def record_game(room: Room, outcome: Outcome, podium: list[Prophet]) -> list[Gain]:
    party, gains = room.party, []
    with faults.contained(room):
        room.history.add(party.dealt, room.wall_time)
    if outcome.side:
        _remember_for_remarks(room, outcome.side, outcome.winners)
    # Whoever went home once the game was decided has played all of it.
    players = [seat for seat in party.seats if outcome.side and seat.name not in party.dealt.gone and not seat.bot]
    # A merge can leave two seats with one profile, if one of them has gone home. A game counts once for it.
    players = [*{standings.person_in(room, seat): seat for seat in players}.values()]
    for seat in players:
        standings.count_game(room, seat, has_won=seat.name in outcome.winners)
    earners = [] if any(seat.bot for seat in party.seats) else players
    profiles = [(seat, profile) for seat in earners if (profile := room.profiles.get(seat.profile))]
    for seat, profile in profiles:
        with faults.contained(room):
            gains.append(_reward(room, seat, profile, podium))
    room.profiles.save(*(profile for _, profile in profiles))
    return gains


def _remember_for_remarks(room: Room, side: Side, winners: tuple[str, ...]) -> None:
    party = room.party
    first_victims = tuple(death.name for death in only(FoundDead, party.dealt.rounds[0].night))
    names, people = zip(*((seat.name, standings.person_in(room, seat)) for seat in party.seats), strict=True)
    party.earlier_games.append(EarlierGame(side, names, winners, first_victims, people))
    del party.earlier_games[:-_GAMES_REMEMBERED]


def reward_audience(room: Room, outcome: Outcome, podium: list[Prophet]) -> list[Gain]:
    """They have played no game, so only their prophecies count."""
    if not outcome.side or any(seat.bot for seat in room.party.seats):
        return []
    prophets = (seat for seat in room.party.waiting if seat.foresight.points)
    profiles = [(seat, profile) for seat in prophets if (profile := room.profiles.get(seat.profile))]
    gains = [
        _grant(seat, profile, after_feats(profile.career, _prophecy_feats(seat, podium))) for seat, profile in profiles
    ]
    room.profiles.save(*(profile for _, profile in profiles))
    return gains


def _prophecy_feats(seat: Seat, podium: list[Prophet]) -> Feats:
    return {
        "true_prophecies": seat.foresight.right,
        "lone_prophecies": seat.foresight.lone,
        "prophet_crowns": bool(podium) and podium[0].name == seat.name,
    }


def _reward(room: Room, seat: Seat, profile: Profile, podium: list[Prophet]) -> Gain:
    when = datetime.fromtimestamp(room.wall_time)
    after = after_game(profile.career, room.party.dealt, seat.name, hosted=seat.device == room.party.host, when=when)
    return _grant(seat, profile, after_feats(after, _prophecy_feats(seat, podium)))


def _grant(seat: Seat, profile: Profile, after: Career) -> Gain:
    before = profile.career
    titles = tuple(title for title in after.titles if title not in before.titles)
    profile.career = after
    return Gain(seat.name, after.xp - before.xp, after.level, after.level > before.level, titles)
