"""The `settings` action, and what follows from a change of rule set or of the way of playing."""

import msgspec
from msgspec import UNSET

from narrator.locales.languages import installed
from narrator.party import actions
from narrator.party.phases.lobby import Lobby
from narrator.party.room import Room
from narrator.party.screens.presence import Screen
from narrator.party.seats.leaving import unseat
from narrator.party.settings import WAYS, KeptChoices, Mode, Way
from narrator.party.state import Party
from narrator.refusal import Refused
from narrator.rules.rule_sets import PRESETS

_ANY_TIME = {"locked", "reactions", "epitaphs", "language", "narrator", "voice", "pace", "volume", "music", "output"}


def change_settings(room: Room, screen: Screen, action: actions.Settings) -> None:
    party, before = room.party, room.party.settings
    changes = {key: value for key, value in msgspec.structs.asdict(action).items() if value is not UNSET}
    if not _ANY_TIME.issuperset(changes):
        party.during(Lobby)
    if party.way.is_at_table and not WAYS[changes.get("mode", before.mode)].is_at_table:
        changes.setdefault("rules", party.rules_before_table or before.rules)
    rules = changes.get("rules", before.rules)
    kept = party.set_ups.get(rules, KeptChoices(PRESETS[rules].discussion))
    if rules is not before.rules:
        changes.setdefault("discussion", kept.discussion)
        changes.setdefault("mode", Mode.ONE_PHONE if party.way.is_at_table else before.mode)
    after = msgspec.structs.replace(before, **changes)
    if "language" in changes and after.language not in installed():
        raise Refused("no_such_language")
    if "narrator" in changes and after.narrator not in room.words_in(after.language).about.narrators:
        raise Refused("no_such_narrator")
    if WAYS[after.mode].is_at_table and not after.rule_set.by_hands:
        raise Refused("table_needs_oracle")
    if WAYS[after.mode].is_at_table and any(seat.is_built_in_bot for seat in party.seats):
        raise Refused("no_bots_at_table")
    if after.mode is not before.mode:
        _change_way(room, screen, WAYS[after.mode])
        party.rules_before_table = before.rules if WAYS[after.mode].is_at_table else None
    party.settings = after
    if rules is not before.rules:
        party.set_ups[before.rules] = KeptChoices(before.discussion, party.custom_cast, party.named_cast)
        party.custom_cast, party.named_cast = kept.custom_cast, kept.named_cast
    if after.output == "host":
        room.sound_screen = None


def _change_way(room: Room, screen: Screen, way: Way) -> None:
    party = room.party
    if not way.has_one_phone:
        remember_roster(party)
        return
    party.host = screen.device if screen.page == "phone" else party.host
    if party.host is None:
        raise Refused("needs_a_device")
    party.absent_host = None
    on_sockets = [seat for seat in party.seats if seat.bot and not seat.is_built_in_bot]
    for seat in [seat for seat in on_sockets if seat.device not in (None, party.host)]:
        unseat(room, seat)


def remember_roster(party: Party) -> None:
    if party.shared_phone and any(seat.device is None for seat in party.seats):
        party.last_roster = [seat.name for seat in party.seats if not seat.is_built_in_bot]
