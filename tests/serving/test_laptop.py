"""What a laptop needs of `recess serve`. Windows is stood in for by its folders and its errors."""

import errno
import os
import shutil
import socket
from types import SimpleNamespace

import pytest
import wakepy

from app import data_folder
from app.serving import port, server
from app.serving.opening import listen_unless_running
from app.settings import read_settings
from app.store import backup
from app.store.app_data import leave_app_data
from tests.helpers.pages import Visitor
from tests.helpers.servers import free_port

STORE = "Packages/PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0/LocalCache/Local/recess"


@pytest.fixture
def windows(monkeypatch, tmp_path):
    local, new = tmp_path / "AppData/Local", tmp_path / "Recess data"
    monkeypatch.delenv("RECESS_STATE_DIR")
    monkeypatch.setattr(data_folder, "IS_WINDOWS", True)
    monkeypatch.setattr(data_folder, "user_data_path", lambda name, appauthor: local / name)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    return SimpleNamespace(usual=local / "recess", diverted=local / STORE, new=new)


@pytest.fixture
def old_site(make_app):
    def make(folder, running=False):
        app = make_app(RECESS_STATE_DIR=folder)
        page = Visitor(app).open("/lists/").send(text="giraffe").send(action="save")
        if not running:
            app.extensions["recess"].database.close()
        return f"/wheel/?list={page.fact('list')}"

    return make


def test_a_new_site_is_outside_app_data(windows):
    leave_app_data()
    assert read_settings().state_dir == windows.new


@pytest.mark.parametrize("place", ["usual", "diverted"])
def test_an_old_site_is_moved_with_its_key(windows, old_site, make_app, place):
    link = old_site(folder := getattr(windows, place))
    key = (folder / "secret.key").read_bytes()
    assert read_settings().state_dir == folder  # So `recess backup` finds it before the move.
    leave_app_data()
    assert (read_settings().state_dir, folder.exists()) == (windows.new, False)
    assert (windows.new / "secret.key").read_bytes() == key
    Visitor(make_app()).open(link)


def test_of_two_old_sites_the_last_used_goes_on_and_the_other_is_kept(windows, old_site, make_app):
    earlier, later = old_site(windows.usual), old_site(windows.diverted)
    os.utime(windows.usual / "recess.sqlite3", (0, 0))
    leave_app_data()
    [copy] = backup.kept_copies(windows.new)
    assert not windows.usual.exists()
    Visitor(make_app()).open(later)
    backup.restore(copy, elsewhere := windows.new / "elsewhere")
    Visitor(make_app(RECESS_STATE_DIR=elsewhere)).open(earlier)


@pytest.mark.parametrize("running", [False, True])
def test_the_other_site_loses_nothing_that_its_copy_may_lack(windows, old_site, running):
    old_site(windows.usual, running)
    old_site(windows.diverted)
    (backed_up := windows.usual / "summer.zip").write_bytes(b"a backup")
    for file in windows.usual.iterdir():
        os.utime(file, (0, 0))
    leave_app_data()
    assert backed_up.exists()
    assert not windows.diverted.exists()
    assert (windows.usual / "recess.sqlite3").exists() == running


def test_a_site_that_is_running_or_was_chosen_stays(windows, old_site, monkeypatch):
    old_site(windows.usual)
    with monkeypatch.context() as chosen:
        chosen.setenv("RECESS_STATE_DIR", str(windows.usual))
        leave_app_data()
    old_site(windows.usual, running=True)
    leave_app_data()
    assert read_settings().state_dir == windows.usual


def test_a_move_that_fails_loses_nothing(windows, old_site, make_app, monkeypatch):
    def full_disk(source, target):
        raise OSError(errno.ENOSPC, "No space left on device")

    link = old_site(windows.usual)
    monkeypatch.setattr(shutil, "copyfile", full_disk)
    leave_app_data()
    assert [path.name for path in windows.new.parent.iterdir()] == ["AppData"]
    Visitor(make_app()).open(link)


def test_it_steps_over_a_block_of_reserved_ports(monkeypatch):
    free, create_server = free_port(), socket.create_server

    def reserving(address, **options):
        if address[1] < free:  # `create_server` passes on the errno, and drops Windows' own number.
            raise OSError(errno.EACCES, "An attempt was made to access a socket")
        return create_server(address, **options)

    monkeypatch.setattr(socket, "create_server", reserving)
    monkeypatch.setattr(port, "sys", SimpleNamespace(platform="win32"))
    with listen_unless_running("127.0.0.1", free - 300) as listener:
        assert listener.getsockname()[1] == free
    with pytest.raises(port.PortReserved, match="Windows has reserved port"):
        port.listen("127.0.0.1", free - 1)


@pytest.mark.parametrize(
    ("on_a_laptop", "pretend", "awake"),
    [(True, "FAKE_SUCCESS", True), (True, "FORCE_FAILURE", False), (False, "FAKE_SUCCESS", False)],
)
def test_a_laptop_stays_awake_or_says_not(monkeypatch, capsys, app, on_a_laptop, pretend, awake):
    seen = []
    monkeypatch.setenv(f"WAKEPY_{pretend}", "1")
    monkeypatch.setattr(server, "create_app", lambda: app)
    monkeypatch.setattr(server, "announce_when_up", lambda *_: None)
    monkeypatch.setattr(
        server.Worker,
        "work",
        lambda _: seen.extend(mode.name for mode in wakepy.global_modes() if mode.active),
    )
    server.serve("127.0.0.1", free_port(), 1, on_a_laptop)
    assert seen == ["keep.running"] * awake
    assert ("cannot keep" in capsys.readouterr().out) == (on_a_laptop and not awake)
