import pytest

from app import limits
from app.store import assignments, pupils, results, set_work
from app.store.results import Attempt
from app.words.entries import Entry, WordList
from tests.helpers.school import (
    WEEK_1,
    WEEK_2,
    assign,
    edit_list,
    make_class,
    play_set,
    pupil_page,
    rows,
    save_list,
    sign_in,
    teachers,
)

ENTRIES = [Entry(word, clue, id=id_) for id_, (word, clue) in enumerate(WEEK_1.items(), 1)]
RIGHT, WRONG, UNTRIED = "right first time", "still wrong", "not tried"


@pytest.fixture
def hand_in(database, teacher):
    """Records a paper. None stands for a word that the pupil was not there for."""

    def record(name, sitting, *typed, entries=ENTRIES, list_id=teacher.fact("list")):  # noqa: B008
        [pupil] = [p for p in pupils.of_class(database, teacher.fact("code")) if p.name == name]
        answers = [
            (entry, Attempt(text, "listen", text == entry.answer))
            for entry, text in zip(entries, typed, strict=False)
            if text is not None
        ]
        with database.transaction():
            results.record_paper(database, pupil, WordList(list_id, "Week", []), sitting, answers)

    return record


def marks(teacher, name, kind="Test"):
    return [row["Result"] for row in rows(teacher) if (row["Pupil"], row["Kind"]) == (name, kind)]


def test_groups_share_a_grid_and_a_retest_has_its_own(teacher, hand_in):
    hand_in("Ada", "one", "becos", "friend", "")
    hand_in("Ben", "two", None, "friend", "island")
    hand_in("Ada", "three", "because", "friend", "island")
    hand_in("Cy", "three", "because", "frend", "island")
    assert marks(teacher, "Ada") == [WRONG, RIGHT, WRONG]
    assert marks(teacher, "Ben") == [UNTRIED, RIGHT, RIGHT]
    assert marks(teacher, "Cy") == [RIGHT, WRONG, RIGHT]
    assert marks(teacher, "Ada", "Retest 1") == [RIGHT] * 3
    assert teacher.reload().soup.select_one("#week-title").text.strip().startswith("Retest 1: Week")
    assert pupil_page(teacher, "Ben").facts("score") == [
        "2 of 2 right first time, and 1 word not tried",
        "Not started",
    ]
    assert absentees(teacher) == "Absent Nobody was absent."


def absentees(teacher):
    return teacher.reload().soup.select_one("#not-started").get_text(" ", strip=True)


def test_only_whoever_missed_a_test_is_absent_on_every_page(teacher, hand_in, wait):
    for name in ("Ada", "Ben"):
        hand_in(name, "one", "because")
    assert absentees(teacher) == "Absent Cy"
    wait(days=1)
    hand_in("Cy", "catch-up", "because")
    assert absentees(teacher) == "Absent Nobody was absent."
    ada, cy = (pupil_page(teacher, name).facts("score")[1:] for name in ("Ada", "Cy"))
    assert (ada, cy) == (["Not started"], ["Absent", "Not started"])
    assert teachers(teacher, "year").facts("test").count("Test absent") == 1


def test_a_blank_answer_does_not_look_like_a_word_not_tried(teacher, hand_in):
    hand_in("Ada", "one", "", None, "island")
    grid = teacher.reload().soup.select_one("#grid")
    assert grid.select_one(".is-wrong i").text == "no answer"
    assert "–" not in grid.text  # The stylesheet's sign for "not tried"


def test_a_later_paper_replaces_the_first_even_on_the_next_day(database, teacher, hand_in, wait):
    hand_in("Ada", "one", "bec", "friend")
    stored = [tuple(row) for row in database.rows("SELECT * FROM answers")]
    wait(days=1)
    hand_in("Ada", "one", "bec", "friend")
    assert [tuple(row) for row in database.rows("SELECT * FROM answers")] == stored
    hand_in("Ada", "one", "because", "friend")
    hand_in("Ben", "one", "because", "")
    assert (marks(teacher, "Ada"), marks(teacher, "Ben")) == ([RIGHT, RIGHT], [RIGHT, WRONG])
    assert pupil_page(teacher, "Ada").facts("review") == []
    hand_in("Ada", "one")
    hand_in("Ben", "one")
    assert marks(teacher, "Ada") == []


def test_later_practice_changes_no_mark(app, teacher, hand_in):
    hand_in("Ada", "one", "becos", "friend", "island")
    play_set(sign_in(app, teacher, "Ada"), {"friend": "frend"})
    before = rows(teacher)
    assign(teacher, WEEK_2)
    _, words = play_set(sign_in(app, teacher, "Ada"), {"friend": "frind"})
    assert words == {"because", "friend", *WEEK_2}
    assert rows(teacher)[: len(before)] == before


def test_a_room_that_missed_a_correction_is_marked_by_it(teacher, hand_in):
    words = save_list(teacher, {"rythm": "a beat", "weird": "strange"})
    dealt = {"entries": [Entry("rythm", "a beat", id=1)], "list_id": words}
    hand_in("Ada", "one", "rhythm", **dealt)
    edit_list(teacher, WEEK_2, words)
    assert marks(teacher, "Ada") == [RIGHT]
    hand_in("Ada", "one", "rhythm", **dealt)
    hand_in("Ben", "one", "rythm", **dealt)
    assert (marks(teacher, "Ada"), marks(teacher, "Ben")) == ([RIGHT], [WRONG])


def test_what_one_pupil_can_store_is_bounded(app, database, wait):
    teacher = assign(make_class(app), WEEK_1)
    pupil = pupils.of_class(database, teacher.fact("code"))[0]
    work = set_work.current(database, pupil.class_code)[0]
    word = assignments.words_of(database, work)[0]
    with database.transaction():
        for number in range(60):
            wait(seconds=limits.DAY // 4)
            attempt = Attempt(f"miss{number}", "clue", False)
            attempt = attempt if number < 30 else Attempt("because", "clue", True)
            results.record(database, pupil, word, attempt, work, "")
    typed = [answer.attempt.typed for answer in results.of_pupil(database, pupil)]
    assert typed == ["miss0", "miss1", "miss2", "miss3", "miss29", *["because"] * 3]
    assert pupil_page(teacher, "Ada").facts("review") == []


def test_a_struck_paper_stays_struck_when_marked_again_and_the_pupils_own_is_no_retest(
    teacher, hand_in
):
    hand_in("Ada", "one", "becos", "frend", "iland")
    pupil_page(teacher, "Ada").send(action="strike", sitting="one")
    hand_in("Ada", "one", "becos", "friend", "iland")
    assert marks(teacher, "Ada") == [UNTRIED] * 3
    hand_in("Ada", "two", *WEEK_1)
    assert marks(teacher, "Ada") == [RIGHT] * 3
