"""Which piece of music fits the moment. It is never given the game, so it cannot know more than the room."""

from narrator.party.phases.base import Phase
from narrator.party.state import Timer
from narrator.story.finale import music_of
from narrator.story.told import Told

_BY_SCENE = {"dusk": "night", "night": "night", "dawn": "morning", "day": "vote"}


def piece_for(phase: Phase, timer: Timer, told: Told, *, is_paused: bool) -> str | None:
    """A name in `narrator.audio.pieces`, or None for silence."""
    match phase.kind:
        case "lobby":
            return "lobby"
        case "call":  # the gale that covers the vampires' movements needs all the headroom
            return None
        case "news" if told.news and told.news.deaths:
            return None
        case "discussion":
            is_warned = timer.clock and not any(alert.line for alert in timer.alerts)
            return "last_call" if is_warned else "discussion"
        case "result":  # the drum roll does not loop, so it stops for a pause and then begins again
            return None if is_paused or (told.tally and told.tally.verdict) else "count"
        case "last_words":
            return None
        case "finale":
            return _ending(told)
    return _BY_SCENE[phase.scene]


def _ending(told: Told) -> str | None:
    if told.outcome is None:
        return None
    has_moved_on = told.entries or told.awards or told.gains
    return f"victory_{music_of(told.outcome.side)}" if told.outcome.side and not has_moved_on else "finale"
