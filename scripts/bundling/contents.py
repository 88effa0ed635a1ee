"""What goes into the bundle besides what PyInstaller finds by following imports, and what stays out."""

import re
from pathlib import Path

import pygame
from huggingface_hub import hf_hub_download
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from narrator.assets import PACKAGE
from narrator.audio.model import INCLUDED, REPOSITORY, files_of
from narrator.locales.language import ENGLISH_DICTION

ROOT = PACKAGE.parent
ENTRY = PACKAGE / "frozen/__main__.py"
MODEL = str(ENGLISH_DICTION.model)

UNUSED_MODULES = [
    *("PIL", "setuptools", "pkg_resources"),  # only the build has a use for these
    *("tkinter", "readline", "curses"),
    *("dns", "hf_xet"),  # turned off in web/green/library.py and audio/worker.py
    *(f"phonenumbers.{part}" for part in ("carrier", "carrierdata", "geocoder", "geodata", "timezone", "tzdata")),
    *(f"pygame.{part}" for part in ("_freetype", "font", "freetype", "ftfont", "imageext", "pypm")),
]
_UNUSED_FILES = re.compile(
    # Every Linux has these two, and an older copy would break the system's own sound and speech libraries.
    r"libstdc\+\+\.so|libgcc_s\.so"
    r"|onnxruntime/capi/(lib)?onnxruntime\."  # the C interface; the Python module has its own copy
    r"|piper/(hebrew|img|tashkeel|templates|train)/"
    r"|pygame/.*\.(ttf|bmp|icns)$"
    r"|(pygame/)?(SDL2_(image|ttf)|freetype|portmidi|lib(jpeg|png|tiff|webp).*)\.dll$"  # for its unused modules
)


def modules() -> list[str]:
    """Those that are imported by name."""
    own = (path.relative_to(ROOT).with_suffix("").parts for path in PACKAGE.rglob("*.py") if path != ENTRY)
    plugins = ("apprise.plugins", "eventlet.hubs", "phonenumbers.data", "pyttsx3.drivers")
    return [
        *(".".join(parts).removesuffix(".__init__") for parts in own),
        *(module for package in plugins for module in collect_submodules(package)),
        "engineio.async_drivers.eventlet",
    ]


def files() -> list[tuple[str, str]]:
    """Each with the folder that it goes to, which is where a wheel has it."""
    own = [path for path in PACKAGE.rglob("*") if path.is_file() and path.suffix not in (".py", ".pyc")]
    voices = INCLUDED.relative_to(ROOT)
    return [
        *((str(path), str(path.parent.relative_to(ROOT))) for path in own),
        *((str(ROOT / name), f"narrator/{name}") for name in ("display", "phone", "sounds")),
        *((hf_hub_download(REPOSITORY, file), str((voices / file).parent)) for file in files_of(MODEL)),
        *(file for package in ("anyascii", "confusable_homoglyphs", "piper") for file in collect_data_files(package)),
    ]


def is_wanted(entry: tuple[str, str, str]) -> bool:
    return not _UNUSED_FILES.match(Path(entry[0]).as_posix())


def draw_icon(folder: Path) -> Path:
    icon = folder / "icon.png"
    pygame.image.save(pygame.image.load_sized_svg(PACKAGE / "web/shared/icon.svg", (512, 512)), icon)
    return icon
