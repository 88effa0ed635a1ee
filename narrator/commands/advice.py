"""The terminal's words for what is wrong with the voice or the sound. The Set-up sheet's are in the catalogue."""

import sys

from narrator.audio.messages import Problem, Status
from narrator.failures import REINSTALL, explain

_INSTALL_VOICE = (
    "Install one: sudo apt install espeak-ng" if sys.platform == "linux" else "Check the system's speech settings."
)
# What is wrong, and what to do unless the error points to something else.
_PROBLEMS: dict[Problem, tuple[str, str]] = {
    "no_voice": ("No voice works, so the game runs on captions.", _INSTALL_VOICE),
    "no_language": (
        "No system voice speaks the room's language, so the game runs on captions.",
        "Add one in the system's speech settings, or use the natural voice if the language has one.",
    ),
    "no_model": ("The room's language has no natural voice, only the system's.", ""),
    "no_device": (
        "No sound device was found.",
        "Plug in a speaker and choose it under Set-up on the TV page, or move the sound to the TV in the lobby.",
    ),
    "no_natural": ("The natural voice is not installed.", "`python3 scripts/host.py` installs it where it can."),
    "natural_broken": ("The natural voice is installed, but does not work.", REINSTALL),
    "download_failed": (
        "The natural voice could not be downloaded.",
        "Try again under Set-up on the TV page. If this machine is offline, connect it first.",
    ),
    "too_slow": ("This machine is too slow for the natural voice, so the system voice is used.", ""),
}


def advice(problem: Problem, error: str = "") -> str:
    wrong, remedy = _PROBLEMS[problem]
    if problem == "no_model":  # nothing went wrong, and the language gives its own reason
        return f"{wrong} {error}".strip()
    return explain(wrong, error, otherwise=remedy)


def advice_on(status: Status) -> dict[Problem, str]:
    return {problem: advice(problem, status.errors.get(problem, "")) for problem in status.problems}
