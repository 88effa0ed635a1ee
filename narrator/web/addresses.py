"""Which of this machine's addresses the QR code should name. Listing them sends nothing to the network."""

import re
from dataclasses import dataclass, field
from ipaddress import IPv4Address

import ifaddr

from narrator.party.room import JoinAddresses
from narrator.storage.preferences import Wifi

EVERYWHERE = "0.0.0.0"

_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vbox|lx[cd]|cni|podman|u?tun|tap|wg|ppp|zt|ipsec|bridge\d|awdl)"
    r"|tailscale|vpn|wireguard|nord|zerotier|hamachi|vmware|virtual|hyper-v|wsl|vethernet",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|ap\d|uap\d|en0$)|wi-?fi|wireless|802\.11", re.IGNORECASE)


def local_addresses() -> list[str]:
    """IPv4 addresses, the likeliest to be the party's Wi-Fi first."""
    ranked = [
        (_drawbacks(address, adapter.name, adapter.nice_name, entry.nice_name), entry.ip)
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str) and not (address := IPv4Address(entry.ip)).is_loopback
    ]
    return list(dict.fromkeys(address for _, address in sorted(ranked))) or ["127.0.0.1"]


def _drawbacks(address: IPv4Address, *names: str) -> tuple[bool, ...]:
    """The worst first, so that they sort."""
    return (
        address.is_link_local,
        any(map(_VIRTUAL.search, names)),
        not address.is_private,  # such as 100.64/10, the range of mesh VPNs
        not any(map(_WIRELESS.search, names)),
    )


def is_unreachable(address: str) -> bool:
    """Whether the address is this machine's alone, or the kind that it gives itself when no router answers."""
    return address in ("localhost", "::1") or address.startswith(("127.", "169.254."))


@dataclass
class Network:
    bind: str
    port: int
    named: str | None = None  # by --address, or under Set-up
    wifi: Wifi | None = None
    wifi_stamp: str = ""
    found: list[str] = field(default_factory=local_addresses)
    proven: str | None = None  # by a visit from another machine

    def note_visit(self, host_header: str, visitor: str) -> None:
        """A TV elsewhere has reached us by this address, so phones can too."""
        address = host_header.partition(":")[0]
        if address in self.found and visitor not in (*self.found, "127.0.0.1"):
            self.proven = address

    @property
    def reachable(self) -> list[str]:
        return self.found if self.bind in (EVERYWHERE, "::") else [self.bind]

    def join_addresses(self) -> JoinAddresses:
        ranked = [self.named, self.proven if self.proven in self.reachable else None, *self.reachable]
        wifi = self.wifi.name if self.wifi else None
        return JoinAddresses(tuple(dict.fromkeys(filter(None, ranked))), self.port, wifi, self.wifi_stamp)

    @property
    def own_address(self) -> str:
        """How a program on this machine reaches the server."""
        return {EVERYWHERE: "127.0.0.1", "::": "::1"}.get(self.bind, self.bind)
