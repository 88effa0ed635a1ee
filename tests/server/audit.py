"""What the chaos run holds a finished game to: its stored record, against every tap made and every frame received."""

import itertools
import re
from collections import defaultdict
from dataclasses import dataclass, field

import msgspec

from narrator.rules.events import Pardoned, Turned, only
from narrator.rules.roles import Role
from tests.secrecy.may_know import KNOW_THE_VAMPIRES, VAMPIRES
from tests.support.village import clues_of

ROLE_AS_A_VALUE = re.compile(f'"({"|".join(Role)})"(?!:)')
TOKEN = re.compile("[0-9a-f]{32}")
# The parts of a secret that only some roles are ever given.
ONLY_FOR = {
    "answers": ("seer", "apprentice", "dreamer"),
    "shot": ("hunter",),
    "twin": ("twin",),
    "watched": ("lookout",),
    "failed": ("witch", "lookout", "sweetheart"),
    "inherited": ("apprentice",),
}


@dataclass
class Tap:
    frame: dict
    view: dict  # as it was on screen
    numbers: list = field(default_factory=list)
    is_acknowledged: bool = False

    @property
    def action(self):
        return self.frame["action"]

    @property
    def room(self):
        return self.view["room"]

    @property
    def phase(self):
        return self.room["phase"]

    @property
    def who(self):
        you = self.view["you"]
        return (you["turn"] or you)["name"]

    @property
    def is_choice(self):
        return self.action["type"] in ("pick", "vote")


def _seating(room):
    return [(player["left"], player["shares"]) for player in room["players"]], room["choose_again"]


def check_view_shows(view, tap):
    """Until its phase ends or the seats change, a page's latest acknowledged tap is in every view."""
    room, you = view["room"], view["you"]
    if tap.is_acknowledged and tap.phase == room["phase"] and _seating(tap.room) == _seating(room):
        assert _shows(room, you, tap), (tap, view)


def _shows(room, you, tap):
    is_covered = you.get("turn") and not you["turn"]["open"]
    match tap.action:
        case {"type": "ready"}:
            return you["task"]["done"]
        case {"type": "pick", "target": target} if room["phase"]["kind"] == "call":
            return you["task"]["entered"] == target
        case {"type": "pick", "target": target}:
            return is_covered or you["secret"]["pick"] == target
        case {"type": "vote", "target": target}:
            return is_covered or you["secret"]["vote"] == {"target": target}
        case {"type": "prophesy", "target": target}:
            return you["prophecy"]["question"]["answer"]["target"] == target
        case {"type": "end_turn", "name": name}:
            return not you["turn"] or you["turn"]["name"] != name
        case {"type": "look_again", "name": name}:
            return name in room["looked_again"]
        case {"type": "mark", "name": name}:
            return room["table"]["marked"] == {"name": name}
        case {"type": "undo"}:
            return room["table"]["marked"] is None
        case {"type": "carry_on"}:
            return room["paused"] != "restart"
        case {"type": "answer", "request": number}:
            return not you["host"] or all(request["id"] != number for request in you["host"]["requests"])
        case {"type": "claim" | "claim_shared"}:
            return you["status"] != "stranger"
        case {"type": "leave"}:
            return all(seat["name"] != tap.action.get("name", tap.view["you"]["name"]) for seat in you["seats"])
        case {"type": "remove", "name": name}:  # the room is not told yet
            return not you["host"] or name in you["host"]["leaving"]
    # A reload closes an open turn, and a pause can come again. Any other tap changes the phase or the seats.
    return tap.action["type"] in ("open_turn", "resume")


def _poll_of(tap):
    kind = {"night": "picks", "vote": "revotes" if tap.room["tied"] else "votes"}.get(tap.phase["kind"])
    return (tap.phase["round"], kind, tap.who) if tap.is_choice else None


def _is_within(part, whole):
    rest = iter(whole)
    return all(item in rest for item in part)


def check_choices(taps, game):
    """The record has every choice and departure that was acknowledged, and none more often than it was made."""
    by_poll = defaultdict(list)
    for tap in taps:
        by_poll[_poll_of(tap)].append(tap)
    for number, played in enumerate(game.rounds, 1):
        for poll, name in itertools.product(("picks", "votes", "revotes"), game.roles):
            made = by_poll[number, poll, name]
            stored = [whom for who, whom in getattr(played, poll).arrivals if who == name]
            acknowledged = [tap.action["target"] for tap in made if tap.is_acknowledged]
            assert _is_within((target for target, _ in itertools.groupby(acknowledged)), stored), (name, made, stored)
            assert _is_within(stored, (tap.action["target"] for tap in made)), (name, made, stored)
    leaves = {tap.action.get("name") or tap.who: tap for tap in taps if tap.action["type"] in ("leave", "remove")}
    assert set(game.gone) <= set(leaves)
    for name, tap in leaves.items():
        # Later than that, the game may already have been decided.
        assert name in game.gone or not tap.is_acknowledged or tap.phase["round"] >= len(game.rounds) - 1, tap


def check_entries(taps, record):
    """At the table, the victim and the banished are the last that were acknowledged, or ones tapped after those."""
    for number, played in enumerate(record.rounds, 1):
        for stored, kind, key in ((played.bitten, "call", "target"), (played.banished, "hands", "name")):
            entries = [tap for tap in taps if tap.action["type"] in ("pick", "mark")]
            made = [tap for tap in entries if (tap.phase["round"], tap.phase["kind"]) == (number, kind)]
            last = max((place for place, tap in enumerate(made) if tap.is_acknowledged), default=0)
            assert not stored or stored in [tap.action[key] for tap in made[last:]], (stored, made)


def check_frames(pages, game):
    """Returns how many there were."""
    count = 0
    for page in pages:
        frames = page.frames[:]
        phases = [frame["room"]["phase"]["id"] for frame in frames]
        assert phases == sorted(phases), f"{page.label} was shown a phase that a restart took back"
        for frame in frames:
            room, you = frame["room"], frame["you"]
            if room["phase"]["kind"] != "finale":
                _check_public(room, game)
                _check_no_secret(you | {"secret": None})
                assert room["phase"]["kind"] == "vote" or not you.get("voted")
            if you.get("secret"):
                _check_reader(page, room, you)
                _check_private(you["secret"], room, game)
        count += len(frames)
    return count


def _check_no_secret(part):
    written = msgspec.json.encode(part).decode()
    assert not ROLE_AS_A_VALUE.search(written) and not TOKEN.search(written), written


def _events_by(room, game):
    """The most that can have been told in this phase. `game` is the finished one."""
    number, kind = room["phase"]["round"], room["phase"]["kind"]
    if not number:
        return []
    *earlier, present = game.rounds[:number]
    night = () if kind in ("cards", "night") else present.night
    day = present.day if kind in ("result", "last_words", "shot", "finale") else ()
    return [*(event for played in earlier for event in played.events), *night, *day]


def _roles_by(room, game):
    turned = only(Turned, _events_by(room, game))
    return dict(game.players) | {turning.who: game.roles[turning.who] for turning in turned}


def _check_public(room, game):
    pardoned = [pardon.name for pardon in only(Pardoned, _events_by(room, game))]
    for player in room["players"]:
        if player["role"] is not None:
            assert (game.rules.reveal and not player["alive"]) or player["name"] in pardoned, player
            assert player["role"] == game.roles[player["name"]], player
        if player["vampire"] is not None:
            assert game.rules.name == "oracle" and not player["alive"], player
    if room["news"] and not game.rules.reveal and game.rules.name == "village":
        assert not any(death["cause"] for death in room["news"]["deaths"]), room["news"]
    assert room["finale"] is None
    assert room["phase"]["kind"] != "vote" or room["tally"] is None
    _check_no_secret(room | {"players": 0, "settings": 0, "cast": 0})


def _check_reader(page, room, you):
    """A secret is on a phone that holds its seat: where that is shared, in an open turn or once all on it are dead."""
    secret, seats = you["secret"], {seat["name"] for seat in you["seats"]}
    assert secret["name"] in page.holds, (page.label, you)
    if secret["everyone"]:
        assert room["settings"]["mode"] == "phones", you
        assert not any(player["alive"] for player in room["players"] if player["name"] in seats), you
    elif you["status"] == "shared":
        assert you["turn"]["open"] and you["turn"]["name"] == secret["name"], you
    else:
        assert seats == {secret["name"]}, you


def _check_private(secret, room, game):
    viewer = secret["name"]
    player = next(player for player in room["players"] if player["name"] == viewer)
    dealt, roles_now = game.dealt_role(viewer), _roles_by(room, game)
    if dealt == "dreamer" and not (player["role"] or secret["everyone"]):
        assert secret["role"] == "seer"
    else:
        assert secret["role"] in (dealt, roles_now[viewer])
    _check_team(secret, game, roles_now)
    assert all(dealt in roles or not secret[part] for part, roles in ONLY_FOR.items()), (dealt, secret)
    for answer in secret["answers"]:
        assert (viewer, answer["name"]) in game.rounds[answer["round"] - 1].picks.arrivals
    for clue in secret["clues"]:
        assert (viewer, tuple(clue["names"])) in clues_of(game.rounds[clue["round"] - 1])
    assert not secret["everyone"] or (game.rules.name == "village" and not player["alive"])


def _check_team(secret, game, roles_now):
    """Those who know the vampires are told of all who were dealt, and perhaps by now of one who has turned."""
    others = set(game.roles) - {secret["name"]} if secret["role"] in KNOW_THE_VAMPIRES else set()
    dealt, by_now = ({name for name in others if roles[name] in VAMPIRES} for roles in (dict(game.players), roles_now))
    assert dealt <= set(secret["team"]) or secret["everyone"], secret
    assert by_now >= {*secret["team"], *(mate["name"] for mate in secret["team_picks"])}, secret
