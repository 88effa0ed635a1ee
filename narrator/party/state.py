"""Everything about a party that must survive a pulled plug.

This is a stored format. A new field needs a default; any other change needs a migration in storage/schema.py.
"""

import secrets
from typing import Literal, TypeVar

from msgspec import Struct, field
from msgspec.structs import replace

from narrator.audio.messages import VoiceChoice
from narrator.locales.languages import FALLBACK
from narrator.party.phases.base import Alert, Phase
from narrator.party.phases.lobby import Lobby
from narrator.party.settings import WAYS, KeptChoices, SavedCast, Settings, Way
from narrator.refusal import Refused
from narrator.rules.cast import MOST_PLAYERS
from narrator.rules.game import Game
from narrator.rules.named_casts import CLASSIC
from narrator.rules.roles import Role
from narrator.rules.rule_sets import Rules
from narrator.sms.outbox import Permit, Recipient
from narrator.story.beat import Beat
from narrator.story.epitaph import Epitaph
from narrator.story.prophecy import Foresight, Question
from narrator.story.public_record import EarlierGame, PublicRecord
from narrator.story.talk import Said
from narrator.story.told import Told
from narrator.story.wording import Deck, Draw

Delivery = Literal["pass", "page", "sms"]
Pause = Literal["host", "restart", "idle", "sleep", "bug"]
RequestKind = Literal["seat", "link", "profile", "shared"]
P = TypeVar("P", bound=Phase)

BUILT_IN = "bot:"  # the prefix of a built-in bot's device, which no hash of a token can have
_LASTING_SETTINGS = ("language", "narrator", "voice", "pace", "volume", "music", "output")  # they outlive the evening


class Seat(Struct, omit_defaults=True, eq=False):
    name: str
    face: int
    device: str | None = None  # the hash of a token, never the token
    shares: str | None = None  # with no phone of their own: the device of someone else's that holds this seat
    watches: bool = False  # wants no seat for now
    id: str = field(default_factory=lambda: secrets.token_hex(4))
    profile: str | None = None  # which may have been deleted since, and may yet be restored
    next_name: str | None = None  # a game knows seats by name, so a new one waits for the lobby
    respelled: str | None = None
    language: str | None = None  # of their turns on a phone that is passed round, and of their texts
    epitaph: Epitaph | None = None
    foresight: Foresight = field(default_factory=Foresight)
    bot: bool = False
    left: bool = False
    delivery: Delivery = "pass"
    sms: Recipient = field(default_factory=Recipient)

    @property
    def phone(self) -> str | None:
        """The player's own device, or the one that they share."""
        return self.device or self.shares

    @property
    def is_built_in_bot(self) -> bool:
        return self.device is not None and self.device.startswith(BUILT_IN)


class Clock(Struct):
    ends: float
    length: float


class Timer(Struct):
    seconds: float | None = None  # for the clock, once the announcement is over
    is_announced: bool = False
    clock: Clock | None = None
    alerts: list[Alert] = []
    runs_until: float = 0.0  # no early end before this


class Turns(Struct):
    """The players whom a phone that is passed round has still to reach. It is the first one's turn."""

    names: list[str]
    since: float
    is_second_look: bool = False


class Line(Struct):
    id: int
    beat: Beat
    draw: Draw
    ends: float  # while it waits for the voice, when to stop waiting
    seconds: float = 0.0
    clip: str | None = None


class Speech(Struct):
    queue: list[Beat] = []
    asked: Line | None = None  # sent to the voice, which has not begun it yet
    caption: Line | None = None
    lines: int = 0  # how many there have been, which numbers the next
    silent_until: float | None = None  # the end of a beat that has no line
    hushes: int = 0  # goes up whenever the voice is to be cut off
    effect: tuple[int, str] | None = None  # the latest, numbered so that the same one can play again
    deck: Deck = field(default_factory=Deck)


class Request(Struct):
    id: int
    kind: RequestKind
    name: str
    device: str
    profile: str | None = None
    merging: str | None = None  # the asker's own profile, which is to be merged with that one
    seat: str | None = None  # the id of the asker's, since several can share the phone


class Standing(Struct):
    face: int
    games: int = 0
    wins: int = 0
    name: str = ""
    has_profile: bool = False
    roles_met: set[Role] = set()


class Appearance(Struct, frozen=True):
    """How a player is shown and spoken of."""

    face: int
    respelled: str | None
    epitaph: Epitaph | None


class SetAside(Struct):
    """The evening before this one, for as long as it can be brought back."""

    party: "Party"
    now: float


class Party(Struct):
    seats: list[Seat] = []
    waiting: list[Seat] = []  # the audience, latecomers included, in order of arrival
    host: str | None = None  # a device: the phone that goes round need not hold a seat
    absent_host: str | None = None
    paired_tvs: dict[str, str | None] = {}  # by device, the phone that paired it, or None for the key
    settings: Settings = Settings()
    custom_cast: dict[Role, int] | None = None
    named_cast: str = CLASSIC  # or "surprise". It is in use while there is no custom one
    surprise_seed: int = 0
    saved_casts: list[SavedCast] = []  # the latest last. They outlive the evening
    recent_casts: list[dict[Role, int]] = []  # as dealt, the latest last. They outlive the evening
    set_ups: dict[Rules, KeptChoices] = {}  # as each rule set was left
    rules_before_table: Rules | None = None
    phase: Phase = field(default_factory=Lobby)
    phase_id: int = 0
    round: int = 0  # the one that the room is in, which the game may be ahead of
    timer: Timer = field(default_factory=Timer)
    turns: dict[str, Turns] = {}  # by device
    looked_again: list[str] = []  # since nightfall, the latest last
    paused: Pause | None = None
    game: Game | None = None
    told: Told = field(default_factory=Told)
    untold_departures: list[str] = []
    speech: Speech = field(default_factory=Speech)
    talk: list[Said] = []  # the claims of this game, and all else of its latest day
    statements_made: int = 0
    question: Question | None = None  # for the prophets, until it is settled
    night_starter: str | None = None  # who had the shared phone first on the latest night
    last_input_round: int = 0  # in which a player or the host last tapped; a deserted game pauses
    requests: list[Request] = []
    requests_made: int = 0
    receipts: dict[str, list[str]] = {}  # by device, the ids of its latest taps
    last_roster: list[str] = []
    typed_looks: dict[str, Appearance] = {}  # of typed-in players, by folded name. It outlives the evening
    tonight: dict[str, Standing] = {}  # by the id of a profile, or of a seat that has none
    earlier_games: list[EarlierGame] = []
    remarks: set[str] = set()  # the keys of the narrator's remarks in this game
    printed: set[str] = set()  # the keys of the paper's items, all evening
    sms: Permit = field(default_factory=Permit)
    address: str | None = None  # for the QR code, if the keyed TV has chosen one
    voice_flag: VoiceChoice = "auto"  # as the server was last started
    language_flag: str = FALLBACK  # or with no flag, the machine's language
    set_aside: SetAside | None = None

    def fresh_start(self) -> "Party":
        """An empty lobby with the default settings. It keeps only the host's lists of players and casts."""
        return Party(
            last_roster=self.last_roster,
            typed_looks=self.typed_looks,
            saved_casts=self.saved_casts,
            recent_casts=self.recent_casts,
        )

    def next_evening(self) -> "Party":
        """An empty lobby, with only what outlives an evening."""
        return replace(
            self.fresh_start(),
            settings=Settings(**{name: getattr(self.settings, name) for name in _LASTING_SETTINGS}),
            voice_flag=self.voice_flag,
            language_flag=self.language_flag,
        )

    @property
    def is_playing(self) -> bool:
        return self.phase.is_in_game

    @property
    def is_in_lobby(self) -> bool:
        return isinstance(self.phase, Lobby)

    @property
    def takes_reactions(self) -> bool:
        """Not until the winner has been told: the dead could give it away."""
        return self.settings.reactions and (self.is_in_lobby or self.told.outcome is not None)

    @property
    def way(self) -> Way:
        return WAYS[self.settings.mode]

    @property
    def shared_phone(self) -> str | None:
        """The one device that holds every seat, in a way of playing that has one. It is the host's."""
        return self.host if self.way.has_one_phone else None

    @property
    def present(self) -> list[Seat]:
        """Everyone who has not left, playing or watching."""
        return [seat for seat in self.seats if not seat.left] + self.waiting

    @property
    def next_seats(self) -> list[Seat]:
        """Those who have a seat for the next game: first come, first served (T2)."""
        return [seat for seat in self.present if not seat.watches][:MOST_PLAYERS]

    @property
    def living(self) -> list[str]:
        """Alive as far as the room knows."""
        return [seat.name for seat in self.seats if not seat.left and seat.name not in self.told.dead]

    @property
    def ghost_voters(self) -> list[str]:
        """The dead who still have their ballot, as far as the room knows (H2)."""
        holders = self.told.dead - self.told.spent if self.is_playing and self.dealt.rules.ghost_vote else ()
        return [seat.name for seat in self.seats if seat.name in holders and not seat.left]

    @property
    def dealt(self) -> Game:
        """The game. Raises `Refused` if none has been dealt."""
        if self.game is None:
            raise Refused("not_now")
        return self.game

    @property
    def public_record(self) -> PublicRecord:
        """In a telling, this includes what is about to be told."""
        return PublicRecord.of(self.dealt, self.round, self.earlier_games)

    def seat_of(self, device: str | None) -> Seat | None:
        if device:
            for seat in self.seats + self.waiting:  # whoever has left has no device
                if seat.device == device:
                    return seat
        return None

    def sharers_of(self, device: str | None) -> list[Seat]:
        return [seat for seat in self.present if seat.shares == device] if device else []

    def seat_named(self, name: str) -> Seat:
        seat = next((seat for seat in self.present if seat.name == name), None)
        if seat is None:
            raise Refused("no_such_player", name=name)
        return seat

    def say(self, *beats: Beat) -> None:
        self.speech.queue += beats

    def asker_of(self, request: Request) -> Seat | None:
        """The seat that made this request. None if the phone has no seat, or no longer has that one."""
        if request.seat is None:
            return self.seat_of(request.device)
        return next((seat for seat in self.present if seat.id == request.seat and seat.phone == request.device), None)

    def request_of(self, device: str, seat: Seat | None) -> Request | None:
        """The request that is waiting. Each person on a phone can have one, and so can a phone with no seat."""
        return next((asked for asked in self.requests if asked.device == device and self.asker_of(asked) is seat), None)

    def drop_request(self, dropped: Request | None) -> None:
        self.requests = [request for request in self.requests if request is not dropped]

    def forget_name(self, name: str) -> None:
        """No seat has this name any more, so nothing may go on waiting for it."""
        self.requests = [request for request in self.requests if request.profile or request.name != name]
        self.speech.queue = [
            beat for beat in self.speech.queue if not (beat.name == name and beat.key.startswith("lobby."))
        ]

    def during(self, *phases: type[P]) -> P:
        """The present phase, if it is one of these. Raises `Refused` otherwise."""
        if not isinstance(self.phase, phases):
            raise Refused("in_game" if Lobby in phases and self.is_playing else "not_now")
        return self.phase
