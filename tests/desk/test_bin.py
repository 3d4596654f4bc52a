"""The bin: what is deleted is unseen, comes back whole, and is gone for good once erased."""

import random
import shutil
import time

import pytest
from msgspec.structs import replace

from app import limits
from app.store import assignments, bin, binned_rows, desks, erasing, pupils, reach, set_work, shares
from app.store.expiry import sweep
from app.store.migrate import MIGRATIONS, migrate
from tests.helpers.classroom import act
from tests.helpers.pages import Visitor
from tests.helpers.school import (
    WEEK_1,
    WEEK_2,
    assign,
    card_of,
    door,
    edit_list,
    make_class,
    names_at,
    play_set,
    results_of,
    rows,
    sign_in,
    teachers,
)
from tests.helpers.sending_steps import SOME_DAYS, plain, upload
from tests.helpers.sharing import share, take_back

KINDS = ["list", "class", "pupil", "week"]


@pytest.fixture
def teacher(app):
    """A class in which Wilhelmina has missed a word of the week that is set."""
    page = assign(make_class(app, ("Wilhelmina", "Ben"), secrets="pictures"), WEEK_1)
    play_set(Visitor(app).open(card_of(page, "Wilhelmina")), {"friend": "frrreind"})
    return page


def delete(teacher, database, kind, action="delete"):
    code = teacher.fact("code")
    pupil, week = pupils.of_class(database, code)[-1:], assignments.of_class(database, code)[-1:]
    addresses = {
        "list": lambda: f"/lists/{teacher.fact('list')}/delete",
        "class": lambda: f"/classes/{code}/delete",
        "pupil": lambda: f"/classes/{code}/delete?pupil={pupil[0].id}",
        "week": lambda: f"/classes/{code}/delete?week={week[0].id}",
    }
    return teacher.visitor.open(addresses[kind]()).send(action=action)


def in_bin(teacher):
    return teacher.visitor.open("/mine/bin")


def press(teacher, button, place=0):
    page = in_bin(teacher)
    return page.send(**{button: page.soup.select(f"button[name={button}]")[place]["value"]})


def stored(database, prefix=""):
    """Every row under a class or a list, but for what changes by itself."""
    changing = {"size", "expires_at", "version"}
    return {
        table: sorted(
            repr({name: value for name, value in dict(row).items() if name not in changing})
            for row in database.rows(f"SELECT * FROM {prefix}{table}")
        )
        for table in binned_rows.links_by_table(database)
    }


def on_disk(database):
    return b"".join(path.read_bytes() for path in database.path.parent.glob("recess.sqlite3*"))


def wait(monkeypatch, seconds):
    then = time.time() + seconds
    monkeypatch.setattr(time, "time", lambda: then)


@pytest.mark.parametrize("kind", KINDS)
def test_what_is_deleted_comes_back_whole(teacher, database, kind):
    before = stored(database)
    assert delete(teacher, database, kind).soup.select_one("#to-bin")
    assert stored(database) != before
    assert "30 days left" in in_bin(teacher).text
    assert press(teacher, "restore").facts("deleted") == []
    assert stored(database) == before
    assert not any(stored(database, "binned_").values())


@pytest.mark.parametrize("seed", range(4))
def test_things_come_back_in_any_order(teacher, database, seed):
    before, chance = stored(database), random.Random(seed)
    for kind in [*chance.sample(["list", "pupil", "week"], 3), "class"]:
        delete(teacher, database, kind)
    while waiting := in_bin(teacher).facts("deleted"):
        press(teacher, "restore", chance.randrange(len(waiting)))
    assert stored(database) == before


def test_no_door_leads_to_a_pupil_in_the_bin(app, teacher, database):
    card = card_of(teacher, "Wilhelmina")
    tablet = Visitor(app).open(card)
    delete(teacher, database, "pupil")
    assert list(names_at(door(app, teacher))) == ["Ben"]
    assert "Wilhelmina" not in Visitor(app).client.get(card, follow_redirects=True).text
    assert "Wilhelmina" not in str(rows(teacher))
    press(teacher, "restore")
    assert tablet.reload().fact("player") is None
    assert Visitor(app).open(card).fact("player") == "Wilhelmina"


def test_no_code_leads_to_a_class_its_room_or_a_list_in_the_bin(app, teacher, database):
    code, list_id = teacher.fact("code"), teacher.fact("list")
    form = teacher.visitor.open(f"/rooms/?class={code}")
    room = form.send(kind="test", list=list_id, **{"class": code}).fact("code")
    doors = [f"/c/{code}", card_of(teacher, "Ben"), f"/join/{room}", f"/spell/?list={list_id}"]
    before = stored(database)
    assert before["rooms"]
    delete(teacher, database, "list")
    delete(teacher, database, "class")
    for address in doors:
        Visitor(app).open(address, 404)
    press(teacher, "restore")
    press(teacher, "restore")
    assert stored(database) == before
    for address in doors:
        Visitor(app).open(address)


def test_a_week_in_the_bin_sends_no_word_back_and_returns_behind_newer_work(app, teacher, database):
    assign(teacher, WEEK_2)
    delete(teacher, database, "week")
    assert play_set(sign_in(app, teacher, "Wilhelmina"))[1] == set(WEEK_2)
    press(teacher, "restore")
    assert set(results_of(teacher, "Wilhelmina")) == {*WEEK_1, *WEEK_2}


def test_work_that_was_set_meanwhile_stays_set(app, teacher, database):
    delete(teacher, database, "week")
    assign(teacher, WEEK_2)
    press(teacher, "restore")
    assert play_set(sign_in(app, teacher, "Ben"))[1] == set(WEEK_2)


def test_edits_reach_the_answers_of_a_pupil_in_the_bin(app, teacher, database):
    delete(teacher, database, "pupil")
    edit_list(teacher, {"because": WEEK_1["because"], "frrreind": WEEK_1["friend"]})
    teacher.reload()
    press(teacher, "restore")
    answers = database.rows("SELECT typed, is_right FROM answers")
    assert {("frrreind", 1), ("friend", 0), ("island", 1)} <= set(map(tuple, answers))


def test_a_restored_pupil_is_told_from_a_new_namesake(teacher, database):
    delete(teacher, database, "pupil")
    teachers(teacher, "manage").send(action="add", names="Wilhelmina")
    press(teacher, "restore")
    assert teachers(teacher, "manage").facts("pupil") == ["Ben", "Wilhelmina", "Wilhelmina (2)"]


def test_a_full_class_leaves_a_pupil_in_the_bin(teacher, database, monkeypatch):
    delete(teacher, database, "pupil")
    monkeypatch.setattr(bin, "CLASS_PUPILS", 1)
    page = press(teacher, "restore")
    assert "class is full" in page.fact("message")
    assert page.facts("deleted") == ["Wilhelmina"]


def test_a_full_bin_deletes_nothing_and_says_so(teacher, database, monkeypatch):
    before = stored(database)
    monkeypatch.setattr(bin, "QUOTA", replace(bin.QUOTA, most_per_owner=0))
    assert "Erase one first" in delete(teacher, database, "class").fact("message")
    assert stored(database) == before


@pytest.mark.parametrize("kind", KINDS)
def test_a_stranger_has_nothing_of_the_bin(app, teacher, database, kind):
    delete(teacher, database, kind)
    page = in_bin(make_class(app))
    assert page.facts("deleted") == []
    for button in ("restore", "erase"):
        assert "no longer in the bin" in page.send(**{button: "1"}).fact("message")
    assert len(in_bin(teacher).facts("deleted")) == 1


def test_a_colleague_who_may_edit_restores_but_never_erases(app, teacher, database):
    made, colleague = share(app, "class", teacher.fact("code"), "edit")
    theirs = colleague.open(teacher.url)
    question = teachers(theirs, "delete?pupil=1")
    question.send(403, action="erase")
    question.send(action="delete")
    in_bin(theirs).send(403, erase="1")
    assert press(theirs, "restore").fact("message") is None
    assert teachers(teacher, "manage").facts("pupil") == ["Ben", "Wilhelmina"]
    question.send(action="delete")
    take_back(app, made)
    assert (in_bin(theirs).facts("deleted"), in_bin(teacher).facts("deleted")) == (
        [],
        ["Wilhelmina"],
    )


def test_the_bin_follows_a_desk_into_another(app, teacher, database):
    delete(teacher, database, "class")
    [old] = desks.every(database)
    other = make_class(app)
    [new] = set(desks.every(database)) - {old}
    with database.transaction():
        desks.merge(database, old.id, new.id)
    press(other, "restore")
    other.visitor.open(f"/classes/{teacher.fact('code')}/cards")


def test_merged_desks_that_both_had_a_share_leave_it_able_to_come_back(app, teacher, database):
    with database.transaction():
        given = shares.add(database, "class", teacher.fact("code"), "use", "Jo")
        one, other = desks.add(database, "laptop"), desks.add(database, "phone")
        for desk in (one, other):
            shares.take(database, given, desk.id)
    delete(teacher, database, "class")
    with database.transaction():
        desks.merge(database, one.id, other.id)
    assert one.id not in "".join(database.connection.iterdump())
    press(teacher, "restore")
    assert reach.level_of(database, [other.id], "class", teacher.fact("code")) == "use"


def sit_test(app, teacher, typed):
    fields = {"kind": "test", "list": teacher.fact("list"), "class": teacher.fact("code")}
    host = teacher.visitor.open("/rooms/").send(**fields)
    seat = sign_in(app, teacher, "Ben").visitor.open(f"/join/{host.fact('code')}")
    seat = seat.send(action="join")
    act(host, "start")
    seat.reload().send(guess=typed)
    return act(host, "end")


@pytest.mark.parametrize("way", ["at once", "from the bin", "with its pupil in the bin"])
def test_erasing_a_test_takes_its_papers_out_of_its_room(app, teacher, database, way):
    sit_test(app, teacher, "keptpaper")
    host = sit_test(app, teacher, "gonepaper")
    [(week, ben)] = database.rows("SELECT during, pupil FROM answers WHERE typed = 'gonepaper'")
    asking = f"/classes/{teacher.fact('code')}/delete"
    if way == "with its pupil in the bin":
        teacher.visitor.open(f"{asking}?pupil={ben}").send(action="delete")
    action = "delete" if way == "from the bin" else "erase"
    teacher.visitor.open(f"{asking}?week={week}").send(action=action)
    if way == "from the bin":
        press(teacher, "erase")
    assert b"gonepaper" not in on_disk(database)
    assert on_disk(database).count(b"keptpaper") == 2  # In its week and in its room
    assert host.reload().fact("code") == host.fact("code")


def test_nothing_expires_while_it_waits_in_the_bin(app, teacher, database, monkeypatch):
    sit_test(app, teacher, "paper")
    upload(sign_in(app, teacher, "Ben").visitor, plain(SOME_DAYS))
    for table in ("rooms", "step_histories"):
        database.write(f"UPDATE {table} SET expires_at = ?", (int(time.time()) + 3 * limits.DAY,))
    delete(teacher, database, "class")
    wait(monkeypatch, 29 * limits.DAY)
    sweep(database)
    press(teacher, "restore")
    for days, left in ((2, 1), (2, 0)):
        wait(monkeypatch, days * limits.DAY)
        sweep(database)
        for table in ("rooms", "seats", "step_histories"):
            assert len(database.rows(f"SELECT 1 FROM {table}")) == left, table


def test_a_migration_upgrades_what_is_in_the_bin(teacher, database, tmp_path):
    before = stored(database)
    for kind in ("pupil", "week", "list", "class"):
        delete(teacher, database, kind)
    later = shutil.copytree(MIGRATIONS, tmp_path / "migrations")
    (later / "999_later.sql").write_text("UPDATE answers SET typed = upper(typed);")
    migrate(database, later)
    assert not any(stored(database).values())
    for _ in range(4):
        press(teacher, "restore")
    after = stored(database)
    assert "FRRREIND" in str(after.pop("answers"))
    assert after == {table: found for table, found in before.items() if table != "answers"}


def test_every_table_can_come_back(database):
    """No new row takes the id of one in the bin, and no link to one is cut while it is there."""
    tables = binned_rows.links_by_table(database)
    for name, sql in database.rows("SELECT name, sql FROM sqlite_master WHERE type = 'table'"):
        if name in tables:
            assert sql.count(" id INTEGER PRIMARY KEY") == sql.count("AUTOINCREMENT"), name
        for link in database.rows(f"PRAGMA foreign_key_list({name})"):
            assert link["table"] not in tables or link["on_delete"] == "CASCADE", name


def test_after_30_days_the_bin_erases(teacher, database, monkeypatch):
    delete(teacher, database, "pupil")
    wait(monkeypatch, 30 * limits.DAY - limits.HOUR)
    sweep(database)
    assert in_bin(teacher).facts("deleted") == ["Wilhelmina"]
    wait(monkeypatch, limits.HOUR)
    assert in_bin(teacher).facts("deleted") == []
    sweep(database)
    erasing.clear_traces(database)
    assert b"Wilhelmina" not in on_disk(database)
    assert b"frrreind" not in on_disk(database)


@pytest.mark.parametrize(("waiting", "erased"), [("week", "pupil"), ("pupil", "class")])
def test_erasing_reaches_into_the_bin(teacher, database, waiting, erased):
    delete(teacher, database, waiting)
    delete(teacher, database, erased, "erase")
    assert b"Wilhelmina" not in on_disk(database)
    assert b"frrreind" not in on_disk(database)


def churn(database, code):
    """Many answers that grow in turn, so that SQLite moves them between pages again and again."""
    chance, (ben, wilhelmina) = random.Random(1), pupils.of_class(database, code)
    week = set_work.current(database, code)[0]
    word = assignments.words_of(database, week)[0]
    with database.transaction():
        for pupil in chance.choices([ben, wilhelmina], [4, 1], k=15_000):
            database.rows(
                "INSERT INTO answers (pupil, word, typed, support, is_right, is_review, during,"
                " sitting, answered_at) VALUES (?, ?, ?, '', 0, 0, ?, '', ?)",
                (pupil.id, word.id, f"by{pupil.name}", week.id, int(time.time())),
            )
        for _ in range(60_000):
            row = ("x" * chance.randrange(40), chance.randrange(15_000))
            database.rows("UPDATE answers SET typed = typed || ? WHERE id = ?", row)


@pytest.mark.parametrize("way", ["at once", "from the bin", "in the next break"])
def test_erased_means_gone_from_the_file(teacher, database, monkeypatch, way):
    churn(database, teacher.fact("code"))
    if way == "in the next break":
        monkeypatch.setattr(erasing, "QUICK_REWRITE_BYTES", 0)
    delete(teacher, database, "pupil", "delete" if way == "from the bin" else "erase")
    if way == "from the bin":
        assert press(teacher, "erase").facts("deleted") == []
    if way == "in the next break":
        erasing.clear_traces(database)  # The lesson is still on, so nobody is made to wait.
        assert database.has_traces()
        wait(monkeypatch, limits.BREAK_SECONDS + 1)
        erasing.clear_traces(database)
    assert b"byBen" in on_disk(database)
    assert b"Wilhelmina" not in on_disk(database)
    assert not database.has_traces()
