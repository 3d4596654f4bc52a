import pytest

from app import limits
from app.words.editions import identified
from app.words.entries import Entry
from tests.helpers.making_lists import on_row, retype, tap
from tests.helpers.school import (
    WEEK_1,
    WEEK_2,
    asked,
    assign,
    cells,
    edit_list,
    follow,
    make_class,
    play_set,
    pupil_page,
    results_of,
    rows,
    sign_in,
    start,
    teachers,
)

WITH_A_SLIP = {word.replace("because", "becuase"): clue for word, clue in WEEK_1.items()}


@pytest.fixture
def slipped(app):
    return assign(make_class(app, secrets="none"), WITH_A_SLIP)


def at_word(page, word):
    """Spells the other words until this one is asked."""
    while asked(page) != word:
        page = page.send(guess=asked(page)).send(action="next")
    return page


def test_a_correction_marks_that_word_afresh_and_keeps_all_else(app, slipped):
    at_word(start(sign_in(app, slipped, "Ada")), "because").send(guess="because")
    play_set(sign_in(app, slipped, "Ben"), {"because": "becuase", "friend": "freind"})
    others = [row for row in rows(slipped) if row["Word"] != "becuase"]
    edit_list(slipped, WEEK_1)
    assert [row for row in rows(slipped) if row["Word"] != "because"] == others
    assert results_of(slipped, "Ada")["because"] == "right first time"
    assert results_of(slipped, "Ben")["because"] == "still wrong"
    assert pupil_page(slipped, "Ada").facts("review") == []
    assert set(pupil_page(slipped, "Ben").facts("review")) == {"because", "friend"}
    corrected = rows(slipped)
    slipped.send(action="assign", list=slipped.fact("list"))
    assert rows(slipped) == corrected


@pytest.mark.parametrize(("typed", "first_time"), [("because", "3"), ("becuase", "2")])
def test_a_child_in_mid_set_finishes_with_the_right_spelling(app, slipped, typed, first_time):
    page = at_word(start(sign_in(app, slipped, "Ada")), "because").send(guess=typed)
    edit_list(slipped, WEEK_1)
    page = page.reload()
    if page.phase == "playing":
        page, _ = play_set(page)
    assert (page.fact("progress"), page.fact("first-time")) == ("3 of 3", first_time)
    assert "wrong" not in " ".join(results_of(slipped, "Ada").values())


def test_a_correction_reaches_an_earlier_week_but_a_new_word_does_not(app, slipped):
    play_set(sign_in(app, slipped, "Ada"), {"because": "becuase"})
    assign(slipped, WEEK_2)
    edit_list(slipped, WEEK_1 | {"other": "new"})
    assert list(results_of(slipped, "Ada")) == [*WEEK_1, *WEEK_2]
    assert play_set(sign_in(app, slipped, "Ada"))[1] == {"because", *WEEK_2}


def test_words_are_added_and_taken_out_in_mid_set(app, teacher):
    page = start(sign_in(app, teacher, "Ada"))
    done = asked(page)
    page = page.send(guess=done).send(action="next")
    on_show = asked(page)
    page.send(guess="oops")
    edit_list(teacher, {"weird": "strange"} | {w: WEEK_1[w] for w in WEEK_1 if w != on_show})
    assert page.reload().fact("progress") == "1 of 2"
    page, words = play_set(page)
    assert (words, play_set(page)[1]) == (set(WEEK_1) - {done, on_show}, {"weird"})
    assert results_of(teacher, "Ada")[on_show] == "still wrong"
    assert (teacher.reload().facts("reteach"), len(teacher.reload().facts("dropped"))) == ([], 1)
    assert pupil_page(teacher, "Ada").facts("review") == []


def take_out_the_word_on_show(app, teacher):
    """Gives the page that still shows it, with tiles."""
    page = sign_in(app, teacher, "Ada").send(action="start", support="tiles")
    edit_list(teacher, {word: clue for word, clue in WEEK_1.items() if word != asked(page)})
    teacher.reload()
    return page


@pytest.mark.parametrize(("sees_the_next", "help_seen"), [(False, "Clue"), (True, "Tiles")])
def test_a_word_has_only_the_help_that_was_seen_with_it(app, teacher, sees_the_next, help_seen):
    page = take_out_the_word_on_show(app, teacher)
    page = start(page.reload() if sees_the_next else page)
    page.send(guess=asked(page))
    assert [row["Support"] for row in rows(teacher) if row["Typed"]] == [help_seen]


@pytest.mark.parametrize("in_another_tab", [False, True])
def test_an_answer_to_a_word_that_was_taken_out_is_no_miss(app, teacher, in_another_tab):
    page = take_out_the_word_on_show(app, teacher)
    if in_another_tab:
        page.reload()
    next_word = page.send(guess=asked(page))
    assert set(results_of(teacher, "Ada").values()) == {"not tried"}
    assert next_word.send(guess=asked(next_word)).fact("verdict") == "right"


def test_a_word_that_nobody_has_answered_leaves_no_column(teacher):
    edit_list(teacher, {"friend": "a pal", "island": "land in the sea"})
    assert {word for _, word in cells(teacher.reload())} == {"friend", "island"}


def test_a_list_of_rhymes_typed_over_the_last_is_a_new_week(app):
    teacher = assign(make_class(app, secrets="none"), {"light": "", "night": "", "sight": ""})
    page = sign_in(app, teacher, "Ada").send(action="start", support="look")
    page.send(action="cover").send(guess=page.fact("answer"))
    before = rows(teacher)
    edit_list(teacher, {"fight": "", "might": "", "right": ""})
    assert (rows(teacher)[: len(before)], len(rows(teacher))) == (before, 2 * len(before))


def test_a_correction_outlasts_its_list(app, slipped):
    edit_list(slipped, WEEK_1)
    follow(slipped.visitor.open(f"/lists/{slipped.fact('list')}/"), "#delete").send(action="delete")
    assert list(results_of(slipped, "Ada")) == list(WEEK_1)


def test_an_edit_that_is_too_long_waits_and_says_so(teacher, monkeypatch):
    monkeypatch.setattr("app.classes.work.setting.ASSIGNED_WORDS", len(WEEK_1))
    edit_list(teacher, WEEK_1 | WEEK_2)
    page = teacher.reload()
    assert (bool(page.fact("list-changed")), len(cells(page))) == (True, 3 * len(WEEK_1))
    refusal = page.send(action="assign", list=page.fact("list")).fact("message")
    assert f"at most {limits.ASSIGNED_WORDS} words" in refusal


def editor(teacher):
    return follow(teacher.visitor.open(f"/lists/{teacher.fact('list')}/"), "#edit")


def preselected(page):
    return [tag["value"] for tag in page.soup.select("#changes [checked]")]


@pytest.fixture
def cat_is_right(app):
    teacher = assign(make_class(app, secrets="none"), {"cat": "one", "dog": "two", "pig": "three"})
    page = sign_in(app, teacher, "Ada").send(action="start", support="look")
    for _ in range(3):
        word = page.fact("answer").lower()
        page = page.send(action="cover").send(guess=word)
        page = page.send(action="next") if page.phase == "playing" else page
    return teacher


def test_a_rhyme_typed_over_a_word_keeps_its_marks(cat_is_right):
    page = retype(editor(cat_is_right), "cat", answer="hat")
    question = page.soup.select_one("#changes legend").text.strip()
    assert (question, preselected(page)) == ("“cat” is now “hat”", ["different"])
    tap(page, "#do-save")
    marks = results_of(cat_is_right, "Ada")
    assert (marks["cat"], marks["hat"]) == ("right first time", "not tried")


def test_the_teachers_choice_outlasts_other_edits_and_decides(cat_is_right):
    page = retype(editor(cat_is_right), "cat", answer="hat")
    key = page.soup.select_one("[data-fact=change]")["data-value"]
    page = on_row(page, "pig", "leave_out", **{key: "correction"})
    assert preselected(page) == ["correction"]
    tap(page, "#do-save")
    marks = results_of(cat_is_right, "Ada")
    assert ("cat" in marks, marks["hat"]) == (False, "still wrong")


def test_save_first_shows_a_change_that_has_not_been_seen(cat_is_right):
    page = tap(on_row(editor(cat_is_right), "cat", "edit"), "#do-save", answer="cart")
    assert (preselected(page), "cart" in results_of(cat_is_right, "Ada")) == (["correction"], False)
    assert tap(page, "#do-save").fact("private-link")


def test_a_word_that_nobody_has_met_raises_no_question(slipped):
    assert retype(editor(slipped), "becuase", answer="because").facts("change") == []


def test_a_word_that_is_left_out_and_then_retyped_is_asked_about(cat_is_right):
    tap(on_row(editor(cat_is_right), "cat", "leave_out"), "#do-save")
    assert preselected(retype(editor(cat_is_right), "cat", answer="hat")) == ["different"]


def test_every_word_can_be_corrected_in_one_save(app):
    slips = {"becuase": WEEK_1["because"], "freind": WEEK_1["friend"]}
    teacher = assign(make_class(app, secrets="none"), slips)
    page = start(sign_in(app, teacher, "Ada"))
    page.send(guess=(word := asked(page)))
    edit_list(teacher, {word: WEEK_1[word] for word in ("because", "friend")})
    marks = results_of(teacher, "Ada")
    assert (list(marks), marks[word]) == (["because", "friend"], "right first time")


@pytest.mark.parametrize(
    ("old", "new", "is_same"),
    [
        (Entry("becuase", id=1), Entry("because", id=1), True),
        (Entry("becuase", id=1), Entry("because"), True),
        (Entry("teh", id=1), Entry("the"), True),
        (Entry("nite", "in armour", id=1), Entry("knight", "in armour", id=1), True),
        (Entry("cat", "a pet", id=1), Entry("Cat", "it purrs"), True),
        (Entry("cat", id=1), Entry("dog", id=1), False),
        (Entry("cat", id=1), Entry("hat", id=1), False),
        (Entry("light", id=1), Entry("night", id=1), False),
        (Entry("cat", "it purrs", id=1), Entry("hat", "on your head", id=1), False),
        (Entry("house", "a home", id=1), Entry("horse", "it trots"), False),
    ],
)
def test_the_likelier_meaning_holds_unless_the_teacher_chooses(old, new, is_same):
    [entry], changes = identified([new], [old], 1, {})
    assert entry.id == (1 if is_same else 2)
    for change in changes:
        assert identified([new], [old], 1, {change.key: not is_same})[0][0].id != entry.id


def test_a_look_alike_in_next_weeks_list_is_another_word():
    before = [Entry(word, id=id_) for id_, word in enumerate(("hope", "jump", "sing"), 1)]
    entries, _ = identified([Entry("hoped"), Entry("walked"), Entry("tried")], before, 3, {})
    assert [entry.id for entry in entries] == [4, 5, 6]


def test_american_spellings_are_not_taken_for_an_edit(app):
    teacher = make_class(app)
    teachers(teacher, "manage").send(action="spellings", spellings="both")
    assert teacher.send(action="assign", list="year-6-week-31").fact("list-changed") is None
