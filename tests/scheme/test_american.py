"""An American spelling is right in a class that chooses it, and in no other."""

import pytest

from app.words import scheme
from app.words.clues import prompt_of
from tests.helpers.classroom import act
from tests.helpers.making_lists import tap
from tests.helpers.on_paper import save
from tests.helpers.school import make_class, rows, sign_in, start, teachers

WEEK = scheme.find("year-6-week-31").words  # Each of its words has an American spelling.
AMERICAN = {prompt_of(entry).sentence: entry.american for entry in WEEK.entries}

each_choice = pytest.mark.parametrize(("choice", "is_right"), [("both", True), ("british", False)])


def choose(teacher, choice, status=200):
    return teachers(teacher, "manage").send(status, action="spellings", spellings=choice)


def spell_one(app, teacher, name="Ada"):
    page = start(sign_in(app, teacher, name))
    return page.send(guess=AMERICAN[page.fact("sentence")]).fact("verdict") == "right"


def typed_results(teacher):
    return [row["Result"] for row in rows(teacher) if row["Typed"]]


@each_choice
def test_set_work(app, choice, is_right):
    teacher = make_class(app)
    assert choose(teacher, choice).soup.select_one("#spellings :checked")["value"] == choice
    assert spell_one(app, teacher.send(action="assign", list=WEEK.id)) == is_right


def test_a_change_of_mind_marks_the_grid_again(app):
    teacher = make_class(app).send(action="assign", list=WEEK.id)
    assert not spell_one(app, teacher)
    missed = typed_results(teacher)
    choose(teacher, "both")
    assert typed_results(teacher) == ["right first time"] != missed
    choose(teacher, "neither", 400)
    choose(teacher, "british")
    assert typed_results(teacher) == missed


def test_a_copy_is_accepted_through_its_edits_but_not_in_another_class(app):
    teacher = make_class(app)
    choose(teacher, "both")
    editor = teacher.visitor.open("/scheme/6/31").send(action="copy")
    copy = tap(editor, "#do-save").fact("list")
    teacher = teacher.reload().send(action="assign", list=copy)
    tap(editor.reload(), "#do-save", title="Mine")
    assert spell_one(app, teacher)
    other = teacher.visitor.open("/classes/").send(title="Larks", names="Di")
    assert not spell_one(app, other.send(action="assign", list=copy), "Di")


def write_one_in_a_room(app, teacher):
    fields = {"kind": "test", "class": teacher.fact("code"), "list": WEEK.id}
    host = teacher.visitor.open("/rooms/").send(**fields)
    ada = sign_in(app, teacher, "Ada").visitor
    seat = ada.open(f"/join/{host.fact('code')}").send(action="join")
    act(host, "start")
    page = seat.reload()
    page.send(guess=AMERICAN[page.fact("sentence")])
    return host, seat


@each_choice
def test_a_test_in_a_room(app, choice, is_right):
    teacher = make_class(app)
    choose(teacher, choice)
    host, seat = write_one_in_a_room(app, teacher)
    act(host, "end")
    seat.reload()
    assert [result.startswith("right") for result in typed_results(teacher)] == [is_right]


@each_choice
def test_a_test_on_paper(app, choice, is_right):
    teacher = make_class(app).send(action="assign", list=WEEK.id)
    choose(teacher, choice)
    save(teachers(teacher, "marks"), wrote={"Ada:theatre": "theater"})
    marks = {
        it["Word"]: it["Result"]
        for it in rows(teacher)
        if it["Pupil"] == "Ada" and it["Kind"] == "Paper test"
    }
    assert (marks["theatre"] == marks["litre"]) == is_right


@each_choice
def test_a_test_follows_a_choice_that_is_made_after_its_room_opened(app, choice, is_right):
    teacher = make_class(app)
    choose(teacher, "british" if is_right else "both")
    host, seat = write_one_in_a_room(app, teacher)
    choose(teacher, choice)
    act(host, "end")
    assert seat.reload().fact("points") == str(int(is_right))
    assert [result.startswith("right") for result in typed_results(teacher)] == [is_right]
    choose(teacher, "british" if is_right else "both")
    assert seat.reload().fact("points") == str(int(not is_right))


def test_a_list_of_a_weeks_misses_is_still_in_english_in_the_editor(app):
    teacher = make_class(app).send(action="assign", list=WEEK.id)
    spell_one(app, teacher)
    list_id = teacher.reload().send(action="misses").fact("list")
    editor = teacher.visitor.open(f"/lists/{list_id}/edit")
    assert [it["value"] for it in editor.soup.select("#language [selected]")] == ["en"]
    assert tap(editor, "#do-save").fact("list") == list_id
