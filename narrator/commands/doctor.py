"""`duskfall doctor`: the checks of the Set-up sheet, for a machine on which no party is running."""

from collections.abc import Iterator
from typing import get_args

from narrator.audio.messages import Problem
from narrator.commands import CannotStart
from narrator.commands.advice import advice
from narrator.commands.data_folder import data_folder, only_copy
from narrator.commands.listening import listen
from narrator.commands.options import HostOptions
from narrator.commands.preferences import PROBLEMS, read_preferences
from narrator.commands.say import tried_voice
from narrator.locales.languages import machines_language
from narrator.sms import gateway
from narrator.storage.preferences import PreferenceFile
from narrator.web.addresses import Network
from narrator.web.setup import checks
from narrator.web.setup.checks import Finding, Subject

_VERDICTS = {"ok": "ok", "note": "note", "fail": "FAIL"}
_SUBJECTS: dict[Subject, str] = {
    "address": "Address",
    "port": "Port",
    "folder": "Data folder",
    "voice": "Voice",
    "device": "Sound device",
    "sms": "SMS",
}
_SENTENCES = {
    "cannot_start": "{about}",
    "unreachable": "Phones cannot reach {about}. Join the party's Wi-Fi, and leave --bind out.",
    "reachable": "The QR code will name {about}",
    "other_addresses": "If phones cannot reach that, try --address with one of: {about}",
    "port_free": "{about} is free. A firewall must let TCP in on it.",
    "disk_full": "The disk of {about} is nearly full. Free some space.",
    "database_damaged": "{about} is damaged. The next start keeps what can be read; restore a backup for the rest.",
    "folder": "{about}",
    "newer": "{about} is from a newer Duskfall. Upgrade, or choose another --data-dir.",
    "unreadable": "Cannot read {about}: {error}. Choose another --data-dir.",
    "unwritable": "Cannot write to {about}: {error}. Choose another --data-dir.",
    "setup_damaged": "{about} " + PROBLEMS["damaged"],
    "voice_works": "The {about} voice works. `duskfall say hello` lets you hear it.",
    "not_downloaded": "The natural voice is not downloaded yet. Run: duskfall say hello --voice natural",
    "device_missing": "{about}, chosen under Set-up, cannot be used. The system's own device plays instead.",
    "device_found": "Found.",
    "sms_on": "Set up. Send a test message from Set-up, in the TV page's host menu.",
    "sms_off": f"Off. To text secrets at the table, use Set-up on the TV page, or set {gateway.SETTING}.",
}


def doctor(options: HostOptions) -> int:
    preferences = read_preferences(data_folder(options.data_dir), options)
    has_failed = False
    for check in (_addresses, _port, _folder, _sound, _sms):
        for finding in check(options, preferences):
            print(f"{_VERDICTS[finding.verdict]:<5}{_SUBJECTS[finding.subject]:<13}{_worded(finding)}", flush=True)
            has_failed |= finding.verdict == "fail"
    return int(has_failed)


def _worded(finding: Finding) -> str:
    for problem in get_args(Problem):
        if problem == finding.code:
            return advice(problem, finding.error)
    return gateway.FAULTS.get(finding.code) or _SENTENCES[finding.code].format(**finding._asdict())


def _addresses(options: HostOptions, preferences: PreferenceFile) -> Iterator[Finding]:
    wanted = preferences.in_force
    return checks.check_address(Network(options.bind, wanted.port, wanted.address).join_addresses())


def _port(options: HostOptions, preferences: PreferenceFile) -> Iterator[Finding]:
    port = preferences.in_force.port
    try:
        listen(options.bind, port).close()
        yield Finding("ok", "port", "port_free", str(port))
    except CannotStart as problem:
        yield Finding("fail", "port", "cannot_start", str(problem))


def _folder(_: HostOptions, preferences: PreferenceFile) -> Iterator[Finding]:
    try:
        with only_copy(preferences.folder):
            yield from checks.check_folder(preferences.folder)
    except CannotStart as problem:
        yield Finding("fail", "folder", "cannot_start", str(problem))
    yield from checks.check_preferences(preferences)


def _sound(options: HostOptions, preferences: PreferenceFile) -> Iterator[Finding]:
    language, device = options.language or machines_language(), preferences.in_force.sound_device
    try:
        with tried_voice(options.voice or "auto", language, aloud=True, device=device) as (_, status):
            yield from checks.check_sound(status, device)
    except CannotStart as problem:
        yield Finding("fail", "voice", "cannot_start", str(problem))


def _sms(_: HostOptions, preferences: PreferenceFile) -> Iterator[Finding]:
    return checks.check_sms(preferences.in_force.sms_url)
