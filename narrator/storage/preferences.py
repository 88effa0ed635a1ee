"""What the Set-up sheet remembers. It holds passwords, so it is kept apart from the database, and from backups."""

import time
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from narrator.refusal import Refused
from narrator.storage.private_file import write_private

FILE_NAME = "setup.json"
FORMAT = 1
DEFAULT_PORT = 7666  # macOS keeps 5000 and 7000 for AirPlay


class Wifi(Struct, frozen=True):
    name: str
    password: str | None = None


class Preferences(Struct, frozen=True, omit_defaults=True):
    """A stored format. A new field needs a default; any other change needs a new `FORMAT`."""

    wifi: Wifi | None = None
    sms_url: str | None = None
    sound_device: str | None = None
    sounds: bool = True
    address: str | None = None
    port: Annotated[int, Meta(ge=0, le=65535)] = DEFAULT_PORT


class _Version(Struct):
    format: int


class PreferenceFile:
    """`given` has the fields that a flag or a variable has set. They win for this run, and are never saved."""

    def __init__(self, folder: Path, given: dict[str, Any]) -> None:
        self.folder, self.path, self.given = folder, folder / FILE_NAME, given
        self.saved = Preferences()
        self.problem: Literal["damaged", "newer"] | None = None
        self.error = ""  # where it is damaged. These errors give a place and a type, and never quote a value
        try:
            text = self.path.read_text(encoding="utf-8-sig")
            if msgspec.json.decode(text, type=_Version).format > FORMAT:
                self.problem = "newer"
            else:
                self.saved = msgspec.json.decode(text, type=Preferences)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, UnicodeError, msgspec.DecodeError) as error:
            self.problem, self.error = "damaged", str(error)

    @property
    def in_force(self) -> Preferences:
        return replace(self.saved, **self.given)

    def update(self, **changes: object) -> None:
        """Raises `Refused`, having changed nothing."""
        if self.problem == "newer":
            raise Refused("setup_newer")
        changed = replace(self.saved, **changes)
        stored = msgspec.json.encode({"format": FORMAT} | msgspec.to_builtins(changed))
        try:
            if self.problem == "damaged" and self.path.exists():
                self.path.rename(self.path.with_name(f"damaged-setup-{time.time_ns()}.json"))
            write_private(self.path, msgspec.json.format(stored))
        except OSError:
            raise Refused("cannot_write") from None
        self.saved, self.problem, self.error = changed, None, ""
