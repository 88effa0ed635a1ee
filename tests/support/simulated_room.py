"""A real room with no server: pages are plain objects, and time passes only when a test says so."""

import itertools
from collections import defaultdict
from random import Random

import msgspec

from narrator.audio.messages import Say, Started, Status
from narrator.bots.built_in import BuiltInBots
from narrator.bots.player import next_host_tap, next_tap
from narrator.lists.reader import write_list
from narrator.lists.reading import Entry
from narrator.party import dispatch
from narrator.party.codec import decode_party, encode_party
from narrator.party.narration.orders import VoiceOrders
from narrator.party.phases import scheduler
from narrator.party.room import JoinAddresses, Room
from narrator.party.screens.presence import Screen
from narrator.party.settings import Settings
from narrator.party.views.frames import Frames
from narrator.refusal import Refused
from narrator.rules.roles import Role
from narrator.web.incoming import read_tap
from tests.support.village import VAMPIRE, cast_of


class Stacked(Random):
    """Deals the roles, phantoms and clues given, and is an ordinary generator otherwise."""

    roles = None
    clues = phantoms = ()

    def choice(self, options):
        return self.clues.pop(0) if self.clues else super().choice(options)

    def sample(self, options, k):
        return list(self.phantoms) if self.phantoms else super().sample(options, k)

    def shuffle(self, items):
        if self.roles:
            assert sorted(items) == sorted(self.roles)
            items[:] = self.roles
        else:
            super().shuffle(items)


def fail(bug):
    """A real room carries on after a bug. A test must not."""
    raise bug


class SimulatedRoom:
    """Pages go by a label: a player's name, "tv", "keyed", or anything else for a stranger's phone."""

    language = "en"
    is_voice_answering = True

    def __init__(self, names=(), *, seed=0, voice=False, watched=None, prepares=True, **settings):
        self.watched = watched  # the only label to build frames for, when speed matters
        self.prepares = prepares  # the voice's lines ahead of time, which is half the work
        join_addresses = JoinAddresses(("192.168.1.20", "10.8.0.2"), 7666)
        self.room = Room(
            chance=Stacked(seed), wording_chance=Random(0), join_addresses=join_addresses, wall_time=1_800_000_000
        )
        self.party.settings = Settings(language=self.language)
        self.seed, self.bot_chance = seed, Random(seed)
        self.frames, self.encoded_frames = defaultdict(list), defaultdict(list)
        self.orders = []
        self._taps = itertools.count()
        self._start_serving()
        if voice:
            dispatch.hear_voice(self.room, Status("system", ("system", "none"), device=True))
        self.connect("tv", page="tv")
        self.connect("keyed", page="tv", keyed=True)
        for name in names:
            self.join(name)
        if settings:
            self.act("keyed", "settings", **settings)

    def _start_serving(self):
        self.room.log_bug = fail
        self.screens, self._choosers = {}, ()
        self._filter, self.bots = Frames(), BuiltInBots(self.seed)
        self._voice_orders = VoiceOrders(self.room)

    @property
    def party(self):
        return self.room.party

    @property
    def kind(self):
        return self.party.phase.kind

    def publish(self):
        choosers, self._choosers = () if self.bots.play(self.room) else self._choosers, ()
        labels = {screen: label for label, screen in self.screens.items() if self.watched in (None, label)}
        for screen, frame in self._filter.news_for(self.room, labels, choosers):
            self.frames[labels[screen]].append(msgspec.json.decode(frame.whole))
            self.encoded_frames[labels[screen]].append(frame)
        orders = self._voice_orders.orders(self.room)
        orders += self._voice_orders.preparation(self.room) if self.prepares else []
        self.orders += [(self.room.now, order) for order in orders]
        for order in orders:
            if isinstance(order, Say) and self.is_voice_answering:
                dispatch.hear_voice(self.room, Started(order.id, len(order.text) / 15, "0a.wav"))
                self.publish()

    def is_up_to_date(self):
        """Whether building every view afresh finds nothing more to send."""
        return not self._filter.news_for(self.room, [*self.screens.values()])

    def connect(self, label, page="phone", keyed=False, device=None, opened=0, language=None):
        self.screens[label] = Screen(page, f"{device or label:-<8}", keyed, opened, language=language)
        dispatch.connect(self.room, self.screens[label])
        self.publish()

    def disconnect(self, label):
        dispatch.disconnect(self.room, self.screens.pop(label))
        self.publish()

    def reload(self, label):
        old = self.screens[label]
        self.disconnect(label)
        self.connect(label, old.page, old.is_keyed, old.device, language=old.language)

    def restart(self, *, after=0):
        """As after a power cut: only what is stored comes back, and every page reconnects."""
        old, screens = self.room, self.screens
        party = decode_party(encode_party(old.party))
        self.room = Room(
            party,
            old.profiles,
            old.history,
            old.now,
            chance=old.chance,
            wording_chance=old.wording_chance,
            join_addresses=old.join_addresses,
            idle=after,
        )
        self.room.outbox.is_set_up, self.room.wall_time = old.outbox.is_set_up, old.wall_time + after
        dispatch.reopen(self.room, "auto")
        self._start_serving()
        for label, screen in screens.items():
            self.connect(label, screen.page, screen.is_keyed, screen.device, language=screen.language)

    def next_evening(self, *, days=21):
        self.restart(after=days * 86_400)
        if self.party.set_aside:
            self.act("keyed", "new_evening")

    def act(self, label, kind, /, *, phase=None, tap_id=None, **fields):
        if label not in self.screens:
            self.connect(label)
        phase = self.party.phase_id if phase is None else phase
        tap = read_tap({"id": tap_id or str(next(self._taps)), "phase": phase, "action": {"type": kind, **fields}})
        dispatch.act(self.room, self.screens[label], tap.id, tap.phase, tap.action)
        self._choosers = [self.screens[label]] if tap.is_choice else ()
        self.publish()

    def let_text(self):
        self.room.outbox.is_set_up = True

    def join(self, name, **fields):
        self.act(name, "join", name=name, **fields)

    def view(self, label="tv"):
        return self.frames[label][-1]["room"]

    def you(self, label):
        return self.frames[label][-1]["you"]

    def secret(self, label):
        return self.you(label)["secret"]

    def player(self, name, label="tv"):
        return next(player for player in self.view(label)["players"] if player["name"] == name)

    def seated(self):
        return [player["name"] for player in self.view()["players"]]

    def notices(self):
        return [notice["code"] for notice in self.view()["notices"]]

    def captions(self, label="tv"):
        lines = (frame["room"]["caption"] for frame in self.frames[label])
        return list({line["id"]: line for line in lines if line}.values())

    def said(self):
        return [line["key"] for line in self.captions()]

    @property
    def seconds_left(self):
        return self.view()["clock"]["ends"] - self.room.now

    def step(self, most=5):
        waits = (scheduler.seconds_to_next(self.room), self.bots.seconds_to_next(self.room))
        seconds = min([most, *(due + 1e-9 for due in waits if due is not None)])
        scheduler.advance(self.room, seconds)
        self.publish()
        return seconds

    def wait(self, seconds):
        seconds += 1e-8
        while seconds > 1e-12:
            seconds -= self.step(min(5, seconds))

    def wait_for(self, is_there):
        for _ in range(2000):
            if is_there():
                return self
            self.step()
        raise AssertionError(f"still in {self.kind}")

    def until(self, kind):
        return self.wait_for(lambda: self.kind == kind)

    def until_silent(self):
        return self.wait_for(lambda: self.party.speech.caption is None)

    def deal(self, roles, phantoms=()):
        """Start a game in which the seats, in order, get these roles."""
        roles = self.room.chance.roles = list(roles)
        self.act("keyed", "cast", roles={role: roles.count(role) for role in roles})
        self.room.chance.phantoms = phantoms
        self.act("keyed", "start")
        self.room.chance.roles, self.room.chance.phantoms = None, ()

    def pick(self, **picks):
        for who, whom in picks.items():
            self.act(who, "pick", target=whom)

    def vote(self, **votes):
        for who, whom in votes.items():
            self.act(who, "vote", target=whom)

    def night(self, **picks):
        """Wait for the night, make these picks and let it end."""
        self.until("night").pick(**picks)
        return self.wait_for(lambda: self.kind != "night")

    def day(self, **votes):
        """Cut the talk short, cast these votes and let the vote end."""
        self.wait_for(lambda: self.kind in ("discussion", "vote"))
        if self.kind == "discussion":
            self.act("keyed", "start_vote")
        self.vote(**votes)
        return self.wait_for(lambda: self.kind != "vote")

    def take_turn(self, label, kind=None, **fields):
        """One player's whole turn on the phone that goes round. Returns what they saw before passing it on."""
        name = self.you(label)["turn"]["name"]
        self.wait(1)
        self.act(label, "open_turn", name=name)
        if kind:
            self.act(label, kind, **fields)
        seen = self.you(label)
        self.wait(4)
        self.act(label, "end_turn", name=name)
        return seen

    def bot_step(self):
        """Every phone makes the tap that a bot would, and then a little time passes."""
        for label, screen in list(self.screens.items()):
            if screen.page == "phone":
                tap = next_tap(self.view(label), self.you(label), self.bot_chance)
            else:
                tap = next_host_tap(self.view(label), self.bot_chance) if screen.is_keyed else None
            if tap:
                try:
                    self.act(label, tap.pop("type"), **tap)
                except Refused as refusal:
                    assert refusal.code in ("too_soon", "not_a_vampire"), refusal.code
        self.step()

    def play_until(self, is_there):
        for _ in range(5000):
            if is_there():
                return self
            self.bot_step()
        raise AssertionError(f"still in {self.kind}")

    def play_out(self):
        return self.play_until(lambda: self.kind == "finale").until_silent()


def shared_room(names, mode="one-phone", **options):
    """The first name holds the phone and has typed the others in."""
    sim = SimulatedRoom(names[:1], mode=mode, **options)
    sim.act(names[0], "roster", text=write_list([*map(Entry, names[1:])]))
    return sim


def with_bots(names, bots, mode="phones", **options):
    """A lobby of these people, and then of bots that the host has added."""
    sim = SimulatedRoom(names, **options) if mode == "phones" else shared_room(names, mode, **options)
    for _ in range(bots):
        sim.act(names[0], "add_bot")
    return sim


def party_of(villagers, *, mode="phones", options=(), phantoms=(), **roles):
    """A game just dealt, in the words of `village`. `options` are settings, or arguments of `SimulatedRoom`."""
    cast = cast_of(villagers, roles)
    names, options = list(cast), dict(options)
    sim = SimulatedRoom(names, **options) if mode == "phones" else shared_room(names, mode, **options)
    sim.deal(cast.values(), phantoms)
    return sim


def castle_party(*roles, players=10, **more):
    """A game just dealt, in the words of `castle`: a Vampire and these roles go by their ids."""
    seats = {role.value: role for role in (VAMPIRE, *roles)}
    named = sum(isinstance(value, Role) for value in more.values())
    return party_of(players - len(seats) - named, **seats, **more)
