"""Putting the server together, and running it."""

import socket
from contextlib import suppress
from dataclasses import dataclass

from flask import Flask

from narrator.storage.preferences import PreferenceFile
from narrator.web import green
from narrator.web.addresses import Network, local_addresses
from narrator.web.files import add_file_routes
from narrator.web.headers import add_security_headers
from narrator.web.hub import Hub
from narrator.web.routes import add_routes
from narrator.web.setup.machine import Machine
from narrator.web.setup.routes import add_setup_routes
from narrator.web.sms_sender import SmsSender
from narrator.web.sockets import Sockets
from narrator.web.titles import add_titles_route
from narrator.web.voice_supervisor import VoiceSupervisor

_NETWORK_CHECK_SECONDS = 3


@dataclass
class Server:
    hub: Hub
    network: Network
    key: str
    preferences: PreferenceFile

    def __post_init__(self) -> None:
        self.voice = VoiceSupervisor(self.hub, self.preferences.folder)
        self._machine = Machine(self.hub, self.network, self.preferences, self.voice, SmsSender(self.hub))
        self._machine.apply(self.hub.room)

    def run(self, listener: socket.socket) -> None:
        """Serve until the hub is told to stop."""
        app = Flask(__name__, static_folder=None)
        add_security_headers(app)
        add_file_routes(app, self.hub.room)
        add_titles_route(app, self.hub.room)
        add_routes(app, self.hub, self.voice, self.network)
        add_setup_routes(app, self._machine, self.key)
        Sockets(app, self.hub, self.network, self.key)
        green.serve(listener, app)

        self.hub.followers.append(self.voice.follow)
        green.spawn(self.voice.run)
        green.spawn(self._watch_network)
        self.hub.followers.append(self._machine.sms.follow)
        green.spawn(self._machine.sms.run)
        try:
            self.hub.run()
        finally:
            self.voice.close()

    def _watch_network(self) -> None:
        while True:
            self.hub.room.join_addresses = self.network.join_addresses()
            green.sleep(_NETWORK_CHECK_SECONDS)
            with suppress(OSError):  # adapters can vanish while they are being listed
                self.network.found = green.blocking(local_addresses)
