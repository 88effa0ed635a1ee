"""Why a child process failed: one line that is safe to print, and the remedy if there is a known one."""

import functools
import logging
import re
import signal
import sys

LONGEST = 400

_TRACEBACK = re.compile(r"^Traceback \(most recent call last\):\n(?: .*\n)*", re.MULTILINE)
_ADDRESS = re.compile(r"\b(\w+://)(?:\S*@)?([^\s/?#'\"]*)[^\s'\"]*")
_TOKEN = re.compile(r"[A-Za-z0-9]{32,}")
_WINDOWS_FAULTS = 0xC0000000

REINSTALL = (
    "Unpack a fresh copy of Duskfall, with all its files."
    if getattr(sys, "frozen", False)
    else "Install Duskfall again: delete its .venv folder, and run scripts/host.py."
)
_INSTALL_RUNTIME = "Install Microsoft's Visual C++ runtime from https://aka.ms/vc14/vc_redist.x64.exe, and start again."
# By its cause: how an error shows it, and the terminal's remedy. The Set-up sheet's are `setup-remedy`.
_REMEDIES = {
    "no_runtime": (r"DLL load failed|0xC0000135", _INSTALL_RUNTIME),
    "old_runtime": (r"0xC0000005", f"An old runtime is one cause of this crash. {_INSTALL_RUNTIME}"),
    "long_path": (
        r"(file)?name (or extension is )?too long|WinError 206",
        "Move Duskfall to a folder with a shorter path.",
    ),
    "disk_full": (r"No space left|not enough space", "Free some disk space, and start again."),
    "no_memory": (
        r"MemoryError|bad_alloc|Cannot allocate memory|SIGKILL",
        "Memory may have run out. Close other programs.",
    ),
    "certificate": (r"certificate", "Check this machine's date and time, or try another network."),
    "no_module": (r"ModuleNotFoundError", REINSTALL),
}


def exit_reason(printed: str, status: int) -> str:
    """From what a process printed on stderr, and its exit status."""
    printed = printed.replace("\r\n", "\n").partition("\nException ignored")[0]
    *earlier, latest = _TRACEBACK.split(printed)
    words = latest if earlier else latest.strip().rpartition("\n")[2]
    return harmless(words if words.strip() and status == 1 else f"{words} ({_ending(status)})")


def root_cause(error: BaseException) -> BaseException:
    """Libraries wrap the system's error in a guess of their own, such as that the network is down."""
    chain = [error]
    while (cause := chain[-1].__cause__ or chain[-1].__context__) and cause not in chain:
        chain.append(cause)
    return chain[-1]


def harmless(text: str) -> str:
    """One short line with no control character, nothing of an address but its host, and nothing like a token."""
    text = " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())
    text = _TOKEN.sub("...", _ADDRESS.sub(r"\1\2", text))
    return text if len(text) <= LONGEST else f"{text[: LONGEST // 2]} ... {text[-LONGEST // 2 :]}"


def cause_of(error: str) -> str | None:
    return next((cause for cause, (sign, _) in _REMEDIES.items() if re.search(sign, error, re.IGNORECASE)), None)


def explain(problem: str, error: str, otherwise: str = "") -> str:
    """The problem, then the remedy for this error or else `otherwise`, then the error itself."""
    remedy = _REMEDIES[cause][1] if (cause := cause_of(error)) else otherwise
    return " ".join(filter(None, [problem, remedy, error and f"The error was: {error}"]))


@functools.cache
def warn_once(problem: str, error: str) -> None:
    """A child that is restarted tends to fail the same way again."""
    logging.getLogger(__name__).warning(explain(problem, error))


def _ending(status: int) -> str:
    if status < 0:
        return next((known.name for known in signal.Signals if known == -status), f"signal {-status}")
    return f"exit status 0x{status:X}" if status >= _WINDOWS_FAULTS else f"exit status {status}"
