"""The Set-up sheet's routes. They are HTTP, since a backup is larger, and a gateway slower, than a tap may be."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus

import msgspec
from flask import Flask, Response, request
from werkzeug.exceptions import ClientDisconnected

from narrator.refusal import Refused
from narrator.storage import backup
from narrator.web import green, limits
from narrator.web.incoming import read_hello
from narrator.web.setup import backups, changes, views
from narrator.web.setup.machine import Machine


def add_setup_routes(app: Flask, machine: Machine, key: str) -> None:
    room = machine.hub.room

    def has_key() -> bool:
        """A page signs with what it connects with: its token as the user, and any key as the password."""
        signed = request.authorization
        hello = {"page": "tv", "token": signed and signed.username, "key": signed and signed.password}
        try:
            return room.has_key(read_hello(hello, key))
        except Refused:
            return False

    def refusing(refusal: Refused, status: HTTPStatus) -> Response:
        return _json({"ok": False, "code": refusal.code, "message": room.words.explain(refusal)}, status)

    def keyed(handler: Callable[[], Response]) -> Callable[[], Response]:
        @wraps(handler)
        def answer() -> Response:
            if not has_key():
                return refusing(Refused("needs_key"), HTTPStatus.FORBIDDEN)
            try:
                response = handler()
            except Refused as refusal:
                response = refusing(refusal, HTTPStatus.UNPROCESSABLE_ENTITY)
            except Exception as bug:  # Flask would print the error's own words, which may quote a password
                room.log_bug(bug)
                response = refusing(Refused("bug"), HTTPStatus.INTERNAL_SERVER_ERROR)
            response.cache_control.no_store = True
            return response

        return answer

    def current_setup() -> Response:
        return _success(views.setup_view(machine))

    @app.get("/setup")
    @keyed
    def read_setup() -> Response:
        return current_setup()

    @app.post("/setup")
    @keyed
    def change_setup() -> Response:
        changes.make(machine, _read_change())
        return current_setup()

    @app.get("/setup/checks")
    @keyed
    def checks() -> Response:
        return _success(views.findings_view(machine))

    @app.get("/setup/backup")
    @keyed
    def save_backup() -> Response:
        return Response(backups.save(machine.hub), mimetype="application/zip")

    @app.put("/setup/backup")
    @keyed
    def restore_backup() -> Response:
        backups.restore(machine, _read_backup())
        return current_setup()


def _success(data: object) -> Response:
    return _json({"ok": True, "data": data}, HTTPStatus.OK)


def _json(reply: dict[str, object], status: HTTPStatus) -> Response:
    return Response(msgspec.json.encode(reply), status, mimetype="application/json")


def _body(most: int, *, too_large: Refused, cut_short: Refused) -> bytes:
    length = request.content_length
    if length is None:
        raise Refused("bad_frame")
    if length > most:
        raise too_large
    green.allow_bytes(request.environ, length)
    try:
        return request.get_data()
    except (ClientDisconnected, OSError):
        raise cut_short from None


def _read_change() -> changes.AnyChange:
    unreadable = Refused("bad_frame")
    body = _body(limits.LARGEST_FRAME, too_large=unreadable, cut_short=unreadable)
    try:
        change: changes.AnyChange = msgspec.json.decode(body, type=changes.AnyChange)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise unreadable from None
    return change


def _read_backup() -> bytes:
    too_large = Refused("backup_too_large", most=backup.MOST_MEGABYTES)
    return _body(backup.MOST_BYTES, too_large=too_large, cut_short=Refused("backup_cut_short"))
