"""The name and the attributes of every cookie that the site sets."""

from flask import request
from werkzeug import Response

from ..limits import COOKIE_SECONDS
from ..site import site


def cookie_name(purpose: str) -> str:
    """Has the site's id in it, so that two copies on one host keep their cookies apart."""
    return f"recess_{site().keys.site}_{purpose}"


def set_cookie(
    response: Response, name: str, value: str, path: str = "", seconds: int = COOKIE_SECONDS
) -> None:
    """An empty value deletes the cookie. Its age is counted by the phone's clock, not ours."""
    response.set_cookie(
        name,
        value,
        max_age=seconds if value else 0,
        path=request.script_root + path or "/",
        secure=request.is_secure,
        httponly=True,
        samesite="Lax",
    )
