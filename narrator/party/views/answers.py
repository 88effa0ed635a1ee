"""Answers to `ask`: things too large or too rarely wanted to be in every view."""

from narrator.locales.catalogue import Catalogue
from narrator.names import folded
from narrator.party.room import Room
from narrator.party.screens.presence import Screen
from narrator.party.views.ending import chapter_view
from narrator.party.views.profiles import listed_profile
from narrator.party.views.shapes.answers import CareerView, GameView, ListedGame, Progress
from narrator.party.views.shapes.phone import RoleOf
from narrator.party.views.shapes.profiles import ListedProfile
from narrator.profiles.titles import TITLES, progress
from narrator.records.format import Record
from narrator.records.history import PastGame
from narrator.rules.game import Game
from narrator.story.chronicle import chronicle

_PROFILES_LISTED = 30


def career_view(room: Room, screen: Screen, name: str | None = None) -> CareerView | None:
    profile = room.profile_of(screen, name)
    if profile is None:
        return None
    career = profile.career
    titles = {key: Progress(*progress(title, career), key in career.titles) for key, title in TITLES.items()}
    return CareerView(career.stats(), profile.worn, titles)


def profiles_view(room: Room, screen: Screen, search: str) -> list[ListedProfile]:
    found = [profile for profile in room.profiles if profile.career.xp and folded(search) in folded(profile.name)]
    latest = sorted(found, key=lambda profile: -profile.last_used)[:_PROFILES_LISTED]
    return [listed_profile(room.words_for(screen), profile) for profile in latest]


def listed_game(past: PastGame, record: Record) -> ListedGame:
    return ListedGame(past.id, past.finished, record.rules, past.side, [player.name for player in record.players])


def game_view(words: Catalogue, past: PastGame, game: Game) -> GameView:
    return GameView(
        id=past.id,
        finished=past.finished,
        rules=game.rules.name,
        side=past.side,
        reason=game.outcome.reason if game.outcome else None,
        winners=game.outcome.winners if game.outcome else (),
        players=[RoleOf(*player) for player in game.players],
        chronicle=[chapter_view(words, chapter, game.rules.name) for chapter in chronicle(game)],
    )
