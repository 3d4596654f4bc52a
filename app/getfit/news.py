"""What an action did, told to the next page alone: the pupil after must not get its key.

It travels in a cookie of its own. The session would not do, as the server caches sessions.
"""

from typing import NamedTuple

from flask import after_this_request, request
from werkzeug import Response

from ..limits import MINUTE
from ..web.cookies import set_cookie
from ..web.site import site


class News(NamedTuple):
    name: str  # templates/getfit/keeping.html has the words for each.
    key: str  # Undoes "Not you?" or "Forget my steps"


def tell(name: str, key: str = "") -> None:
    @after_this_request
    def send(response: Response) -> Response:
        set_cookie(response, _cookie_name(), name and f"{name}.{key}", "/getfit/", MINUTE)
        return response


def is_waiting() -> bool:
    return _cookie_name() in request.cookies


def take() -> News:
    if is_waiting():
        tell("")
    # "Saved" comes in the address: forms.js loads the chart twice when it leaves the typing page,
    # and a cookie would be gone by the second time.
    saved = "saved" if request.method == "GET" and "saved" in request.args else ""
    name, _, key = request.cookies.get(_cookie_name(), saved).partition(".")
    return News(name, key)


def _cookie_name() -> str:
    return f"recess_{site().keys.site}_getfit_news"
