"""One test for several groups, with each pupil marked on their own list."""

import pytest
from markupsafe import escape

from app.web.word_lists import UNDER_TEST
from tests.helpers import school
from tests.helpers.classroom import act, results
from tests.helpers.grouping import put_in_group
from tests.helpers.pages import Visitor

WORDS = [*school.WEEK_1, *school.WEEK_2]


@pytest.fixture
def teacher(app):
    teacher = school.assign(school.make_class(app, ("Ada", "Ben", "Cy", "Di")), school.WEEK_1)
    put_in_group(teacher, "Support", "Ben", "Di")
    school.assign(teacher, school.WEEK_2, "Level 1", group="Support")
    return teacher


def open_test(teacher):
    form = school.follow(teacher.reload(), "#room")
    assert form.soup.select_one("[name=own_lists]").has_attr("checked")
    return form.send(kind="test", own_lists="on", **{"class": teacher.fact("code")})


def join(app, teacher, name):
    return school.sign_in(app, teacher, name).send(action="join")


def test_each_pupil_hears_and_is_marked_on_their_own_words(app, teacher):
    school.set_needs(teacher, "Cy", words="1")
    host = open_test(teacher)
    seats = {name: join(app, teacher, name) for name in ("Ada", "Ben", "Cy")}
    assert seats["Ada"].fact("sign") == seats["Cy"].fact("sign") != seats["Ben"].fact("sign")
    public = [host.reload()]
    for action in ("start", "next", "next"):
        public.append(act(host, action))
        script = host.visitor.open(f"{host.url}words")
        said = dict(zip(script.facts("sign"), script.facts("word"), strict=True))
        for seat in seats.values():
            public.append(page := seat.reload())
            if not page.fact("finished"):
                page.send(guess=said[page.fact("sign")].replace("weird", "wierd"))
    for page in public:
        shown = {text for text in (*WORDS, "Support", "Level 1") if text in page.text}
        assert shown <= set(page.facts("typed"))
    act(host, "end")
    assert [seat.reload().fact("points") for seat in seats.values()] == ["3", "1", "1"]
    assert [row["Word"] for row in results(host) if row["Player"] == "Cy"] == ["because"]
    tests = school.teachers(teacher, "year").facts("test")
    assert tests == ["Test 3/3", "Test 1/2", "Test 1/1", "Test absent"]


def test_every_groups_list_is_closed_until_the_end(app, teacher):
    lists = [school.sign_in(app, teacher, name).fact("list") for name in ("Ada", "Ben")]
    host, stranger = open_test(teacher), Visitor(app)

    def closed():
        pages = [stranger.client.get(f"/spell/?list={list_id}").text for list_id in lists]
        return [str(escape(UNDER_TEST)) in page for page in pages]

    act(host, "start")
    assert closed() == [True, True]
    act(host, "end")
    assert closed() == [False, False]


def test_own_lists_need_a_class(teacher):
    refused = teacher.visitor.open("/rooms/").send(kind="test", own_lists="on")
    assert refused.fact("message") == "Choose one of your own classes."


def test_a_pupil_can_tell_two_open_rooms_apart(app, teacher):
    ada = school.sign_in(app, teacher, "Ada")
    codes = [open_test(teacher).fact("code") for _ in range(2)]
    cards = ada.reload().soup.select("#class-rooms .class-room")
    assert [[code for code in codes if code in it.text] for it in cards] == [codes[1:], codes[:1]]


def test_no_sign_is_a_word_of_the_test(app, teacher):
    school.assign(teacher, {"cat": "it purrs", "fish": "it swims"}, group="Support")
    open_test(teacher)
    signs = {join(app, teacher, name).fact("sign") for name in ("Ada", "Ben")}
    assert signs == {"Turtle", "Butterfly"}


def test_whoever_sits_out_a_retest_is_not_absent(app, teacher):
    for names in (("Ada", "Cy"), ("Ada",)):
        host = open_test(teacher)
        seats = [join(app, teacher, name) for name in names]
        act(host, "start")
        for seat in seats:
            seat.reload().send(guess="oops")
        act(host, "end")
    assert school.teachers(teacher, "year").facts("test") == ["Test 0/1"] * 3


def test_a_pupil_who_changes_group_after_the_room_was_opened_has_their_new_list(app, teacher):
    host = open_test(teacher)
    ada, ben = (join(app, teacher, name) for name in ("Ada", "Ben"))
    put_in_group(teacher, "Support", "Ada")
    act(host, "start")
    put_in_group(teacher, "Support", "Cy")
    late = join(app, teacher, "Cy")
    assert ada.reload().fact("sign") == late.fact("sign") == ben.fact("sign")


def test_a_pupil_keeps_the_list_that_they_have_begun(app, teacher):
    host = open_test(teacher)
    ada = join(app, teacher, "Ada")
    act(host, "start")
    put_in_group(teacher, "Support", "Ada")
    ben = join(app, teacher, "Ben")
    act(host, "next")
    assert ada.reload().fact("sign") == ada.fact("sign") != ben.fact("sign")


def test_marking_a_test_is_confirmed_in_its_own_words(app, teacher):
    host = open_test(teacher)
    join(app, teacher, "Ada")
    for action in ("start", "next", "next", "next"):
        last = act(host, action)
    assert last.soup.select_one("button[value=end]").text.strip() == "Yes, mark it"
