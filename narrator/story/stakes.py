"""What the narrator remarks on, from public facts alone. Each situation is the key of a line under `stakes`."""

from collections.abc import Callable, Collection, Iterable
from itertools import takewhile
from typing import Literal

from narrator.rules.events import Banished, Cause, FoundDead, QuietNight, Tied, only
from narrator.rules.outcome import MOST_ALIVE_IN_A_STALEMATE, ROUNDS_OF_A_STALEMATE
from narrator.rules.roles import Power, Side, Traits, has_castle_role
from narrator.story.beat import Beat
from narrator.story.public_record import PublicRecord, voters_for

Moment = Literal["deal", "news", "discussion", "verdict"]
# Falsy if it does not hold; a name if the line is about someone.
Situation = Callable[[PublicRecord], object]

_DAYS_RUNNING = 3
_STREAK = 2
_SLUMP = 3


def remark(moment: Moment, record: PublicRecord, made: Collection[str]) -> Beat | None:
    """On the first situation that holds, leaving out the remarks already `made` in this game."""
    for key, situation in SITUATIONS[moment].items():
        if f"stakes.{key}" not in made and (found := situation(record)):
            return Beat(f"stakes.{key}", found if isinstance(found, str) else None)
    return None


def _first(names: Iterable[str]) -> str | None:
    return next(iter(names), None)


def _on_a_run(record: PublicRecord, length: int, *, of_wins: bool) -> str | None:
    def run_of(name: str) -> int:
        games = (game for game in reversed(record.evening) if name in game.players)
        return len(list(takewhile(lambda game: (name in game.winners) == of_wins, games)))

    longest = max(record.players, key=run_of)
    return longest if run_of(longest) >= length else None


def _side_on_a_run(record: PublicRecord, side: Side) -> bool:
    return [game.side for game in record.evening[-_STREAK:]] == [side] * _STREAK


def _sees(traits: Traits) -> bool:
    return traits.power is Power.LOOK and not (traits.sees_phantoms or traits.heir_of)


def _heals(traits: Traits) -> bool:
    return traits.power is Power.PROTECT


def _mauls(traits: Traits) -> bool:
    return traits.power is Power.MAUL


def _serves(traits: Traits) -> bool:
    return traits.is_ally


def _dreams(traits: Traits) -> bool:
    return traits.sees_phantoms


def _found_one_who(record: PublicRecord, has_trait: Callable[[Traits], bool]) -> bool:
    return any(has_trait(record.roles[name].traits) for name in record.found_dead if name in record.roles)


def _banished_one_who(record: PublicRecord, has_trait: Callable[[Traits], bool]) -> bool:
    role = record.roles.get(record.banished[-1] or "")
    return role is not None and has_trait(role.traits)


def _has_an_heir(record: PublicRecord) -> bool:
    return record.may_have(lambda traits: traits.heir_of is not None)


def _has_lost_its_last_defence(record: PublicRecord) -> bool:
    has_another = record.may_have(lambda traits: traits.power in (Power.GUARD, Power.POUR))
    return _found_one_who(record, _heals) and not has_another


def _may_have_vampires(record: PublicRecord) -> bool:
    return record.dealt_vampires_left != 0


def _last_vampire_was_shot(record: PublicRecord) -> bool:
    vampires = [loss.name for loss in record.losses if record.was_vampire(loss.name)]
    return record.vampires_left == 0 and vampires[-1:] == [_shot_today(record)]


def _shot_today(record: PublicRecord) -> str | None:
    return _first(loss.name for loss in record.losses if (loss.cause, loss.round) == (Cause.SHOT, len(record.rounds)))


def _first_night_again(record: PublicRecord) -> str | None:
    earlier = {name for game in record.evening for name in game.first_night_victims}
    return _first(name for name in record.found_dead if name in earlier) if len(record.rounds) == 1 else None


def _lone_accuser_silenced(record: PublicRecord) -> str | None:
    accusers = (voters_for(name, record.yesterdays_count) for name in record.living)
    return _first(voters[0] for voters in accusers if len(voters) == 1 and voters[0] in record.found_dead)


def _suspect_cleared(record: PublicRecord) -> str | None:
    cleared = (name for name in record.found_dead if record.was_innocent(name))
    return _first(name for name in cleared if len(voters_for(name, record.yesterdays_count)) > 1)


def _has_lost_its_last_power(record: PublicRecord) -> bool:
    def has_one(traits: Traits) -> bool:
        return traits.power not in (Power.SUSPECT, Power.BITE)

    had_one = record.before_the_news().may_have(lambda traits: has_one(traits) and not traits.is_foe)
    return had_one and not record.may_have(has_one)


def _is_last_chance(record: PublicRecord) -> bool:
    """A wrong vote and one bite would make the vampires half of the living."""
    vampires = record.dealt_vampires_left
    return bool(vampires and len(record.living) - 2 <= 2 * vampires) and not record.may_have(_mauls)


def _is_down_to_three(record: PublicRecord) -> bool:
    """Three are left, and only one of them can be a foe."""
    return len(record.living) == 3 and not (record.may_have(_mauls) or record.may_have(_serves))


def _is_stalemate_near(record: PublicRecord) -> bool:
    """A day with nobody banished would end the game (C18)."""
    latest = record.rounds[-ROUNDS_OF_A_STALEMATE:]
    quiet_rounds = sum(not only(FoundDead, night) and not only(Banished, day) for night, day in latest)
    is_small = len(record.living) <= MOST_ALIVE_IN_A_STALEMATE
    return has_castle_role(record.cast) and is_small and quiet_rounds == ROUNDS_OF_A_STALEMATE


def _may_someone_want_banishing(record: PublicRecord) -> bool:
    return record.rules.reveal and any(role.traits.wins_if_banished for role in record.in_play)


def _never_accused(record: PublicRecord) -> str | None:
    counts = [count for count in record.counts if count and count.totals]
    clean = [name for name in record.living if not any(voters_for(name, count) for count in counts)]
    return clean[0] if len(counts) > 1 and len(clean) == 1 else None


def _was_right(record: PublicRecord) -> bool | None:
    """Whether today's vote caught a vampire, or None if the room does not know."""
    return record.was_vampire(record.banished[-1])


def _was_wrong(record: PublicRecord) -> bool:
    """Whether today's vote is known to have done the vampires' work."""
    return record.was_innocent(record.banished[-1]) and _may_have_vampires(record)


def _was_always_a_vampire(record: PublicRecord, name: str | None) -> bool:
    return bool(record.was_vampire(name)) and name not in record.former_roles


def _in_a_row(record: PublicRecord, was_so: Callable[[str], bool | None]) -> int:
    """How many banished players running `was_so` holds for, ending with today's."""
    return len(list(takewhile(was_so, filter(None, reversed(record.banished))))) if record.banished[-1] else 0


def _dissenter_proved_right(record: PublicRecord) -> str | None:
    if not _was_always_a_vampire(record, record.banished[-1]):
        return None
    earlier = (voters_for(record.banished[-1], count) for count in record.counts[:-1])
    return _first(voters[0] for voters in earlier if len(voters) == 1 and not record.was_vampire(voters[0]))


def _had_turned_on_their_own(record: PublicRecord) -> bool:
    ballots = (ballot for count in record.counts if count for ballot in count.ballots)
    theirs = (whom for who, whom in ballots if who == record.banished[-1] and _was_always_a_vampire(record, who))
    return any(_was_always_a_vampire(record, whom) for whom in theirs)


def _was_unanimous(record: PublicRecord) -> bool:
    count = record.counts[-1]
    return count is not None and len(voters_for(record.banished[-1], count)) == len(count.ballots) - 1


def _accused_days_running(record: PublicRecord) -> str | None:
    days = record.counts[-_DAYS_RUNNING:]
    return _first(name for name in record.living if sum(bool(voters_for(name, day)) for day in days) == _DAYS_RUNNING)


def _tied_again(record: PublicRecord) -> str | None:
    days = [{name for tie in only(Tied, day) for name in tie.names} for _, day in record.rounds]
    return _first(name for name in record.living if name in days[-1] and any(name in day for day in days[:-1]))


def _narrow_escape(record: PublicRecord) -> str | None:
    totals = record.counts[-1].totals if record.counts[-1] else ()
    escapes = (name for name, total in totals[1:] if total > 1 and total == totals[0][1] - 1)
    return _first(name for name in escapes if name in record.living)


# At each moment, the most telling first.
SITUATIONS: dict[Moment, dict[str, Situation]] = {
    "deal": {
        "winning_streak": lambda record: _on_a_run(record, _STREAK, of_wins=True),
        "vampires_streak": lambda record: _side_on_a_run(record, Side.VAMPIRES),
        "losing_streak": lambda record: _on_a_run(record, _SLUMP, of_wins=False),
    },
    "news": {
        "last_vampire_shot": _last_vampire_was_shot,
        "werewolf_gone": lambda record: _found_one_who(record, _mauls),
        "first_night_again": _first_night_again,
        "vampire_shot": lambda record: record.was_vampire(_shot_today(record)),
        "heir": lambda record: _found_one_who(record, _sees) and _has_an_heir(record),
        "seer_lost": lambda record: _found_one_who(record, _sees) and not _has_an_heir(record),
        "healer_lost": _has_lost_its_last_defence,
        "ally_gone": lambda record: _found_one_who(record, _serves),
        "dreamer_gone": lambda record: _found_one_who(record, _dreams),
        "innocent_shot": lambda record: record.was_innocent(_shot_today(record)) and _may_have_vampires(record),
        "no_powers_left": _has_lost_its_last_power,
        "bloodbath": lambda record: len(record.found_dead) > 1,
        "accuser_silenced": _lone_accuser_silenced,
        "suspect_cleared": _suspect_cleared,
        "half_gone": lambda record: record.found_dead and 2 * len(record.living) <= len(record.players),
        "respite": lambda record: len(record.losses) > 1 and only(QuietNight, record.rounds[-1].night),
    },
    "discussion": {
        "stalemate_near": _is_stalemate_near,
        "only_the_werewolf": lambda record: record.vampires_left == 0 and record.may_have(_mauls),
        "last_three": _is_down_to_three,
        "last_chance": _is_last_chance,
        "never_accused": _never_accused,
        "jester_in_play": _may_someone_want_banishing,
    },
    "verdict": {
        "last_vampire": lambda record: _was_right(record) and record.vampires_left == 0,
        "last_vampire_shot": _last_vampire_was_shot,
        "fooled": lambda record: _banished_one_who(record, lambda traits: traits.wins_if_banished),
        "pardon_spent": lambda record: record.pardoned[-1],
        "werewolf_gone": lambda record: _banished_one_who(record, _mauls),
        "ally_gone": lambda record: _banished_one_who(record, _serves),
        "curse_remains": lambda record: (
            _was_right(record) and record.dealt_vampires_left == 0 and record.vampires_left is None
        ),
        "dissenter_right": _dissenter_proved_right,
        "traitor_caught": _had_turned_on_their_own,
        "caught_again": lambda record: _in_a_row(record, record.was_vampire) > 1,
        "caught_at_once": lambda record: _was_right(record) and len(record.rounds) == 1,
        "one_vampire_left": lambda record: _was_right(record) and record.vampires_left == 1,
        "vampire_caught": lambda record: _was_right(record) and _may_have_vampires(record),
        "heir": lambda record: _banished_one_who(record, _sees) and _has_an_heir(record),
        "seer_banished": lambda record: _was_wrong(record) and _banished_one_who(record, _sees),
        "healer_banished": lambda record: _banished_one_who(record, _heals),
        "dreamer_gone": lambda record: _banished_one_who(record, _dreams),
        "innocent_thrice": lambda record: _was_wrong(record) and _in_a_row(record, record.was_innocent) > 2,
        "innocent_again": lambda record: _was_wrong(record) and _in_a_row(record, record.was_innocent) > 1,
        "all_wrong": lambda record: _was_wrong(record) and _was_unanimous(record),
        "accused_again": _accused_days_running,
        "tied_again": _tied_again,
        "dithering": lambda record: record.banished[-2:] == [None, None] and _may_have_vampires(record),
        "narrow_escape": _narrow_escape,
        "innocent_banished": _was_wrong,
    },
}
