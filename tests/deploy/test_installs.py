import os
import shutil
import sys
import zipfile

import pytest

from tests.helpers.lesson import lesson
from tests.helpers.servers import ROOT, Server, free_port

from .recipes import recipe, run

NO_INTERNET = {"PIP_NO_INDEX": "1", "PIP_CONFIG_FILE": os.devnull, "PIP_FIND_LINKS": ""}


@pytest.fixture(scope="module", autouse=True)
def _compile_only_what_is_used():
    """pip would compile every module of every package. Python compiles those it imports, once."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PIP_COMPILE", "0")
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        yield


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The work tree as it stands, as a repository of its own."""
    folder = tmp_path_factory.mktemp("repository")
    files = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in files.stdout.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.org")
    for step in ("init", "add .", "commit --no-gpg-sign --message=Test"):
        run(*git, *step.split(), cwd=folder)
    return folder


@pytest.fixture(scope="module")
def wheels(repository):
    run(*recipe("python3 -m pip wheel", {"python3": sys.executable}), cwd=repository)
    return repository / "wheels"


def assert_serves_everything(*command, cwd, **environment):
    port = free_port()
    command = (*command, "serve", "--host=127.0.0.1", f"--port={port}")
    with Server(command=command, port=port, cwd=cwd, **environment) as server:
        home = lesson(server)["home"]
        for tag in home.soup.select("link[href], script[src]"):
            assert server.get(tag.get("href") or tag["src"])[0] == 200
        assert server.get("/lists/pack-space/")[0] == 200
        spanish = server.visitor().open("/wheel/?lang=es").send(action="start")
        assert "Spin" not in spanish.text
        assert "Ñ" in spanish.keys
        assert server.stop() == 0


def test_the_wheel_holds_all_that_is_served_and_no_labels(wheels):
    [wheel] = wheels.glob("recess-*.whl")
    with zipfile.ZipFile(wheel) as archive:
        shipped = {name.removeprefix("recess/") for name in archive.namelist()}
    served = [
        path.relative_to(wheels.parent).as_posix().removeprefix("app/")
        for pattern in (
            "app/**/*.*",
            "templates/**/*.*",
            "static/**/*.*",
            "data/packs/*",
            "data/*/*.po",
        )
        for path in wheels.parent.glob(pattern)
    ]
    assert {*served, "data/CREDITS.md"} - shipped == set()
    assert [name for name in shipped if "word_labels" in name or name.startswith("tests")] == []


def test_from_a_folder_of_wheels_then_a_wheel_then_the_git_address(repository, wheels, tmp_path):
    here = {"/opt/recess": tmp_path / "venv"}
    pip, recess = tmp_path / "venv/bin/pip", tmp_path / "venv/bin/recess"
    (tmp_path / "recess").mkdir()  # A folder of this name must not be taken for the package.
    run(*recipe("python3 -m venv", {"python3": sys.executable, **here}))
    install = "/opt/recess/bin/pip install"
    run(*recipe(f"{install} --no-index", here), cwd=repository, env={**os.environ, **NO_INTERNET})
    assert_serves_everything(recess, cwd=tmp_path)

    backup = {**here, "/var/backups": tmp_path}
    run(*recipe("/opt/recess/bin/recess backup", backup))
    run(*recipe("/opt/recess/bin/recess restore", backup))

    from_git = {**here, "REPOSITORY_URL": repository.as_uri()}
    for command in (recipe(f"{install} recess-", here), recipe(f"{install} git+", from_git)):
        run(pip, "uninstall", "--yes", "recess")
        assert not recess.exists()
        run(*command, cwd=wheels)
        assert_serves_everything(recess, cwd=tmp_path)


def test_run_py_mends_a_half_made_venv_and_then_needs_no_internet(repository, tmp_path):
    clone = tmp_path / "a clone"
    run("git", "clone", repository, clone)
    run(sys.executable, "-m", "venv", "--without-pip", clone / ".venv")
    (tmp_path / "words.txt").write_text("ferret")
    first = run(sys.executable, clone / "run.py", "list", "words.txt", "--json", cwd=tmp_path)
    assert first.stdout.startswith("{")
    assert "ferret" in first.stdout
    moved = clone.rename(tmp_path / "moved")
    assert_serves_everything(sys.executable, "run.py", cwd=moved, **NO_INTERNET)
    assert run("git", "status", "--porcelain", cwd=moved).stdout == ""
