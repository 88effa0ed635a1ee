"""The secrecy test: of two games that differ only in what a viewer may not know, that viewer gets the same frames,
whole or as patches, at the same moments and in the same order, with the same deadlines, words and sounds."""

import pytest
from msgspec.structs import asdict, replace

from narrator.audio.messages import Music
from narrator.party.narration import orders
from narrator.party.phases import news
from narrator.party.phases.result import Result
from narrator.party.seats import leaving
from narrator.party.views import frames, phone, tv
from narrator.rules.events import LockedIn, NotAtHome, QuietNight, known_to, only
from narrator.rules.rule_sets import Rules
from narrator.story import public_record
from narrator.story.beat import SILENT, Beat
from narrator.story.paper import Item
from narrator.story.wording import Draw
from tests.secrecy.twins import Twins
from tests.secrecy.witness import first_difference
from tests.support.village import *

VILLAGE_CAST = {VAMPIRE: 2, **dict.fromkeys([SEER, HEALER, HUNTER, GUEST, MAYOR, JESTER], 1), VILLAGER: 3}
ORACLE_CAST = {VAMPIRE: 2, ORACLE: 2, VILLAGER: 4}
GAMES = {
    "village": {"mode": "phones", "rules": Rules.VILLAGE, "tie": "revote"},
    "reveal off": {"mode": "phones", "rules": Rules.VILLAGE, "reveal": False},
    "one phone": {"mode": "one-phone", "rules": Rules.VILLAGE, "tie": "revote"},
    "one phone, reveal off": {"mode": "one-phone", "rules": Rules.VILLAGE, "reveal": False},
    "mixed": {"mode": "mixed", "rules": Rules.VILLAGE, "tie": "revote"},
    "mixed, reveal off": {"mode": "mixed", "rules": Rules.VILLAGE, "reveal": False},
    "oracle, mixed": {"mode": "mixed", "rules": Rules.ORACLE},
    "oracle": {"mode": "phones", "rules": Rules.ORACLE},
    "oracle on one phone": {"mode": "one-phone", "rules": Rules.ORACLE},
    "oracle at the table": {"mode": "table", "rules": Rules.ORACLE},
}
ONLOOKERS = ["tv", "sounding tv", "keyed", "latecomer", "audience", "speaker", "terminal"]


def cast_for(game):
    return VILLAGE_CAST if GAMES[game]["rules"] is Rules.VILLAGE else ORACLE_CAST


def twins_for(game, viewer, seed):
    cast = cast_for(game)
    return Twins(cast, NAMES[: sum(cast.values())], viewer, seed, **GAMES[game])


def has_leak(game, viewer, twins):
    return first_difference(twins, viewer, **GAMES[game])


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("viewer", ONLOOKERS)
def test_onlookers_cannot_tell_the_twins_apart(game, viewer):
    assert not has_leak(game, viewer, twins_for(game, viewer, f"{game} {viewer}"))


@pytest.mark.parametrize("game", [game for game in GAMES if GAMES[game]["mode"] == "one-phone"])
def test_a_linked_phone_cannot_tell_the_twins_apart(game):
    assert not has_leak(game, "linked", twins_for(game, "linked", game))


@pytest.mark.parametrize(("game", "role"), [(game, role) for game in GAMES for role in cast_for(game)])
def test_no_player_can_tell_the_twins_apart(game, role):
    for seed in range(2):
        twins = twins_for(game, role, f"{game} {role} {seed}")
        assert not has_leak(game, twins.viewer, twins)


@pytest.mark.parametrize("game", [game for game in GAMES if GAMES[game]["mode"] == "mixed"])
@pytest.mark.parametrize("sharer", [NAMES[0], NAMES[2], NAMES[4]])
def test_nobody_on_a_shared_phone_can_tell_the_twins_apart(game, sharer):
    for seed in range(2):
        assert not has_leak(game, sharer, twins_for(game, sharer, f"{game} {sharer} {seed}"))


@pytest.mark.parametrize(
    ("game", "role"), [(game, role) for game in ("reveal off", "oracle") for role in cast_for(game)]
)
def test_the_events_that_a_player_may_know_are_the_same_in_both_twins(game, role):
    compared = 0
    for seed in range(4):
        twins = twins_for(game, role, f"events {role} {seed}")
        for first, second in zip(twins.first.steps, twins.second.steps, strict=True):
            if second.is_told:
                assert known_to(twins.viewer, first.game.events) == known_to(twins.viewer, second.game.events)
                compared += 1
    assert compared


def test_the_twins_really_differ_and_last_for_rounds():
    pairs = [twins_for("village", "tv", seed) for seed in range(10)]
    assert all(twins.first.players != twins.second.players for twins in pairs)
    assert all(twins.first.steps[0].final != twins.second.steps[0].final for twins in pairs)
    assert sum(len(twins.first.steps) for twins in pairs) >= 40


# Each leak is given what a real function returned, and its arguments.


def in_play(party):
    return party.game is not None and party.is_playing


def roles_in_seat_order(view, room, _words):
    return asdict(view) | {"cast": list(dict.fromkeys(room.party.game.roles.values()))} if in_play(room.party) else view


def a_cast_that_differs_only_in_its_bytes(view, room, _words):
    if in_play(room.party):
        view.cast.roles = {role: view.cast.roles[role] for role in room.party.game.roles.values()}
    return view


def deaths_before_their_beat(view, room, _words):
    return asdict(view) | {"living": room.party.game.living} if in_play(room.party) else view


def vampires_picked(view, room, _screen):
    game = room.party.game
    return (
        asdict(view) | {"hunting": any(game.is_vampire(who) for who, _ in game.poll.standing)}
        if in_play(room.party)
        else view
    )


def ballots_before_the_close(view, room, _screen):
    return asdict(view) | {"ballots": room.party.game.poll.standing} if room.party.phase.kind == "vote" else view


def picks_in_the_sound(sound, room):
    return asdict(sound) | {"effect": room.party.game.poll.standing} if in_play(room.party) else sound


def music_for_the_hunt(given, _voice, room):
    game = room.party.game
    is_hunting = in_play(room.party) and any(game.is_vampire(who) for who, _ in game.poll.standing)
    return [*given, Music("last_call")] if is_hunting else given


def a_role_in_the_music(music, room):
    game = room.party.game
    return music and replace(music, loops=game.is_vampire(game.living[0])) if in_play(room.party) else music


def everyones_picks(secret, game, _name, _heard):
    return replace(secret, team_picks=game.poll.standing)


def a_frame_for_every_change(_news, sender, room, screens, _choosers):
    state = room.party.game
    if getattr(sender, "state", None) == state:
        return _news
    sender.state = state
    return _news or [(screen, frames.Frame(b"0", b"{}", b"{}")) for screen in screens]


def only_the_victim_prepared(expected, party):
    return (
        [(Draw(party.settings.rules, 0, 0), Beat("news.bitten", whom)) for _, whom in party.game.poll.standing]
        if in_play(party)
        else expected
    )


def a_save_sounds_different(known, _name, events):
    return [*known, QuietNight(was_safe=False)] if only(NotAtHome, events) or only(LockedIn, events) else known


def a_vampires_ballot_lands_first(_result, _phase, room):
    beats, game = room.party.speech.queue, room.party.game
    places = [place for place, beat in enumerate(beats) if beat.key == SILENT]
    ordered = sorted((beats[place] for place in places), key=lambda beat: not game.is_vampire(beat.fact.ballots[0].who))
    for place, beat in zip(places, ordered, strict=True):
        beats[place] = beat


def the_narrator_counts_hidden_vampires(_result, room, _moment):
    room.party.say(*[Beat("stakes.last_chance")] * sum(map(room.party.game.is_vampire, room.party.game.living)))


def the_paper_names_a_vampire(_result, phase, room):
    vampire = next(filter(room.party.game.is_vampire, room.party.game.roles))
    phase.items = [Item(item.key, vampire, item.other) for item in phase.items]


def evidence_of_who_is_really_left(view, room, _words):
    left = sorted(room.party.game.roles[name] for name in room.party.game.living) if view.evidence else None
    return asdict(view) | {"evidence": left}


def no_wait_unless_chosen(_result, room, name):
    if all(whom != name for _, whom in room.party.game.poll.arrivals):
        room.party.timer.runs_until = 0


def a_mark_on_a_vampires_cover(view, room, _screen):
    return asdict(view) | {"fangs": room.party.game.is_vampire(view.turn.name)} if view.turn else view


def roles_for_the_audience(view, room, _screen):
    return asdict(view) | {"everyone": room.party.game.players} if in_play(room.party) else view


LEAKS = [
    ("mixed", NAMES[1], frames, "phone_view", a_mark_on_a_vampires_cover),
    ("mixed", "audience", frames, "phone_view", roles_for_the_audience),
    ("village", "tv", Result, "open", a_vampires_ballot_lands_first),
    ("reveal off", "speaker", news, "remark_on", the_narrator_counts_hidden_vampires),
    ("village", "tv", news.News, "open", the_paper_names_a_vampire),
    ("reveal off", "tv", frames, "public_view", evidence_of_who_is_really_left),
    ("village", "tv", frames, "public_view", roles_in_seat_order),
    ("village", "tv", frames, "public_view", a_cast_that_differs_only_in_its_bytes),
    ("reveal off", "latecomer", frames, "public_view", deaths_before_their_beat),
    ("village", "tv", frames, "tv_view", vampires_picked),
    ("village", "keyed", frames, "tv_view", ballots_before_the_close),
    ("village", "sounding tv", tv, "sound_view", picks_in_the_sound),
    ("village", "sounding tv", tv, "_music", a_role_in_the_music),
    ("village", "speaker", orders.VoiceOrders, "orders", music_for_the_hunt),
    ("village", VILLAGER, phone, "secret_view", everyones_picks),
    ("one phone", SEER, phone, "secret_view", everyones_picks),
    ("village", "latecomer", frames.Frames, "news_for", a_frame_for_every_change),
    ("village", "speaker", orders, "expected_lines", only_the_victim_prepared),
    ("village", "terminal", public_record, "known_to", a_save_sounds_different),
    ("village", "tv", leaving, "leave_game", no_wait_unless_chosen),
]


@pytest.mark.parametrize(("game", "viewer", "module", "name", "leak"), LEAKS, ids=[leak[-1].__name__ for leak in LEAKS])
def test_a_planted_leak_is_caught(monkeypatch, game, viewer, module, name, leak):
    real = getattr(module, name)
    monkeypatch.setattr(module, name, lambda *args, **kwargs: leak(real(*args, **kwargs), *args))
    pairs = (twins_for(game, viewer, seed) for seed in range(40))
    caught = next(twins for twins in pairs if has_leak(game, twins.viewer, twins))
    monkeypatch.undo()
    assert not has_leak(game, caught.viewer, caught)
