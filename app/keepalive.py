"""Has the operating system drop connections to phones that have vanished.

Granian waits for the rest of a request for ever. So each phone that left the Wi-Fi in mid-upload
would keep one of the server's threads, until one day there were none left. On Windows, where
a socket is not a file, this finds nothing to watch.
"""

import socket
import time
from contextlib import suppress

from .limits import VANISHED_SECONDS

_PROBES = 4
_FIRST_FILES = range(3, 256)  # Granian does not hand out its socket, but opens it early.


def watch_for_vanished_phones(port: int) -> None:
    """Waits until this process listens on the port. Each connection then inherits the watch."""
    for _ in range(100):
        time.sleep(0.1)
        if [number for number in _FIRST_FILES if _watch(number, port)]:
            return


def _watch(file_number: int, port: int) -> bool:
    try:
        found = socket.socket(fileno=file_number)
    except OSError:  # Not a socket
        return False
    try:
        with suppress(OSError):
            if found.family in (socket.AF_INET, socket.AF_INET6) and found.getsockname()[1] == port:
                _ask_for_probes(found)
                return True
        return False
    finally:
        found.detach()  # It is granian's to close.


def _ask_for_probes(listener: socket.socket) -> None:
    pause = VANISHED_SECONDS // (_PROBES + 1)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    # A Mac has its own name for the first pause.
    timings = {"KEEPIDLE": pause, "KEEPALIVE": pause, "KEEPINTVL": pause, "KEEPCNT": _PROBES}
    for name, value in timings.items():
        if option := getattr(socket, f"TCP_{name}", None):
            listener.setsockopt(socket.IPPROTO_TCP, option, value)
