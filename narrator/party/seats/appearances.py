"""The faces, spoken names and epitaphs of typed-in players. They have no profile, so these are kept by name."""

from narrator.names import folded
from narrator.party.state import Appearance, Party, Seat

_MOST_KEPT = 60  # they are saved with every tap


def keep_appearance(party: Party, seat: Seat) -> None:
    if seat.device is None and seat.profile is None and not seat.bot:
        name, appearance = folded(seat.name), Appearance(seat.face, seat.respelled, seat.epitaph)
        others = [entry for entry in party.typed_looks.items() if entry[0] != name]
        party.typed_looks = dict([*others, (name, appearance)][-_MOST_KEPT:])


def recall_appearances(party: Party, newcomers: list[Seat]) -> None:
    """For seats that have just been added. A face that one of them got by chance gives way to a remembered one."""
    movable = list(newcomers)
    for seat in newcomers:
        if appearance := party.typed_looks.get(folded(seat.name)):
            seat.respelled, seat.epitaph = appearance.respelled, appearance.epitaph
            wearer = next((other for other in party.next_seats if other.face == appearance.face), None)
            if wearer is None or wearer in movable:
                (wearer or seat).face, seat.face = seat.face, appearance.face
                movable.remove(seat)
