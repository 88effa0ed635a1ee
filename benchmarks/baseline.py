"""What ratios are taken against: for each action, one SQLite row and a fixed 2 KB view to each client."""

import json
import sqlite3
import sys
from pathlib import Path
from typing import Any

from flask import Flask, request
from flask_socketio import SocketIO

from narrator.web import green

VIEW = {
    "players": [
        {
            "name": f"Player number {seat}",
            "face": seat,
            "alive": True,
            "online": True,
            "role": None,
            "title": "Villager",
        }
        for seat in range(19)
    ]
}


def main(folder: Path, port: int) -> None:
    app = Flask(__name__)
    sockets: Any = SocketIO(app, async_mode=green.ASYNC_MODE)
    database = sqlite3.connect(folder / "baseline.db")
    database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE actions (frame)")
    clients: list[str] = []

    def connect(_auth: object) -> None:
        clients.append(request.sid)  # type: ignore[attr-defined]
        sockets.emit("view", VIEW, to=clients[-1])

    def act(frame: dict[str, Any]) -> dict[str, bool]:
        with database:
            database.execute("INSERT INTO actions VALUES (?)", (json.dumps(frame),))
        kind = frame["action"]["type"]  # "echo" and "empty" send less, to show the least that any server costs
        for client in [request.sid] if kind == "echo" else clients:  # type: ignore[attr-defined]
            sockets.emit("view", {} if kind == "empty" else VIEW, to=client)
        return {"ok": True}

    sockets.on_event("connect", connect)
    sockets.on_event("act", act)
    app.add_url_rule("/healthz", "health", lambda: "ok")
    green.serve(green.listen("127.0.0.1", port), app)
    green.Signal().wait()


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
