"""`scripts/host.py` in a checkout of its own, with a stand-in for pip."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support.server import ROOT

PIP = """
import os, pathlib, sys
pathlib.Path(__file__).with_name("_editable_impl_duskfall.pth").write_bytes(os.getcwdb())
with open("pip.log", "a") as log:
    print(sys.argv[-1], file=log)
sys.exit(os.environ.get("PIP_SAYS") if os.environ.get("PIP_FAILS_ON", "") in sys.argv[-1] else None)
"""


@pytest.fixture
def checkout(tmp_path):
    checkout = tmp_path / "Łucja's games"
    shutil.copytree(ROOT / "scripts", checkout / "scripts")
    (checkout / "pyproject.toml").touch()
    (checkout / "narrator.py").write_text("print('hosting')")
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", checkout / ".venv"], check=True)
    (checkout / ".venv/created").touch()
    (next(checkout.glob(".venv/lib/*/site-packages")) / "pip.py").write_text(PIP)
    return checkout


def host(checkout, **env):
    command = [sys.executable, checkout / "scripts/host.py"]
    env = os.environ | {"PYTHONPATH": ""} | env  # the test command's own would find the real package
    return subprocess.run(command, cwd=checkout.parent, env=env, capture_output=True, text=True)


def pip_runs(checkout):
    return (checkout / "pip.log").read_text().split()


def test_everything_is_installed_by_one_run_of_pip_and_only_once(checkout):
    host(checkout)
    host(checkout)
    assert pip_runs(checkout) == [".[sms,natural]"]


def test_a_part_that_cannot_be_installed_costs_only_itself(checkout):
    done = host(checkout, PIP_SAYS="no wheel", PIP_FAILS_ON="sms")
    assert pip_runs(checkout)[1:] == [".", ".[sms]", ".[natural]"]
    assert done.stdout.count("Going on without") == done.stdout.count("Going on without text messages") == 1
    assert done.stdout.endswith("hosting\n")


def test_it_starts_from_any_folder_with_no_pth_file(checkout):
    host(checkout)
    next(checkout.rglob("*.pth")).unlink()
    (checkout.parent / "narrator.py").write_text("print('something else')")
    assert host(checkout).stdout == "hosting\n"


def test_python_starts_in_a_locale_that_cannot_spell_the_checkout(checkout):
    host(checkout)
    command = [checkout / ".venv/bin/python", "-P", "-m", "narrator"]
    assert subprocess.check_output(command, env={"LC_ALL": "C"}) == b"hosting\n"


@pytest.mark.parametrize(
    ("complaint", "remedy"),
    [
        ("URLError: <urlopen error [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed>", "date and time"),
        ("Retrying after NewConnectionError\nOSError: [Errno 28] No space left on device", "Free some space"),
        ("HINT: This system does not have Windows Long Path support enabled.", "shorter path"),
        ("ERROR: No matching distribution found for pygame-ce", "pip's reason is above"),
        ("URLError: <urlopen error [Errno -3] Temporary failure in name resolution>", "internet"),
    ],
)
def test_the_internet_is_blamed_only_when_it_is_at_fault(checkout, complaint, remedy):
    done = host(checkout, PIP_SAYS=complaint)
    reason, _, verdict = done.stderr.strip().rpartition("\n")
    assert (done.returncode, reason) == (1, complaint)
    assert remedy in verdict
    assert ("internet" in verdict) == (remedy == "internet")
