"""Crashes, a full disk, a locked database and a crowd of slow phones."""

import http.client
import itertools
import random
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from datetime import timedelta

import pytest

from app.limits import SMALL_UPLOAD_BYTES
from app.store import database as database_module
from app.store import lists
from tests.helpers.classroom import act, join, open_room
from tests.helpers.lesson import contents, lesson, solo_games, token
from tests.helpers.pages import Page, Visitor
from tests.helpers.sending_steps import MONDAY, SOME_DAYS, as_file, dated, zipped
from tests.helpers.servers import Server, SlowPost, posix_only, wait_until

KILLS = 8


def until_killed(visitor, path, csrf_token, forms, answered):
    """Sends form after form, and notes each one that was answered."""
    with suppress(ConnectionError, http.client.HTTPException):
        for note, fields in forms:
            response = visitor.client.post(path, data={**fields, "csrf_token": csrf_token})
            assert response.status_code == 303, Page(None, response).text
            answered.append(note or response.location)


def new_lists():
    for number in itertools.count():
        yield "", {"text": f"ferret\tpet {number}", "action": "save"}


def new_days():
    for day in (MONDAY + timedelta(number) for number in itertools.count()):
        yield day.isoformat(), {"file": as_file(dated([5000], day)), "goal": 9000}


def test_kill_9_loses_nothing_that_was_answered(database):
    chance, wrong_guesses = random.Random(7), itertools.repeat(("", {"guess": "zzz"}))
    moves, saved, days = ([], [], []), [], []
    with Server() as server, ThreadPoolExecutor(5) as pool:
        host = open_room(server, game="wheel")
        pupils = [join(server, host) for _ in moves]
        act(host, "start")
        walker = server.visitor()
        jobs = [
            (pupil.visitor, pupil.url, token(pupil.visitor), wrong_guesses, answered)
            for pupil, answered in zip(pupils, moves, strict=True)
        ]
        jobs.append((walker, "/getfit/", token(walker), new_days(), days))

        def moves_stored():
            counts = [move for (move,) in database.rows("SELECT move FROM seats ORDER BY id")]
            database.close()  # The server must be the one to recover from the next crash.
            return counts

        def kill_in_mid_play(jobs):
            before = [len(job[-1]) for job in jobs]
            busy = [pool.submit(until_killed, *job) for job in jobs]
            try:
                for job, count, work in zip(jobs, before, busy, strict=True):
                    wait_until(lambda: len(job[-1]) > count or work.done())  # noqa: B023
                time.sleep(chance.random() / 50)
            finally:
                server.kill()
            assert [work.exception() for work in busy] == [None] * len(jobs)

        for _ in range(KILLS):
            stored = moves_stored()
            teacher = server.visitor()  # A new one, or she would reach her limit of lists.
            kill_in_mid_play([*jobs, (teacher, "/lists/", token(teacher), new_lists(), saved)])
            server.start()
            for before, after, answered in zip(stored, moves_stored(), moves, strict=True):
                # The move in flight may have been stored without being answered.
                assert 0 < len(answered) <= after - before <= len(answered) + 1
                answered.clear()
        assert pupils[0].reload().send(guess="zzz").phase == "playing"
        history = walker.client.get("/getfit/steps.csv").text
    assert [day for day in days if day not in history] == []
    assert {f"/lists/{row['id']}/" for row in lists.overview(database)} >= set(saved)
    assert min(len(days), len(saved)) >= KILLS
    assert database.row("PRAGMA integrity_check")[0] == "ok"


def writes(pages):
    """One of each kind of thing that needs the store."""
    return [
        (pages["draft"], {"action": "save"}),
        (pages["history"], {"file": as_file(dated([1] * 7, MONDAY + timedelta(7)))}),
        (pages["race player"], {"letter": "m"}),
        (pages["race host"], {"action": "end"}),
    ]


def assert_refused_and_unharmed(app, database, pages, cause):
    before = contents(database)
    for page, fields in writes(pages):
        assert cause in page.send(503, **fields).fact("message")
    health = app.test_client().get("/healthz")
    assert (health.status_code, cause in health.text) == (503, True)
    assert solo_games(app, pages["list"].fact("list"))["tictactoe"].phase == "playing"
    assert pages["race player"].reload().fact("board") == pages["race player"].fact("board")
    assert contents(database) == before


def assert_mended(app, pages):
    assert app.test_client().get("/healthz").text == "ok\n"
    for page, fields in writes(pages):
        assert page.send(**fields).response.history  # It was redirected, so it was taken.


def test_a_locked_database_gives_a_clear_page(make_app, monkeypatch):
    monkeypatch.setattr(database_module, "BUSY_SECONDS", 0.05)
    pages = lesson(app := make_app())
    database = app.extensions["recess"].database
    with closing(sqlite3.connect(database.path)) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        assert_refused_and_unharmed(app, database, pages, "database is busy")
    assert_mended(app, pages)


@posix_only
def test_a_full_disk_gives_a_clear_page(app, database):
    """No file may grow, which is as near as a test can come without mounting a disk."""
    import resource

    pages = lesson(app)
    database.scrub()
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, usual[1]))
    try:
        assert_refused_and_unharmed(app, database, pages, "disk is full")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert_mended(app, pages)


def test_solo_games_outlast_even_a_ruined_database(app, database):
    visitor = Visitor(app)
    visitor.open("/lists/")
    database.close()
    database.path.write_bytes(b"ruined" * 1000)
    assert "database is damaged" in visitor.open("/lists/", 503).fact("message")
    for list_id in ("", "pack-animals"):
        assert solo_games(app, list_id)["wheel"].phase == "playing"
    spelling = visitor.open("/spell/?list=pack-animals").send(action="start", support="look")
    assert spelling.send(guess="wrong").phase == "playing"
    database.path.unlink()
    assert app.test_client().get("/healthz").status_code == 503


@pytest.mark.parametrize("padding", [0, SMALL_UPLOAD_BYTES], ids=["small", "large"])
def test_forty_slow_uploads_stop_nobody(padding):
    with Server() as server, ExitStack() as stack:
        upload, page = zipped(dated(SOME_DAYS), padding), server.visitor().open("/getfit/")
        crowd = [
            stack.enter_context(SlowPost(server, page, goal=9000, file=as_file(upload, "a.zip")))
            for _ in range(40)
        ]
        host = open_room(server, kind="duel", game="tictactoe")
        pupil, _ = join(server, host), join(server, host)
        act(host, "start")
        assert "X" in pupil.reload().send(cell=4).fact("board")
        assert solo_games(server)["wheel"].phase == "playing"
        assert [slow.finish() for slow in crowd[:2]] == [303, 303]
