"""With no window of its own to go back to, Duskfall answers a second double-click with the running party's TV page."""

import time
from argparse import Namespace

from narrator import cli
from narrator.commands.data_folder import FolderInUse, data_folder, tv_key
from narrator.commands.desktop import browse
from narrator.commands.running import running_network

_PATIENCE = 15.0  # the other copy may be still starting, or just stopping
_PAUSE = 0.3


def host_or_show(given: Namespace) -> int:
    options = cli.host_options(given)
    folder = data_folder(options.data_dir)
    deadline = time.monotonic() + _PATIENCE
    while True:
        try:
            return cli.run(given)
        except FolderInUse:
            if options.no_browser or time.monotonic() > deadline:
                raise
            if network := running_network(folder):
                url = network.join_addresses().url(network.own_address)
                if not browse(f"{url}tv#key={tv_key(folder)}"):
                    raise
                print("Duskfall is already running. Its TV page has been opened.")
                return 0
        time.sleep(_PAUSE)
