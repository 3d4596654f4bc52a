"""Rooms whose words and clock the test knows."""

import time

import pytest

from tests.helpers.classroom import join, open_room


@pytest.fixture
def app(one_puzzle, make_app):
    return make_app()


@pytest.fixture
def clock(monkeypatch):
    """Stops the time. `clock(30)` moves it on by 30 seconds."""
    moment = [time.time()]
    monkeypatch.setattr(time, "time", lambda: moment[0])
    return lambda seconds: moment.append(moment.pop() + seconds)


@pytest.fixture
def room(app):
    """`host, ada, ben = room("Ada", "Ben", kind="show")` gives the pages of a started room."""

    def started(*names, start=True, **fields):
        host = open_room(app, **{"names": "typed", **fields})
        pupils = [join(app, host, name) for name in names]
        if start:
            host.send(action="start")
        for page in (host, *pupils):
            page.visitor.audit = True  # The way in is the same each time, and has its own tests.
        return [page.reload() for page in (host, *pupils)]

    return started
