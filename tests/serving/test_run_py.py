"""What run.py decides, with pip and venv stood in for. tests/deploy runs it for real."""

import shutil
import subprocess
import sys
import venv
from types import SimpleNamespace

import pytest

import run
from tests.servers import ROOT

PYTEST = "-m pytest -n logical --maxprocesses 4"


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """`machine.run(...)` gives the steps that run.py took."""
    for name in ("requirements.txt", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    folder, steps = tmp_path / ".venv", []
    python, pip = folder / "python", folder / "pip"
    paths = {"ROOT": tmp_path, "VENV": folder, "PYTHON": python, "LOG": folder / "log"}
    for name, path in paths.items():
        monkeypatch.setattr(run, name, path)

    def create(*_, **__):
        steps.append("venv")
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        python.touch()
        pip.write_text("pip 24 (python {}.{})".format(*sys.version_info))

    def call(command, **_):
        if "--version" in command:
            return SimpleNamespace(stdout=pip.read_bytes())
        steps.append(f"install {command[-1]}")
        return SimpleNamespace(returncode=int(not machine.online))

    def run_py(*arguments):
        steps.clear()
        run.main(list(arguments))
        return steps

    machine = SimpleNamespace(run=run_py, online=True, browser="chromium", pip=pip)
    monkeypatch.setattr(venv, "create", create)
    monkeypatch.setattr(subprocess, "run", call)
    monkeypatch.setattr(shutil, "which", lambda name: machine.browser)
    monkeypatch.setattr(run, "hand_over", lambda *arguments: steps.append(" ".join(arguments)))
    monkeypatch.setenv("PYTHONPATH", "")
    monkeypatch.chdir(tmp_path)
    return machine


def test_it_installs_once_and_again_when_the_requirements_change(machine):
    assert machine.run() == ["venv", "install .", "-P -m app"]
    assert machine.run("list", "a.csv") == ["-P -m app list a.csv"]
    assert machine.run("bench", "--quick") == ["-m benchmarks --quick"]
    assert machine.run("test", "-k", "wheel") == ["install .[test]", f"{PYTEST} -k wheel"]
    assert machine.run("test") == [PYTEST]
    (run.ROOT / "requirements.txt").write_text("Flask")
    assert machine.run() == ["install .", "-P -m app"]
    assert machine.run("test") == ["install .[test]", PYTEST]


def test_a_failed_install_is_one_sentence_and_is_tried_again(machine):
    machine.online = False
    with pytest.raises(SystemExit, match="The install failed: check the internet connection"):
        machine.run()
    machine.online = True
    assert machine.run() == ["install .", "-P -m app"]


@pytest.mark.parametrize("pip_says", ["", "pip 20 (python 3.8)"])
def test_a_half_made_or_foreign_venv_is_made_again(machine, pip_says):
    run.VENV.mkdir()
    machine.pip.write_text(pip_says)
    assert machine.run()[:2] == ["venv", "install ."]


def test_a_browser_is_fetched_if_there_is_none(machine, capsys):
    machine.browser = None
    assert machine.run("test") == ["venv", "install .[test]", "install chromium", PYTEST]
    machine.online = False
    machine.run("test")
    assert "install Chromium" in capsys.readouterr().err


@pytest.mark.parametrize("module", ["venv", "ensurepip"])
def test_a_missing_venv_module_is_one_sentence(machine, monkeypatch, module):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(SystemExit, match="venv module is missing"):
        machine.run()


def test_an_old_python_is_one_sentence(monkeypatch):
    code = compile((ROOT / "run.py").read_text(), "run.py", "exec")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (3, 9, 6))
        with pytest.raises(SystemExit, match=r"needs Python 3\.11 or newer"):
            exec(code, {})
