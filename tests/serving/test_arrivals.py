"""Requests that stall, crawl, are too large or are oddly made, at the real server."""

import itertools
import shutil
import socket
import time
from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest

from app import limits
from app.limits import KB, MB
from tests.helpers.classroom import act, join, open_room
from tests.helpers.lesson import token
from tests.helpers.sending_steps import SOME_DAYS, as_file, plain, upload, zipped
from tests.helpers.servers import PATIENCE, SlowPost, serving, wait_until

FORM = "application/x-www-form-urlencoded"
MULTIPART = "multipart/form-data; boundary=edge"
LARGE = zipped(plain(SOME_DAYS), padding=300 * KB)


@pytest.fixture
def impatient(app, monkeypatch):
    monkeypatch.setattr(limits, "STALLED_SECONDS", 1)
    with serving(app) as remote:
        yield remote


def connect(server, start=b""):
    connection = socket.create_connection(("127.0.0.1", server.port), PATIENCE)
    connection.sendall(start)
    return connection


def until_closed(connection):
    with connection, connection.makefile("rb") as stream:
        return stream.read()


def post(server, path, body, headers):
    with closing(server.connect()) as connection:
        connection.request("POST", path, body, headers)
        answer = connection.getresponse()
        return answer.status, answer.read().decode()


def cookies(visitor):
    return "; ".join(f"{cookie.key}={cookie.value}" for cookie in visitor.cookies)


def duel(server):
    host = open_room(server, kind="duel", game="tictactoe")
    pupil, _ = join(server, host), join(server, host)
    act(host, "start")
    return pupil.reload()


def test_stalled_requests_hold_up_nobody(server):
    pupil = duel(server)
    with ExitStack() as stack:
        for _ in range(70):
            stack.enter_context(connect(server, b"GET / HTTP/1.1\r\nHo"))
            stack.enter_context(SlowPost(server, pupil, cell=0))
            stack.enter_context(SlowPost(server, pupil, file=as_file(LARGE)))
        assert pupil.send(cell=4).fact("board") == "....X...."
        assert upload(server.visitor(), LARGE).fact("total") == "64369"


@pytest.mark.parametrize("start", [b"", b"GET / HTTP/1.1\r\nHo"])
def test_a_head_that_stalls_is_dropped(app, monkeypatch, start):
    monkeypatch.setattr(limits, "STALLED_SECONDS", 0.3)
    with serving(app) as server:
        assert until_closed(connect(server, start)) == b""


def test_a_form_that_stalls_is_dropped_and_not_played(impatient):
    pupil = duel(impatient)
    with SlowPost(impatient, pupil, cell=4, padding="x" * 99) as move:
        assert until_closed(move.connection.sock).startswith(b"HTTP/1.1 400")
    assert pupil.reload().fact("board") == "." * 9


def test_a_form_whose_sender_left_is_not_played(server):
    pupil = duel(server)
    with SlowPost(server, pupil, cell=4, padding="x" * 99) as move:
        move.connection.sock.shutdown(socket.SHUT_WR)
        until_closed(move.connection.sock)
    assert pupil.reload().send(cell=0).fact("board") == "X........"


def test_a_slow_form_that_keeps_moving_is_played(impatient):
    def crawl():
        yield f"csrf_token={csrf_token}".encode()
        for letter in "&cell=4":
            time.sleep(0.2)
            yield letter.encode()

    pupil = duel(impatient)
    csrf_token = token(pupil.visitor)
    post(impatient, pupil.url, crawl(), {"Content-Type": FORM, "Cookie": cookies(pupil.visitor)})
    assert pupil.reload().fact("board") == "....X...."


@pytest.mark.parametrize(
    ("path", "kind", "named"),
    [
        ("/wheel/", FORM, "64 KB"),
        ("/getfit/", FORM, "64 KB"),
        ("/getfit/", MULTIPART, "512 MB"),
        ("/lists/", MULTIPART, "5 MB"),
    ],
)
def test_too_large_is_refused_before_the_body_is_sent(server, path, kind, named):
    status, text = post(server, path, None, {"Content-Type": kind, "Content-Length": 600 * MB})
    assert (status, named in text) == (413, True)


@pytest.mark.parametrize("in_chunks", [False, True])
def test_a_refusal_reaches_a_sender_who_reads_only_after_sending_it_all(server, in_chunks):
    body = b"x" * 30 * MB
    headers = {"Content-Type": FORM, "Connection": "close"}  # As nginx sends
    status, text = post(server, "/wheel/", iter([body]) if in_chunks else body, headers)
    assert (status, "too much text" in text) == (413, True)


def test_endless_headers_are_refused(server):
    start = b"GET / HTTP/1.1\r\nCookie: ".ljust(limits.HEADER_BYTES + 1, b"x")
    assert until_closed(connect(server, start)).startswith(b"HTTP/1.1 400")


def test_several_large_files_arrive_each_as_it_was_sent(server):
    days = [f"2024-03-0{day},{day}000\n" + "\n" * 150 * KB for day in (4, 5, 6)]
    files = [as_file(text, f"{number}.csv") for number, text in enumerate(days)]
    assert server.visitor().open("/getfit/").send(file=files).fact("total") == "15000"


@pytest.mark.parametrize("at_first", [100 * MB, 1000 * MB], ids=["full", "filling up"])
def test_an_upload_never_fills_the_disk(server, monkeypatch, at_first):
    free = itertools.chain([at_first], itertools.repeat(100 * MB))
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=next(free)))
    assert "no room" in upload(server.visitor(), LARGE, status=503).fact("message")
    assert upload(server.visitor(), plain(SOME_DAYS)).phase == "chart"


def test_small_bodies_share_a_bounded_memory(server, monkeypatch):
    """With the disk full as well, a body that gets no memory is refused, and so can be seen."""
    monkeypatch.setattr(limits, "ARRIVING_BYTES", 50 * KB)
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=0))
    page, fields = server.visitor().open("/wheel/"), {"action": "start", "padding": "x" * 30 * KB}
    with SlowPost(server, page, **fields) as first:
        server.get("/")
        page.send(503, **fields)
        assert first.finish() == 303
    assert page.send(**fields).phase == "playing"


@pytest.mark.parametrize("foreign", ["o=Zoë".encode(), b"o=Zo\xeb", b"\xff", b"o={a: 1, b}"])
def test_another_sites_cookie_changes_nothing(server, foreign):
    pupil = duel(server)
    headers = {"Content-Type": FORM, "Cookie": foreign + b"; " + cookies(pupil.visitor).encode()}
    assert post(server, pupil.url, f"csrf_token={token(pupil.visitor)}&cell=4", headers)[0] == 303
    assert pupil.reload().fact("board") == "....X...."


def test_an_underscore_does_not_pass_for_a_proxys_header(make_app):
    with serving(make_app(RECESS_PROXIES="1")) as server:
        headers = {"X-Forwarded-Host": "school.example", "X_Forwarded_Host": "other.example"}
        assert b"//school.example/w/" in server.get("/lists/pack-space/", headers)[2]


def test_a_port_that_asyncio_closed_is_opened_again(server):
    server.get("/")
    [before] = server.worker.servers
    before.get_loop().call_soon_threadsafe(before.close)
    wait_until(lambda: server.worker.servers not in ([], [before]))
    assert server.get("/")[0] == 200
