"""A database that is lost or damaged is never taken for a new or a healthy one."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from app.settings import CannotStart
from app.store.database import DATABASE_FILE
from app.store.keys import KEY_FILE
from tests.helpers.classroom import open_room
from tests.helpers.pages import Visitor
from tests.helpers.servers import recess


@pytest.fixture
def room(app, database, tmp_path):
    """Of a site that has been backed up and stopped."""
    code = open_room(app).fact("code")
    assert recess("backup", tmp_path / "backup.zip").exit_code == 0
    database.close()
    return code


def blank(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA journal_mode = WAL")


@pytest.mark.parametrize("lose", [lambda path: path.write_bytes(b""), lambda p: p.unlink(), blank])
def test_a_lost_database_stops_the_start_and_the_backup(room, database, make_app, tmp_path, lose):
    backup = tmp_path / "backup.zip"
    good = backup.read_bytes()
    lose(database.path)
    for _ in range(2):
        with pytest.raises(CannotStart, match=r"missing or empty.*recess restore"):
            make_app()
        assert "missing or empty" in recess("backup", backup).stderr
    assert backup.read_bytes() == good
    assert recess("restore", backup).exit_code == 0
    Visitor(make_app()).open(f"/join/{room}")


def test_a_site_that_starts_afresh_keeps_the_old_ones_backup(room, make_app, tmp_path):
    good = (tmp_path / "backup.zip").read_bytes()
    for name in (DATABASE_FILE, KEY_FILE):
        (tmp_path / "state" / name).unlink()
    make_app()
    assert "another site" in recess("backup", tmp_path / "backup.zip").stdout
    assert "another site" not in recess("backup", tmp_path / "backup.zip").stdout
    assert [path.read_bytes() for path in tmp_path.glob("backup-*.zip")] == [good]


@pytest.mark.parametrize("part", ["rooms", "seats", "lists", "rooms_by_owner"])
def test_the_health_check_notices_a_damaged_table(
    room, database, visitor, tmp_path, monkeypatch, part
):
    monkeypatch.setattr("app.store.health._SLOW_SECONDS", 60)  # A slow check is not repeated.
    [(page,)] = database.rows("SELECT rootpage FROM sqlite_master WHERE name = ?", (part,))
    [(size,)] = database.rows("PRAGMA page_size")
    assert visitor.client.get("/healthz").status_code == 200
    database.close()
    shutil.copy(database.path, tmp_path / "whole")
    with database.path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    answer = visitor.client.get("/healthz")
    assert (answer.status_code, answer.text) == (503, "The server's database is damaged.\n")
    database.close()
    shutil.copy(tmp_path / "whole", database.path)
    assert visitor.client.get("/healthz").status_code == 200
