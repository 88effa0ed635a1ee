"""Runs PyInstaller, and puts what it made in its place."""

import io
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from narrator.audio.worker import ENVIRONMENT
from scripts.bundling import LICENCES, NAME
from scripts.bundling.licences import missing_from

SPEC = Path(__file__).with_name("duskfall.spec")


def build(out: Path) -> None:
    """An earlier bundle is replaced, once the new one is whole. Nothing else is."""
    bundle = out / NAME
    if bundle.exists() and not (bundle / LICENCES).is_file():
        sys.exit(f"{bundle} is in the way, and is not an earlier bundle. Choose another folder.")
    try:
        out.mkdir(parents=True, exist_ok=True)
        scratch = tempfile.TemporaryDirectory(dir=out, prefix="building-")
    except OSError as error:
        sys.exit(f"Cannot write to {out}: {error.strerror}.")
    with scratch:
        work, made = Path(scratch.name, "work"), Path(scratch.name, "made")
        print("Building. This takes a few minutes.", flush=True)
        places = ["--workpath", str(work), "--distpath", str(made)]
        command = [sys.executable, "-m", "PyInstaller", "--log-level", "WARN", *places, str(SPEC)]
        if subprocess.call(command, env=os.environ | ENVIRONMENT):  # it imports the voice's libraries: no telemetry
            sys.exit("The build failed; the reason is above.")
        if sys.platform == "darwin":  # PyInstaller leaves the folder that it made the app from
            shutil.rmtree(made / NAME)
            (made / NAME).mkdir()
            shutil.move(made / f"{NAME}.app", made / NAME)
        shutil.copy(work / SPEC.stem / LICENCES, made / NAME)
        if bundle.exists():
            shutil.rmtree(bundle)
        shutil.move(made / NAME, bundle)
    size = sum(path.lstat().st_size for path in bundle.rglob("*"))
    print(f"Built {bundle}: {size / 1e6:.0f} MB. Before you pass it on, read its {LICENCES}.")
    if missing := missing_from(bundle / LICENCES):
        print(f"Do not pass it on yet. It has no licence text for: {', '.join(missing)}. See docs/install.md.")


if isinstance(sys.stdout, io.TextIOWrapper):
    sys.stdout.reconfigure(errors="replace")  # on Windows, a redirected stream lacks letters that a path may have
build(Path(sys.argv[1]).expanduser().absolute())
