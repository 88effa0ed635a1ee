"""How the bundle's LICENCES.txt is made from its parts."""

import tomllib

from scripts.bundling.licences import MODEL_CARD, Part, missing_from, write_licences
from tests.support.server import ROOT


def test_a_part_has_its_own_text_or_a_kept_one_or_is_named_as_missing(tmp_path):
    (own := tmp_path / "LICENSE").write_text("Do as you like.")
    bare = ["fluent.syntax", "libFLAC-e7027ec5.so.14.0.0", "libflacky.so.1", "stranger", MODEL_CARD]
    write_licences(file := tmp_path / "LICENCES.txt", [Part("friend", texts=[own]), *map(Part, bare)])
    assert missing_from(file) == ["libflacky.so.1", "stranger", MODEL_CARD]
    written = file.read_text(encoding="utf-8")
    assert written.startswith("NOT READY TO PASS ON")
    assert "Do as you like." in written and "Apache License" in written and "Josh Coalson" in written
    assert "MICROSOFT" not in written


def test_the_kept_texts_are_those_that_their_index_names():
    folder = ROOT / "scripts/bundling/licence_texts"
    rows = tomllib.loads((folder / "index.toml").read_text(encoding="utf-8")).values()
    assert {text for row in rows for text in row.get("texts", ())} == {path.name for path in folder.glob("*.txt")}
