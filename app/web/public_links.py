"""Links and QR codes that work on someone else's device."""

from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import SplitResult, urlsplit

import segno
from flask import request
from markupsafe import Markup

from ..site import site
from ..store import laptop
from .lan import address_choices


def public_url(path: str) -> str:
    """The whole address of a path from `url_for`, as a phone must open it."""
    if base := site().settings.public_url:
        return base + path.removeprefix(request.script_root)
    parts = _asked_host()
    host = parts.netloc
    # The teacher's laptop says "localhost", which on a phone would mean the phone.
    if is_this_machine(parts.hostname or "") and _listens_on_lan() and (lan := _lan_address()):
        host = f"{lan}:{parts.port}" if parts.port else lan
    return f"{request.scheme}://{host}{path}"


def phones_can_reach() -> bool:
    """False while the only address to give out is one such as "localhost"."""
    return not is_this_machine(urlsplit(public_url("/")).hostname or "")


def _asked_host() -> SplitResult:
    # Werkzeug drops a name that it does not like, such as ROOM_12, but 3.1.8 keeps any port.
    with suppress(ValueError):
        if (parts := urlsplit(f"//{request.host}")).netloc and parts.port != 0:
            return parts
    return urlsplit(f"//localhost:{request.environ['SERVER_PORT']}")


def _lan_address() -> str:
    """The one that was chosen on the start page, or else the likeliest."""
    chosen, addresses = laptop.chosen_address(site().database), address_choices()
    return chosen if chosen in addresses else next(iter(addresses), "")


def is_this_machine(name: str) -> bool:
    try:
        address = ip_address(name.removeprefix("::ffff:"))  # As IPv4 looks to an IPv6 socket
    except ValueError:
        return name == "localhost"
    return address.is_loopback or address.is_unspecified


def _listens_on_lan() -> bool:
    return request.environ.get("SERVER_NAME") not in ("127.0.0.1", "::1")


def qr_svg(url: str) -> Markup:
    """Black on white in any theme, because that is what cameras expect."""
    svg = segno.make(url, micro=False).svg_inline(
        light="#fff", border=3, omitsize=True, svgclass=None, lineclass=None
    )
    return Markup(svg)


def qr_file(url: str) -> str:
    return str(qr_svg(url)).replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)


def qr_code(url: str, label: str) -> Markup:
    return Markup('<div class="qr" role="img" aria-label="{}">{}</div>').format(label, qr_svg(url))
