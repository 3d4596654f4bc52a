"""`recess serve`, in a process of its own."""

import os
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, closing, suppress

import psutil
import pytest

from tests.helpers.servers import (
    PATIENCE,
    RECESS,
    ROOT,
    STOPS,
    WINDOWS,
    Server,
    SlowPost,
    free_port,
    is_listening,
    posix_only,
    wait_until,
)


def refusal(*command):
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=PATIENCE)
    assert (done.returncode > 0, done.stdout) == (True, "")
    [sentence] = done.stderr.splitlines()
    return sentence


def new_game(server):
    return server.visitor().open("/tictactoe/").send(opponent="human", action="start")


@pytest.mark.parametrize(("encoding", "mark"), [("utf-8", "█"), ("ascii", "##"), ("cp1252", "##")])
def test_the_banner_comes_once_the_port_answers(encoding, mark, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", encoding)
    monkeypatch.setenv("RECESS_STATE_DIR", str(tmp_path / "休み"))
    port, lines = free_port(), []
    command = [*RECESS, "serve", "--host", "localhost", "--port", str(port)]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, encoding=encoding) as process:
        try:
            lines.append(process.stdout.readline())
            assert is_listening(port)
        finally:
            process.terminate()
        lines += process.stdout
    assert process.returncode == (1 if WINDOWS else 0)  # There, `terminate` kills.
    assert f"Recess is at http://127.0.0.1:{port}/\n" in lines
    assert sum(line.startswith(mark) for line in lines) >= 14


@pytest.mark.parametrize("workers", ["1", "2"])
def test_a_second_copy_on_the_same_port_is_refused(workers):
    with Server("--workers", workers) as server:
        assert f"Port {server.port} is in use" in refusal(*server.command)


def test_a_port_held_by_another_program_is_refused():
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = str(other.getsockname()[1])
        assert "is in use" in refusal(*RECESS, "serve", "--host", "127.0.0.1", "--port", port)


@pytest.mark.parametrize("command", [RECESS, (sys.executable, "-c", "import wsgi")])
def test_a_bad_setting_stops_the_start_with_one_sentence(command, monkeypatch):
    monkeypatch.setenv("RECESS_PROXIES", "yes")
    assert "RECESS_PROXIES must be a whole number" in refusal(*command)


@pytest.mark.parametrize("how", STOPS)
def test_a_stop_finishes_the_requests_in_flight(how):
    # A test run under nohup must not pass its deafness to hangups on.
    hangup = getattr(signal, "SIGHUP", signal.SIGTERM)
    before = signal.signal(hangup, signal.SIG_DFL)
    with Server() as server, closing(server.connect()) as idle:
        signal.signal(hangup, before)
        idle.request("GET", "/healthz")
        idle.getresponse().read()
        with SlowPost(server, new_game(server), cell=4) as move:
            server.get("/")
            server.process.send_signal(how)
            assert idle.sock.recv(1) == b""  # The stop has begun.
            assert move.finish() == 303
        assert server.process.wait(PATIENCE) == 0
        assert "Traceback" not in server.output


@posix_only
def test_no_worker_outlives_a_killed_server():
    with Server("--workers", "2") as server:
        assert server.stop(signal.SIGKILL) == -signal.SIGKILL
        assert not is_listening(server.port)


def workers_of(server):
    found = set()
    for child in psutil.Process(server.process.pid).children():
        with suppress(psutil.NoSuchProcess):  # It was killed a moment ago.
            if child.net_connections():
                found.add(child)
    return found


@posix_only
def test_several_workers_stop_cleanly_and_one_that_dies_is_replaced():
    with Server("--workers", "2") as server:
        wait_until(lambda: len(workers_of(server)) == 2)
        for worker in (first := workers_of(server)):
            worker.kill()
        wait_until(lambda: len(workers_of(server) - first) == 2)
        assert new_game(server).send(cell=4).phase == "playing"
        assert (server.stop(), "Traceback" in server.output) == (0, False)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux deals connections out.")
def test_a_quick_worker_does_not_take_a_busy_ones_phones():
    with Server("--workers", "2") as server, ExitStack() as phones:
        wait_until(lambda: len(workers_of(server)) == 2)
        busy, quick = workers_of(server)
        busy.suspend()
        for _ in range(100):
            phones.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        wait_until(lambda: len(quick.net_connections()) > 20)
        busy.resume()
        wait_until(lambda: len(busy.net_connections()) > 20)


@pytest.mark.parametrize(
    "start", [("wsgi.py", "serve"), ("-m", "flask", "--app", "wsgi", "run")], ids=" ".join
)
def test_wsgi_py_works_as_flask_users_expect(start):
    port = free_port()
    command = (sys.executable, *start, "--host=127.0.0.1", f"--port={port}")
    with Server(command=command, port=port) as server:
        assert new_game(server).send(cell=4).phase == "playing"
        wait_until(lambda: f"http://127.0.0.1:{port}" in server.output)


def test_redirected_output_survives_letters_that_its_code_page_lacks(app, tmp_path):
    backup = tmp_path / "Копия.zip"
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run(
        [*RECESS, "backup", backup], cwd=ROOT, env=environment, capture_output=True
    )
    assert (done.returncode, b"?????.zip" in done.stdout, backup.exists()) == (0, True, True)
