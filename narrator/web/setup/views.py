"""What the Set-up sheet is sent. Like every view it is built up from nothing, and no password has a field here."""

import sys
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from narrator.audio.messages import NATURAL_PROBLEMS, allows_natural
from narrator.failures import cause_of
from narrator.locales.catalogue import Catalogue
from narrator.party.room import Room
from narrator.sms import gateway
from narrator.sms.providers import PROVIDERS, provider_of
from narrator.storage import backup
from narrator.web import green
from narrator.web.setup import checks
from narrator.web.setup.backups import kept_backups, why_not_now
from narrator.web.setup.checks import Finding, Verdict
from narrator.web.setup.machine import Machine

_KEPT_SHOWN = 5
_GIVEN_BY = {
    "wifi": "--wifi",
    "sms_url": gateway.SETTING,
    "sounds": "--no-sounds",
    "address": "--address",
    "port": "--port",
}


class WifiView(Struct):
    name: str
    has_password: bool


class SmsView(Struct):
    provider: str | None
    is_on: bool
    fields: dict[str, tuple[str, ...]]


class SoundView(Struct):
    sounds: bool
    device: str | None
    devices: tuple[str, ...]
    problem: str | None


class NaturalView(Struct):
    state: Literal["off", "starting", "downloading", "ready", "failed"]
    share: float | None = None
    problem: str | None = None


class KeptView(Struct):
    name: str
    time: float


class SetupView(Struct):
    """The saved preferences, whether or not they are in force."""

    given: dict[str, str]  # the flag or variable that wins over each, for this run
    wifi: WifiView | None
    sms: SmsView
    sound: SoundView
    natural: NaturalView
    address: str | None
    addresses: list[str]
    port: int
    kept: list[KeptView]
    why_no_backup: str | None
    most_megabytes: int


class FindingView(Struct):
    verdict: Verdict
    subject: str
    text: str


def setup_view(machine: Machine) -> SetupView:
    kept = [KeptView(*each) for each in kept_backups(machine).items()][:_KEPT_SHOWN]
    room, saved, found = machine.hub.room, machine.preferences.saved, machine.network.reachable
    sound = [*_sound_findings(machine)]
    device_problem = next((it for it in sound if it.verdict != "ok" and it.subject == "device"), None)
    return SetupView(
        given={field: _GIVEN_BY[field] for field in machine.preferences.given},
        wifi=WifiView(saved.wifi.name, saved.wifi.password is not None) if saved.wifi else None,
        sms=SmsView(saved.sms_url and provider_of(saved.sms_url), room.outbox.is_set_up, PROVIDERS),
        sound=SoundView(
            saved.sounds,
            saved.sound_device,
            room.voice.devices if room.voice else (),
            device_problem and _worded(room.words, device_problem),
        ),
        natural=_natural(room, sound),
        address=room.party.address if room.party.address in found else saved.address,
        addresses=found,
        port=saved.port,
        kept=kept,
        why_no_backup=room.words.explain(refusal) if (refusal := why_not_now(room.party)) else None,
        most_megabytes=backup.MOST_MEGABYTES,
    )


def _natural(room: Room, findings: list[Finding]) -> NaturalView:
    if not allows_natural(room.party.settings.voice):
        return NaturalView("off")
    if failure := next((finding for finding in findings if finding.code in NATURAL_PROBLEMS), None):
        return NaturalView("failed", problem=_worded(room.words, failure))
    if room.voice and room.voice.downloaded is not None:
        return NaturalView("downloading", room.voice.downloaded)
    return NaturalView("ready" if room.voice and room.voice.voice == "natural" else "starting")


def findings_view(machine: Machine) -> list[FindingView]:
    words = machine.hub.room.words
    return [
        FindingView(it.verdict, words.text("setup.subject", it.subject), _worded(words, it))
        for it in _findings(machine)
    ]


def _findings(machine: Machine) -> Iterator[Finding]:
    """The doctor's, except that the port and the voice are this server's own, and are not tried afresh."""
    room, preferences = machine.hub.room, machine.preferences
    wanted = preferences.in_force
    yield from checks.check_address(room.join_addresses, room.party.address)
    yield Finding("ok", "port", "listening", str(machine.network.port))
    if wanted.port not in (0, machine.network.port):
        yield Finding("note", "port", "port_waits", str(wanted.port))
    yield from green.blocking(list, checks.check_folder(preferences.folder))
    yield from checks.check_preferences(preferences)
    yield from _sound_findings(machine)
    if "sms_url" in preferences.given and not wanted.sms_url:
        yield Finding("fail", "sms", "sms_variable", gateway.SETTING)
    else:
        yield from green.blocking(list, checks.check_sms(wanted.sms_url))


def _sound_findings(machine: Machine) -> Iterator[Finding]:
    room = machine.hub.room
    if not machine.voice.is_wanted:
        yield Finding("note", "device", "sound_off")
    elif room.voice:
        yield from checks.check_sound(room.voice, room.sound_device)
    elif machine.voice.error:
        yield Finding("fail", "device", "voice_stopped", error=machine.voice.error)
    else:
        yield Finding("note", "device", "voice_starting")


def _worded(words: Catalogue, finding: Finding) -> str:
    """What was found, then any remedy that the error points to, then the error itself."""
    shared = f"refusal.{finding.code}"  # a gateway's faults are also refused when it is saved
    key = f"finding.{finding.code}"
    parts = [words.text(key if words.has(key) else shared, about=finding.about, system=sys.platform)]
    if cause := cause_of(finding.error):
        parts.append(words.text("setup.remedy", cause))
    if finding.error:
        parts.append(words.text("setup.error", error=finding.error))
    return " ".join(parts)
