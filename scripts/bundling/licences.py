"""LICENCES.txt: the licence of every part of the bundle, headed by the parts for which there is no text."""

import tomllib
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

MODEL_CARD = "The voice's MODEL_CARD"
_PREAMBLE = Path(__file__).with_name("preamble.txt")
_KEPT = Path(__file__).with_name("licence_texts")
_MISSING = "NOT READY TO PASS ON. No licence text for: "
_RULE = "=" * 100


class Part(NamedTuple):
    name: str
    about: Sequence[str] = ()
    texts: Sequence[Path] = ()


def write_licences(file: Path, parts: Sequence[Part]) -> None:
    """Where a part brings no text, one that is kept in licence_texts/ must cover it."""
    kept = list(_kept_texts([part.name for part in parts]))
    covered = {name for _, names in kept for name in names}
    missing = [f"{_MISSING}{part.name}\n" for part in parts if not part.texts and part.name not in covered]
    sections = [part for part in parts if part.about or part.texts] + [section for section, _ in kept]
    preamble = _PREAMBLE.read_text(encoding="utf-8").format(version=version("duskfall"))
    contents = (f"  {section.name}" for section in sections)
    file.write_text("\n".join([*missing, preamble, *contents, *map(_written, sections)]), encoding="utf-8")


def missing_from(file: Path) -> list[str]:
    lines = file.read_text(encoding="utf-8").splitlines()
    return [line.removeprefix(_MISSING) for line in lines if line.startswith(_MISSING)]


def _kept_texts(names: Sequence[str]) -> Iterator[tuple[Part, list[str]]]:
    """Those that cover any of these names, each with the names that it covers."""
    for title, row in tomllib.loads((_KEPT / "index.toml").read_text(encoding="utf-8")).items():
        if covered := [name for name in names if any(fnmatchcase(name.lower(), each) for each in row["covers"])]:
            about = [f"For: {', '.join(covered)}", f"Origin: {row['origin']}"]
            yield Part(title, about, [_KEPT / text for text in row.get("texts", ())]), covered


def _written(part: Part) -> str:
    texts = dict.fromkeys(path.read_text(encoding="utf-8", errors="replace") for path in part.texts)
    return "\n".join(["", _RULE, part.name, *part.about, _RULE, "", *texts])
