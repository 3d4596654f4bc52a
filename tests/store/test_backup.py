import shutil
import sqlite3
import threading
import zipfile
from contextlib import closing

import pytest

from app.store import lists
from app.store.database import DATABASE_FILE
from tests.helpers.servers import PRIVATE_MODE, Server, recess
from tests.helpers.storing_lists import add_list


@pytest.fixture
def state(tmp_path):
    return tmp_path / "state"


@pytest.fixture
def backup(database, tmp_path):
    """A backup of a site that has one list, and is not running."""
    add_list(database, "teacher", "Spellings", "because", shared=True)
    assert recess("backup", tmp_path / "backup.zip").exit_code == 0
    database.close()
    return tmp_path / "backup.zip"


def titles(app):
    return [row["title"] for row in lists.overview(app.extensions["recess"].database)]


def test_a_backup_taken_while_serving_brings_back_lists_and_games(backup, state):
    with Server() as server:
        page = server.visitor().open("/lists/").send(text="giraffe").send(action="save")
        game = server.visitor().open("/tictactoe/").send(opponent="human", action="start")
        game = game.send(cell=4)
        assert recess("backup", backup).exit_code == 0
        assert "Recess is running" in recess("restore", backup).stderr
        server.kill()
        shutil.rmtree(state)
        assert recess("restore", backup).exit_code == 0
        server.start()
        assert game.send(cell=0).fact("board").replace(" ", "").count(".") == 7
        wheel = server.visitor().open(f"/wheel/?list={page.fact('list')}").send(action="start")
        assert wheel.send(action="solve", guess="giraffe").phase == "won"
    assert {path.stat().st_mode & 0o777 for path in (backup, *state.iterdir())} == {PRIVATE_MODE}


def test_a_backup_never_holds_half_a_change(database, tmp_path):
    database.rows("CREATE TABLE halves (half, padding)")
    done = threading.Event()

    def write():
        while not done.wait(0.001):
            with database.transaction() as connection:
                connection.execute("INSERT INTO halves VALUES (1, zeroblob(5000))")
                done.wait(0.002)
                connection.execute("INSERT INTO halves VALUES (-1, zeroblob(5000))")

    writer = threading.Thread(target=write)
    writer.start()
    counts = set()
    try:
        while len(counts) < 5:
            assert recess("backup", tmp_path / "backup.zip").exit_code == 0
            with zipfile.ZipFile(tmp_path / "backup.zip") as archive:
                copy = archive.extract(DATABASE_FILE, tmp_path)
            with closing(sqlite3.connect(copy)) as connection:
                [(count, total)] = connection.execute("SELECT count(*), total(half) FROM halves")
            assert total == 0
            counts.add(count)
    finally:
        done.set()
        writer.join()


def test_a_restore_mends_a_damaged_database_and_keeps_it_aside(backup, state, make_app):
    (state / DATABASE_FILE).write_bytes(b"damaged" * 1000)
    before = backup.read_bytes()
    assert "not a database" in recess("backup", backup).stderr
    assert backup.read_bytes() == before
    assert "What was there before is in" in recess("restore", backup).stdout
    assert titles(make_app()) == ["Spellings"]
    [aside] = state.glob(f"before-restore-*/{DATABASE_FILE}")
    assert aside.read_bytes().startswith(b"damaged")


@pytest.mark.parametrize(
    "spoil",
    [lambda data: b"", lambda data: data[:-200], lambda data: data[:400] + data[400:][::-1]],
    ids=["empty", "cut off", "scrambled"],
)
def test_a_broken_backup_changes_nothing(backup, state, make_app, spoil):
    backup.write_bytes(spoil(backup.read_bytes()))
    result = recess("restore", backup)
    assert (result.exit_code, "is not a whole backup" in result.stderr) == (1, True)
    assert [path for path in state.iterdir() if path.is_dir()] == []
    assert titles(make_app()) == ["Spellings"]


def test_a_backup_from_a_newer_recess_is_refused(backup, database):
    database.rows("PRAGMA user_version = 999")
    assert recess("backup", backup).exit_code == 0
    database.close()
    assert "newer Recess" in recess("restore", backup).stderr


def test_a_backup_says_why_it_cannot_be_made(tmp_path, state, make_app):
    assert "nothing to back up" in recess("backup", tmp_path / "backup.zip").stderr
    make_app()
    assert "No such file or directory" in recess("backup", tmp_path / "none" / "b.zip").stderr
    assert "cannot take the place" in recess("backup", state / DATABASE_FILE).stderr
    assert [path.name for path in tmp_path.iterdir()] == ["state"]
