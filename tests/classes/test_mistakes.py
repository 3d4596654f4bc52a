"""The kinds of mistake on the teacher's pages, the practice that they set, and homework slips."""

from tests.helpers import school
from tests.helpers.on_paper import enter
from tests.helpers.school import WEEK_1, WEEK_2, pupil_page, teachers

WROTE = {"Ada:friend": "freind", "Ben:friend": "firend", "Ben:because": "becuase"}


def summary(page):
    return [" ".join(tag.text.split()) for tag in page.soup.select("[data-fact=mistake]")]


def test_the_class_and_each_child_get_a_summary(teacher):
    assert summary(teacher) == []
    results = enter(teacher, {**WROTE, "Cy:island": "iland", "Ada:island": ""})
    assert summary(results) == [
        "2 pupils put letters in the wrong order: friend, because",
        "1 pupil left letters out: island",
    ]
    assert summary(pupil_page(teacher, "Ada")) == ["Put letters in the wrong order: friend"]


def test_a_miss_on_a_screen_has_its_kind_too(app, teacher):
    school.play_set(school.sign_in(app, teacher, "Ada"), {"friend": "friendd"})
    assert teacher.reload().facts("mistake") == ["doubling"]
    assert [row["Mistake"] for row in school.rows(teacher) if row["Mistake"]] == ["doubling"]


def test_one_tap_sets_those_children_those_words(app, teacher):
    results = enter(teacher, {**WROTE, "Cy:island": "iland"})
    for _ in range(2):
        assert results.send(kind="order").fact("practising")
    asked = [school.play_set(school.sign_in(app, teacher, name))[1] for name in ("Ada", "Cy")]
    assert asked == [{"friend", "because"}, set(WEEK_1)]
    assert len([row for row in school.rows(teacher) if row["List"].startswith("To pr")]) == 4
    results.send(404, kind="vowel")


def test_a_pupil_who_is_removed_meanwhile_is_left_out(teacher, database, monkeypatch):
    def remove_the_first():
        database.write("DELETE FROM pupils WHERE id = (SELECT min(id) FROM pupils)")

    results = enter(teacher, WROTE)
    monkeypatch.setattr("app.classes.work.extra_practice.require_host", remove_the_first)
    assert results.send(kind="order").facts("standing") == ["Everybody else", "Ben"]
    assert "That pupil is not in this class." in results.send(409, kind="order").text


def test_a_second_kind_is_added_to_the_first(app, teacher):
    results = enter(teacher, {"Ada:friend": "freind", "Ada:island": "iland", "Cy:island": "iland"})
    for kind in ("order", "left-out"):
        results.send(kind=kind)
    asked = [school.play_set(school.sign_in(app, teacher, name))[1] for name in ("Ada", "Cy")]
    assert asked == [{"friend", "island"}, {"island"}]
    work = [row for row in school.rows(teacher) if row["List"].startswith("To pr")]
    done = [row["Word"] for row in work if row["Pupil"] == "Ada" and row["Typed"]]
    assert done == ["friend", "island"]


def test_a_child_can_be_set_their_own_words_from_several_weeks(app, teacher):
    enter(teacher, WROTE)
    enter(school.assign(teacher, WEEK_2), {"Ada:weird": "wierd"})
    assert pupil_page(teacher, "Ada").send(kind="order").fact("practising")
    assert school.play_set(school.sign_in(app, teacher, "Ada"))[1] == {"weird", "friend"}


def test_extra_practice_does_not_become_the_weeks_test_or_homework(teacher):
    enter(teacher, WROTE).send(kind="order")
    assert len(teachers(teacher, "marks").facts("list")) == 1
    assert teachers(teacher, "slips").facts("word") == [*WEEK_1] * 3


def test_a_slip_has_one_childs_name_sentences_and_tricky_words(teacher):
    enter(teacher, WROTE)
    school.assign(teacher, {"their": "", "colour/color": "red, say"}, title="Low set")
    page = teachers(teacher, "slips")
    ada, _ben, cy = (" ".join(slip.text.split()) for slip in page.soup.select(".slip"))
    assert "their The children put on their coats. colour / color red, say" in ada
    assert (ada.startswith("Ada"), ada.endswith("My tricky words friend a pal")) == (True, True)
    assert "tricky" not in cy
    assert "Low set" not in page.text


def test_a_slip_has_the_whole_of_a_long_list(teacher):
    words = {f"word{number}": f"clue {number}" for number in range(45)}
    school.assign(teacher, words)
    assert teachers(teacher, "slips").facts("word") == [*words] * 3
