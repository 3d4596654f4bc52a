"""A request that waits, or is slow, holds up no other."""

import sqlite3
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from app.serving import threads
from app.store import database as database_module
from app.waiting import step_aside
from tests.helpers.classroom import act, join, open_room
from tests.helpers.sending_steps import SOME_DAYS, as_file, plain, zipped
from tests.helpers.servers import PATIENCE, wait_until


@pytest.fixture
def only_those_who_step_aside(monkeypatch):
    """Without this, a request that forgot to say that it waits would pass as a slow one."""
    monkeypatch.setattr(threads, "PATIENCE_SECONDS", 10 * PATIENCE)


def solo_move(server):
    return server.visitor().open("/tictactoe/").send(action="start").send(cell=4).fact("board")


@pytest.mark.parametrize("says_so", [True, False])
def test_one_request_can_wait_for_the_next(app, server, says_so, request):
    meeting = threading.Barrier(2, timeout=PATIENCE)

    @app.get("/meet")
    def meet():
        if says_so:
            step_aside()
        return str(meeting.wait())

    if says_so:
        request.getfixturevalue("only_those_who_step_aside")
    with ThreadPoolExecutor(2) as phones:
        assert sorted(body for *_, body in phones.map(server.get, ["/meet"] * 2)) == [b"0", b"1"]


@pytest.mark.usefixtures("only_those_who_step_aside")
def test_uploads_that_wait_for_the_sandbox_hold_up_no_move(server, monkeypatch):
    entered, go_on, run = threading.Event(), threading.Event(), subprocess.run

    def slow_sandbox(*arguments, **options):
        entered.set()
        go_on.wait(PATIENCE)
        return run(*arguments, **options)

    monkeypatch.setattr(subprocess, "run", slow_sandbox)
    pages = [server.visitor().open("/getfit/") for _ in range(6)]
    with ThreadPoolExecutor(len(pages)) as pupils:
        sent = [pupils.submit(page.send, file=as_file(zipped(plain(SOME_DAYS)))) for page in pages]
        assert entered.wait(PATIENCE)
        assert "X" in solo_move(server)
        assert not any(upload.done() for upload in sent)
        go_on.set()
        assert {upload.result().fact("total") for upload in sent} == {"64369"}


def test_moves_that_wait_for_a_locked_database_hold_up_no_other_play(server, database, monkeypatch):
    monkeypatch.setattr(database_module, "BUSY_SECONDS", PATIENCE)
    host = open_room(server)
    pupils = [join(server, host) for _ in range(8)]
    act(host, "start")
    pupils = [pupil.reload() for pupil in pupils]
    with ThreadPoolExecutor(len(pupils)) as pool, closing(sqlite3.connect(database.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        before = threading.active_count()
        moves = [pool.submit(pupil.send, action="spin") for pupil in pupils]
        wait_until(lambda: threading.active_count() >= before + len(pupils))
        assert "X" in solo_move(server)
        assert server.get(pupils[-1].soup.main["data-poll"])[0] == 204
        assert not all(move.done() for move in moves)
        other.rollback()
        assert all(move.result().response.history for move in moves)
