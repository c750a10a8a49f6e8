"""Who may ask: this computer's browser, on our own page. Other sites get nothing."""

import secrets
from pathlib import PurePosixPath

from flask import Flask, Response, abort, request

from spypress.base.reach import MEGABYTE

MOST_UPLOAD_MEGABYTES = 20
MOST_UPLOAD_BYTES = MOST_UPLOAD_MEGABYTES * MEGABYTE
TOKEN_HEADER = "X-Studio-Token"

# Python asks the registry on Windows, which may call a script plain text; then no module runs.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def guard(app: Flask) -> str:
    """Guard the application, and return the token that the page must send with all but a plain
    look.
    """
    token = secrets.token_urlsafe(32)
    app.config["MAX_CONTENT_LENGTH"] = MOST_UPLOAD_BYTES

    @app.before_request
    def refuse_strangers() -> None:
        host, port = request.headers.get("Host", "").lower(), request.environ["SERVER_PORT"]
        if host not in [n + p for n in ("127.0.0.1", "localhost") for p in ("", f":{port}")]:
            abort(
                Response("The studio answers only at its own address.", 403, mimetype="text/plain")
            )
        if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            abort(Response("The studio answers only its own page.", 403, mimetype="text/plain"))
        given = request.headers.get(TOKEN_HEADER, "").encode()
        if request.method not in ("GET", "HEAD") and not secrets.compare_digest(
            given, token.encode()
        ):
            abort(403, "this page is from an earlier run of the studio")

    @app.after_request
    def fence(response: Response) -> Response:
        if request.endpoint == "static" and response.status_code < 400:
            response.mimetype = _TYPES[PurePosixPath(request.path).suffix]
        response.headers.update(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    return token
