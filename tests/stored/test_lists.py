"""Lists and drafts as the first release stored them."""

import json

import pytest

from tests.helpers.making_lists import link, pairs, save, tap
from tests.helpers.pages import Visitor

# The release read the first line as one answer, and skipped the last.
TEXT = "le chien - the dog\nle/la dentiste\naño\n1066"
ENTRIES = "le chien - the dog|le/la dentiste|año"
READING = {"layout": None, "swap": False, "keep_titles": False}


@pytest.fixture
def old_list(visitor, database):
    shared = save(visitor, "x", title="Old")
    page = json.dumps([[answer, ""] for answer in ENTRIES.split("|")]).encode()
    with database.transaction() as connection:
        connection.execute("UPDATE lists SET format = 1, entries = 3, skipped = 1, language = ''")
        connection.execute("UPDATE list_pages SET page = ?", (page,))
        connection.execute("DELETE FROM list_skipped")
        source = (shared.fact("list"), json.dumps(READING).encode(), TEXT)
        connection.execute("INSERT INTO list_sources VALUES (?, ?, ?)", source)
    return shared.reload()


def test_a_list_keeps_its_entries_and_its_skipped_lines_through_an_edit(old_list):
    editor = link(old_list, "#edit")
    assert (pairs(editor), editor.facts("skipped")) == (ENTRIES, ["4"])
    assert editor.soup.select_one("#language [selected]")["value"] == ""
    editor = link(tap(editor, "#do-save", text="owl"), "#edit")
    assert (pairs(editor), editor.facts("skipped")) == (f"{ENTRIES}|owl", ["5"])


def test_a_list_plays_as_it_did_until_it_has_a_language(app, old_list):
    def keys():
        door = Visitor(app).open(f"/l/{old_list.fact('list')}")
        return tap(door, "[data-value=wordguesser]").keys

    assert "Ñ" not in keys()
    tap(link(old_list, "#edit"), "#do-save", language="es")
    assert "Ñ" in keys()


def old_draft(visitor, database, **fields):
    url = visitor.open("/lists/").send(text="x").url
    [(draft_id,)] = database.rows("SELECT id FROM list_drafts")
    draft = {"title": "Old", "reading": READING, "notes": [], "private_key": "", "id": draft_id}
    with database.transaction() as connection:
        packed = json.dumps(draft | fields).encode()
        connection.execute("UPDATE list_drafts SET format = 1, draft = ?", (packed,))
    return visitor.open(url)


def test_a_draft_keeps_its_reading_and_notes_and_is_saved(visitor, database):
    reading, notes = READING | {"swap": True}, ["Only one sheet was read."]
    page = old_draft(visitor, database, text="a pet\tcat", reading=reading, notes=notes)
    assert (pairs(page), page.facts("note")) == ("cat=a pet", notes)
    assert pairs(link(page.send(action="save"), "#edit")) == "cat=a pet"


def test_a_draft_that_cannot_be_read_gives_its_text_back(visitor, database):
    page = old_draft(visitor, database, text='["cat", ')
    assert "JSON is broken" in page.fact("message")
    assert page.soup.textarea.text.strip() == '["cat",'
