"""The fixed list of files that the server hands out. Nothing else on disk can be asked for."""

import gzip
import hashlib
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from flask import Flask, Response, abort, request

from narrator.assets import PACKAGE, asset_folder
from narrator.party.room import Room
from narrator.web.browser_language import words_for_browser
from narrator.web.generated import CATALOGUE_FILES, generated_scripts
from narrator.web.modules import joined
from narrator.web.styles import joined_styles

# Not `mimetypes`: on Windows it reads the registry, which often calls scripts plain text.
_TEXT = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".json": "application/json",
}
_BINARY = {".woff2": "font/woff2", ".ogg": "audio/ogg", ".mp4": "video/mp4"}
_TYPES = _TEXT | _BINARY
_ON_THE_TV = ("tv", "desk")
_JOINED = {
    "generated/phone.js": "phone/app.js",
    "generated/profile.js": "phone/profile/app.js",
    "generated/desk.js": "phone/desk/app.js",
    "generated/tv.js": "display/main.js",
}

_VENDORED = {
    "socket.io.js": "socket.io/dist/socket.io.min.js",
    "preact.js": "preact/dist/preact.min.umd.js",
    "hooks.js": "preact/hooks/dist/hooks.umd.js",
    "htm.js": "htm/dist/htm.umd.js",
    "vorbis.js": "vorbis/dist/ogg-vorbis-decoder.min.js",
    "gothic.woff2": "grenze/files/grenze-gotisch-latin-600-normal.woff2",
    "gothic-ext.woff2": "grenze/files/grenze-gotisch-latin-ext-600-normal.woff2",
    "plain-ext.woff2": "atkinson/files/atkinson-hyperlegible-next-latin-ext-400-normal.woff2",
    "plain.woff2": "atkinson/files/atkinson-hyperlegible-next-latin-400-normal.woff2",
    "bold.woff2": "atkinson/files/atkinson-hyperlegible-next-latin-700-normal.woff2",
    "bold-ext.woff2": "atkinson/files/atkinson-hyperlegible-next-latin-ext-700-normal.woff2",
}


def served_files() -> dict[str, Path]:
    """Map each URL path, without its leading slash, to its file."""
    folders = {name: asset_folder(name) for name in ("phone", "display", "sounds")}
    folders["shared"] = PACKAGE / "web" / "shared"
    files = {
        f"{prefix}/{path.relative_to(folder).as_posix()}": path
        for prefix, folder in folders.items()
        for path in folder.rglob("*")
        if path.suffix in _TYPES and path.suffix != ".html"
    }
    files |= {f"vendor/{name}": PACKAGE / "vendor" / path for name, path in _VENDORED.items()}
    pages = {"": folders["phone"], "tv": folders["display"], "desk": folders["phone"] / "desk"}
    return files | {name: folder / "index.html" for name, folder in pages.items()}


def add_file_routes(app: Flask, room: Room) -> None:
    files = served_files()
    sources: dict[str, tuple[str, Callable[[], bytes]]] = {
        **{name: (path.suffix, path.read_bytes) for name, path in files.items()},
        **{name: (".js", partial(joined, entry, files)) for name, entry in _JOINED.items()},
        "generated/phone.css": (".css", partial(joined_styles, "phone/phone.css", files)),
        **{name: (Path(name).suffix, write) for name, write in generated_scripts().items()},
    }

    @cache
    def load(name: str, zipped: bool) -> tuple[bytes, str]:
        _, read = sources[name]
        body = gzip.compress(read(), mtime=0) if zipped else read()
        return body, hashlib.sha256(body).hexdigest()[:16]

    @app.get("/", defaults={"name": ""})
    @app.get("/<path:name>")
    def file(name: str) -> Response:
        suffix, _ = sources.get(name) or abort(404)
        zipped = suffix in _TEXT and request.accept_encodings["gzip"] > 0
        body, version = load(name, zipped)
        response = Response(body, mimetype=_TYPES[suffix])
        if zipped:
            response.content_encoding = "gzip"
        response.vary.add("Accept-Encoding")
        response.cache_control.no_cache = True
        response.set_etag(version)
        # Safari plays a video only from a server that will send it in parts.
        response.make_conditional(request, accept_ranges=suffix in _BINARY, complete_length=len(body))
        return response

    @app.get(f"/generated/<any({', '.join(CATALOGUE_FILES)}):page>-words.js")
    def first_words(page: str) -> Response:
        words = room.words if page in _ON_THE_TV else words_for_browser(room, request)
        response = file(f"generated/{words.language}/{page}-words.js")
        response.vary.update(["Accept-Language", "Cookie"])
        if page == "phone":
            response.call_on_close(words.load)  # while the rest of the page is on its way, and not when it connects
        return response
