"""A prophet's taps. They are checked against what is public, so that no refusal tells a secret."""

from narrator.party import actions, timers
from narrator.party.afterlife import prophets
from narrator.party.room import Room
from narrator.party.screens.presence import Screen
from narrator.party.seats import devices
from narrator.party.state import Party, Seat
from narrator.refusal import Refused
from narrator.story.prophecy import Guess


def _prophet(room: Room, screen: Screen) -> Seat:
    if not room.party.is_playing:
        raise Refused("not_now")
    seat = prophets.prophet_on(room.party, devices.device(room.party, screen.device))
    if seat is None:
        raise Refused("not_a_prophet")
    return seat


def _check_living(party: Party, name: str) -> None:
    party.dealt.check_player(name)
    if name not in party.living:
        raise Refused("out_of_the_game", name=name)


def prophesy(room: Room, screen: Screen, action: actions.Prophesy) -> None:
    party, foresight = room.party, _prophet(room, screen).foresight
    question = prophets.open_question(party)
    if question is None:
        raise Refused("not_now")
    if action.target is not None:
        _check_living(party, action.target)
        if action.target not in party.phase.at_risk(party):
            raise Refused("not_tied", name=action.target)
    if foresight.guess is None or foresight.guess.target != action.target:
        seconds = room.now - question.opened
        foresight.guess = Guess(action.target, round(seconds, 2), seconds < room.span(timers.EARLY_PROPHECY))


def name_vampires(room: Room, screen: Screen, action: actions.NameVampires) -> None:
    """A name that stays on the list keeps its date, and may be of someone who has since gone."""
    party, seat = room.party, _prophet(room, screen)
    most, named = prophets.vampires_to_name(party, seat), seat.foresight.vampires
    if not most:
        raise Refused("sees_the_vampires")
    if len(set(action.names)) > most:
        raise Refused("too_many_named", most=most)
    for name in action.names:
        if name not in named:
            _check_living(party, name)
    seat.foresight.vampires = {name: named.get(name, party.round) for name in action.names}
