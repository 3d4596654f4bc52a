"""A wrong clock loses nothing, and a long break still counts."""

import sys
import time
from pathlib import Path

import pytest

from app.limits import COOKIE_SECONDS, DAY, MINUTE, ROOM_SECONDS
from app.store import lists
from app.store.backup import restore
from app.store.clock import follow_clock
from app.store.expiry import sweep
from app.store.tries import TryLimit
from tests.helpers.classroom import act, join, open_room
from tests.helpers.pages import Visitor
from tests.helpers.servers import Server, free_port, wait_until

YEAR = 365


@pytest.fixture
def run_on(database, monkeypatch):
    """`run_on(3, 4)` lets Recess run for a moment on each of those days, counted from today."""
    today = time.time()
    monkeypatch.setattr(time, "time", lambda: today)
    follow_clock(database)

    def run(*days):
        for day in days:
            monkeypatch.setattr(time, "time", lambda day=day: today + day * DAY)
            sweep(database, follow_clock(database))

    return run


def save_list(app):
    return Visitor(app).open("/lists/").send(text="ferret").send(action="save")


def days_left(database):
    """For each room, oldest first."""
    found = database.rows("SELECT expires_at FROM rooms ORDER BY rowid")
    return [round((expiry - time.time()) / DAY) for (expiry,) in found]


@pytest.mark.parametrize("wrong", [2 * YEAR, YEAR, 60, -60, -26 * YEAR])
def test_everything_works_under_a_wrong_date_and_keeps_its_time(app, database, run_on, wrong):
    pages = [open_room(app), save_list(app)]
    run_on(wrong)
    for page in pages:
        page.reload()
    pages += [open_room(app), save_list(app)]
    run_on(wrong + 1, 1, 5, 10)
    for page in pages:
        page.reload()
    assert days_left(database) == [20, 20]


@pytest.mark.parametrize("wrong", [2 * YEAR, -60, -26 * YEAR])
def test_a_date_that_stays_wrong_for_weeks_ages_things_by_those_weeks(app, database, run_on, wrong):
    open_room(app)
    run_on(*range(wrong, wrong + 15), *range(14, 26))
    assert days_left(database) == [5]


def test_a_summer_counts_a_week_later_against_what_nobody_came_back_to(app, database, run_on):
    left, taken_up, saved = open_room(app), open_room(app), save_list(app)
    run_on(70, 71)
    join(app, taken_up)
    act(taken_up, "start")
    open_room(app)
    run_on(74, 78)
    left.reload(404)
    assert days_left(database) == [23, 23]
    saved.reload()


def test_a_laptop_that_is_opened_once_a_month_still_deletes(app, database, run_on):
    open_room(app)
    run_on(31, 62)
    assert days_left(database) == []


def test_ordinary_days_and_weekends_count_at_once(app, database, run_on):
    open_room(app)
    run_on(*range(3, ROOM_SECONDS // DAY, 3))
    assert days_left(database) == [3]
    run_on(30)
    assert days_left(database) == []


def test_a_clock_set_back_does_not_lengthen_a_wait(database, run_on):
    limit = TryLimit("test", most=1, seconds=MINUTE)
    limit.spend(database)
    run_on(-1)
    assert limit.wait(database) == 0
    assert limit.spend(database)


def test_a_database_from_before_the_clock_was_followed_is_safe_too(tmp_path, make_app, monkeypatch):
    restore(Path(__file__).parent.parent / "stored/1/backup.zip", tmp_path / "old")
    monkeypatch.setattr(time, "time", lambda: 2**32 + DAY)  # When all of it has expired
    database = make_app(RECESS_STATE_DIR=tmp_path / "old").extensions["recess"].database
    assert sweep(database) == 0
    assert lists.overview(database)


def test_a_server_started_two_years_ahead_deletes_nothing(app, database):
    code = open_room(app).fact("code")
    database.rows("INSERT INTO tries VALUES ('expired', '', 1, 0)")
    ahead = f"import time; real = time.time; time.time = lambda: real() + {2 * YEAR * DAY}"
    port = free_port()
    command = (sys.executable, "-c", f"{ahead}; from app.cli import main; main()", "serve")
    with Server(
        command=(*command, "--host", "127.0.0.1", "--port", str(port)), port=port
    ) as server:
        wait_until(lambda: "Expired rows deleted: 1." in server.output)
        assert "Check this machine's clock" in server.output
        server.visitor().open(f"/join/{code}")
    follow_clock(database)
    assert days_left(database) == [30]


def test_a_phone_keeps_its_cookie_whatever_the_servers_date(visitor):
    assert f"Max-Age={COOKIE_SECONDS};" in visitor.client.get("/").headers["Set-Cookie"]
