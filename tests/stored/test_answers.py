"""Format 2 kept each pupil's attempts and review words. They become answers."""

import json
import shutil
from datetime import date

import pytest

from app.classes.results.grid import grid_of
from app.classes.results.review import review_words
from app.classes.work.setting import catch_up
from app.store import assignments, pupils, results, set_work
from app.store.database import Database
from app.store.migrate import MIGRATIONS, migrate
from app.store.results import Attempt

WEEKS = {
    1: ("", "one", ["élève", "friend", "island"]),
    2: ("", "two", ["wierd"]),
    3: ("one 2024-03-08", "one", ["island", "élève"]),
}
ATTEMPTS = {
    1: [["eleve", "look", False], ["élève", "tiles", True]],
    2: [*([typed, "clue", False] for typed in "abc"), *[["friend", "clue", True]] * 2],
    3: [["island", "clue", True], ["iland", "clue", False]],
    5: [["", "listen", False], ["island", "clue", True]],
}
REVIEW = [(1, "élève", "2024-03-04 1", "2024-03-05"), (3, "island", "2024-03-08 3", "")]


def add_old_list(database, list_id, words):
    columns = database.rows("SELECT name, type FROM pragma_table_info('lists')")
    row = {name: list_id if kind == "TEXT" else 0 for name, kind in columns}
    row |= {"entries": len(words), "expires_at": 2**40, "language": "", "rare_keys": ""}
    database.insert("lists", **row)
    page = json.dumps([[word, "", []] for word in words]).encode()
    database.rows("INSERT INTO list_pages VALUES (?, 0, ?)", (list_id, page))


@pytest.fixture
def upgraded(tmp_path):
    for script in sorted(MIGRATIONS.glob("*.sql"))[:11]:
        shutil.copy(script, tmp_path)
    database = Database(tmp_path / "old.sqlite3")
    migrate(database, tmp_path)
    database.rows("INSERT INTO classes VALUES ('C', 'key', '', 'Owls', 0, '', 0, 0, 0)")
    database.rows("INSERT INTO pupils VALUES (1, 'C', 'Ada', 1, '', '')")
    add_old_list(database, "one", ["new", "friend", "island", "élève"])
    add_old_list(database, "two", ["weird", "later"])
    for week, (test, list_id, words) in WEEKS.items():
        source = json.dumps({"id": list_id, "title": "Week", "entries": []}).encode()
        row = (week, test, source)
        database.rows("INSERT INTO assignments VALUES (?, 'C', ?, '', ?, '2024-03-04')", row)
        for place, word in enumerate(words):
            row = (week, place, json.dumps({"answer": word}, ensure_ascii=False).encode())
            database.rows("INSERT INTO assigned_words VALUES (NULL, ?, ?, ?)", row)
    for word, attempts in ATTEMPTS.items():
        row = (word, json.dumps(attempts, ensure_ascii=False).encode())
        database.rows("INSERT INTO word_results VALUES (?, 1, ?)", row)
    for row in REVIEW:
        database.rows("INSERT INTO review_words VALUES (1, ?, ?, ?, ?)", row)
    migrate(database)
    yield database
    database.close()


def test_every_cell_is_as_it_was_shown(upgraded):
    weeks, everybody = assignments.of_class(upgraded, "C"), pupils.of_class(upgraded, "C")
    cells = [cell for week in weeks for cell in grid_of(upgraded, week, everybody).rows[0].cells]
    shown = {cell.word.id: list(map(list, cell.attempts)) for cell in cells if cell.attempts}
    assert shown == ATTEMPTS
    assert [cell.word.entry.id for cell in cells] == [3, 4, 1, 4, 2, 3]
    assert [week.is_test for week in weeks] == [True, False, False]
    assert set_work.current(upgraded, "C")[0].id == 2


def test_a_review_word_needs_the_days_that_it_still_needed(upgraded):
    [ada], work = pupils.of_class(upgraded, "C"), set_work.current(upgraded, "C")[0]
    days = [answer.day for answer in results.of_pupil(upgraded, ada) if answer.day]
    assert days == [date(2024, 3, 4), date(2024, 3, 8), date(2024, 3, 5)]
    words = review_words(upgraded, ada)
    assert {word.spelling for word in words} == {"élève", "island"}
    for word in words:
        results.record(upgraded, ada, word, Attempt(word.spelling, "clue", True), work, "")
    assert [word.spelling for word in review_words(upgraded, ada)] == ["island"]


def test_a_slip_that_the_list_has_since_corrected_is_drilled_no_more(upgraded):
    catch_up(upgraded, "C")
    asked = assignments.words_to_ask(upgraded, set_work.current(upgraded, "C")[0])
    assert [word.entry.answer for word in asked] == ["weird"]
