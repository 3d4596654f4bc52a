"""A list's words as they were before an edit, so that a printed sheet still finds its key."""

import sqlite3

from msgspec.structs import replace

from ..limits import EDITIONS_BYTES
from ..words.directions import as_written, clue_side, other_way, stored_id
from ..words.entries import WordList
from .database import Database
from .list_pages import Packed, entries_in


def retire(database: Database, old: sqlite3.Row, words: Packed) -> int:
    """Keeps the list's edition if `words` differ from it, and gives the number that they get.

    Call inside the transaction that replaces it. The oldest editions are deleted at the limit.
    """
    key = (old["id"],)
    stored = database.rows("SELECT page FROM list_pages WHERE list_id = ? ORDER BY number", key)
    pages = [page for (page,) in stored]
    languages = old["language"], old["clue_language"]
    if (pages, *languages) == (words.pages, words.language, words.clue_language):
        return int(old["edition"])
    if len(joined := b"\n".join(pages)) <= EDITIONS_BYTES:
        edition = (
            *key,
            old["edition"],
            old["language"],
            old["rare_keys"],
            joined,
            old["clue_language"],
        )
        database.rows("INSERT INTO list_editions VALUES (?, ?, ?, ?, ?, ?)", edition)
    while size(database, old["id"]) > EDITIONS_BYTES:
        oldest = "SELECT min(rowid) FROM list_editions WHERE list_id = ?"
        database.rows(f"DELETE FROM list_editions WHERE rowid = ({oldest})", key)
    return int(old["edition"]) + 1


def size(database: Database, list_id: str) -> int:
    query = "SELECT total(length(pages)) FROM list_editions WHERE list_id = ?"
    return int(database.rows(query, (list_id,))[0][0])


def is_unknown(database: Database, list_id: str, edition: int) -> bool:
    """Formats 1 and 2 counted no edits. Their last words are the edition after this one."""
    query = "SELECT 1 FROM list_editions WHERE list_id = ? AND edition = ? AND pages = x''"
    return bool(database.row(query, (stored_id(list_id), edition)))


def earlier(database: Database, words: WordList, edition: int) -> WordList | None:
    """None if that edition is no longer kept."""
    query = "SELECT * FROM list_editions WHERE list_id = ? AND edition = ?"
    if not (row := database.row(query, (stored_id(words.id), edition))):
        return None
    entries = entries_in(row["pages"].split(b"\n"))
    old = replace(words, entries=entries, language=row["language"], rare_keys=row["rare_keys"])
    old = replace(old, clue_language=row["clue_language"])
    if words.id == stored_id(words.id):
        return as_written(old)
    back = other_way(old, clue_side(entries, old.clue_language))
    return back and replace(back, id=words.id, title=words.title)
