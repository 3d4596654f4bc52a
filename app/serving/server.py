"""Starts and stops the server: its port, and one worker or several."""

import multiprocessing
import socket
import sys
import time
from contextlib import nullcontext
from multiprocessing.process import BaseProcess

import click

from .. import create_app
from ..home import start
from ..store.app_data import leave_app_data
from .awake import staying_awake
from .banner import announce_when_up
from .opening import listen_unless_running
from .port import allow_open_files, listen, share
from .worker import Worker, on_stop_signals

_LOOK_SECONDS = 0.1


def serve(host: str, port: int, workers: int, opens_browser: bool = False) -> None:
    """Returns once it has been told to stop. Raises CannotStart."""
    allow_open_files()
    leave_app_data()
    app = create_app()  # Reports a bad setting once, before any worker starts.
    if opens_browser:
        start.turn_on(app)
    listener = listen_unless_running(host, port) if opens_browser else listen(host, port)
    if listener is None:
        click.echo("Recess is running already, in another window.")
        return
    with listener, staying_awake() if opens_browser else nullcontext():
        address, port = listener.getsockname()[:2]
        announce_when_up(app.extensions["recess"].settings, address, port, opens_browser)
        if workers == 1 or sys.platform == "win32":  # There, processes cannot share a port.
            Worker(app, listener).work()
        else:
            _supervise(share(listener, host, workers))


def _supervise(listeners: list[socket.socket]) -> None:
    """Runs a worker for each listener, and replaces any that dies.

    Uvicorn's own supervisor would restart the workers when the terminal closes, and not stop them.
    """
    stops: list[object] = []
    on_stop_signals(lambda number, frame: stops.append(number))
    workers = list(map(_spawn, listeners))
    while not stops:
        time.sleep(_LOOK_SECONDS)
        for place, worker in enumerate(workers):
            if not (stops or worker.is_alive()):
                workers[place] = _spawn(listeners[place])
    for listener, worker in zip(listeners, workers, strict=True):
        listener.close()
        worker.terminate()
    for worker in workers:
        worker.join()


def _spawn(listener: socket.socket) -> BaseProcess:
    worker = multiprocessing.get_context("spawn").Process(target=_work, args=[listener])
    worker.start()
    return worker


def _work(listener: socket.socket) -> None:
    Worker(create_app(), listener).work()
