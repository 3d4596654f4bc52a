"""Quotas count what is stored, and leave a class the room for its year."""

from itertools import cycle
from string import ascii_lowercase

from msgspec.structs import replace

from app import limits
from app.classes.work.setting import set_list
from app.store import classes, list_drafts, lists, quota, rooms, seats
from app.words.entries import Entry, WordList
from tests.helpers.pages import Visitor
from tests.helpers.school import WEEK_2, assign, card_of, make_class, play_set, teachers


def test_277_long_lists_count_for_what_they_store(app, database, teacher):
    """With room set aside for each pupil's answer to each word, these would fill all 2 GB."""
    names = [f"Pupil {number}" for number in range(limits.CLASS_PUPILS)]
    newcomers = [make_class(app, names, title=title) for title in ("A", "B")]
    before = database.used_bytes()
    for number, page in zip(range(277), cycle(newcomers)):
        words = [
            Entry(answer=f"x{a}{b}") for a in ascii_lowercase[:20] for b in ascii_lowercase[:25]
        ]
        with database.transaction(flush=False):
            source = WordList(f"list-{number}", "Long", words)
            set_list(database, page.fact("code"), source, "spell", "")
    really = database.used_bytes() - before
    assert really / 2 < classes.QUOTA.used_bytes(database.connection) < really * 2
    assert "is set" in assign(teacher, WEEK_2).fact("notice")


def test_answers_count_from_the_next_day(app, database, teacher, wait):
    before = classes.QUOTA.used_bytes(database.connection)
    play_set(Visitor(app).open(card_of(teacher, "Ada")))
    wait(days=2)
    teacher.reload()
    assert classes.QUOTA.used_bytes(database.connection) > before


def fill_every_quota(monkeypatch):
    for store in (classes, lists, list_drafts, rooms):
        monkeypatch.setattr(store, "QUOTA", replace(store.QUOTA, most_bytes=1))


def test_a_class_goes_on_when_newcomers_have_filled_every_quota(
    app, database, teacher, monkeypatch
):
    fill_every_quota(monkeypatch)
    assert "no room" in make_class(app).fact("message")
    assert "no room" in Visitor(app).open("/lists/").send(text="cat\ndog").fact("message")
    assert "Di" in teachers(teacher, "manage").send(action="add", names="Di").facts("pupil")
    page, code = assign(teacher, WEEK_2), teacher.fact("code")
    assert play_set(Visitor(app).open(card_of(teacher, "Di")))[1] == set(WEEK_2)
    form = teacher.visitor.open(f"/rooms/?class={code}")
    room = form.send(kind="test", list=page.fact("list"), **{"class": code})
    assert room.phase == "ready"
    with database.transaction():
        assert seats.add(database, room.fact("code"), "tablet", "Di", "", 0).name == "Di"


def test_the_room_for_a_year_has_an_end(teacher, monkeypatch):
    fill_every_quota(monkeypatch)
    monkeypatch.setattr(quota, "CLASS_YEAR_BYTES", 1)
    assert "no room" in teacher.visitor.open("/lists/").send(text="cat\ndog").fact("message")
