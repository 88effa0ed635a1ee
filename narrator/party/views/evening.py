"""`you.evening`: the question whether to carry on with the last evening."""

from narrator.party.evening.lifecycle import answers_for
from narrator.party.room import Room
from narrator.party.screens.presence import Screen
from narrator.party.views.shapes.evening import EveningView


def evening_view(room: Room, screen: Screen) -> EveningView | None:
    """A phone shows it only if it may answer. A TV also tells the room."""
    aside = room.party.set_aside
    if not (aside or room.is_evening_in_doubt):
        return None
    party, answers = aside.party if aside else room.party, answers_for(room, screen)
    has_moved_on = aside and room.party.host and not party.is_playing  # with no game at stake
    is_shown = answers or (screen.page == "tv" and not has_moved_on)
    return EveningView(aside is not None, party.is_playing, len(party.present), answers) if is_shown else None
