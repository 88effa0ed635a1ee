"""What the Set-up sheet has remembered, under the flags and variables of this run."""

import os
import sys
from pathlib import Path

from narrator.commands.options import HostOptions
from narrator.commands.printer import print_line
from narrator.sms import gateway
from narrator.storage.preferences import PreferenceFile, Wifi

PROBLEMS = {
    "damaged": "cannot be read ({error}), so it is not in use. Mend it, or enter it again under Set-up on the TV page.",
    "newer": "is from a newer Duskfall, so its settings are not in use.",
}


def read_preferences(folder: Path, options: HostOptions) -> PreferenceFile:
    """The passwords are taken out of the environment, so that no child process inherits them."""
    password, sms_url = os.environ.pop("DUSKFALL_WIFI_PASSWORD", None), os.environ.pop(gateway.SETTING, "")
    given = {
        "wifi": Wifi(options.wifi, password) if options.wifi else None,
        "sms_url": sms_url.strip() or None,
        "sounds": False if options.no_sounds else None,
        "address": options.address,
        "port": options.port,
    }
    return PreferenceFile(folder, {field: value for field, value in given.items() if value is not None})


def usable_preferences(folder: Path, options: HostOptions) -> PreferenceFile:
    """Says what cannot be used. A remembered gateway was checked when it was saved, and checking is slow."""
    preferences = read_preferences(folder, options)
    if preferences.problem:
        print_line(f"{preferences.path} {PROBLEMS[preferences.problem].format(error=preferences.error)}")
    if (url := preferences.given.get("sms_url")) and (problem := gateway.gateway_problem(url)):
        print(f"{problem} SMS is off.", file=sys.stderr)
        preferences.given["sms_url"] = None
    return preferences
