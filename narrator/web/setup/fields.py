"""Reading what the host types on the Set-up sheet."""

import ipaddress
import re
import unicodedata
from contextlib import suppress

from narrator.refusal import Refused
from narrator.storage.preferences import DEFAULT_PORT, Wifi

_LONGEST_WIFI_NAME = 32  # bytes
_WIFI_PASSWORD = re.compile(r".{8,63}|[0-9a-fA-F]{64}")
_HOST_NAME = re.compile(r"(?=.{,253}$)([a-z0-9][a-z0-9-]*\.)*[a-z][a-z0-9-]*")
_PORTS = range(1024, 65536)
# Browsers will not open these, which would shut the host out of this very sheet: the Fetch standard's "bad ports".
_BARRED_PORTS = {
    1719, 1720, 1723, 2049, 3659, 4045, 4190, 5060, 5061, 6000, 6566, *range(6665, 6670), 6679, 6697, 10080,
}  # fmt: skip


def read_wifi(name: str, password: str, saved: Wifi | None) -> Wifi:
    """No page is sent the saved password, so an empty one keeps it for the same network."""
    name, password = name.strip(), password.strip()
    if not 0 < len(name.encode()) <= _LONGEST_WIFI_NAME:
        raise Refused("wifi_name", most=_LONGEST_WIFI_NAME)
    if password and not _WIFI_PASSWORD.fullmatch(password):
        raise Refused("wifi_password")
    return Wifi(name, password or (saved.password if saved and saved.name == name else None))


def read_address(typed: str) -> str | None:
    address = unicodedata.normalize("NFKC", typed).strip().lower().removeprefix("http://").rstrip("/")
    with suppress(ValueError):
        return str(ipaddress.ip_address(address.strip("[]")))
    if address and not _HOST_NAME.fullmatch(address):
        raise Refused("address_invalid")
    return address or None


def read_port(typed: str) -> int:
    with suppress(ValueError):
        port = int(typed.strip() or DEFAULT_PORT)
        if port in _BARRED_PORTS:
            raise Refused("port_barred", port=str(port))
        if port in _PORTS:
            return port
    raise Refused("port_invalid")
