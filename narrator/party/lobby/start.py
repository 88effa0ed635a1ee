"""From the lobby to a game, and back: the lesson, the deal and the rematch."""

from narrator.party import actions
from narrator.party.evening import standings
from narrator.party.lobby.cast import check_ready, next_cast, remember_cast
from narrator.party.lobby.configuring import remember_roster
from narrator.party.narration import queue
from narrator.party.phases.cards import Cards
from narrator.party.phases.finale import Finale
from narrator.party.phases.flow import enter
from narrator.party.phases.lobby import Lobby
from narrator.party.room import Room
from narrator.party.screens.presence import Screen
from narrator.party.seats.appearances import keep_appearance
from narrator.party.seats.audience import fill_seats, sit_out_the_phoneless
from narrator.party.seats.devices import next_players
from narrator.party.seats.identity import rename_seat
from narrator.party.seats.profiles import attach_profile
from narrator.rules import play
from narrator.rules.dealing import deal, draw_phantoms
from narrator.story.lesson import lesson
from narrator.story.prophecy import Foresight
from narrator.story.told import Told


def teach(room: Room, _: Screen, __: actions.Lesson) -> None:
    party = room.party
    party.during(Lobby)
    queue.skip(room, rest=True)
    met = [standings.roles_met(room, seat) for seat in next_players(party) if not seat.bot]
    familiar = set.intersection(*met) if met else set()
    party.speech.queue = lesson(party.settings.rule_set, next_cast(party), party.settings.mode, familiar)


def back_to_lobby(room: Room, _: Screen, __: actions.Lobby) -> None:
    room.party.during(Finale)
    _clear_game(room)


def _clear_game(room: Room) -> None:
    party = room.party
    queue.skip(room, rest=True)
    party.phase.tick(room)  # so that a finale that was skipped is still recorded
    fill_seats(room)
    party.game = party.night_starter = party.question = None
    party.told, party.round, party.remarks = Told(), 0, set()
    party.talk, party.looked_again = [], []
    queue.skip(room, rest=True)
    enter(room, Lobby())
    for seat in party.present:
        seat.foresight = Foresight()
    for seat in party.seats:
        seat.sms.clear()
        if seat.next_name:
            rename_seat(room, seat, seat.next_name)


def start(room: Room, _: Screen, __: actions.Start) -> None:
    party = room.party
    party.during(Lobby, Finale)
    check_ready(room)
    _clear_game(room)
    remember_roster(party)
    sit_out_the_phoneless(party)
    for seat in party.seats:
        keep_appearance(party, seat)
        if seat.phone and not room.profiles.get(seat.profile) and not seat.bot:
            attach_profile(room, seat, seat.phone)
    standings.update_earlier_games(room)
    settings, cast = party.settings, next_cast(party)
    remember_cast(party, cast)
    players = deal([seat.name for seat in party.seats], cast, room.chance)
    party.game = play.new_game(settings.rule_set, players, draw_phantoms(players, room.chance))
    enter(room, Cards())
