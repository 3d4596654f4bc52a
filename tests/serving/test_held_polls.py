"""`Prefer: wait=N` at the real server."""

import selectors
import time
from contextlib import ExitStack, closing

import pytest

from app.limits import POLL_WAIT_SECONDS
from app.serving.held_polls import seconds_wanted
from tests.helpers.classroom import act, join, open_room
from tests.helpers.servers import Server

pytestmark = pytest.mark.usefixtures("one_puzzle")


def address(page):
    return page.soup.main["data-poll"]


@pytest.fixture
def hold():
    """Starts a page's poll, and sees that it is held."""

    def start(server, page, seconds=POLL_WAIT_SECONDS):
        poll = stack.enter_context(closing(server.connect()))
        poll.request("GET", address(page), headers={"Prefer": f"wait={seconds}"})
        poll.sock.settimeout(POLL_WAIT_SECONDS / 2)  # Its own time-out must not pass for news.
        assert is_held(poll)
        return poll

    with ExitStack() as stack:
        yield start


def is_held(poll):
    with selectors.DefaultSelector() as selector:
        selector.register(poll.sock, selectors.EVENT_READ)
        return not selector.select(0.1)


def status(poll):
    with poll.getresponse() as answer:
        return answer.status


def test_news_ends_the_polls_that_it_concerns_and_no_others(server, hold):
    host, other_room = open_room(server), open_room(server)
    ada, ben = join(server, host), join(server, host)
    host = act(host, "start")
    ada, ben = ada.reload(), ben.reload()
    polls = [hold(server, page) for page in (host, ada, ben, other_room)]
    ada.send(action="spin")
    assert [status(poll) for poll in polls[:2]] == [200, 200]
    assert is_held(polls[2])
    act(host, "reveal")
    assert (status(polls[2]), is_held(polls[3])) == (200, True)


def test_a_move_that_the_projector_does_not_show_ends_only_its_own_poll(server, hold):
    host = open_room(server)
    ada = join(server, host)
    act(host, "start")
    ada = ada.reload().send(action="solve", guess="no idea")
    own, projectors = hold(server, ada), hold(server, host.reload())
    assert is_held(own)
    ada.send(action="solve", guess="still no idea")
    assert (status(own), is_held(projectors)) == (200, True)


def test_news_from_another_process_ends_a_poll(app, server, hold):
    host = open_room(server)
    poll = hold(server, join(server, host))
    with Server() as other_worker:
        host.visitor.client.application = other_worker
        act(host, "start")
    assert status(poll) == 200


def test_an_unlocked_door_ends_the_poll_of_whoever_waits_outside(server, hold):
    host = act(open_room(server), "lock")
    poll = hold(server, server.visitor().open(f"/join/{host.fact('code')}", 403))
    act(host, "unlock")
    assert status(poll) == 200


def test_a_deleted_room_ends_its_polls(server, hold):
    host = open_room(server)
    poll = hold(server, join(server, host))
    host.send(action="delete")
    assert status(poll) == 200


def test_the_rounds_timer_ends_a_poll(server, hold, monkeypatch):
    host = open_room(server, seconds=600)
    ada = join(server, host)
    act(host, "start")
    poll = hold(server, ada.reload())
    real_time = time.time
    monkeypatch.setattr(time, "time", lambda: real_time() + 600)
    assert status(poll) == 200


def test_with_no_news_the_answer_is_204(server, hold):
    host = open_room(server)
    assert server.get(address(host))[0] == 204
    assert status(hold(server, host, seconds=1)) == 204


@pytest.mark.parametrize("change", [lambda url: f"{url}9", lambda url: url.replace("?", "x?")])
def test_a_page_that_is_out_of_date_already_is_told_at_once(server, change):
    with closing(server.connect()) as poll:
        poll.request("GET", change(address(open_room(server))), headers={"Prefer": "wait=60"})
        poll.sock.settimeout(POLL_WAIT_SECONDS / 2)
        assert status(poll) == 200


def test_a_stop_answers_the_polls_that_are_held(hold):
    with Server() as server:
        poll = hold(server, open_room(server))
        assert (server.stop(), status(poll)) == (0, 204)


@pytest.mark.parametrize(
    ("header", "seconds"),
    [
        ("wait=5", 5),
        ('respond-async, Wait = "7"', 7),
        ("wait=" + "9" * 5000, POLL_WAIT_SECONDS),
        *((nonsense, 0) for nonsense in ("", "wait", "wait=-1", "wait=soon", "await=3", "wait=²")),
    ],
    ids=lambda value: str(value)[:30],
)
def test_the_prefer_header_is_read(header, seconds):
    assert seconds_wanted(header) == seconds
