"""The room: a party, and all that is not stored with it."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from random import Random, SystemRandom
from typing import Literal, NamedTuple

from narrator.audio.messages import Status
from narrator.bugs import log_bug
from narrator.locales.catalogue import Catalogue
from narrator.locales.languages import FALLBACK, installed
from narrator.party import timers
from narrator.party.screens.pairing_codes import TvCodes
from narrator.party.screens.presence import Presence, Screen
from narrator.party.state import Party, Seat
from narrator.profiles.profile import Profile
from narrator.profiles.store import ProfileStore
from narrator.records.history import History
from narrator.refusal import Refused
from narrator.sms.outbox import Outbox

ReactionKind = Literal["bat", "garlic", "applause", "heart", "ghost"]


class JoinAddresses(NamedTuple):
    """How guests get in."""

    addresses: tuple[str, ...] = ("127.0.0.1",)  # the best first
    port: int = 80
    wifi: str | None = None
    wifi_stamp: str = ""  # changes with the Wi-Fi's code, so that a page does not show the one that it has cached

    def url(self, address: str | None = None) -> str:
        address = address or self.addresses[0]
        host = f"[{address}]" if ":" in address else address
        return f"http://{host}{'' if self.port == 80 else f':{self.port}'}/"


class Notice(NamedTuple):
    code: str
    details: dict[str, Hashable]
    until: float


class Reaction(NamedTuple):
    id: int
    kind: ReactionKind
    name: str | None  # None from a phone that is passed round
    device: str
    until: float


@dataclass
class Room:
    """`party` is saved. The rest is loaded beside it, or is true only while this server runs."""

    party: Party = field(default_factory=Party)
    profiles: ProfileStore = field(default_factory=ProfileStore)
    history: History = field(default_factory=History)
    now: float = 0.0  # party time, which stands still during a pause
    uptime: float = 0.0
    wall_time: float = 0.0
    idle: float = 0.0  # seconds since the last tap
    evening_began: float = 0.0  # in uptime
    is_evening_in_doubt: bool = False  # after a restart or a leap of the clock, until someone answers
    speed: float = 1.0
    chance: Random = field(default_factory=SystemRandom)  # for the deal and the clues
    wording_chance: Random = field(default_factory=Random)  # wording is public, so it has its own
    presence: Presence = field(default_factory=Presence)
    join_addresses: JoinAddresses = field(default_factory=JoinAddresses)
    tv_codes: TvCodes = field(default_factory=TvCodes)
    voice: Status | None = None
    is_voice_hung: bool = False
    sound_screen: Screen | None = None
    # By device, the connection on which its turn is open, so that any reconnection returns to the cover.
    open_turns: dict[str, Screen] = field(default_factory=dict)
    has_sounds: bool = True
    sound_device: str | None = None  # of the host machine; None for its system's own
    outbox: Outbox = field(default_factory=Outbox)
    is_saving: bool = True
    log_bug: Callable[[Exception], None] = log_bug
    reactions: list[Reaction] = field(default_factory=list)
    notices: dict[str, Notice] = field(default_factory=dict)
    private_notices: dict[str | None, Notice] = field(default_factory=dict)  # by device, until its next tap

    def span(self, seconds: float) -> float:
        """A duration of the rules, at this room's speed."""
        return seconds / self.speed

    @property
    def join_url(self) -> str:
        """The keyed TV's choice of address stands for as long as the machine has it."""
        return self.join_addresses.url(
            self.party.address if self.party.address in self.join_addresses.addresses else None
        )

    @property
    def can_speak(self) -> bool:
        if self.voice is None or self.is_voice_hung or "none" in (self.voice.voice, self.party.settings.voice):
            return False
        return self.voice.device or self.sound_screen is not None

    @property
    def flying_reactions(self) -> list[Reaction]:
        return [sent for sent in self.reactions if sent.until > self.uptime and self.party.takes_reactions]

    def has_key(self, screen: Screen) -> bool:
        """Ask this, not `screen.is_keyed`: a TV that was paired from a keyed page has the key's rights too."""
        return screen.is_keyed or (screen.device, None) in self.party.paired_tvs.items()

    def acts_as(self, screen: Screen) -> str:
        """The device whose rights this screen has: its own, or those of the phone that paired it."""
        return self.party.paired_tvs.get(screen.device) or screen.device

    def is_host(self, screen: Screen) -> bool:
        party = self.party
        if self.has_key(screen):
            return True
        if screen.page == "phone":
            return screen.device == party.host
        # A host who runs the evening from the TV lets their phone fall asleep.
        return screen.device in party.paired_tvs and self.acts_as(screen) in (party.host, party.absent_host)

    def code_on(self, tv: Screen) -> str | None:
        is_shown = self.tv_codes.are_shown(self.uptime) and not self.has_key(tv)
        return self.tv_codes.of(tv.device) if is_shown else None

    def tvs_paired_under(self, screen: Screen) -> list[str]:
        """The TVs whose pairing this host's screen may undo."""
        paired = self.party.paired_tvs.items()
        return [tv for tv, sponsor in paired if self.has_key(screen) or sponsor == self.acts_as(screen)]

    def holds_shared_phone(self, screen: Screen) -> bool:
        return screen.device == self.party.shared_phone

    def open_turn_on(self, screen: Screen) -> str | None:
        """Whose secrets this screen may show right now."""
        turns = self.party.turns.get(screen.device)
        return turns.names[0] if turns and self.open_turns.get(screen.device) is screen else None

    def own_seat(self, screen: Screen) -> Seat:
        seat = self.party.seat_of(screen.device) if screen.page == "phone" else None
        if seat is None:
            raise Refused("not_seated")
        return seat

    def seat_on_phone(self, screen: Screen, name: str | None) -> Seat | None:
        """The named player's seat, if they play on this phone. With no name, the phone's own seat, if it has one."""
        if name is None:
            return self.party.seat_of(screen.device)
        seat = self.party.seat_named(name)
        if seat.phone != screen.device:
            raise Refused("not_on_this_phone", name=seat.name)
        return seat

    def profile_of(self, screen: Screen, name: str | None = None) -> Profile | None:
        if screen.page != "phone":
            return None
        if seat := self.seat_on_phone(screen, name):
            return self.profiles.get(seat.profile)
        return next(iter(self.profiles.known_by(screen.device)), None)

    @property
    def words(self) -> Catalogue:
        """The catalogue of the room's language, for the voice and the TV."""
        return self.words_in()

    def words_in(self, *languages: str | None) -> Catalogue:
        """The first of these languages that is installed, or else the room's. A saved one may have been removed."""
        catalogues = installed()
        for language in (*languages, self.party.settings.language):
            if language in catalogues:
                return catalogues[language]
        return catalogues[FALLBACK]

    def words_for(self, screen: Screen) -> Catalogue:
        """This screen's language. During a turn on a phone that is passed round, it is that player's."""
        name = self.open_turn_on(screen)
        reader = [seat.language for seat in self.party.seats if seat.name == name] if name else []
        return self.words_in(*reader, screen.language).for_page(isolates=screen.isolates)

    def post_notice(self, code: str, *, seconds: float = timers.NOTICE, **details: Hashable) -> None:
        self.notices[code] = Notice(code, details, self.uptime + seconds)

    def post_private_notice(self, device: str | None, code: str, *, seconds: float = timers.NOTICE) -> None:
        standing = {other: notice for other, notice in self.private_notices.items() if notice.until > self.uptime}
        self.private_notices = standing | {device: Notice(code, {}, self.uptime + seconds)}
