import time

import pytest

from app.limits import DAY
from tests.helpers.school import WEEK_1, assign, make_class


@pytest.fixture
def teacher(app):
    """The page of a class with secrets, whose first list is set."""
    return assign(make_class(app), WEEK_1)


@pytest.fixture
def wait(monkeypatch):
    """Moves the server's clock on."""

    def move_on(days=0, seconds=0):
        then = time.time() + days * DAY + seconds
        monkeypatch.setattr(time, "time", lambda: then)

    return move_on
