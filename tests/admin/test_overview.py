"""The admin page."""

import pytest

from app.admin.overview import PAGE_ROWS
from tests.helpers.browsers import SMALL_PHONE, assert_accessible, press
from tests.helpers.classroom import join, open_room
from tests.helpers.pages import Visitor
from tests.helpers.storing_lists import add_list

PASSWORD = "three random words"


@pytest.fixture
def app(make_app):
    return make_app(RECESS_HOST_PASSWORD=PASSWORD)


@pytest.fixture
def save(database):
    def save_list(title, words="ferret", shared=True):
        return add_list(database, title, title, words, shared=shared)

    return save_list


@pytest.fixture
def room(make_app):
    """Somebody else's, from before there was a password."""
    return open_room(make_app())


def sign_in(visitor):
    return visitor.open("/admin/").send(password=PASSWORD)


def test_the_password_makes_rooms_and_saves_lists_and_nothing_typed_is_lost(app, visitor):
    host = visitor.open("/rooms/").send(password=PASSWORD).send(kind="race")
    assert join(app, host).soup.main["data-stage"] == "lobby"
    asked = Visitor(app).open("/lists/").send(text="ferret").send(action="save")
    list_id = asked.send(password=PASSWORD).send(action="save").fact("list")
    wheel = Visitor(app).open(f"/wheel/?list={list_id}").send(action="start")
    assert wheel.send(action="solve", guess="ferret").phase == "won"


def test_it_shows_and_opens_everybodys_rooms_and_lists(app, visitor, room, save):
    join(app, room)
    ids = [save("<b>Pets", "ferret\ngerbil\ngoldfish\nrabbit"), save("Typed", shared=False)]
    page = sign_in(visitor)
    assert (page.facts("room"), page.facts("list")) == ([room.fact("code")], ids)
    assert "Race, 1 player" in page.text
    assert "<b>Pets 4 words: ferret, gerbil, goldfish…" in page.text
    to_room, to_list = (link["href"] for link in page.soup.select("main li a"))
    assert visitor.open(to_room).send().fact("code") == room.fact("code")
    assert visitor.open(to_list).fact("list") == ids[0]


def test_it_names_every_kind_of_room(visitor):
    sign_in(visitor)
    visitor.open("/rooms/").send(kind="rush")
    assert "Wheel Rush, 0 players" in visitor.open("/admin/").text


def test_it_asks_before_it_deletes(visitor, room, save):
    code, rude, fine = room.fact("code"), save("Rude"), save("Fine")
    sign_in(visitor)
    assert "Nothing was deleted" in visitor.open("/admin/delete?list=unknown").text
    question = visitor.open(f"/admin/delete?room={code}&list={rude}")
    assert "Delete these 2?" in question.text
    assert len(visitor.open("/admin/").facts("list")) == 2
    page = question.send(action="delete")
    assert (page.facts("room"), page.facts("list")) == ([], [fine])
    assert "Deleted: 2." in page.text
    assert "Nothing was deleted" in question.send(action="delete").text
    room.reload(404)


def test_a_long_shelf_is_paged_and_searched(visitor, save):
    ids = [save(f"Week {number}") for number in range(PAGE_ROWS + 1)]
    first = sign_in(visitor)
    second = visitor.open(first.soup.find("a", string="Next")["href"])
    assert sorted(first.facts("list") + second.facts("list")) == sorted(ids)
    assert visitor.open("/admin/?find=WEEK+17&list_page=99").facts("list") == [ids[17]]


def test_on_a_small_phone(device, room, save):
    save("W" * 60, "w" * 80)
    page = device("/admin/", SMALL_PHONE)
    page.fill("#password", "a slip")
    press(page, "#do-start")
    assert_accessible(page)
    page.fill("#password", PASSWORD)
    press(page, "#do-start")
    page.check("[name=room]")
    assert_accessible(page)
    press(page, "#room .actions button")
    page.wait_for_selector("#do-delete")
    assert_accessible(page)
    press(page, "#do-delete")
    page.get_by_role("heading", name="0 rooms").wait_for()
