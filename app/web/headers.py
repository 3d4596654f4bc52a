"""The headers on every response, and compression for long pages."""

import gzip

from flask import Flask, Response, request

SECURITY_HEADERS = (
    (
        "Content-Security-Policy",
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none';"
        " object-src 'none'",
    ),
    ("X-Content-Type-Options", "nosniff"),
    ("X-Frame-Options", "DENY"),
    ("Referrer-Policy", "same-origin"),  # With no-referrer, every POST over HTTPS fails CSRF.
)
COMPRESS_FROM = 12 * 1024  # A shorter page arrives in the first round trip as it is.


def accepts_gzip() -> bool:
    return bool(request.accept_encodings["gzip"])


def _finish(response: Response) -> Response:
    response.headers.extend(SECURITY_HEADERS)
    if "Cache-Control" not in response.headers:
        # Every page is one visitor's own, and Back must not bring up a typed secret.
        response.headers.add("Cache-Control", "no-store")
        if response.mimetype == "text/html":
            _compress(response)
    return response


def _compress(response: Response) -> None:
    if (response.content_length or 0) >= COMPRESS_FROM and accepts_gzip():
        response.set_data(gzip.compress(response.get_data(), compresslevel=1, mtime=0))
        response.content_encoding = "gzip"


def init_app(app: Flask) -> None:
    app.after_request(_finish)
