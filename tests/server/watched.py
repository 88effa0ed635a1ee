"""A party at night that must come through whatever a test throws at its server."""

from tests.server.staging import STILL, at_night, saved_party, store_party
from tests.support.server import Server, eventually
from tests.support.wire import Wire


class Watched:
    def __init__(self, folder, sim=None, **options):
        self.server = Server(folder, speed=STILL, data_dir=store_party(sim or at_night(), folder / "data"), **options)
        self.guest = Wire(self.server, "di")
        eventually(lambda: "The TV page is" in self.server.terminal)  # printed on a thread, in its own time
        self.note()

    def note(self):
        """Take the party as it is now for what must not change."""
        self._tap = self.guest.tap("withdraw")
        self.state, self._terminal = self._saved(), self.server.terminal

    def _saved(self):
        # A tap that has counted changes nothing, but is answered only after everything before it has been saved.
        assert self.guest.reply(self.guest.send("act", self._tap)) == {"ok": True}
        return saved_party(self.server)

    def check(self):
        """The guest is still served, on the same connection, and nothing was saved or printed."""
        assert self._saved() == self.state
        assert self.server.terminal == self._terminal
