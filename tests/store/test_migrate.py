import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from app.settings import CannotStart
from app.store.database import Database
from app.store.migrate import MIGRATIONS, migrate

NUMBERS = sorted(int(path.name[:3]) for path in MIGRATIONS.glob("*.sql"))
LATEST = NUMBERS[-1]


@pytest.fixture
def empty(tmp_path):
    with closing(Database(tmp_path / "test.sqlite3")) as database:
        yield database


@pytest.fixture
def later(tmp_path):
    """The migrations of a later release, which has one more."""

    def release(script):
        folder = shutil.copytree(MIGRATIONS, tmp_path / "migrations", dirs_exist_ok=True)
        (folder / f"{LATEST + 1:03}_later.sql").write_text(script)
        return folder

    return release


def version(database):
    return database.row("PRAGMA user_version")[0]


def test_no_two_migrations_share_a_number():
    assert len(set(NUMBERS)) == len(NUMBERS)


def test_a_later_release_keeps_the_rows(empty, later):
    migrate(empty)
    empty.rows("INSERT INTO tries VALUES ('a', 'b', 1, 2)")
    migrate(empty, later("ALTER TABLE tries ADD COLUMN note TEXT DEFAULT 'x;y'; -- Done\n"))
    assert tuple(empty.row("SELECT * FROM tries")) == ("a", "b", 1, 2, "x;y")
    assert version(empty) == LATEST + 1


def test_a_migration_that_fails_leaves_nothing_behind(empty, later):
    with pytest.raises(sqlite3.OperationalError, match="nowhere"):
        migrate(empty, later("DROP TABLE tries;\nDROP TABLE nowhere;\n"))
    assert version(empty) == LATEST
    assert empty.rows("SELECT * FROM tries") == []


def test_a_newer_database_is_refused_and_left_alone(empty, later):
    migrate(empty, later("CREATE TABLE later (x);"))
    before = empty.path.read_bytes()
    with pytest.raises(CannotStart, match="newer Recess"):
        migrate(empty)
    assert empty.path.read_bytes() == before


def test_workers_may_race(empty):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(migrate, [Database(empty.path) for _ in range(8)]))
    assert version(empty) == LATEST
    assert empty.row("PRAGMA journal_mode")[0] == "wal"
