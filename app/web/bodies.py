"""How large a request may be. Only a view that takes uploads asks for more than a form's worth."""

from collections.abc import Callable
from typing import TypeVar

from flask import Flask, abort, current_app, request

from ..limits import FORM_BYTES, KB

View = TypeVar("View", bound=Callable[..., object])

TOO_MUCH_TEXT = f"That is too much text: a form can hold {FORM_BYTES // KB} KB."

_LIMITS: dict[object, tuple[int, str]] = {}
_FORM_LIMIT = (FORM_BYTES, TOO_MUCH_TEXT)


def body_limit(size: int, refusal: str) -> Callable[[View], View]:
    """Lets a view take `size` bytes. Put it directly under the route."""

    def register(view: View) -> View:
        _LIMITS[view] = (size, refusal)
        return view

    return register


def current_limit() -> tuple[int, str]:
    """This request's limit, and what to say when it is passed."""
    return _LIMITS.get(current_app.view_functions.get(request.endpoint or ""), _FORM_LIMIT)


def _apply_limit() -> None:
    if request.method in ("GET", "HEAD"):
        return
    limit = current_limit()[0] if request.method == "POST" else FORM_BYTES
    request.max_content_length = limit
    if request.content_length is not None:
        # Told that the server ends the body, Werkzeug would take one that was cut off as whole.
        request.environ.pop("wsgi.input_terminated", None)
    elif request.mimetype != "multipart/form-data":
        # A form of unstated length would be cut at the limit, and the rest dropped in silence.
        request.max_content_length = FORM_BYTES + 1
        if len(request.get_data()) > FORM_BYTES:
            abort(413 if limit == FORM_BYTES else 411, "A long form must state its length.")


def init_app(app: Flask) -> None:
    """Call this before CSRFProtect, which reads the body as soon as its turn comes."""
    # One limit for the whole body is enough. Flask's second, on each field, would cut long pastes.
    app.config.update(MAX_CONTENT_LENGTH=FORM_BYTES, MAX_FORM_MEMORY_SIZE=None)
    app.before_request(_apply_limit)
