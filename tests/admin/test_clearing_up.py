"""A full quota refuses, and the host clears up: with a password or without."""

import time
from urllib.parse import urlsplit

import pytest
from msgspec.structs import replace

from app.admin import overview
from app.limits import DAY, HOST_LINK_SECONDS, HOUR, KB
from app.store import lists, steps
from tests.helpers.classroom import open_room
from tests.helpers.pages import Visitor
from tests.helpers.sending_steps import SOME_DAYS, as_file, dated
from tests.helpers.servers import recess


def new_link():
    address = urlsplit(recess("admin").stdout.split()[0])
    return f"{address.path}?{address.query}"


def follow(page, words):
    [link] = [tag for tag in page.soup.select("a") if words in tag.get_text()]
    return page.visitor.open(link["href"])


def ticked(page, field):
    return [box["value"] for box in page.soup.select(f"[name={field}][checked]")]


@pytest.fixture
def save(app):
    def save_list(title):
        preview = Visitor(app, audit=False).open("/lists/").send(text="ferret")
        return preview.send(action="save", title=title)

    return save_list


def test_a_burst_goes_in_one_deletion_and_nothing_else_does(database, visitor, save, monkeypatch):
    start = time.time() // HOUR * HOUR

    def save_at(seconds, title):
        monkeypatch.setattr(time, "time", lambda: start + seconds)
        return save(title).fact("list")

    older = save_at(-60 * DAY, "Spellings")
    burst = [save_at(number, f"Junk {number}") for number in range(overview.PAGE_ROWS + 10)]
    later = save_at(2 * HOUR, "Rivers")
    full = replace(lists.QUOTA, most_bytes=lists.QUOTA.used_bytes(database.connection))
    monkeypatch.setattr(lists, "QUOTA", full)
    assert "no room for more word lists" in save("One more").text
    page = visitor.open(new_link())
    assert "100% of the space for word lists" in page.text
    question = follow(follow(page, "See the 60 that were made"), "Delete all")
    assert sorted(ticked(question, "list")) == sorted(burst)
    page = question.send(action="delete", list=burst[1:])
    assert sorted(page.facts("list")) == sorted([older, burst[0], later])
    assert save("One more").fact("list")


def test_more_than_one_deletion_holds_is_counted(app, visitor, monkeypatch):
    monkeypatch.setattr(overview, "DELETED_AT_ONCE", 2)
    for _ in range(3):
        open_room(app)
    visitor.open(new_link())
    question = visitor.open("/admin/delete?all=room")
    assert len(ticked(question, "room")) == 2
    assert "1 more was found" in question.text


def test_step_histories_can_be_cleared_unread_once_they_fill_up(app, visitor, monkeypatch):
    def upload():
        return Visitor(app).open("/getfit/").send(file=as_file(dated(SOME_DAYS)))

    upload()
    assert visitor.open(new_link()).facts("history") == []
    monkeypatch.setattr(steps, "HISTORIES", replace(steps.HISTORIES, most_bytes=8 * KB))
    assert "no room for more step histories" in upload().text
    page = visitor.open("/admin/")
    assert f"{SOME_DAYS[0]:,}" not in page.text
    question = visitor.open(f"/admin/delete?history={page.fact('history')}")
    assert "Deleted: 1." in question.send(action="delete").text
    assert upload().phase == "chart"


def test_a_link_works_until_sign_out_or_for_an_hour(app, visitor, monkeypatch):
    assert "recess admin" in visitor.open("/admin/", 404).text
    assert "no longer works" in visitor.open("/admin/?pass=guess", 404).text
    page = visitor.open(link := new_link())
    assert "pass=" not in page.url
    page.send(action="sign-out")
    visitor.open("/admin/", 404)
    Visitor(app).open(link, 404)
    visitor.open(new_link())
    later = time.time() + HOST_LINK_SECONDS
    monkeypatch.setattr(time, "time", lambda: later)
    visitor.open("/admin/", 404)


def test_no_link_is_made_where_there_is_no_site(tmp_path):
    assert "check RECESS_STATE_DIR" in recess("admin").stderr
    assert list(tmp_path.iterdir()) == []
