"""The ending is told, and stays up (V32)."""

from narrator.party import faults
from narrator.party.afterlife.prophets import crown
from narrator.party.evening.results import record_game, reward_audience
from narrator.party.phases.base import StoredPhase
from narrator.party.room import Room
from narrator.story.awards import Award, awards
from narrator.story.chronicle import Chapter, chronicle
from narrator.story.finale import Gain, crowning, farewell, finale
from narrator.story.prophecy import Prophet


class Finale(StoredPhase):
    scene = "dusk"
    is_in_game = False

    chapters: list[Chapter] = []
    awards: list[Award] = []
    prophets: list[Prophet] = []
    gains: list[Gain] | None = None  # None until the game has been written into history
    audience_gains: list[Gain] = []

    def open(self, room: Room) -> None:
        party, game = room.party, room.party.dealt
        # Ending the game is the way out of every other bug, so it must not depend on these.
        with faults.contained(room):
            self.chapters = chronicle(game)
        with faults.contained(room):
            self.awards = awards(game)
        with faults.contained(room):
            self.prophets = crown(party)
        party.paused = party.told.news = party.told.tally = None
        party.told.dead = set(game.roles) - set(game.living)
        if game.outcome:
            party.say(*finale(game, game.outcome, self.chapters, self.awards), *crowning(self.prophets))

    def tick(self, room: Room) -> None:
        """Nothing is recorded until the winner has been announced: a new level would give it away."""
        party = room.party
        if party.told.outcome is None or self.gains is not None:
            return
        self.gains = []  # first, so that not even a bug has a game recorded twice
        self.gains += record_game(room, party.told.outcome, self.prophets)
        with faults.contained(room):
            self.audience_gains = reward_audience(room, party.told.outcome, self.prophets)
        if party.speech.caption:
            party.say(*farewell(self.gains))
        else:
            party.told.gains = True  # the host skipped the telling
