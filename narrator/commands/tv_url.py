"""`duskfall --tv-url`."""

from narrator.commands.data_folder import data_folder, tv_key
from narrator.commands.options import HostOptions
from narrator.commands.preferences import read_preferences
from narrator.commands.running import running_network
from narrator.web.addresses import Network


def print_tv_url(options: HostOptions) -> int:
    folder = data_folder(options.data_dir)
    wanted = read_preferences(folder, options).in_force
    running = running_network(folder) if options.port is None else None
    port = running.port if running else wanted.port
    url = Network(options.bind, port, wanted.address).join_addresses().url()
    print(f"{url}tv#key={tv_key(folder)}")
    return 0
