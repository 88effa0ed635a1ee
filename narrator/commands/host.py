"""`duskfall` and `duskfall demo`."""

import secrets
import signal
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from pathlib import Path

from narrator.bots.process import BotOrders, Demo, start_bots
from narrator.commands import CannotStart, damage
from narrator.commands.cast_flag import read_cast
from narrator.commands.data_folder import data_folder, keep_private, only_copy, tv_key
from narrator.commands.desktop import awake, open_browser
from narrator.commands.listening import listen_as_preferred
from narrator.commands.loading import load_hub
from narrator.commands.options import HostOptions
from narrator.commands.preferences import usable_preferences
from narrator.commands.printer import print_line, printing_on_a_thread
from narrator.commands.running import noted_as_running
from narrator.commands.terminal import Terminal
from narrator.party import dispatch
from narrator.party.narration import queue
from narrator.party.phases.finale import Finale
from narrator.party.room import Room
from narrator.party.settings import WAYS, Mode
from narrator.rules.rule_sets import Rules, rule_set
from narrator.web import green
from narrator.web.addresses import Network
from narrator.web.hub import Hub
from narrator.web.server import Server

_VOICE_START_SECONDS = 20
_KEEP_AWAKE_AFTER = 1.0  # seconds, so that it does not slow the start
_FIRST_REPLY_SECONDS = 0.05  # a browser that is already waiting is answered before the words are loaded


def demo(
    options: HostOptions, players: int, rules: Rules, mode: Mode, cast: str | None = None, *, is_mixed: bool = False
) -> int:
    if WAYS[mode].is_at_table and not rule_set(rules).by_hands:
        raise CannotStart("Only the Oracle rules can be played at the table. Add --rules oracle.")
    chosen = None if cast is None else read_cast(cast, rules, players)
    return host(replace(options, bots=players, fresh=True), Demo(rules, mode, is_mixed, chosen))


def host(options: HostOptions, as_demo: Demo | None = None) -> int:
    with ExitStack() as cleanup:
        if as_demo and options.data_dir is None:
            folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        else:
            folder = data_folder(options.data_dir)
        cleanup.enter_context(only_copy(folder))
        keep_private(folder)
        preferences = usable_preferences(folder, options)
        listener = cleanup.enter_context(closing(listen_as_preferred(options.bind, preferences)))
        network = Network(options.bind, listener.getsockname()[1])
        cleanup.enter_context(noted_as_running(folder, network))
        hub = load_hub(folder, options)
        cleanup.callback(hub.store.close)
        server = Server(hub, network, tv_key(folder), preferences)
        own_url = hub.room.join_addresses.url(network.own_address)

        def open_the_party() -> None:
            if not options.no_browser:
                open_browser(f"{own_url}tv#key={server.key}", print_line)
            green.sleep(_FIRST_REPLY_SECONDS)
            green.blocking(hub.room.words.load)
            _wait_for_the_voice(server)
            hub.change(dispatch.greet)
            if options.bots:
                seed = secrets.randbits(32) if options.seed is None else options.seed
                bots = green.blocking(
                    start_bots, BotOrders(own_url, options.bots, server.key, seed, options.speed, as_demo)
                )
                cleanup.callback(bots.kill)
                green.blocking(bots.receive)
                hub.is_stopping |= as_demo is not None  # with its bots dead, a demo would never end

        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: setattr(hub, "is_stopping", True))
        print_later = cleanup.enter_context(printing_on_a_thread())
        hub.followers.append(Terminal(narrates=as_demo is not None, write=print_later).follow)
        hub.followers.append(partial(damage.tell_of_rows, hub.store.quarantine, print_later))
        if as_demo:
            hub.followers.append(_stop_after_the_finale(hub))
        cleanup.enter_context(awake(print_line, after=_KEEP_AWAKE_AFTER))
        green.spawn(open_the_party)
        server.run(listener)
    return 1 if as_demo and not _is_all_told(hub.room) else 0


def _wait_for_the_voice(server: Server) -> None:
    deadline = time.monotonic() + _VOICE_START_SECONDS
    while server.voice.is_wanted and server.hub.room.voice is None and time.monotonic() < deadline:
        green.sleep(0.05)


def _is_all_told(room: Room) -> bool:
    return isinstance(room.party.phase, Finale) and queue.is_silent(room.party)


def _stop_after_the_finale(hub: Hub) -> Callable[[Room], Callable[[], None]]:
    def follow(room: Room) -> Callable[[], None]:
        hub.is_stopping |= _is_all_told(room)
        return lambda: None

    return follow
