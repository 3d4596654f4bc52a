"""What a share gives, and that taking it back takes all of it."""

import re
from urllib.parse import urlsplit

import pytest

from app.store import admins, assignments, folders, lists, set_work
from tests.helpers.classroom import has_news, manage, poll_address
from tests.helpers.pages import Visitor
from tests.helpers.school import (
    WEEK_1,
    WEEK_2,
    assign,
    edit_list,
    make_class,
    private_link,
    save_list,
    teachers,
)
from tests.helpers.sharing import share, statuses, take_back


@pytest.fixture
def teacher(app):
    return assign(make_class(app), WEEK_1)


def list_pages(list_id):
    """To read, to print, to edit and to delete"""
    return [
        f"/lists/{list_id}/{page}" for page in ("words.csv", "print/practice", "edit", "delete")
    ]


def class_room(visitor, teacher, **fields):
    fields = {"kind": "test", "list": teacher.fact("list"), "class": teacher.fact("code"), **fields}
    return visitor.open("/rooms/").send(**fields)


def room_link_of(room):
    return urlsplit(manage(room).fact("private")).path


def room_pages(room):
    return [f"/rooms/{room.fact('code')}/{page}" for page in ("", "words", "manage", "results.csv")]


@pytest.mark.parametrize("kind", ["list", "folder", "class"])
@pytest.mark.parametrize(("level", "editing"), [("use", 403), ("edit", 200)])
def test_a_list_comes_and_goes_with_its_share(app, database, teacher, kind, level, editing):
    saved, other = lists.by_id(database, teacher.fact("list")), save_list(teacher, WEEK_2)
    with database.transaction():
        folder = folders.add(database, saved.owner, "Autumn")
        folders.put(database, saved.words.id, folder)
    thing = {"list": saved.words.id, "folder": folder, "class": teacher.fact("code")}[kind]
    made, colleague = share(app, kind, thing, level)
    assert statuses(colleague, *list_pages(saved.words.id)) == [200, 200, editing, 403]
    assert statuses(colleague, *list_pages(other)) == [403] * 4
    assert colleague.open("/lists/").facts("my-list") == [saved.words.id]
    for address in (f"/lists/{saved.words.id}/", *list_pages(saved.words.id)):
        assert saved.private_key not in colleague.client.get(address).text
    take_back(app, made)
    assert statuses(colleague, *list_pages(saved.words.id)) == [403] * 4
    assert colleague.open("/lists/").facts("my-list") == []
    colleague.open(f"/shared/{made.key}", 404)


def test_an_editor_left_open_neither_shows_nor_saves_afterwards(app, database, teacher):
    made, colleague = share(app, "list", list_id := teacher.fact("list"), "edit")
    draft = colleague.open(f"/lists/{list_id}/edit").send(text="zebra", paste="add", action="check")
    draft_id = draft.soup.select_one("[name=draft]")["value"]
    take_back(app, made)
    draft.send(403, action="save")
    colleague.open(f"/lists/?draft={draft_id}", 403)
    assert len(lists.by_id(database, list_id).words.entries) == len(WEEK_1)


@pytest.mark.parametrize(("level", "changing"), [("use", 403), ("edit", 200)])
def test_a_class_is_changed_only_by_an_editor_and_deleted_by_neither(app, teacher, level, changing):
    code, form = teacher.fact("code"), teachers(teacher, "manage")
    colleague = share(app, "class", code, level)[1]
    page = colleague.open(f"/classes/{code}/manage")
    token = {"csrf_token": colleague.open("/rooms/").soup.select_one("[name=csrf_token]")["value"]}
    assert private_link(form) not in page.html
    colleague.post(page.url, {**token, "action": "add", "names": "Di"}, changing)
    colleague.post(page.url, {**token, "action": "new_link"}, 403)
    colleague.post(f"/classes/{code}/delete", token, 403)
    room = class_room(colleague, teacher)
    assert manage(room).fact("private") is None
    colleague.post(manage(room).url, {**token, "action": "delete"}, changing)


@pytest.mark.parametrize("how", ["taken back", "new link", "let go"])
def test_a_former_teacher_loses_the_rooms_that_they_opened(app, teacher, how):
    code, link = teacher.fact("code"), private_link(teachers(teacher, "manage"))
    if how == "taken back":
        made, colleague = share(app, "class", code, "edit")
    else:
        colleague = Visitor(app).open(link).visitor
    room = class_room(colleague, teacher)
    own_screen = teacher.visitor.open(room_pages(room)[0])
    assert not has_news(room)
    if how == "taken back":
        take_back(app, made)
    elif how == "new link":
        room_link = room_link_of(room)
        teachers(teacher, "manage").send(action="new_link")
        assert statuses(colleague, link, room_link) == [404, 404]
    else:
        colleague.open(f"/classes/{code}/manage").send(action="let_go")
    assert statuses(colleague, f"/classes/{code}/", *room_pages(room)) == [403] * 5
    room.send(403, action="start")
    own_screen = own_screen.reload()
    assert has_news(room)
    assert not has_news(own_screen)
    assert poll_address(room).partition("?")[0] != poll_address(own_screen).partition("?")[0]


def test_a_rooms_link_gives_that_room_alone_until_the_class_has_a_new_link(app, teacher, visitor):
    room = class_room(teacher.visitor, teacher)
    long_code = manage(room).fact("long-code")
    visitor.open(room_link_of(room)).send(action="start")
    assert statuses(visitor, f"/classes/{teacher.fact('code')}/", room_pages(room)[0]) == [403, 200]
    teachers(teacher, "manage").send(action="new_link")
    assert statuses(visitor, *room_pages(room)) == [403] * 4
    assert long_code
    assert manage(room).fact("long-code") == long_code


def test_a_class_that_is_let_go_stays_with_the_colleague_who_has_its_link(app, database, teacher):
    colleague = Visitor(app).open(private_link(teachers(teacher, "manage")))
    teachers(teacher, "manage").send(action="let_go")
    teachers(teacher, status=403)
    [(owner,)] = database.rows("SELECT owner FROM classes")
    assert [desk for (desk,) in database.rows("SELECT desk FROM share_desks")] == [owner]
    colleague.reload()


def test_setting_a_shared_list_does_not_keep_it_once_it_is_taken_back(app, database, teacher):
    made, colleague = share(app, "list", list_id := teacher.fact("list"), "use")
    theirs = colleague.open("/classes/").send(title="Bees", names="Di")
    theirs.send(action="assign", list=list_id)
    take_back(app, made)
    edit_list(teacher, WEEK_1 | {"zebra": "striped"})
    assert "zebra" in teacher.reload().text
    assert "zebra" not in theirs.reload().text
    work = set_work.current(database, theirs.fact("code"))[0]
    assert len(assignments.words_of(database, work)) == len(WEEK_1)
    assert statuses(colleague, *list_pages(list_id)) == [403] * 4


@pytest.mark.parametrize(
    "room", [{"kind": "test"}, {"kind": "race", "game": "spell", "support": "listen"}]
)
def test_a_lists_code_opens_no_room_with_a_private_page(database, teacher, visitor, room):
    refused = visitor.open(f"/r/{teacher.fact('list')}").send(**room)
    assert "only lets you play it" in refused.fact("message")
    assert WEEK_1.keys().isdisjoint(re.findall(r"\w+", refused.html))
    assert database.rows("SELECT 1 FROM rooms") == []


def test_a_lists_code_plays_but_is_set_for_no_class(app, teacher):
    list_id, stranger = teacher.fact("list"), make_class(app)
    refused = stranger.send(action="assign", list=list_id)
    assert "only lets you play it" in refused.text
    assert "island" not in refused.html
    assert statuses(stranger.visitor, *list_pages(list_id)) == [403] * 4
    assert stranger.visitor.open(f"/r/{list_id}").send(kind="race").fact("code")


def test_what_the_host_opens_shuts_at_sign_out(database, teacher, visitor):
    room = class_room(teacher.visitor, teacher)
    pages = [f"/classes/{teacher.fact('code')}/cards", *list_pages(teacher.fact("list"))]
    pages += room_pages(room)
    overview = visitor.open(f"/admin/?pass={admins.new_link(database)}")
    assert statuses(visitor, *pages) == [403] * 9
    for link in overview.soup.select("[data-fact=class] a.button, [data-fact=list] a.button"):
        visitor.open(link["href"])
    assert statuses(visitor, *pages) == [200] * 9
    projector, cookies = visitor.open(room_pages(room)[0]), dict(visitor.client._cookies)
    token = overview.soup.select_one("[name=csrf_token]")["value"]
    visitor.post("/admin/sign-out", {"csrf_token": token})
    assert statuses(visitor, *pages) == [403] * 9
    assert has_news(projector)
    visitor.client._cookies = cookies
    assert statuses(visitor, *pages) == [403] * 9
