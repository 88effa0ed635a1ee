"""Which pages are open right now. None of this is stored."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, eq=False)
class Screen:
    """One connection."""

    page: Literal["phone", "tv"]
    device: str
    is_keyed: bool = False
    opened: float = 0.0
    isolates: bool = False  # wants right-to-left names marked off in sentences
    language: str | None = None  # a phone's own, if there is one that it reads
    takes_patches: bool = False


class Presence:
    def __init__(self) -> None:
        self._tabs: dict[str, list[Screen]] = {}
        self._left_at: dict[str, float] = {}
        self.tvs: set[Screen] = set()

    def add(self, screen: Screen) -> None:
        if screen.page == "phone":
            tabs = self._tabs.setdefault(screen.device, [])
            tabs.append(screen)
            # The sort is stable, so a tab's new connection comes after its old one, which may linger.
            tabs.sort(key=lambda tab: tab.opened)
            self._left_at.pop(screen.device, None)
        else:
            self.tvs.add(screen)

    def remove(self, screen: Screen, now: float, *, is_known: bool) -> None:
        """The time is noted only for a known device, or passing strangers would fill the memory."""
        self.tvs.discard(screen)
        tabs = self._tabs.get(screen.device, [])
        if screen in tabs:
            tabs.remove(screen)
            if not tabs:
                del self._tabs[screen.device]
                if is_known:
                    self._left_at[screen.device] = now

    def is_online(self, device: str | None) -> bool:
        return device in self._tabs

    def offline_for(self, device: str | None, now: float) -> float:
        """A device that has not been seen has been away since the server started."""
        return 0.0 if device is None or device in self._tabs else now - self._left_at.get(device, 0.0)

    def is_replaced(self, screen: Screen) -> bool:
        tabs = self._tabs.get(screen.device) if screen.page == "phone" else None
        return tabs is not None and tabs[-1] is not screen
