import io
import sqlite3

from app.store import lists
from tests.helpers.lesson import ANSWER, NAME, STEPS, lesson
from tests.helpers.servers import Server, wait_until


def test_a_whole_lesson_leaves_nothing_private_in_the_log(database):
    with Server() as server:
        pages = lesson(server)
        keys = "SELECT private_key FROM lists UNION SELECT private_key FROM rooms"
        private = [key for (key,) in database.rows(keys)]
        for key in private:
            for path in (f"/lists/private/{key}/", f"/rooms/private/{key}/", f"/{key}"):
                server.get(path)
        database.rows("UPDATE seats SET state = ?", (f'{{"counts": ["{ANSWER}", {STEPS}'.encode(),))
        pages["steps player"].reload(500)
        wait_until(lambda: "Ctrl+C" in server.output)
        log = server.output.replace(str(server.port), "")
    assert "ERROR A fault in GET /join/<code>" in log
    code = pages["steps host"].fact("code")
    assert [text for text in (ANSWER, NAME, STEPS, code, *private) if text in log] == []


def test_a_fault_is_logged_by_its_place_and_kind_alone(make_app, monkeypatch):
    def broken(database, key):
        try:
            raise KeyError(ANSWER)
        except KeyError:
            raise sqlite3.IntegrityError(key) from None

    monkeypatch.setattr(lists, "by_private_key", broken)
    stream = io.StringIO()
    client = make_app(PROPAGATE_EXCEPTIONS=False).test_client()
    response = client.get(f"/lists/private/{NAME}/?{STEPS}", errors_stream=stream)
    assert (response.status_code, "The fault is ours" in response.text) == (500, True)
    assert "Content-Security-Policy" in response.headers
    log = stream.getvalue()
    for useful in ("GET /lists/private/<key>/", "IntegrityError", "KeyError", "in broken"):
        assert useful in log
    assert [text for text in (ANSWER, NAME, STEPS) if text in log] == []
