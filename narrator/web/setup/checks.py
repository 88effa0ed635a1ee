"""The checks of `duskfall doctor` and of the Set-up sheet. Each has its own words for a finding."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from narrator.audio.messages import Status
from narrator.party.room import JoinAddresses
from narrator.sms.gateway import gateway_fault
from narrator.storage.database import FILE_NAME, NewerDatabase, is_damaged
from narrator.storage.preferences import PreferenceFile
from narrator.web.addresses import is_unreachable

Verdict = Literal["ok", "note", "fail"]
Subject = Literal["address", "port", "folder", "voice", "device", "sms"]

_LEAST_FREE_BYTES = 200_000_000


class Finding(NamedTuple):
    verdict: Verdict
    subject: Subject
    code: str
    about: str = ""  # the address, path or name that its sentence mentions
    error: str = ""  # the system's own words


def check_address(join_addresses: JoinAddresses, chosen: str | None = None) -> Iterator[Finding]:
    named = chosen if chosen and chosen in join_addresses.addresses else join_addresses.addresses[0]
    if is_unreachable(named):
        yield Finding("fail", "address", "unreachable", named)
    else:
        yield Finding("ok", "address", "reachable", join_addresses.url(named))
    if others := [address for address in join_addresses.addresses if address != named]:
        yield Finding("note", "address", "other_addresses", ", ".join(others))


def check_folder(folder: Path) -> Iterator[Finding]:
    try:
        with tempfile.TemporaryFile(dir=folder):
            if shutil.disk_usage(folder).free < _LEAST_FREE_BYTES:
                yield Finding("fail", "folder", "disk_full", str(folder))
            elif is_damaged(folder / FILE_NAME):
                yield Finding("fail", "folder", "database_damaged", str(folder / FILE_NAME))
            else:
                yield Finding("ok", "folder", "folder", str(folder))
    except NewerDatabase as newer:
        yield Finding("fail", "folder", "newer", str(newer))
    except sqlite3.Error as error:
        yield Finding("fail", "folder", "unreadable", str(folder / FILE_NAME), str(error))
    except OSError as error:
        yield Finding("fail", "folder", "unwritable", str(folder), error.strerror or "")


def check_preferences(preferences: PreferenceFile) -> Iterator[Finding]:
    if preferences.problem:
        code = "newer" if preferences.problem == "newer" else "setup_damaged"
        yield Finding("fail", "folder", code, str(preferences.path), preferences.error)


def check_sound(status: Status, device: str | None) -> Iterator[Finding]:
    if status.voice != "none":
        yield Finding("ok", "voice", "voice_works", status.voice)
    if status.downloaded is not None:
        yield Finding("note", "voice", "not_downloaded")
    for problem in status.problems:
        verdict: Verdict = "fail" if problem in ("no_voice", "no_language", "no_device") else "note"
        subject: Subject = "device" if problem == "no_device" else "voice"
        yield Finding(verdict, subject, problem, error=status.errors.get(problem, ""))
    if status.device and device not in (None, status.device_name):
        yield Finding("note", "device", "device_missing", device or "")
    elif status.device:
        yield Finding("ok", "device", "device_found")


def check_sms(url: str | None) -> Iterator[Finding]:
    fault = url and gateway_fault(url)
    yield Finding("fail", "sms", fault) if fault else Finding("ok", "sms", "sms_on" if url else "sms_off")
