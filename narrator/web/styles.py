"""A style sheet and those that it imports as one file, so that splitting it costs a phone no requests."""

import posixpath
import re
from collections.abc import Mapping
from pathlib import Path

_IMPORT = re.compile(r'^@import "(.+)";\n', re.MULTILINE)
_COMMENT = re.compile(r"/\*.*?\*/\n?", re.DOTALL)


def joined_styles(entry: str, files: Mapping[str, Path]) -> bytes:
    """The result is served from another folder, so a `url()` in these sheets must begin with a slash."""

    def expanded(name: str) -> str:
        source = _COMMENT.sub("", files[name].read_text(encoding="utf-8"))
        return _IMPORT.sub(lambda found: expanded(posixpath.join(posixpath.dirname(name), found[1])), source)

    return expanded(entry).encode()
