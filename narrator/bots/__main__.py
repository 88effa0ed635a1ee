"""The bots' process."""

import hashlib
import os
import queue
import sys
import threading
import time
import traceback
from pathlib import Path
from random import Random

from narrator.bots import View
from narrator.bots.phone import BotPhone
from narrator.bots.player import next_host_tap, next_tap, talk_tap
from narrator.bots.process import BotOrders, Demo
from narrator.failures import root_cause
from narrator.party.seats.bot_names import NAMES
from narrator.party.settings import WAYS
from narrator.pipes import connect_to_parent

_THINKING = (1.5, 5.0)
_HOST_THINKING = 4.0
_ONE_SHARER_IN = 4
_NEXT_FRAME_PATIENCE = 0.25
_first_to_fail = threading.Lock()


def _phones_needed(orders: BotOrders) -> int:
    if orders.demo and WAYS[orders.demo.mode].has_one_phone:
        return 1
    return orders.count - (orders.count // _ONE_SHARER_IN if orders.demo and orders.demo.is_mixed else 0)


def _seat(orders: BotOrders, number: int) -> BotPhone:
    token = hashlib.sha256(f"{orders.key} bot {number}".encode()).hexdigest()
    phone = BotPhone(orders.url, token, orders.key if orders.demo and number == 0 else None)
    names = [*NAMES[number:], *NAMES[:number]]
    while phone.frame["you"]["status"] == "stranger" and names:
        if phone.tap({"type": "join", "name": names.pop(0), "bot": True}).get("code") != "name_taken":
            break
    return phone


def _next(orders: BotOrders, phone: BotPhone, frame: View, attempt: int) -> tuple[View | None, float]:
    """The next tap, and how long to think about it. The same seed and moment give the same tap."""
    room, you = frame["room"], frame["you"]
    if room["talk"] and (secret := phone.secrets.get(room["talk"]["speaker"])):
        moment = f"{room['phase']['id']} {secret['name']} {len(room['talk']['said'])}"
        return talk_tap(room, secret, Random(f"{orders.seed} {moment}")), 0
    chance = Random(f"{orders.seed} {room['phase']['id']} {(you['turn'] or you)['name']} {attempt}")
    if tap := next_tap(room, you, chance):
        is_passing = tap["type"] in ("open_turn", "end_turn")
        return tap, you["turn"]["wait"] if is_passing else chance.uniform(*_THINKING) / orders.speed
    return next_host_tap(room, chance) if orders.demo and you["host"] else None, _HOST_THINKING / orders.speed


def _play(orders: BotOrders, phone: BotPhone) -> None:
    attempt = 0
    while True:
        phone.wait_for(lambda frame: _next(orders, phone, frame, 0)[0])
        time.sleep(_next(orders, phone, phone.frame, attempt)[1])
        frame = phone.frame
        if tap := _next(orders, phone, frame, attempt)[0]:
            reply = phone.tap(tap, frame["room"]["phase"]["id"])
            attempt = 0 if reply["ok"] else attempt + (reply["code"] == "not_a_vampire")
            phone.wait_for(lambda newest, seen=frame: newest is not seen, _NEXT_FRAME_PATIENCE)  # type: ignore[misc]


def _open_demo(orders: BotOrders, demo: Demo, director: BotPhone) -> None:
    director.tap({"type": "settings", "rules": demo.rules, "mode": demo.mode, "discussion": 0})
    if isinstance(demo.cast, str):
        director.tap({"type": "choose_cast", "id": demo.cast})
    elif demo.cast:
        director.tap({"type": "cast", "roles": demo.cast})
    if WAYS[demo.mode].has_one_phone:
        director.tap({"type": "roster", "text": "\n".join(NAMES[1 : orders.count])})
    director.wait_for(lambda frame: len(frame["room"]["players"]) >= orders.count and not frame["room"]["caption"])
    director.tap({"type": "start"})


def _give_up(error: BaseException) -> None:
    """Only the system's errors are quoted. Any other could put a bot's role on the terminal."""
    _first_to_fail.acquire()  # every bot tends to hit the same bug at once
    cause, place = root_cause(error), traceback.extract_tb(error.__traceback__)[-1]
    detail = f": {cause}" if isinstance(cause, OSError) else f" at {Path(place.filename).name}:{place.lineno}"
    print(f"{type(cause).__name__}{detail}", file=sys.stderr, flush=True)
    os._exit(1)


def main() -> None:
    inbox: queue.SimpleQueue[BotOrders] = queue.SimpleQueue()
    _lifeline = connect_to_parent(BotOrders, inbox.put)  # once it is dropped, the server takes us for dead
    sys.excepthook = lambda _kind, error, _trace: _give_up(error)
    threading.excepthook = lambda failure: _give_up(failure.exc_value) if failure.exc_value else None
    orders = inbox.get()
    phones = [_seat(orders, number) for number in range(_phones_needed(orders))]
    if orders.demo and orders.demo.is_mixed:
        for phone, name in zip(phones[1::2], NAMES[len(phones) : orders.count], strict=False):
            phone.tap({"type": "add_seat", "name": name})
    for phone in phones:
        threading.Thread(target=_play, args=(orders, phone), daemon=True).start()
    if orders.demo:
        _open_demo(orders, orders.demo, phones[0])
    threading.Event().wait()


main()
