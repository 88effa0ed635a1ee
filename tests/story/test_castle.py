"""What is told of the Castle roles: in the news, the count, the evidence and the ending."""

from random import Random

import pytest

from narrator.audio.pieces import PIECES
from narrator.party.views.ending import entry_text
from narrator.party.views.evidence import evidence_view
from narrator.rules.game import Outcome, Reason
from narrator.rules.roles import Side
from narrator.story.chronicle import chronicle
from narrator.story.finale import finale, music_of
from narrator.story.morning import morning
from narrator.story.paper import TOPICS, paper
from narrator.story.public_record import PublicRecord
from narrator.story.result import aftermath, result
from narrator.story.told import Tally, Told
from narrator.story.wording import Deck, worded
from tests.support.village import *
from tests.support.words import WORDS


def record_of(played):
    return PublicRecord.of(played.game, len(played.game.rounds) - (played.stage == "night"))


def keys(beats):
    """Having checked that each has its words."""
    spoken = [beat for beat in beats if beat.key != "silent"]
    assert all(worded(WORDS, Deck().draw(beat.key, Rules.VILLAGE), beat, beat.name) for beat in spoken)
    return " ".join(beat.key.removeprefix("news.").removeprefix("result.") for beat in spoken)


DEATHS = {
    "guarding": lambda **settings: castle(KNIGHT, **settings).night(vampire="ana", knight="ana"),
    "poisoned": lambda **settings: second_night(WITCH, **settings).night(witch="ana"),
    "mauled": lambda **settings: second_night(WEREWOLF, **settings).night(werewolf="ana"),
    "grief": lambda **settings: castle(SWEETHEART, **settings).night(vampire="ana", sweetheart="ana"),
}


@pytest.mark.parametrize("cause", DEATHS)
def test_c20_a_cause_is_told_and_written_up_only_with_roles_revealed(cause):
    for reveal in (True, False):
        played = DEATHS[cause](reveal=reveal)
        assert (cause in keys(morning(record_of(played)))) == reveal
        items = paper(record_of(played.vote().night()), dict.fromkeys(TOPICS, 3), (), Random(0))
        assert items[0].key.startswith(cause) == reveal


def test_another_death_is_asked_after_only_on_nights_when_there_could_be_one():
    first, second = castle(WEREWOLF).night(vampire="ana"), second_night(WEREWOLF).night(vampire="ana")
    assert [keys(morning(record_of(played))).endswith("more no_more") for played in (first, second)] == [False, True]


def test_a_turning_and_the_elders_bite_are_told_as_any_quiet_night():
    mornings = [castle(CURSED, ELDER).night(**picks) for picks in ({}, {"vampire": "cursed"}, {"vampire": "elder"})]
    assert len({tuple(morning(record_of(played))) for played in mornings}) == 1


@pytest.mark.parametrize("key", ["news.long_quiet", "discussion.open", "result.tie", "result.all_pass", "tale.quiet"])
def test_a_line_that_can_outlast_the_vampires_does_not_speak_of_them(key):
    lines = [WORDS.text(f"say.{key}", variant) for variant in WORDS.attributes(f"say.{key}")]
    assert lines and not [line for line in lines if "vampire" in line.lower()]


def tallies(played, seed=0):
    told = Told(tally=Tally())
    for beat in result(record_of(played), Random(seed)):
        if beat.fact:
            beat.fact.tell(told)
            yield {group.target: group for group in told.tally.groups}


@pytest.mark.parametrize("seed", range(5))
def test_c16_the_rumour_is_in_the_news_and_its_vote_lands_with_the_first_ballot(seed):
    dawn = castle(GOSSIP).night(gossip="ana")
    assert keys(morning(record_of(dawn))) == "open lead quiet gossip rumour"
    voted = dawn.vote(bo="ana", cy="ana", di="eli", fay="eli")
    for groups in tallies(voted, seed):
        for target in groups.keys() - {None}:
            assert groups[target].total - len(groups[target].voters) == groups[target].rumour == (target == "ana")
    said = keys(result(record_of(voted), Random(seed)))
    assert said.count("count.rumour") == 1 and said.endswith("banished by_rumour")


@pytest.mark.parametrize("reveal", [True, False])
def test_a_last_morning_has_no_rumour_unless_leaving_it_out_would_give_the_ending_away(reveal):
    played = castle(GOSSIP, players=8, reveal=reveal, other=VAMPIRE).night(vampire="ana").vote(gossip="bo")
    goes_on = played.night(vampire="cy", gossip="di")
    ends = goes_on.vote().night(vampire="eli", gossip="di")
    assert (goes_on.side, ends.side) == (None, Side.VAMPIRES)
    assert ["rumour" in keys(morning(record_of(dawn))) for dawn in (goes_on, ends)] == [True, not reveal]


def test_c16_a_revote_has_no_rumour_in_it():
    tied = castle(GOSSIP, tie="revote").night(gossip="ana").vote(bo="ana", cy="eli", di="eli")
    *_, groups = tallies(tied.vote(bo="ana"))
    assert (groups["ana"].total, groups["ana"].rumour) == (1, False)


@pytest.mark.parametrize("reveal", [True, False])
def test_c17_the_pardoned_noble_is_shown_and_is_still_in_play(reveal):
    record = record_of(castle(NOBLE, reveal=reveal).night().vote(ana="noble"))
    *_, verdict = result(record, Random(0))
    assert (keys([verdict]), verdict.fact.roles) == ("pardoned", (("noble", NOBLE),))
    evidence = evidence_view(record)
    assert [(vote.banished, vote.pardoned) for vote in evidence.votes] == [(None, "noble")]
    assert (evidence.in_play[NOBLE], evidence.unknown, evidence.losses) == (1, 0, [])


def test_c15_grief_by_day_is_asked_after_whether_or_not_it_comes():
    def told(banished, bound, **aims):
        played = castle(SWEETHEART, HUNTER, reveal=False).night(sweetheart=bound).vote(cy=banished)
        return keys(aftermath(record_of(played.shoot(**aims) if aims else played)))

    assert told("ana", "ana") == "more death"
    assert told("ana", "bo") == "more no_more"
    assert told("sweetheart", "hunter", hunter="ana") == "more death aim shot"
    assert told("hunter", "ana", hunter="ana") == "more no_more aim shot more death"
    assert told(PASS, "ana") == ""


def test_c20_a_turned_cursed_is_unmasked_as_both_and_leaves_the_vampire_in_play():
    record = record_of(castle(CURSED).night(vampire="cursed").vote(ana="cursed"))
    *_, unmasked = beats = list(aftermath(record))
    assert keys(beats) == "unmask.lead unmask.turned"
    assert (unmasked.fact.roles, unmasked.fact.former_roles) == ((("cursed", VAMPIRE),), (("cursed", CURSED),))
    assert evidence_view(record).in_play == {VAMPIRE: 1, VILLAGER: 10}


@pytest.mark.parametrize(
    ("reason", "side"),
    [
        ("last_predator", "werewolf"),
        ("last_couple", "sweethearts"),
        ("only_allies", "vampires"),
        ("stalemate", "vampires"),
        ("stalemate", "werewolf"),
    ],
)
def test_each_ending_names_its_winner_to_music_that_exists(reason, side):
    _, victory, _ = finale(castle().game, Outcome(Reason(reason), Side(side)), [], [])
    assert side in worded(WORDS, Deck().draw(victory.key, Rules.VILLAGE), victory, None).lower()[:20]
    assert victory.effect in ("win_village", "win_vampires") and f"victory_{music_of(Side(side))}" in PIECES


PARTS = {
    "Knight stood in the way": DEATHS["guarding"](),
    "elder, the Elder, who lived": castle(ELDER).night(vampire="elder"),
    "Lookout saw ana pick bo": castle(LOOKOUT).night(lookout="ana", ana="bo"),
    "Lookout saw ana pick nobody": castle(LOOKOUT).night(lookout="ana"),
    "ana and sweetheart became sweethearts": DEATHS["grief"](),
    "ana ended the sweethearts' bond": castle(SWEETHEART).night(sweetheart="ana").leave("ana"),
    "potion was the cure": second_night(WITCH).night(vampire="ana", witch="ana"),
    "ana would have died": second_night(WEREWOLF).night(vampire="ana", werewolf="ana"),
    "Twins, twin and other, knew": castle(TWIN, other=TWIN).night(),
    "pardoned as the Noble": castle(NOBLE).night().vote(ana="noble"),
    "owl (Night Owl) for a vampire": castle(OWL, SEER).night(seer="owl"),
    "rumour about ana": castle(GOSSIP).night(gossip="ana"),
    "vampire of cursed": castle(CURSED).night(vampire="cursed"),
    "Apprentice looked at vampire": castle(SEER, APPRENTICE).night(vampire="seer").vote().night(apprentice="vampire"),
    "dreamt that ana was a vampire": castle(SEER, DREAMER, phantoms=("ana",)).night(dreamer="ana"),
    "count (Count) for innocent": castle(COUNT, SEER).night(seer="count"),
    "servant (Servant) knew": castle(SERVANT).night(),
    "stopped the pick of vampire": castle(MESMERIST).night(mesmerist="vampire", vampire="ana"),
    "found the Werewolf": castle(WEREWOLF).night(vampire="werewolf"),
    "Werewolf came for guest, who": second_night(WEREWOLF, GUEST).night(werewolf="guest"),
    "Werewolf came for ana, but": second_night(WEREWOLF, HEALER).night(werewolf="ana", healer="ana"),
}


@pytest.mark.parametrize("part", PARTS)
def test_each_role_has_its_part_in_the_chronicle(part):
    game = PARTS[part].game
    chapters = chronicle(game)
    written = " ".join(entry_text(WORDS, entry, Rules.VILLAGE) for chapter in chapters for entry in chapter.entries)
    assert part in written and "spared everyone" not in written.partition("pardoned")[2]
    assert "tale." in keys(finale(game, Outcome(Reason.ABANDONED), chapters, []))
