"""What the evening remembers of each person. A person is a profile, or else a seat, and never a name."""

from collections.abc import Iterator

from msgspec.structs import replace

from narrator.party.room import Room
from narrator.party.state import Party, Seat, Standing
from narrator.rules.roles import Role


def person_in(room: Room, seat: Seat) -> str:
    profile = room.profiles.get(seat.profile)
    return profile.id if profile else seat.id


def count_game(room: Room, seat: Seat, *, has_won: bool) -> None:
    person = person_in(room, seat)
    standing = room.party.tonight.setdefault(person, Standing(seat.face, has_profile=person != seat.id))
    standing.games += 1
    standing.wins += has_won
    standing.roles_met.update(room.party.dealt.cast)
    note_appearance(room, seat)


def roles_met(room: Room, seat: Seat) -> set[Role]:
    """The roles in this person's past games. Tonight's count even without a profile, or with bots."""
    profile, standing = room.profiles.get(seat.profile), room.party.tonight.get(person_in(room, seat))
    tonight = standing.roles_met if standing else set()
    return tonight | {role for role in Role if profile and profile.career.has_met(role)}


def note_appearance(room: Room, seat: Seat) -> None:
    """A row outlasts its seat, and without a profile it has nowhere else to find a name and a face."""
    if standing := room.party.tonight.get(person_in(room, seat)):
        standing.name, standing.face = seat.name, seat.face


def credit_to_profile(party: Party, person: str, profile_id: str) -> None:
    """Move a person's results of this evening to the profile that has turned out to be theirs."""
    if old := party.tonight.pop(person, None):
        standing = party.tonight.setdefault(profile_id, Standing(old.face, has_profile=True))
        standing.games += old.games
        standing.wins += old.wins
        standing.roles_met |= old.roles_met
    party.earlier_games = [
        replace(game, people=tuple(profile_id if other == person else other for other in game.people))
        for game in party.earlier_games
    ]


def standings(room: Room) -> Iterator[Standing]:
    """Under each person's present name and face. A deleted profile has no row until it is restored."""
    seats = {person_in(room, seat): seat for seat in room.party.present}
    for person, standing in room.party.tonight.items():
        if seat := seats.get(person):
            yield replace(standing, name=seat.next_name or seat.name, face=seat.face)
        elif profile := room.profiles.get(person):
            yield replace(standing, name=profile.name, face=profile.face)
        elif not standing.has_profile:
            yield replace(standing, name=standing.name or person)


def update_earlier_games(room: Room) -> None:
    """The narrator matches earlier games by name, so rename their players as they are now. The absent get their ids."""
    party = room.party
    seated = {person_in(room, seat): seat.name for seat in party.seats}
    for number, game in enumerate(party.earlier_games):
        names = {name: seated.get(person, person) for name, person in zip(game.players, game.people, strict=False)}
        players, winners, victims = (
            tuple(names.get(name, name) for name in group)
            for group in (game.players, game.winners, game.first_night_victims)
        )
        party.earlier_games[number] = replace(game, players=players, winners=winners, first_night_victims=victims)
