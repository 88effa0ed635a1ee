"""Seating a pasted list, and what the host is shown first. tests/lists has the many shapes of list."""

import json
import sys

import msgspec
import pytest

from narrator.party.codec import encode_party
from narrator.party.seats import roster
from tests.support.scenes import names_for
from tests.support.simulated_room import SimulatedRoom, shared_room
from tests.support.village import refused


def preview(sim, text, label="Ana"):
    before = encode_party(sim.party)
    shown = msgspec.to_builtins(roster.preview(sim.room, sim.screens[label], text))
    assert encode_party(sim.party) == before
    return shown


def test_a_number_is_kept_for_texts_and_shown_to_nobody_else():
    sim = SimulatedRoom(["Ana"], mode="table", rules="oracle")
    sim.connect("stranger")
    sim.let_text()
    sim.act("keyed", "allow_sms")
    sim.act("Ana", "roster", text="Ana +44 7700 900122\nBen +44 7700 900123\nCy 07700 900124\nDi")
    assert sim.seated() == ["Ana", "Ben", "Cy", "Di"]
    assert [seat.sms.number for seat in sim.party.seats] == ["+447700900122", "+447700900123", "07700 900124", None]
    sim.act("Ana", "deliver", name="Ben", by="sms")
    with refused("number_needs_country"):
        sim.act("Ana", "deliver", name="Cy", by="sms")
    assert [label for label, frames in sim.frames.items() if "90012" in json.dumps(frames)] == ["Ana"]


def test_a_number_is_kept_without_the_sms_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "phonenumbers", None)
    sim = SimulatedRoom(["Ana"], mode="one-phone")
    sim.act("Ana", "roster", text="Ben +44 7700 900123")
    assert (sim.seated(), sim.party.seats[1].sms.number) == (["Ana", "Ben"], "+44 7700 900123")


def test_the_preview_has_the_names_that_are_then_seated_and_accounts_for_the_rest():
    sim = SimulatedRoom(["Ana"])
    text = "Players:\nAna\nBen 07700 900123\nCy (maybe)\nDi +1\nZed ❌"
    shown = preview(sim, text)
    assert [tuple(player.values()) for player in shown["players"]] == [("Ben", True), ("Cy", False), ("Di", False)]
    assert (shown["problem"], shown["notes"]) == (
        None,
        [
            "Not taken as players: “Players” and “maybe”. To keep a name, put it in quotation marks.",
            "Coming with someone who is not named: “Di”.",
            "Left out as not coming: Zed.",
            "May not be coming: Cy.",
            "Seated already: Ana.",
            "Not a whole number with its country code, so mend it before texting: Ben.",
        ],
    )
    assert shown["others"] == [{"names": ["Ben", "Di"], "text": "Ben 07700 900123\nDi"}]
    sim.act("Ana", "roster", text=text)
    assert sim.seated() == ["Ana", "Ben", "Cy", "Di"]


@pytest.mark.parametrize(
    ("text", "code", "offered"),
    [
        ("Cy Di Eli Fay", "roster_spaces", ["Cy", "Di", "Eli", "Fay"]),
        ("Cy, Bo, Di", "name_taken", ["Cy", "Di"]),
        ("Cy, Di, cy", "name_twice", ["Cy", "Di"]),
        ("Cy\nAlexandra Featherstonehaugh", "roster_entry", ["Cy", "Alexandra"]),
        (", ".join(names_for(24)[1:]), "too_many_players", names_for(23)[1:]),
    ],
)
def test_a_list_that_cannot_be_seated_changes_nothing_and_one_that_can_is_offered(text, code, offered):
    sim = shared_room(["Ana", "Bo"])
    with refused(code):
        sim.act("Ana", "roster", text=text)
    shown = preview(sim, text)
    assert shown["problem"] and sim.seated() == ["Ana", "Bo"]
    sim.act("Ana", "roster", text=shown["others"][0]["text"])
    assert sim.seated() == ["Ana", "Bo", *offered]


def test_only_a_host_has_a_list_read():
    with refused("not_host"):
        preview(SimulatedRoom(["Ana", "Bo"]), "Cy", "Bo")
