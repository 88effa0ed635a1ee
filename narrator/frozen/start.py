"""Running a command for someone who has double-clicked, and can be told things only through their browser."""

import io
import sys
import traceback
from pathlib import Path

from narrator.commands import INTERRUPTED, CannotStart
from narrator.commands.data_folder import data_folder
from narrator.failures import REINSTALL, explain, harmless
from narrator.frozen.log import keep_log
from narrator.frozen.notice import show_notice


def start(arguments: list[str]) -> int:
    unseen = io.StringIO()  # on Windows, a program with no console has no streams unless they are redirected
    sys.stdout, sys.stderr = sys.stdout or unseen, sys.stderr or unseen
    may_browse = "--no-browser" not in arguments
    log = None
    try:
        from narrator import cli  # here, where a damaged or half-unpacked copy can still be reported
        from narrator.frozen.second_start import host_or_show

        given = cli.parse(arguments)
        if cli.is_hosting(given):
            log = keep_log(data_folder(cli.host_options(given).data_dir))
            return host_or_show(given)
        status = cli.main(arguments)
    except SystemExit as stop:  # from --help, or a wrong flag
        status = int(stop.code or 0)
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        _report(error, log or keep_log(data_folder(None)), may_browse=may_browse)
        return 1
    if may_browse and unseen.getvalue():
        show_notice(" ".join(["Duskfall", *arguments]), printed=unseen.getvalue())
    return status


def _report(error: Exception, log: Path, *, may_browse: bool) -> None:
    if isinstance(error, CannotStart):
        heading, reason = "Duskfall could not start", str(error)
        print(f"duskfall: {reason}", file=sys.stderr)
    else:
        heading = "Duskfall has stopped"
        cause = harmless(f"{type(error).__name__}: {error}")
        reason = explain("Something unexpected went wrong.", cause, otherwise=f"If it happens again: {REINSTALL}")
        traceback.print_exception(error)
    if may_browse:
        show_notice(heading, reason, *([f"The log is {log}"] if log.is_file() else []))
