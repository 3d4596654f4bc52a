"""A test on paper: entering it, correcting it, and what it feeds."""

from datetime import timedelta

import pytest

from app.store.assignments import today
from tests.helpers import school
from tests.helpers.grouping import put_in_group
from tests.helpers.on_paper import enter, ids, save, ticked
from tests.helpers.school import WEEK_1, WEEK_2, cells, follow, pupil_page, teachers


def paper_rows(teacher):
    return [row for row in school.rows(teacher) if row["Kind"] != "Set work"]


def misses(teacher):
    wrong = (row for row in paper_rows(teacher) if row["Result"] == "still wrong")
    return {(row["Pupil"], row["Word"], row["Typed"], row["Mistake"]) for row in wrong}


def test_only_the_misses_and_the_absent_are_ticked(teacher):
    results = enter(teacher, {"Ada:friend": "freind", "Ben:island": ""}, absent=["Cy"])
    outcomes = {box: outcome for box, (outcome, _) in cells(results).items()}
    assert [outcomes["Ada", word] for word in WEEK_1] == ["first", "wrong", "first"]
    assert [outcomes["Cy", word] for word in WEEK_1] == ["untried"] * 3
    assert results.soup.select_one("#week-title").text.strip().startswith("Paper test: Week")
    assert (results.facts("absent"), results.facts("not-started")) == (["Cy"], [])
    assert {row["Kind"] for row in paper_rows(teacher)} == {"Paper test"}
    assert misses(teacher) == {("Ada", "friend", "freind", "order"), ("Ben", "island", "", "")}
    assert pupil_page(teacher, "Ada").fact("score") == "2 of 3 right first time"
    assert pupil_page(teacher, "Cy").fact("score") == "Absent"
    reviews = [pupil_page(teacher, name).facts("review") for name in ("Ada", "Ben", "Cy")]
    assert reviews == [["friend"], ["island"], []]


def test_a_miss_on_paper_comes_back_in_the_next_week(app, teacher):
    enter(teacher, {"Ada:friend": ""})
    school.assign(teacher, WEEK_2)
    assert school.play_set(school.sign_in(app, teacher, "Ada"))[1] == {*WEEK_2, "friend"}


def test_it_can_be_corrected_weeks_later(teacher, wait):
    results = enter(teacher, {"Ada:friend": "freind", "Ben:island": "iland"}, absent=["Cy"])
    wait(days=20)
    school.assign(teacher, WEEK_2)
    form = follow(results.reload(), "#correct")
    assert ticked(form) == {"Ada:friend", "Ben:island", "Cy"}
    save(form, ["Cy:because"], absent=["Ben"])  # Ada's tick is off, but her text is still there.
    assert misses(teacher) == {("Cy", "because", "", "")}
    assert len(paper_rows(teacher)) == 9
    assert ticked(form.reload()) == {"Cy:because", "Ben"}
    assert [pupil_page(teacher, name).facts("review") for name in ("Ada", "Ben")] == [[], []]


def test_a_correction_does_not_undo_the_practice_since(app, teacher, wait):
    results = enter(teacher, {"Ada:friend": ""})
    for _ in range(2):
        wait(days=1)
        school.play_set(school.sign_in(app, teacher, "Ada"))
    save(follow(results.reload(), "#correct"), ["Ada:friend"], wrote={"Ada:friend": "frend"})
    assert pupil_page(teacher, "Ada").facts("review") == []


def test_a_double_tap_makes_one_test_and_a_retest_makes_another(teacher, wait):
    form = teachers(teacher, "marks")
    for _ in range(2):
        save(form, ["Ada:friend"])
    assert len(paper_rows(teacher)) == 9
    assert ticked(form.reload()) == {"Ada:friend"}
    again = follow(form.reload(), "[data-fact=correcting] a")
    assert ticked(again) == set()
    for _ in range(2):
        save(again, ["Ben:friend"])
    assert [row["Kind"] for row in paper_rows(teacher)] == ["Paper test"] * 9 + ["Retest 1"] * 9
    wait(days=7)
    assert form.reload().fact("correcting") is None


def test_a_wrong_spelling_is_a_miss_without_its_tick(teacher):
    save(teachers(teacher, "marks"), wrote={"Ada:friend": "frend", "Ben:friend": "Friend"})
    assert misses(teacher) == {("Ada", "friend", "frend", "left-out")}


@pytest.mark.parametrize(
    ("wrote", "day", "message"),
    [
        ("friend", "", "but “friend” is right"),
        ("x" * 81, "", "longer than 80"),
        ("frend", "Friday", "date like this"),
        ("frend", "9999-01-01", "must be today"),
    ],
)
def test_a_refusal_keeps_the_form_and_saves_nothing(teacher, wrote, day, message):
    form = teachers(teacher, "marks")
    day = {form.soup.select_one("[type=date]")["name"]: day}
    refused = save(form, ["Ada:island", "Ben:friend"], ["Cy"], {"Ben:friend": wrote}, **day)
    assert message in refused.fact("message")
    assert ticked(refused) == {"Ada:island", "Ben:friend", "Cy"}
    assert refused.soup.find("input", type="text", value=wrote)
    assert paper_rows(teacher) == []


def test_nothing_that_the_teacher_has_not_seen_is_saved_as_right(teacher):
    form = teachers(teacher, "marks")
    assert "no such pupil or word" in save(form, ["Ada:rhythm"]).fact("message")
    teachers(teacher, "manage").send(action="add", names="Di")
    refused = save(form, ["Ada:friend"])
    assert "have changed" in refused.fact("message")
    assert (list(ids(refused))[-1], paper_rows(teacher)) == ("Di", [])
    results = save(refused, ["Ada:friend"])
    teachers(teacher, "manage").send(action="add", names="Ed")
    assert "Ed" in ticked(follow(results, "#correct"))


def test_a_form_stays_with_its_week_when_the_next_is_set(teacher):
    form = teachers(teacher, "marks")
    school.assign(teacher, WEEK_2)
    save(form, ["Ada:friend"])
    assert misses(teacher) == {("Ada", "friend", "", "")}


def test_part_of_a_list_can_be_tested(teacher):
    save(teachers(teacher, "marks?first=2&last=3"))
    assert {row["Word"] for row in paper_rows(teacher)} == {"friend", "island"}
    for query in ("first=0", "first=3&last=2", "last=x", "last=101", "after=-1"):
        teachers(teacher, f"marks?{query}", 400)


def untested(page, *words):
    labels = page.soup.select(".marks-untested label")
    return [label.input["value"] for label in labels if label.bdi.text in words]


def test_a_word_that_was_not_in_the_test_counts_neither_way(teacher):
    form = teachers(teacher, "marks")
    friend = untested(form, "friend")
    refused = save(form, ["Ada:friend"], untested=friend)
    assert "“friend”, which was not in the test" in refused.fact("message")
    assert [tick["value"] for tick in refused.soup.select("[name=untested]:checked")] == friend
    for _ in range(2):
        save(refused, ["Ada:island"], untested=friend)
    assert pupil_page(teacher, "Ada").fact("score").startswith("1 of 2 right")
    assert {row["Result"] for row in paper_rows(teacher) if row["Word"] == "friend"} == {
        "not tried"
    }
    assert "no papers" in save(form.reload(), untested=untested(form, *WEEK_1)).fact("message")


def test_which_words_were_in_a_test_can_be_corrected(teacher):
    form = follow(enter(teacher), "#correct")
    save(form, untested=untested(form, "friend", "island"))
    assert teachers(teacher, "year").facts("test") == ["Test 1/1"] * 3
    save(form.reload(), ["Ada:island"], untested=untested(form, "friend"))
    assert teachers(teacher, "year").facts("test") == ["Test 1/2", "Test 2/2", "Test 2/2"]


def test_a_second_tab_does_not_bring_an_untested_word_back(teacher):
    first, second = teachers(teacher, "marks"), teachers(teacher, "marks")
    save(first, untested=untested(first, "friend"))
    save(second, ["Ben:island"])
    assert teachers(teacher, "year").facts("test") == ["Test 2/2", "Test 1/2", "Test 2/2"]


def test_a_slip_in_the_list_is_marked_afresh(app):
    teacher = school.assign(school.make_class(app), {"freind": "a pal", "island": "land"})
    enter(teacher, {"Ada:freind": "friend"})
    school.edit_list(teacher, {"friend": "a pal", "island": "land"})
    assert misses(teacher) == set()
    assert ticked(teachers(teacher, "marks")) == set()


def test_each_group_is_marked_on_its_own_list_and_may_be_left_for_later(teacher):
    cy = ids(teachers(teacher, "marks"))["Cy"]
    teachers(teacher, "manage").send(action="group", group="Moles", pupil=cy)
    school.assign(teacher, WEEK_2, group="Moles")
    form = teachers(teacher, "marks")
    save(form, ["Ada:friend"], skip=form.soup.select("[name=skip]")[1]["value"])
    assert {row["Pupil"] for row in paper_rows(teacher)} == {"Ada", "Ben"}
    save(form.reload(), ["Ada:friend", "Cy:weird"])
    tested = {(row["Group"], row["Word"]) for row in paper_rows(teacher) if row["Pupil"] == "Cy"}
    assert tested == {("Moles", "rhythm"), ("Moles", "weird")}
    assert len(paper_rows(teacher)) == 8


def test_a_class_with_no_list_has_nothing_to_mark(app):
    assert teachers(school.make_class(app), "marks").fact("nothing-set")


def test_two_tabs_keep_each_others_papers_and_date(teacher):
    first, second = teachers(teacher, "marks"), teachers(teacher, "marks")
    date = first.soup.select_one("[type=date]")
    earlier = str(today() - timedelta(days=2))
    save(first, ["Ada:friend"], ["Cy"], {"Ada:friend": "frend"}, **{date["name"]: earlier})
    save(second, ["Ben:island"], **{date["name"]: date["value"]})
    assert ticked(first.reload()) == {"Ada:friend", "Ben:island", "Cy"}
    assert ("Ada", "friend", "frend", "left-out") in misses(teacher)
    assert {row["Date"] for row in paper_rows(teacher)} == {earlier}


def test_a_tab_asks_before_it_replaces_a_paper_that_another_has_saved(teacher):
    first, second = teachers(teacher, "marks"), teachers(teacher, "marks")
    save(first, ["Ada:friend", "Ben:island"])
    asked = save(second, ["Ada:because"])
    assert "Other marks for Ada were saved" in asked.text
    assert ticked(first.reload()) == {"Ada:friend", "Ben:island"}
    assert ticked(asked) == {"Ada:because", "Ben:island"}
    save(asked, ticked(asked))
    assert ticked(first.reload()) == {"Ada:because", "Ben:island"}


def test_a_newcomer_was_not_absent_and_can_sit_the_test_late(teacher):
    results = enter(teacher, {"Ada:friend": ""})
    teachers(teacher, "manage").send(action="add", names="Zed")
    form = follow(results, "#correct")
    assert ticked(form) == {"Ada:friend", "Zed"}
    assert save(form, ["Ada:friend"], absent=["Zed"]).facts("absent") == []
    assert cells(save(form.reload(), ["Zed:island"]))["Zed", "island"] == ("wrong", "still wrong")


def test_this_week_reteaches_what_each_group_missed_on_paper(teacher):
    put_in_group(teacher, "Moles", "Cy")
    page = enter(teacher, {"Ada:friend": "", "Ada:island": "", "Ben:island": "", "Cy:because": ""})
    assert page.facts("most-missed") == ["because", "island", "friend"]


def test_no_page_of_a_child_in_a_group_names_the_year_of_their_list(app, teacher):
    put_in_group(teacher, "Moles", "Cy")
    teacher.reload().send(action="assign", list="year-1-week-3", group="Moles")
    home = school.sign_in(app, teacher, "Cy")
    games = [
        home.visitor.post(form["action"], {it["name"]: it["value"] for it in form.select("[name]")})
        for form in home.soup.select(".list-games form")
    ]
    assert {game.phase for game in games} == {"playing"}
    assert home.visitor.open(f"/spell/?list={home.fact('list')}").fact("player") == "Cy"
    games.append(home.visitor.open(f"/wheel/?list={home.fact('list')}"))
    for page in (home, *games, school.start(home)):
        assert "year-1-week-3" not in page.html + page.url
