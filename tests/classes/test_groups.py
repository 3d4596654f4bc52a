"""Work for a group, a child or several classes, and who counts as having had it."""

import pytest

from app.limits import CLASS_GROUPS
from tests.helpers.grouping import ids_of, in_grid, put_in_group
from tests.helpers.school import (
    WEEK_1,
    WEEK_2,
    assign,
    edit_list,
    follow,
    make_class,
    play_set,
    results_of,
    rows,
    sign_in,
    teachers,
)


def work_of(app, teacher, *names):
    return [sign_in(app, teacher, name).fact("list") for name in names]


def who_had(teacher):
    return {(row["List"], row["Pupil"], row["Group"]) for row in rows(teacher)}


@pytest.fixture
def grouped(teacher):
    """Ada is in Support, which has its own list. Gives the page, and both lists' ids."""
    put_in_group(teacher, "Support", "Ada")
    page = assign(teacher, WEEK_2, "Easy set", group="support")
    return page, *page.facts("list")


def test_a_class_without_groups_shows_none_of_this(teacher):
    assert teacher.facts("standing") == teacher.facts("next") == []
    assert not teacher.soup.select("[name=group], #more-choices[open], #by-hand")


def test_a_groups_list_leaves_the_others_theirs(app, grouped):
    page, easy, usual = grouped
    assert work_of(app, page, "Ada", "Ben") == [easy, usual]
    assert page.facts("standing") == ["Support", "In no group"]
    assert in_grid(page) == page.facts("not-started") == ["Ada"]
    assert in_grid(follow(page, "#weeks a")) == ["Ben", "Cy"]
    assert who_had(page) == {
        ("Easy set", "Ada", "Support"),
        ("Week", "Ben", ""),
        ("Week", "Cy", ""),
    }


def test_this_week_says_how_each_group_is_doing(app, grouped):
    page = grouped[0]
    play_set(sign_in(app, page, "Ada"), {"weird": "wierd"})
    page = page.reload()
    assert (page.facts("most-missed"), page.facts("yet-to-start")) == (["weird"], ["Ben", "Cy"])


def test_a_child_sees_no_group_and_no_title(app, grouped):
    page, easy, _ = grouped
    home = sign_in(app, page, "Ada")
    seen = [home, home.send(action="start"), home.visitor.open(f"/wheel/?list={easy}")]
    seen += [home.send(action="play", list=easy), home.visitor.open(f"/lists/{easy}/")]
    assert "Your words" in home.text
    for shown in seen:
        assert "Support" not in shown.html
        assert "Easy set" not in shown.html


def test_the_projector_shows_no_title(grouped):
    page, easy, _ = grouped
    fields = {"kind": "test", "class": page.fact("code"), "list": easy}
    projector = page.visitor.open("/rooms/").send(**fields).text
    assert ("Your words" in projector, "Easy set" in projector) == (True, False)


def test_a_word_with_no_clue_does_not_get_the_title_as_one(app, teacher):
    put_in_group(teacher, "Support", "Ada")
    assign(teacher, {"rhythm": ""}, "Bottom set", group="Support", game="wheel")
    assert sign_in(app, teacher, "Ada").send(action="start").fact("category") == "Your words"


@pytest.mark.parametrize("kind", ["race", "show"])
def test_nor_does_it_in_a_room(app, teacher, kind):
    put_in_group(teacher, "Support", "Ada")
    words = assign(teacher, {"rhythm": ""}, "Bottom set", group="Support").fact("list")
    fields = {"kind": kind, "game": "wheel", "class": teacher.fact("code"), "list": words}
    host = teacher.visitor.open("/rooms/").send(**fields)
    ada = sign_in(app, teacher, "Ada").send(action="join")
    host, ada = host.reload().send(action="start"), ada.reload()
    assert ada.fact("category") == "Your words"
    assert "Bottom set" not in host.html + ada.html


def test_a_built_in_list_leaves_its_heading_in_a_childs_picker(app, teacher):
    put_in_group(teacher, "Support", "Ada")
    teacher.reload().send(action="assign", list="pack-space", group="Support")
    picker = sign_in(app, teacher, "Ada").visitor.open("/wheel/")
    [option] = picker.soup.select("option[value=pack-space]")
    assert (option.text, option.parent["label"]) == ("Your words", "My class")


def test_a_pupil_who_moves_keeps_their_results_and_takes_the_new_work(app, grouped):
    page, easy, usual = grouped
    play_set(sign_in(app, page, "Ada"), {"weird": "wierd"})
    put_in_group(page, "Support", "Ben")
    teachers(page, "groups").send(move_to="", pupil=ids_of(page, "Ada"))
    assert work_of(app, page, "Ada", "Ben") == [usual, easy]
    assert results_of(page, "Ada")["weird"] == "right later"
    assert who_had(page) == {
        *(("Easy set", "Ada", "Support"), ("Easy set", "Ben", "Support")),
        *(("Week", "Ada", ""), ("Week", "Cy", "")),
    }


def test_work_that_was_left_undone_stays_on_record(teacher, wait):
    wait(days=3)
    put_in_group(teacher, "Support", "Ada")
    assign(teacher, WEEK_2, "Easy set", group="Support")
    assert ("Week", "Ada", "Support") in who_had(teacher)


@pytest.fixture
def halves(teacher):
    put_in_group(teacher, "Moles", "Ada")
    put_in_group(teacher, "Hawks", "Ben", "Cy")
    return "Moles", "Hawks"


def test_a_list_that_each_group_loses_on_its_first_day_was_nobodys(teacher, halves, wait):
    for words, title in ((WEEK_2, "Wrong"), ({"cat": "a pet"}, "Right")):
        for group in halves:
            assign(teacher, words, title, group=group)
        assert {had for had, *_ in who_had(teacher)} == {title}
    wait(days=7)
    assert len(assign(teacher, WEEK_2, "Next").facts("week")) == 1


def test_a_list_that_was_set_again_today_is_still_on_record(teacher, halves, wait):
    wait(days=3)
    teacher.reload().send(action="assign", list=teacher.fact("list"), support="look")
    assign(teacher, WEEK_2, "Easy set", group="Moles")
    assert ("Week", "Ada", "Moles") in who_had(teacher)


def test_a_new_pupil_has_the_work_that_is_set_and_no_earlier_week(app, teacher):
    latest = assign(teacher, WEEK_2, "Next")
    teachers(teacher, "manage").send(action="add", names="Di")
    assert work_of(app, teacher, "Di") == [latest.fact("list")]
    assert {title for title, name, _ in who_had(teacher) if name == "Di"} == {"Next"}


def test_one_child_has_their_own_work_until_it_is_taken_back(app, teacher):
    page = assign(teacher, WEEK_2, "Own", pupil=ids_of(teacher, "Cy"))
    usual, own = page.facts("list")
    assert work_of(app, page, "Ben", "Cy") == [usual, own]
    assert page.send(action="take_back").facts("standing") == []
    assert work_of(app, page, "Cy") == [usual]


def test_work_for_the_whole_class_reaches_every_group(app, grouped):
    page, _, usual = grouped
    assert page.send(action="assign", list=usual).facts("list") == [usual, usual]
    assert work_of(app, page, "Ada") == [usual]


def test_work_for_the_pupils_in_no_group_leaves_the_groups_theirs(app, grouped):
    page, easy, _ = grouped
    ungrouped = page.soup.select("[name=group]")[-1]["value"]
    page = page.send(action="assign", list="pack-space", group=ungrouped)
    teachers(page, "manage").send(action="add", names="Di")
    assert work_of(app, page, "Ada", "Ben", "Di") == [easy, "pack-space", "pack-space"]
    assert page.facts("list") == [easy, "pack-space"]


def test_groups_share_a_list_with_their_own_help_but_not_weeks_apart(app, grouped, wait):
    page, easy, usual = grouped
    page = page.send(action="assign", list=usual, group="Support", support="look")
    assert in_grid(page) == ["Ada", "Ben", "Cy"]
    offered = [sign_in(app, page, name).soup.select("[name=support]") for name in ("Ada", "Ben")]
    assert list(map(bool, offered)) == [False, True]
    wait(days=14)
    put_in_group(page, "Top", "Cy")
    assert in_grid(page.reload().send(action="assign", list=easy, group="Top")) == ["Cy"]


def test_new_words_typed_over_a_groups_list_reach_only_that_group(app, grouped):
    page, easy, _ = grouped
    edit_list(page, {"cat": "a pet", "dog": "it barks"}, easy)
    assert {row["Pupil"] for row in rows(page) if row["Word"] == "cat"} == {"Ada"}


def test_a_list_is_set_for_several_classes_or_for_none(app, teacher):
    other = teacher.visitor.open("/classes/").send(title="Larks", names="Di")
    put_in_group(teacher, "Support", "Ada")
    refused = assign(teacher, WEEK_2, "Easy set", group="Support", also=other.fact("code"))
    assert refused.fact("message") == "Larks has no group called “Support”."
    assert refused.soup.select_one("[name=also][checked]")
    assert {title for title, *_ in who_had(teacher)} == {"Week"}
    both = assign(teacher, WEEK_2, "Easy set", also=other.fact("code"))
    assert work_of(app, other, "Di") == [both.fact("list")]


def test_nobody_sets_work_in_another_teachers_class(app, teacher):
    theirs = make_class(app, ["Di"])
    for stranger in ({"also": theirs.fact("code")}, {"pupil": ids_of(theirs, "Di")}):
        assert assign(teacher, WEEK_1, **stranger).soup.select("#problems")
    assert rows(theirs) == []


def test_a_script_makes_groups_on_the_pupils_page(teacher):
    manage = teachers(teacher, "manage")
    page = manage.send(action="group", group="Top", pupil=ids_of(teacher, "Ben", "Cy"))
    assert page.facts("group") == ["", "Top"]
    manage.send(action="group", group="", pupil=ids_of(teacher, "Cy"))
    assert {(name, group) for _, name, group in who_had(teacher) if group} == {("Ben", "Top")}


def test_a_group_is_renamed_or_removed_with_its_results_kept(app, grouped):
    page, _, usual = grouped
    play_set(sign_in(app, page, "Ada"))
    teachers(page, "groups").send(action="rename", name="Robins").send(action="remove")
    assert ("Easy set", "Ada", "Robins") in who_had(page)
    assert work_of(app, page, "Ada") == [usual]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"action": "new_group", "group": " "}, "Give the group a name."),
        ({"action": "new_group", "group": "x" * 21}, "A name can have at most 20 characters."),
        ({"action": "new_group", "group": "A", "pupil": "99"}, "That pupil is not in this class."),
        ({"move_to": ""}, "Tick the pupils to move."),
        ({"move_to": "99"}, "That group has been removed."),
    ],
)
def test_a_bad_form_changes_no_group(teacher, fields, message):
    refused = teachers(teacher, "groups").send(**fields)
    assert (refused.fact("message"), refused.facts("group")) == (message, [""])


def test_a_class_has_only_so_many_groups(teacher):
    page = teachers(teacher, "groups")
    for number in range(CLASS_GROUPS + 1):
        page = page.send(action="new_group", group=f"Group {number}")
    assert page.fact("message") == f"A class can have at most {CLASS_GROUPS} groups."


def test_a_pupil_comes_back_from_the_bin_into_their_group(app, grouped):
    page, easy, _ = grouped
    teachers(page, f"delete?pupil={ids_of(page, 'Ada')[0]}").send(action="delete")
    bin_ = page.visitor.open("/mine/bin")
    bin_.send(restore=bin_.soup.select_one("[name=restore]")["value"])
    assert work_of(app, page, "Ada") == [easy]
