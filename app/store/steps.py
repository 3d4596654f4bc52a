"""Step histories and open questions about uploads. Each belongs to one browser."""

import secrets
import sqlite3
from collections.abc import Callable
from contextlib import suppress

from ..limits import DAY, HISTORIES_BYTES, HISTORY_SECONDS, QUESTION_SECONDS, QUESTIONS_BYTES
from .database import Database
from .expiry import now
from .quota import ROW_BYTES, Quota

FORMAT = 1
HISTORIES = Quota("step_histories", "step histories", HISTORIES_BYTES, most_per_owner=1)
QUESTIONS = Quota("step_questions", "open questions", QUESTIONS_BYTES, most_per_owner=20)


def load_history(database: Database, owner: str) -> bytes | None:
    """Looking at a history keeps it. That writes at most once a day, and never fails."""
    row = database.row(
        "SELECT history, expires_at FROM step_histories WHERE owner = ? AND expires_at > ?",
        (owner, now()),
    )
    if row and row["expires_at"] < now() + HISTORY_SECONDS - DAY:
        with suppress(sqlite3.OperationalError), database.transaction() as connection:
            stamp = "UPDATE step_histories SET expires_at = ? WHERE owner = ?"
            connection.execute(stamp, (now() + HISTORY_SECONDS, owner))
    return row["history"] if row else None


def change_history(database: Database, owner: str, change: Callable[[bytes | None], bytes]) -> None:
    """In one transaction, so that two tabs lose nothing of each other's. Raises QuotaFull."""
    with database.transaction() as connection:
        rows = connection.execute(
            "DELETE FROM step_histories WHERE owner = ? RETURNING *", (owner,)
        ).fetchall()
        old = rows[0] if rows and rows[0]["expires_at"] > now() else None
        history = change(old["history"] if old else None)
        size = ROW_BYTES + len(history)
        # The quota must see when most of the bytes really came.
        created_at = old["created_at"] if old and size < old["size"] + ROW_BYTES else now()
        HISTORIES.make_room(connection, size)
        connection.execute(
            "INSERT INTO step_histories VALUES (?, ?, ?, ?, ?, ?)",
            (owner, FORMAT, size, created_at, now() + HISTORY_SECONDS, history),
        )


def load_question(database: Database, owner: str, place: str) -> tuple[str, bytes] | None:
    """Its id and its content."""
    row = database.row(
        "SELECT id, question FROM step_questions"
        " WHERE owner = ? AND place = ? AND format = ? AND expires_at > ?",
        (owner, place, FORMAT, now()),
    )
    return (row["id"], row["question"]) if row else None


def keep_question(database: Database, owner: str, place: str, question: bytes) -> None:
    """Takes the place of any earlier question. Raises QuotaFull."""
    size, question_id = ROW_BYTES + len(question), secrets.token_hex(8)
    with database.transaction() as connection:
        replaced = _delete_question(connection, owner, place)
        QUESTIONS.admit(connection, owner, size)
        connection.execute(
            "INSERT INTO step_questions VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            (owner, place, question_id, FORMAT, size, now(), now() + QUESTION_SECONDS, question),
        )
    if replaced:
        database.scrub()


def drop_question(database: Database, owner: str, place: str) -> None:
    if database.row("SELECT 1 FROM step_questions WHERE owner = ? AND place = ?", (owner, place)):
        with database.transaction() as connection:
            _delete_question(connection, owner, place)
        database.scrub()


def _delete_question(connection: sqlite3.Connection, owner: str, place: str) -> bool:
    delete = "DELETE FROM step_questions WHERE owner = ? AND place = ?"
    return bool(connection.execute(delete, (owner, place)).rowcount)


def forget(database: Database, owner: str) -> None:
    """Leaves no trace of the owner's history or questions in the database's files."""
    with database.transaction() as connection:
        connection.execute("DELETE FROM step_histories WHERE owner = ?", (owner,))
        connection.execute("DELETE FROM step_questions WHERE owner = ?", (owner,))
    database.scrub()
