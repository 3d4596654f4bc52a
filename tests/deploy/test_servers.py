import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from tests.helpers.lesson import lesson
from tests.helpers.servers import ROOT, Server, free_port, wait_until

from .recipes import adapt, recipe, run


def test_gunicorn_workers_start_at_once_on_an_empty_folder(tmp_path):
    port = free_port()
    command = recipe("gunicorn", {":8000": f":{port}", "--workers 2": "--workers 4"})
    own_home = {"HOME": tmp_path, "XDG_RUNTIME_DIR": tmp_path}  # For gunicorn's control socket
    with Server(command=(sys.executable, "-m", *command), port=port, **own_home) as server:
        wait_until(lambda: server.output.count("Booting worker") == 4)
        # Each request is a new connection, so every game passes from worker to worker.
        with ThreadPoolExecutor(3) as pool:
            for pages in pool.map(lesson, [server] * 3):
                assert pages["race player"].fact("board").count("A") == 3
        assert server.stop() == 0
        assert (server.output.count("Booting worker"), "ERROR" in server.output) == (4, False)


def test_gunicorn_gives_up_on_a_bad_setting(tmp_path, monkeypatch):
    for name, value in {"RECESS_PROXIES": "yes", "HOME": tmp_path}.items():
        monkeypatch.setenv(name, str(value))
    command = (sys.executable, "-m", *recipe("gunicorn", {":8000": f":{free_port()}"}))
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert done.returncode != 0
    assert "RECESS_PROXIES must be a whole number" in done.stderr


def test_the_systemd_unit_is_sound(tmp_path):
    unit = tmp_path / "recess.service"
    text = (ROOT / "deploy/recess.service").read_text()
    unit.write_text(adapt(text, {"/opt/recess/bin/recess": sys.executable}))  # It must exist.
    checked = run("systemd-analyze", "verify", unit)
    assert "recess.service" not in checked.stderr  # A misspelt line is only a warning.
