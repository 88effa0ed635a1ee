"""The codes that TVs show while one is being paired. None of this is stored."""

import hmac
from dataclasses import dataclass

DIGITS = 6


@dataclass
class TvCodes:
    secret: bytes = b""  # new for each showing, so that no page can choose its code
    shown_until: float = 0.0  # in uptime
    guesses: int = 0
    barred_until: float = 0.0

    def are_shown(self, uptime: float) -> bool:
        return uptime < self.shown_until

    def of(self, device: str) -> str:
        number = int.from_bytes(hmac.digest(self.secret, device.encode(), "sha256"))
        return f"{number % 10**DIGITS:0{DIGITS}}"
