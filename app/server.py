"""Serves the site on granian."""

import errno
import gc
import multiprocessing
import os
import signal
import socket
import sys
import threading
from contextlib import suppress
from functools import partial
from multiprocessing.process import BaseProcess
from wsgiref.types import WSGIApplication

from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

from . import create_app
from .banner import announce_when_up
from .keepalive import watch_for_vanished_phones
from .limits import STOP_SECONDS
from .settings import CannotStart, read_settings
from .turns import taking_turns
from .web.site import open_site

THREADS = 64  # Enough that a class of slow uploads blocks nobody
CONNECTIONS = 4096


def serve(host: str, port: int, workers: int) -> None:
    """Returns once it has been told to stop. Raises CannotStart."""
    settings = read_settings()
    open_site(settings)  # Whatever is wrong is said once, here, and not by every worker.
    address = _free_address(host, port)
    server = Granian(
        "recess",
        address=address,
        port=port,
        interface=Interfaces.WSGI,
        http=HTTPModes.http1,
        websockets=False,
        workers=workers,
        blocking_threads=THREADS,
        backpressure=CONNECTIONS,
        respawn_failed_workers=True,
        workers_kill_timeout=STOP_SECONDS,
        log_level=LogLevels.error,
    )
    allow_open_files(2 * CONNECTIONS)
    if sys.platform != "win32":
        # Granian takes a closed terminal as a call to reload, and would go on serving unseen.
        under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        on_hangup = signal.SIG_IGN if under_nohup else server.signal_handler_interrupt
        server.on_startup(lambda: signal.signal(signal.SIGHUP, on_hangup))
    server.on_startup(lambda: announce_when_up(settings, address, port))
    # Granian's own loader would import whatever is called "recess" in the current folder.
    server.serve(target_loader=partial(_start_worker, port), wrap_loader=False)


def _free_address(host: str, port: int) -> str:
    """The host as a number, which is all that granian takes."""
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, *_, address = min(found)  # IPv4, if there is a choice
        # Granian shares its port, so a second copy would otherwise split the class, silently.
        socket.create_server(address, family=family).close()
    except UnicodeError:
        raise CannotStart(f"Cannot listen on {host!r}: that is not an address.") from None
    except OSError as fault:
        if fault.errno == errno.EADDRINUSE:
            other = port + 1 if port < 65535 else 8000
            raise CannotStart(f"Port {port} is in use: try `serve --port {other}`.") from None
        reason = str(fault.strerror).partition(" (")[0]
        raise CannotStart(f"Cannot listen on {host}, port {port}: {reason}.") from None
    return str(address[0])


def allow_open_files(wanted: int) -> None:
    """Each phone's connection is an open file, and a Mac starts by allowing only 256."""
    if sys.platform == "win32":
        return
    import resource

    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    if most != resource.RLIM_INFINITY:
        wanted = min(wanted, most)
    if 0 <= allowed < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def _start_worker(port: int) -> WSGIApplication:
    if parent := multiprocessing.parent_process():
        # Until granian sets its own handler, the one from the parent would swallow a stop.
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        threading.Thread(target=_stop_with, args=(parent,), daemon=True).start()
    app = create_app()
    gc.freeze()  # Or each full collection would stop the class, to look through all our modules.
    threading.Thread(target=watch_for_vanished_phones, args=(port,), daemon=True).start()
    return taking_turns(app)


def _stop_with(parent: BaseProcess) -> None:
    """A worker that outlived a killed parent would hold the port against the next start."""
    parent.join()
    os.kill(os.getpid(), signal.SIGTERM)
