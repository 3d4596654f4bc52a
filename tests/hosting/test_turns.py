import io
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from app import turns
from app.limits import FORM_BYTES
from tests.servers import PATIENCE


@pytest.fixture
def long_turns(monkeypatch):
    monkeypatch.setattr(turns, "TURN_SECONDS", 10 * PATIENCE)


def test_quick_requests_never_overlap(long_turns):
    running, company = [], []

    def site(environ, start_response):
        running.append(1)
        time.sleep(0.002)  # As a call to SQLite does, this lets other threads run.
        company.append(len(running))
        running.pop()

    application = turns.taking_turns(site)
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(application, [{}] * 40, [None] * 40))
    assert company == [1] * 40


def both_get_through(first):
    """The first request cannot end until a second has run."""
    meeting = threading.Barrier(2, timeout=PATIENCE)
    application = turns.taking_turns(lambda environ, start_response: meeting.wait())
    with ThreadPoolExecutor(2) as pool:
        return sorted(pool.map(application, [first, dict(first)], [None, None])) == [0, 1]


def test_a_slow_request_loses_its_turn():
    assert both_get_through({})


@pytest.mark.parametrize(
    "upload",
    [
        {"CONTENT_TYPE": "multipart/form-data; boundary=a", "CONTENT_LENGTH": "10"},
        {"CONTENT_LENGTH": str(FORM_BYTES + 1)},
        {"HTTP_TRANSFER_ENCODING": "chunked"},
    ],
)
def test_an_upload_takes_no_turn(long_turns, upload):
    assert both_get_through(upload)


def test_a_form_arrives_before_its_turn_and_a_fault_ends_the_turn(long_turns):
    def site(environ, start_response):
        return environ["wsgi.input"].read()

    class WeakWiFi:
        def read(self, size):
            return b"late, " + application({"wsgi.input": io.BytesIO(b"overtaken")}, None)

    application = turns.taking_turns(site)
    with pytest.raises(KeyError):
        application({}, None)
    assert (
        application({"CONTENT_LENGTH": "15", "wsgi.input": WeakWiFi()}, None) == b"late, overtaken"
    )
