"""The real server in a process of its own, on loopback, and visitors to it over HTTP."""

import asyncio
import http.client
import os
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from unittest import mock
from urllib.parse import urljoin, urlsplit

import psutil
import pytest
from click.testing import CliRunner
from flask import Request
from werkzeug.datastructures import EnvironHeaders
from werkzeug.test import Client, EnvironBuilder

from app.cli import main
from app.serving.port import listen
from app.serving.worker import Worker

from .pages import Visitor

ROOT = Path(__file__).parents[2]
RECESS = (sys.executable, "-m", "app")
PATIENCE = 60  # Seconds. Only a failing test waits this long.
WINDOWS = sys.platform == "win32"
# The ways to ask for a clean stop. On Windows, Ctrl+C would reach the tests too.
STOPS = [signal.CTRL_BREAK_EVENT] if WINDOWS else [signal.SIGTERM, signal.SIGINT, signal.SIGHUP]
PRIVATE_MODE = 0o666 if WINDOWS else 0o600  # There, the user's folder keeps its files private.
posix_only = pytest.mark.skipif(WINDOWS, reason="Windows has no such thing")


def recess(*arguments):
    """Runs the command in this process. A traceback fails the test."""
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition):
    give_up = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < give_up, "It never happened."
        time.sleep(0.01)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Remote:
    """A site at a URL. `Visitor(remote)` works as `Visitor(app)` does, but over a socket."""

    def __init__(self, url, tls=None):
        self.url = url
        self.port = urlsplit(url).port
        self.tls = tls

    def connect(self):
        if self.tls:
            return http.client.HTTPSConnection(
                "127.0.0.1", self.port, timeout=PATIENCE, context=self.tls
            )
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)

    def get(self, path, headers=None):
        """The status, headers and body of one request, with no cookie and no redirect."""
        with closing(self.connect()) as connection:
            connection.request("GET", path, headers=headers or {})
            answer = connection.getresponse()
            return answer.status, answer.headers, answer.read()

    def visitor(self, audit=False):
        return Visitor(self, audit)

    def test_client(self):
        return _Browser(self)

    def __call__(self, environ, start_response):
        request = Request(environ)
        headers = {name: value for name, value in EnvironHeaders(environ) if value}
        if request.method == "POST":
            headers.setdefault("Referer", request.url)  # As a browser sends; HTTPS needs it.
        target = urlsplit(request.url)._replace(scheme="", netloc="").geturl()
        with closing(self.connect()) as connection:
            connection.request(request.method, target, request.get_data() or None, headers)
            answer = connection.getresponse()
            start_response(f"{answer.status} {answer.reason}", answer.getheaders())
            return [answer.read()]


class _HastyAsyncio:
    """uvicorn naps for 0.1 s twice on its way to a stop, which adds up over hundreds of tests."""

    def __getattr__(self, name):
        return getattr(asyncio, name)

    def sleep(self, seconds):
        return asyncio.sleep(seconds / 5)


@contextmanager
def serving(app):
    """Serves the app as `recess serve` does, but in a thread, where a test's patches reach it."""
    with listen("127.0.0.1", 0) as listener, mock.patch("uvicorn.server.asyncio", _HastyAsyncio()):
        remote = Remote(f"http://127.0.0.1:{listener.getsockname()[1]}")
        worker = remote.worker = Worker(app, listener)
        thread = threading.Thread(target=worker.run, args=([listener],))
        thread.start()
        try:
            yield remote
        finally:
            worker.should_exit = True
            thread.join()


class _Browser(Client):
    def open(self, target, **options):
        if isinstance(target, str):
            parts = urlsplit(urljoin(self.application.url, target))
            options["base_url"] = f"{parts.scheme}://{parts.netloc}"
            target = parts._replace(scheme="", netloc="").geturl()
        return super().open(target, **options)


class SlowPost:
    """Sends a page's form, or a file, up to its last few bytes, and the rest on `finish`."""

    def __init__(self, remote, page, **fields):
        data = {"csrf_token": page.soup.select_one("[name=csrf_token]")["value"], **fields}
        path = urlsplit(page.url).path
        with closing(EnvironBuilder(method="POST", data=data)) as builder:
            environ = builder.get_environ()
            with environ["wsgi.input"] as stream:
                body = stream.read()
        cookies = [cookie for cookie in page.visitor.cookies if path.startswith(cookie.path)]
        headers = {
            "Content-Type": environ["CONTENT_TYPE"],
            "Content-Length": len(body),
            "Cookie": "; ".join(f"{cookie.key}={cookie.value}" for cookie in cookies),
            "Host": urlsplit(page.url).netloc,
            "Referer": page.url,
        }
        self.connection = remote.connect()
        self.connection.request("POST", path, body[:-5], headers)
        self._rest = body[-5:]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.connection.close()

    def status(self):
        with self.connection.getresponse() as answer:
            return answer.status

    def finish(self):
        self.connection.send(self._rest)
        return self.status()


class Server(Remote):
    """`with Server("--workers", "2", RECESS_PROXIES="1") as server:` serves the test's own state.

    After `kill` or `stop`, `start` brings it back on the same port.
    """

    def __init__(self, *options, command=None, port=None, cwd=ROOT, **environment):
        super().__init__(f"http://127.0.0.1:{port or free_port()}")
        address = ("--host", "127.0.0.1", "--port", str(self.port))
        self.command = command or (*RECESS, "serve", *address, *options)
        self.cwd = cwd
        self.environment = {**os.environ, **{k: str(v) for k, v in environment.items()}}
        self.environment.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each start compiles it all.
        self.process = None

    def __enter__(self):
        self._folder = tempfile.TemporaryDirectory()
        self._log = Path(self._folder.name) / "output"
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        if self.process:
            self._kill_all()
        self._folder.cleanup()

    @property
    def output(self):
        """All that it has written to standard output and standard error."""
        return self._log.read_text(encoding="utf-8", errors="replace")

    def start(self):
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command,
                cwd=self.cwd,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        wait_until(self._answers)

    def _answers(self):
        assert self.process.poll() is None, self.output
        with suppress(OSError):
            return self.get("/healthz")
        return False

    def stop(self, how=STOPS[0]):
        """Signals the first process alone, and gives its exit status."""
        self.process.send_signal(how)
        status = self.process.wait(PATIENCE)
        wait_until(lambda: not is_listening(self.port))
        return status

    def kill(self):
        """`kill -9` for the server and all its workers at once."""
        self._kill_all()
        wait_until(lambda: not is_listening(self.port))

    def _kill_all(self):
        with suppress(ProcessLookupError, PermissionError, psutil.Error):  # It has stopped already.
            if not WINDOWS:
                os.killpg(self.process.pid, signal.SIGKILL)
            elif self.process.poll() is None:
                for child in psutil.Process(self.process.pid).children(recursive=True):
                    child.kill()
                    child.wait()
                self.process.kill()
        self.process.wait()
