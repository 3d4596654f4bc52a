"""Serves the site on granian, and tells the teacher where it is."""

import errno
import socket
import sys

import click

from . import create_app
from .lan import lan_addresses
from .settings import CannotStart, Settings, read_settings
from .web.site import open_site

THREADS = 64  # Enough that a class of slow uploads blocks nobody
CONNECTIONS = 4096


def serve(host: str, port: int, workers: int) -> None:
    from granian import Granian
    from granian.constants import Interfaces
    from granian.log import LogLevels

    settings = read_settings()
    open_site(settings)  # Whatever is wrong is said once, here, and not by every worker.
    _check_port(host, port)
    server = Granian(
        f"{create_app.__module__}:create_app",
        factory=True,
        address=host,
        port=port,
        interface=Interfaces.WSGI,
        websockets=False,
        workers=workers,
        blocking_threads=THREADS,
        backpressure=CONNECTIONS,
        respawn_failed_workers=True,
        log_level=LogLevels.error,
    )
    _announce(settings, host, port)
    server.serve()


def _check_port(host: str, port: int) -> None:
    # Granian shares its port, so a second copy would otherwise split the class in two, silently.
    try:
        socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        ).close()
    except OSError as fault:
        if fault.errno == errno.EADDRINUSE:
            raise CannotStart(
                f"Port {port} is in use: try another, such as --port {port + 1}."
            ) from None
        raise CannotStart(f"Cannot listen on {host}, port {port}: {fault.strerror}.") from None


def _announce(settings: Settings, host: str, port: int) -> None:
    import segno

    hosts = (lan_addresses() or ["localhost"]) if host in ("0.0.0.0", "::") else [host]
    urls = [settings.public_url] if settings.public_url else [f"http://{h}:{port}/" for h in hosts]
    click.echo(f"Recess is at {urls[0]}")
    segno.make(urls[0], micro=False).terminal(sys.stdout, compact=True)
    click.echo("Press Ctrl+C to stop.")
