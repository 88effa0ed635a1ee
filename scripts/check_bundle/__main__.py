"""Check the bundle that scripts/bundle.py built into OUT."""

import argparse
import tempfile
from pathlib import Path

from scripts.bundling import NAME
from scripts.check_bundle import checks
from scripts.check_bundle.machine import Machine, require

parser = argparse.ArgumentParser("python -m scripts.check_bundle", description=__doc__)
parser.add_argument("out", type=Path, metavar="OUT")
parser.add_argument("--no-system-voice", action="store_true", help="for a machine that has none, such as Wine")
parser.add_argument("--no-model-card", action="store_true", help="for a bundle that will not be passed on")
given = parser.parse_args()
require((given.out / NAME).is_dir(), f"there is no bundle in {given.out}")

with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
    machine = Machine(given.out / NAME, Path(scratch))
    before = machine.files()
    checks.check_licences(machine, needs_model_card=not given.no_model_card)
    checks.check_party(machine)
    checks.check_failed_start(machine)
    for voice in ["natural"] if given.no_system_voice else ["system", "natural"]:
        checks.check_speech(machine, voice)
        checks.check_demo(machine, voice)
    require(machine.files() == before, "it wrote to its own folder")
    print("It wrote nothing to its own folder.")
