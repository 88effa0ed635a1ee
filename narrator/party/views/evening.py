"""`you.evening`: the question whether to carry on with the last evening."""

from narrator.party.evening.lifecycle import answers_for
from narrator.party.room import Room
from narrator.party.screens.presence import Screen
from narrator.party.views.shapes.evening import EveningView


def evening_view(room: Room, screen: Screen) -> EveningView | None:
    """It goes to whoever may answer, and to every TV until a new evening has begun with no game left unfinished."""
    aside = room.party.set_aside
    if not (aside or room.is_evening_in_doubt):
        return None
    evening, answers = aside.party if aside else room.party, answers_for(room, screen)
    has_moved_on = aside and room.party.host and not evening.is_playing
    is_shown = answers or (screen.page == "tv" and not has_moved_on)
    return EveningView(aside is not None, evening.is_playing, len(evening.present), answers) if is_shown else None
