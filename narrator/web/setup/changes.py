"""What the Set-up sheet can ask for, as docs/protocol.md lists it. A refusal has changed nothing."""

from typing import assert_never

from msgspec import Struct
from msgspec.structs import replace

from narrator.audio.messages import allows_natural
from narrator.party import dispatch, timers
from narrator.party.room import Room
from narrator.party.tags import snake_case
from narrator.refusal import Refused
from narrator.sms import gateway
from narrator.sms.numbers import read_number
from narrator.sms.outbox import Text
from narrator.sms.providers import PROVIDERS, Account, url_for
from narrator.web import green
from narrator.web.setup import backups, fields
from narrator.web.setup.machine import Machine

_FAREWELL_SECONDS = 1.0  # for the last frame to reach a page that polls


class Change(Struct, frozen=True, tag=snake_case): ...


class Wifi(Change, frozen=True):
    name: str | None
    password: str = ""


class Gateway(Change, frozen=True):
    account: Account | None


class TestText(Change, frozen=True):
    number: str


class SoundDevice(Change, frozen=True):
    name: str | None


class Sounds(Change, frozen=True):
    on: bool


class SoundCheck(Change, frozen=True): ...


class RestartVoice(Change, frozen=True): ...


class FetchVoice(Change, frozen=True): ...


class Address(Change, frozen=True):
    address: str


class Port(Change, frozen=True):
    port: str


class RestoreKept(Change, frozen=True):
    name: str


class Quit(Change, frozen=True): ...


AnyChange = (
    Wifi
    | Gateway
    | TestText
    | SoundDevice
    | Sounds
    | SoundCheck
    | RestartVoice
    | FetchVoice
    | Address
    | Port
    | RestoreKept
    | Quit
)


def make(machine: Machine, change: AnyChange) -> None:
    match change:
        case Wifi(name, password):
            saved = machine.preferences.saved.wifi
            machine.remember(wifi=None if name is None else fields.read_wifi(name, password, saved))
        case Gateway(account):
            machine.remember(sms_url=account and green.blocking(_usable_url, account))
        case TestText(number):
            _send_test(machine, number)
        case SoundDevice(name):
            _choose_device(machine, name)
        case Sounds(on):
            machine.remember(sounds=on)
        case SoundCheck():
            machine.hub.change(dispatch.check_sound)
        case RestartVoice():
            machine.voice.restart()
        case FetchVoice():
            machine.hub.change(_allow_natural_voice)
            machine.voice.restart()  # a voice that has failed is not tried again by the same process
        case Address(address):
            _choose_address(machine, fields.read_address(address))
        case Port(port):
            _choose_port(machine, fields.read_port(port))
        case RestoreKept(name):
            backups.restore_kept(machine, name)
        case Quit():
            _quit(machine)
        case _:
            assert_never(change)


def _usable_url(account: Account) -> str:
    if not gateway.is_installed():
        raise Refused("sms_not_installed")
    url = url_for(account)
    if fault := gateway.gateway_fault(url):
        raise Refused("gateway_rejected" if account.provider in PROVIDERS else fault)
    return url


def _send_test(machine: Machine, number: str) -> None:
    room = machine.hub.room
    if not room.outbox.is_set_up:
        raise Refused("sms_off")
    text = Text(0, green.blocking(read_number, number), room.words.text("setup.test_text"))
    if not green.blocking(gateway.deliver, machine.sms.url, text):
        raise Refused("test_text_failed")


def _choose_device(machine: Machine, name: str | None) -> None:
    status = machine.hub.room.voice
    if name not in (None, machine.preferences.saved.sound_device, *(status.devices if status else ())):
        raise Refused("no_such_device")
    machine.remember(sound_device=name)


def _allow_natural_voice(room: Room) -> None:
    if not allows_natural(room.party.settings.voice):
        room.party.settings = replace(room.party.settings, voice="auto")


def _choose_address(machine: Machine, address: str | None) -> None:
    """One of the machine's own goes in the party, where it counts only while the machine has it. Any other is saved."""
    is_own = address in machine.network.reachable and "address" not in machine.preferences.given
    machine.remember(address=None if is_own else address)
    machine.hub.change(lambda room: setattr(room.party, "address", address if is_own else None))


def _choose_port(machine: Machine, port: int) -> None:
    try:
        if port != machine.network.port:
            green.listen(machine.network.bind, port).close()
    except OSError:
        raise Refused("port_busy", port=str(port)) from None
    machine.remember(port=port)


def _quit(machine: Machine) -> None:
    hub = machine.hub
    hub.change(lambda room: room.post_notice("quit", seconds=timers.LONG_NOTICE))
    hub.wait_until_saved()

    def stop() -> None:
        green.sleep(_FAREWELL_SECONDS)
        hub.is_stopping = True

    green.spawn(stop)
