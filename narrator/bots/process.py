"""The server's handle on the bots, which play over real sockets from a process of their own."""

from functools import partial

from msgspec import Struct

from narrator.failures import warn_once
from narrator.party.settings import Mode
from narrator.pipes import Child
from narrator.rules.cast import Cast
from narrator.rules.rule_sets import Rules


class Demo(Struct, frozen=True):
    """A demo: the first bot is also given the key, and runs the party."""

    rules: Rules
    mode: Mode
    is_mixed: bool = False  # some of the bots share a phone
    cast: str | Cast | None = None  # the id of one that the lobby offers, or its roles


class BotOrders(Struct, frozen=True):
    url: str
    count: int
    key: str  # tokens are made from it, so that the same bots have the same seats after a restart
    seed: int
    speed: float
    demo: Demo | None = None


def start_bots(orders: BotOrders) -> Child[None]:
    child: Child[None] = Child("narrator.bots", replies=None, on_error=partial(warn_once, "The bots stopped."))
    child.send(orders)
    return child
