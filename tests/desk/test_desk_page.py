"""The desk's own page: the next step, rooms' names and search."""

import pytest

from app.desk.search import matches, title_order
from app.language import day
from app.store.assignments import today
from tests.helpers import school
from tests.helpers.at_the_desk import add_lists, make_folder, titles


def next_step(visitor):
    page = visitor.open("/mine/")
    [button] = page.soup.select(".primary")
    assert page.soup.select("#search, #new-folder") == []
    return button.text, visitor.open(button["href"])


def test_a_small_desk_has_one_next_step(visitor):
    assert next_step(visitor)[0] == "Make a class"
    list_id = visitor.open("/lists/").send(text="cat\ndog").send(action="save").fact("list")
    label, page = next_step(visitor)
    assert label == "Make a class"
    page.send(title="Owls", names="Ada")
    label, page = next_step(visitor)
    assert label == "Set the list for the class"
    assert page.soup.select_one("#list [selected]")["value"] == list_id
    page.send(action="assign", list=list_id)
    assert next_step(visitor)[0] == "Open the class"


def test_a_room_is_named_by_its_class_its_list_and_its_date(teacher):
    list_id = school.save_list(teacher, school.WEEK_1, "Silent letters")
    fields = {"kind": "race", "list": list_id, "class": teacher.fact("code")}
    code = teacher.visitor.open("/rooms/").send(**fields).fact("code")
    name = f"Owls · Silent letters · {day(today(), 'd MMM y')}"
    for address in ("/mine/", "/rooms/", "/mine/?q=owls+silent", f"/mine/?q={code.lower()}"):
        assert name in teacher.visitor.open(address).text
    assert teacher.visitor.open("/mine/?q=larks").facts("room") == []


@pytest.mark.parametrize(
    ("query", "name", "found"),
    [
        ("ete", "L'Été", True),
        ("week 3", "Week 3", True),
        ("week 3", "Week 13", False),
        ("3 week", "Week03", True),
        ("3", "الأسبوع ٣", True),
        ("spell", "Spellings", True),
        ("week owls", "Week 3", False),
        ("🐸", "Pond 🐸", True),
        ("%", "Week 3", False),
    ],
)
def test_what_a_search_finds(query, name, found):
    assert matches(query, name) is found


def test_names_sort_with_their_numbers():
    names = ["1st", "Été", "week 2", "Week 10"]
    assert sorted(["Week 10", "week 2", "Été", "1st"], key=title_order) == names


def test_400_lists_start_folded_and_are_found_by_name_or_folder(database, teacher):
    ids = add_lists(database, teacher, [f"Week {number}" for number in range(1, 401)])
    make_folder(teacher, "Autumn", ids[:12])
    page = teacher.visitor.open("/mine/")
    assert sorted(page.facts("my-list")) == sorted(ids)
    unfolded = [tag for tag in page.soup.select(".own a") if not tag.find_parent("details")]
    assert len(unfolded) == 1 + 8
    assert titles(teacher.visitor.open("/mine/?q=week+30")) == ["Week 30"]
    found = teacher.visitor.open("/mine/?q=autumn+3")
    assert (titles(found), found.soup.select(".desk-folder:not([open])")) == (["Week 3"], [])
    nothing = teacher.visitor.open("/mine/?q=<b>x")
    assert "Nothing on your desk" in nothing.text
    assert nothing.soup.select_one("#q")["value"] == "<b>x"
