"""What earlier releases guessed of an answer's forms is put right. A teacher's own stay."""

import json
from contextlib import closing

import msgspec
import pytest

from app.store.database import Database
from app.store.migrate import MIGRATIONS, migrate
from app.store.upgrades.entries import state_with_new_forms
from app.words.entries import Entry, WordList
from app.words.phrase import Phrase

CASES = [
    ("feo/a", ["feo", "a"], ["feo", "fea"]),
    ("feo/a", ["feo/a", "feo", "a"], ["feo/a", "feo", "fea"]),
    ("AC/DC", ["AC", "DC"], []),
    ("feo/a", ["feo", "feísima"], ["feo", "feísima"]),
    ("feo/a", [], []),
]


def test_a_saved_list_gets_the_right_forms(tmp_path):
    released = tmp_path / "released"
    released.mkdir()
    for script in sorted(MIGRATIONS.glob("*.sql"))[:11]:
        (released / script.name).write_bytes(script.read_bytes())
    with closing(Database(tmp_path / "old.sqlite3")) as database:
        migrate(database, released)
        page = json.dumps([[answer, "", old] for answer, old, _ in CASES]).encode()
        database.rows("PRAGMA foreign_keys = OFF")
        database.rows("INSERT INTO list_pages VALUES ('x', 0, ?)", (page,))
        migrate(database)
        [(page,)] = database.rows("SELECT page FROM list_pages")
    assert [row[2] for row in json.loads(page)] == [new for *_, new in CASES]


@pytest.mark.parametrize(("answer", "old", "new"), CASES)
def test_set_work_gets_the_right_forms(answer, old, new):
    entry = json.dumps({"answer": answer, "clue": "", "forms": old})
    assert json.loads(state_with_new_forms(entry, entry))["forms"] == new


def test_a_round_in_play_takes_the_right_forms():
    entry = Entry("sportif/ve", "", ("sportif", "ve"))
    room = msgspec.json.encode({"deal": {"entries": [msgspec.structs.asdict(entry)]}})
    seat = msgspec.json.encode(Phrase.of(entry, WordList("", "", [entry])))
    phrase = msgspec.json.decode(state_with_new_forms(seat, room), type=Phrase)
    assert (phrase.is_answer("sportive"), phrase.is_answer("ve")) == (True, False)
