"""The release's step challenge, opened in mid-week."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest

from app.store.database import DATABASE_FILE
from tests.helpers.classroom import act, join
from tests.helpers.pages import Visitor
from tests.rooms.test_steps import class_days, own_days, type_days

RELEASE = Path(__file__).parent / "1"
BROWSERS = json.loads((RELEASE / "browsers.json").read_text())
HER_WEEK = [12345, 5671, 10975, 8909, 4655, 11412, 10402]


@pytest.fixture
def old_database(tmp_path):
    """The release's database, before today's Recess has opened it."""
    with ZipFile(RELEASE / "backup.zip") as backup:
        backup.extractall(tmp_path / "state")
    path = tmp_path / "state" / DATABASE_FILE
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        yield connection


def reopen(app, name):
    visitor = Visitor(app)
    for key, value, path in BROWSERS[name]["cookies"]:
        visitor.client.set_cookie(key, value, path=path)
    return visitor.open(BROWSERS[name]["url"])


def test_the_totals_stay_and_from_now_on_wait_for_three_pupils(old_database, make_app):
    bens = b'{"counts":[100,null,0,null,null,null,7],"note":""}'
    old_database.execute(
        "UPDATE seats SET state = ? WHERE name = 'Ben' AND room = 'P6K7J8'", [bens]
    )
    app = make_app()
    host, her, ben = (reopen(app, f"steps {who}") for who in ("host", "player", "rival"))
    assert own_days(her) == [str(count) for count in HER_WEEK]
    assert own_days(ben) == ["100", "", "0", "", "", "", "7"]
    shown = [12445, *HER_WEEK[1:6], 10409]
    assert class_days(host) == shown

    type_days(join(app, host, "Cy"), day0=1, day1=1)
    type_days(ben, day1=20)
    assert class_days(host) == shown
    type_days(her, day1=300)
    assert class_days(host)[:2] == [12445, 321]
    assert class_days(act(host, "end"))[:2] == [12445, 321]


def test_an_open_question_stays_with_its_pupil(old_database, make_app):
    old_database.execute(
        "UPDATE step_questions SET place = 'room P6K7J8',"
        " owner = (SELECT visitor FROM seats WHERE name = 'Ben' AND room = 'P6K7J8')"
    )
    asked = reopen(make_app(), "steps rival")
    assert asked.phase == "question"
    assert asked.send(answer=asked.soup.select_one("[name=answer]")["value"]).phase == "chart"
