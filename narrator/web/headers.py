"""The headers that tell a browser what a page may load, and who may frame it."""

import re

from flask import Flask, Response, request

# A Content-Security-Policy header means nothing on these, and would only add to a phone's first load.
_PAGE_PARTS = ("text/javascript", "text/css", "font/", "audio/", "video/")
_PLAIN_HOST = re.compile(r"[\w.:\[\]-]+", re.ASCII)


def add_security_headers(app: Flask) -> None:
    @app.after_request
    def restrict(response: Response) -> Response:
        response.headers["X-Content-Type-Options"] = "nosniff"
        if not (response.mimetype or "").startswith(_PAGE_PARTS):
            # Older browsers do not count ws: as 'self'.
            own_socket = f" ws://{request.host}" if _PLAIN_HOST.fullmatch(request.host) else ""
            framers = "'self'" if request.path == "/desk" else "'none'"
            response.headers["Content-Security-Policy"] = (
                f"default-src 'self'; connect-src 'self'{own_socket}; "
                f"base-uri 'none'; form-action 'none'; frame-ancestors {framers}; object-src 'none'"
            )
            response.headers["Referrer-Policy"] = "same-origin"
        return response
