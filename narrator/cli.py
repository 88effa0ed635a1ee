"""The `duskfall` command. Each command's module is imported only when it runs, to keep the start quick."""

import argparse
import dataclasses
import io
import math
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from narrator.commands import INTERRUPTED, CannotStart
from narrator.commands.options import HostOptions
from narrator.locales.languages import best_for, installed, machines_language
from narrator.party.settings import Mode
from narrator.rules.cast import FEWEST_PLAYERS, MOST_PLAYERS
from narrator.rules.rule_sets import DEFAULT_RULES, Rules
from narrator.storage.preferences import DEFAULT_PORT

_MIXED = "mixed"


def _number(kind: Callable[[str], Any], least: float, most: float = math.inf) -> Callable[[str], Any]:
    def read(text: str) -> Any:
        try:
            if least <= (value := kind(text)) <= most:
                return value
        except ValueError:
            pass
        limits = f"of {least} or more" if most == math.inf else f"from {least} to {most}"
        raise argparse.ArgumentTypeError(f"{text!r} is not a {'whole ' if kind is int else ''}number {limits}")

    return read


def _add_choice(parser: argparse.ArgumentParser, flag: str, choices: Sequence[str], **options: Any) -> None:
    parser.add_argument(flag, type=lambda text: text.strip().lower(), choices=[*map(str, choices)], **options)


def _language(text: str) -> str:
    if code := best_for([text]):
        return code
    raise argparse.ArgumentTypeError(f"{text!r} is not one of {', '.join(installed())}")


def _add_voice(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--language",
        type=_language,
        metavar="|".join(installed()),
        help="of the voice and the TV (default: this machine's)",
    )
    _add_choice(parser, "--voice", ["natural", "system", "none"], help="default: the best that works")


def _add_machine(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--bind", metavar="ADDRESS", help="the address to listen on (default: all)")
    parser.add_argument("--port", type=_number(int, 0, 65535), help=f"default: {DEFAULT_PORT}")
    parser.add_argument("--address", help="the address that the QR code names")
    parser.add_argument("--data-dir", type=Path, metavar="DIR", help="where the party, profiles and history are kept")
    _add_voice(parser)


def _add_hosting(parser: argparse.ArgumentParser) -> None:
    _add_machine(parser)
    parser.add_argument("--no-sounds", action="store_true", help="no music, ambience or effects")
    parser.add_argument("--no-browser", action="store_true", help="do not open the TV page")


def _add_game(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--players", type=_number(int, FEWEST_PLAYERS, MOST_PLAYERS), default=8, help="default: 8")
    parser.add_argument("--seed", type=int, default=None, help="the same seed plays the same game")
    _add_choice(parser, "--rules", list(Rules), default=DEFAULT_RULES)
    parser.add_argument("--cast", default=None, help="a named cast, or roles such as seer,witch,vampire,vampire")


def _parser() -> argparse.ArgumentParser:
    # With no defaults here, a flag counts on either side of the command's name; HostOptions has them.
    common: dict[str, Any] = {"argument_default": argparse.SUPPRESS, "allow_abbrev": False}
    parser = argparse.ArgumentParser("duskfall", description="Host a party of Vampires against Villagers.", **common)
    _add_hosting(parser)
    parser.add_argument("--bots", type=_number(int, 0, MOST_PLAYERS), metavar="N", help="fill N seats with bots")
    parser.add_argument(
        "--fresh", action="store_true", help="drop the saved party and its settings; profiles and history stay"
    )
    parser.add_argument("--wifi", metavar="NAME", help="show a QR code for this Wi-Fi; set DUSKFALL_WIFI_PASSWORD too")
    parser.add_argument("--tv-url", action="store_true", help="print the address of the TV page with host controls")
    commands = parser.add_subparsers(dest="command", title="other commands", metavar="COMMAND")

    demo = commands.add_parser("demo", help="watch bots play a narrated game", **common)
    _add_hosting(demo)
    _add_game(demo)
    demo.add_argument("--speed", type=_number(float, 0.1, 1000), help="divides timers and reading time, not speech")
    _add_choice(demo, "--mode", [*Mode, _MIXED], default=Mode.PHONES, help="mixed: some bots share a phone")

    simulate = commands.add_parser("simulate", help="play bot games with no server, and print win rates", **common)
    _add_game(simulate)
    simulate.add_argument("--games", type=_number(int, 1), default=1000, help="default: 1000")
    simulate.add_argument("--records", type=Path, metavar="DIR", default=None, help="write each game's record here")

    replay = commands.add_parser("replay", help="run game records through the rules", **common)
    replay.add_argument("files", type=Path, nargs="+", metavar="FILE")
    replay.add_argument("--json", action="store_true", default=False, help="print each result as one line of JSON")

    say = commands.add_parser("say", help="sound check", **common)
    say.add_argument("text", nargs="+", metavar="TEXT")
    _add_voice(say)
    say.add_argument("--out", type=Path, metavar="FILE", default=None, help="write a WAV file instead")

    _add_machine(commands.add_parser("doctor", help="check addresses, port, voices, sound and data folder", **common))

    languages = commands.add_parser("languages", help="list what each translation lacks or has wrong", **common)
    languages.add_argument("which", nargs="*", default=[], metavar="LANGUAGE", help="a code or a folder (default: all)")
    languages.add_argument("--partial", action="store_true", default=False, help="list only what is wrong")
    return parser


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    return _parser().parse_args(argv)


def is_hosting(given: argparse.Namespace) -> bool:
    return given.command is None and "tv_url" not in given


def host_options(given: argparse.Namespace) -> HostOptions:
    known = {field.name for field in dataclasses.fields(HostOptions)}
    return HostOptions(**{name: value for name, value in vars(given).items() if name in known})


def run(given: argparse.Namespace) -> int:
    options = host_options(given)
    match given.command:
        case "simulate":
            from narrator.commands.simulate import simulate

            return simulate(Rules(given.rules), given.players, given.games, given.seed, given.records, given.cast)
        case "replay":
            from narrator.commands.replay import replay_files

            return replay_files(given.files, as_json=given.json)
        case "say":
            from narrator.commands.say import say

            return say(
                " ".join(given.text), options.voice or "auto", options.language or machines_language(), given.out
            )
        case "languages":
            from narrator.commands.languages import check_languages

            return check_languages(given.which, allows_lacks=given.partial)
        case "doctor":
            from narrator.commands.doctor import doctor

            return doctor(options)
        case "demo":
            from narrator.commands.host import demo

            is_mixed = given.mode == _MIXED
            mode = Mode.PHONES if is_mixed else Mode(given.mode)
            return demo(options, given.players, Rules(given.rules), mode, given.cast, is_mixed=is_mixed)
        case _ if is_hosting(given):
            from narrator.commands.host import host

            return host(options)
        case _:
            from narrator.commands.tv_url import print_tv_url

            return print_tv_url(options)


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name in any script must not crash an older console
    try:
        return run(parse(argv))
    except CannotStart as problem:
        print(f"duskfall: {problem}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
