"""Reading the epitaphs of those who have died."""

from narrator.party.state import Party, Seat
from narrator.story.beat import Beat
from narrator.story.epitaph import Epitaph
from narrator.story.told import Fact

_ON_THE_STONE = 5.0  # seconds


def allowed(party: Party, epitaph: Epitaph | None) -> Epitaph | None:
    """None for a written epitaph while the host has those off, which can happen even as it is read."""
    return None if isinstance(epitaph, str) and not party.settings.epitaphs else epitaph


def _reading(seat: Seat, epitaph: Epitaph) -> Beat:
    return Beat("epitaph", seat.name, epitaph=epitaph, fact=Fact(epitaph=(seat.name, epitaph)), hold=_ON_THE_STONE)


def unread_epitaphs(party: Party) -> list[Beat]:
    """Of every player who has one, alive or dead, so that preparing them tells nobody who will die."""
    unread = (seat for seat in party.seats if not seat.left and seat.name not in party.told.epitaphs)
    return [_reading(seat, epitaph) for seat in unread if (epitaph := allowed(party, seat.epitaph))]


def bury(party: Party) -> None:
    """Follow a telling with the epitaphs of those whose deaths it tells. They come last, so that no fact waits."""
    unread = {beat.name: beat for beat in unread_epitaphs(party)}
    party.say(*(unread[loss.name] for loss in party.public_record.losses if loss.name in unread))
