"""Tells the laptop's own browser from every other."""

from urllib.parse import urlsplit

from flask import abort, request

from ..site import site
from ..web.public_links import is_this_machine

_PROXY_HEADERS = ("Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP")


def is_own_browser() -> bool:
    # Behind a proxy, every visitor comes from this machine.
    is_passed_on = site().settings.proxies or any(map(request.headers.get, _PROXY_HEADERS))
    return not is_passed_on and is_laptop(request.remote_addr or "") and is_laptop(asked_host())


def require_own_browser() -> None:
    if not is_own_browser():
        abort(404)


def is_laptop(name: str) -> bool:
    return is_this_machine(name) or name == request.environ["SERVER_NAME"]


def asked_host() -> str:
    return urlsplit(f"//{request.host}").hostname or ""
