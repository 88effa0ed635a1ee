"""Whose work is in the bundle, worked out from the files that really went in."""

import json
import platform
import re
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distributions
from pathlib import Path

from huggingface_hub import hf_hub_download
from huggingface_hub.errors import EntryNotFoundError

from narrator.assets import PACKAGE
from narrator.audio.model import REPOSITORY, files_of
from scripts.bundling.contents import MODEL, ROOT
from scripts.bundling.licences import MODEL_CARD, Part

_LICENCE_FILE = re.compile(r"(licen[cs]e|copying|notice|thirdpartynotices|lgpl)(?!.*\.(pyc?|html)$)", re.IGNORECASE)
_LIBRARY = re.compile(r"lib.*\.so\b|.*\.(dll|dylib)$", re.IGNORECASE)


def parts_of(sources: Iterable[Path]) -> list[Part]:
    """`sources` are the bundle's files, where they are on this machine."""
    files = {path.resolve() for path in sources if path.is_file()}
    packages = [each for each in distributions() if each.name != "duskfall" and _files_of(each) & files]
    return [
        Part("Duskfall", texts=[ROOT / "LICENSE", ROOT / "sounds/CREDITS.md"]),
        _voice_model(),
        _python(),
        *map(_python_package, sorted(packages, key=lambda package: package.name.lower())),
        *map(_npm_package, sorted(PACKAGE.glob("vendor/*/package.json"))),
        *map(Part, sorted({path.name for path in files if _LIBRARY.match(path.name)})),
    ]


def _files_of(package: Distribution) -> set[Path]:
    return {Path(str(file.locate())).resolve() for file in package.files or ()}


def _licence_files(paths: Iterable[Path]) -> list[Path]:
    return sorted(path for path in paths if _LICENCE_FILE.match(path.name) and path.is_file())


def _voice_model() -> Part:
    folder = files_of(MODEL)[0].rpartition("/")[0]
    source = f"For {MODEL}, from https://huggingface.co/{REPOSITORY}/tree/main/{folder}"
    try:
        return Part(MODEL_CARD, [source], [Path(hf_hub_download(REPOSITORY, f"{folder}/MODEL_CARD"))])
    except EntryNotFoundError:  # a mirror of the hub may hold only the model
        return Part(MODEL_CARD, [source])


def _python() -> Part:
    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    texts = _licence_files(path for home in homes for path in home.iterdir())
    return Part("Python", [f"Version: {platform.python_version()}"], texts)


def _python_package(package: Distribution) -> Part:
    fields = ("Version", "License-Expression", "License", "Author", "Author-email", "Home-page", "Project-URL")
    about = [f"{field}: {value}" for field in fields for value in package.metadata.get_all(field) or ()]
    return Part(package.name, about, _licence_files(_files_of(package)))


def _npm_package(manifest: Path) -> Part:
    package = json.loads(manifest.read_bytes())
    about = [f"{field}: {package[field]}" for field in ("version", "license", "author", "homepage") if field in package]
    return Part(package["name"], about, _licence_files(manifest.parent.iterdir()))
