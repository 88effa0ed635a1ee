"""The data folder: its lock, its key, and who may read it."""

import secrets
import stat
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import platformdirs

from narrator.commands import CannotStart
from narrator.storage.private_file import write_private

_KEY_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # may have to be typed with a TV's remote
_KEY_LENGTH = 14
_PRIVATE_FILES = ("tv.key", "setup.json", "duskfall.db*", "before-restore-*.zip", "damaged-*")


class FolderInUse(CannotStart):
    pass


def data_folder(chosen: Path | None) -> Path:
    folder = (chosen or platformdirs.user_data_path("duskfall", appauthor=False)).expanduser().absolute()
    with suppress(OSError):  # a party can be played without it
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


@contextmanager
def only_copy(folder: Path) -> Iterator[None]:
    """The operating system drops the lock when the process dies, however it dies."""
    import filelock

    with ExitStack() as held:
        try:
            held.enter_context(filelock.FileLock(folder / "lock", timeout=0))
        except filelock.Timeout:
            raise FolderInUse(f"Another Duskfall is using {folder}. Stop it, or choose another --data-dir.") from None
        except OSError:
            pass  # nothing can be written there, so there is nothing to guard
        yield


def keep_private(folder: Path) -> None:
    """They are made for their owner alone, but a copy by way of a memory stick or a zip file loses that."""
    for pattern in _PRIVATE_FILES:
        for path in folder.glob(pattern):
            with suppress(OSError):  # the disk may be read-only, or have no modes
                path.chmod(path.stat().st_mode & stat.S_IRWXU)


def tv_key(folder: Path) -> str:
    path = folder / "tv.key"
    with suppress(OSError):
        if key := path.read_text(encoding="ascii", errors="ignore").strip("\0 \r\n"):
            return key
    key = "".join(secrets.choice(_KEY_LETTERS) for _ in range(_KEY_LENGTH))
    with suppress(OSError):
        write_private(path, f"{key}\n".encode())
    return key
