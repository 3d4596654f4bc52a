"""Starts and stops the server: its port, and one worker or several."""

import errno
import multiprocessing
import socket
import sys
import time
from contextlib import suppress
from multiprocessing.process import BaseProcess

from .. import create_app
from ..settings import CannotStart
from .banner import announce_when_up
from .worker import BACKLOG, Worker, on_stop_signals

OPEN_FILES = 10_240  # As many as any Mac allows. A phone in a room keeps two connections open.
_LOOK_SECONDS = 0.1


def serve(host: str, port: int, workers: int) -> None:
    """Returns once it has been told to stop. Raises CannotStart."""
    allow_open_files(OPEN_FILES)
    app = create_app()  # Whatever is wrong is said once, here, and not by every worker.
    with listen(host, port) as listener:
        announce_when_up(app.extensions["recess"].settings, listener.getsockname()[0], port)
        if workers == 1 or sys.platform == "win32":  # There, processes cannot share a port.
            Worker(app, listener).work()
        else:
            _supervise(listener, workers)


def listen(host: str, port: int) -> socket.socket:
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, *_, address = min(found)  # IPv4, if there is a choice
        both = address[0] == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(
            address, family=family, backlog=BACKLOG, dualstack_ipv6=both
        )
    except UnicodeError:
        raise CannotStart(f"Cannot listen on {host!r}: that is not an address.") from None
    except OSError as fault:
        if fault.errno == errno.EADDRINUSE:
            other = port + 1 if port < 65535 else 8000
            raise CannotStart(f"Port {port} is in use: try `serve --port {other}`.") from None
        reason = str(fault.strerror).partition(" (")[0]
        raise CannotStart(f"Cannot listen on {host}, port {port}: {reason}.") from None
    # Told that this is TCP, asyncio sends a page's body without waiting 40 ms after its head.
    return socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP, listener.detach())


def allow_open_files(wanted: int) -> None:
    """Each connection is an open file, and a Mac starts by allowing only 256."""
    if sys.platform == "win32":
        return
    import resource

    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    if most != resource.RLIM_INFINITY:
        wanted = min(wanted, most)
    if 0 <= allowed < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def _supervise(listener: socket.socket, count: int) -> None:
    """Keeps so many workers going. Uvicorn's own would take a closed terminal as a reload."""
    stops: list[object] = []
    on_stop_signals(lambda number, frame: stops.append(number))
    workers: list[BaseProcess] = []
    while not stops:
        workers = [worker for worker in workers if worker.is_alive()]
        for _ in range(count - len(workers)):
            workers.append(
                multiprocessing.get_context("spawn").Process(target=_work, args=[listener])
            )
            workers[-1].start()
        time.sleep(_LOOK_SECONDS)
    listener.close()
    for worker in workers:
        worker.terminate()
    for worker in workers:
        worker.join()


def _work(listener: socket.socket) -> None:
    Worker(create_app(), listener).work()
