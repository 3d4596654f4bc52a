"""Classes. A class's code opens the pupils' door; teaching it takes a desk or a share."""

import json
import secrets
import sqlite3
from collections.abc import Collection
from contextlib import suppress

from msgspec import Struct

from ..limits import CLASS_SECONDS, CLASS_YEAR_BYTES, CLASSES_BYTES, DAY, DESK_CLASSES
from . import reach, shares
from .codes import CLASS_CODE_LENGTH, unused_code
from .database import Database
from .expiry import now, postpone
from .quota import CLASSES_WITH_A_YEAR, ROW_BYTES, Quota

QUOTA = Quota("classes", "classes", CLASSES_BYTES, DESK_CLASSES)
_SMALL_ROW_BYTES = 64  # The numbers and index entries of a pupil, a word or an answer

_PUPILS = "SELECT id FROM pupils WHERE class_code = ?1"
_WEEKS = "SELECT id FROM assignments WHERE class_code = ?1"
# A class's rows in each table, and the text in each row
_TEACHERS_ROWS = {
    "pupils WHERE class_code = ?1": "name || secret || card",
    "assignments WHERE class_code = ?1": "source || list_version",
    "pupil_groups WHERE class_code = ?1": "name",
    "planned_work WHERE class_code = ?1": "list_id || title",
    f"assigned_words WHERE assignment IN ({_WEEKS})": "entry",
}
_PUPILS_ROWS = {
    f"answers WHERE pupil IN ({_PUPILS})": "typed || support || sitting",
    f"played_words WHERE pupil IN ({_PUPILS})": "game || sitting",
    f"had_work WHERE pupil IN ({_PUPILS})": "group_name",
    f"pupil_records WHERE pupil IN ({_PUPILS})": "name || value",
    f"stickers WHERE pupil IN ({_PUPILS})": "picture",
    f"pupil_sets WHERE pupil IN ({_PUPILS})": "state",
}


class Class(Struct, frozen=True):
    code: str
    private_key: str
    owner: str  # A desk's id. Empty once it is let go, until its private link is opened.
    title: str
    has_secrets: bool
    interface: str
    size: int
    created_at: int
    expires_at: int


def _classes(database: Database, condition: str, *values: str) -> list[Class]:
    query = f"SELECT * FROM classes WHERE expires_at > ? AND {condition}"
    return [Class(*row) for row in database.rows(query, (now(), *values))]


def by_code(database: Database, code: str) -> Class | None:
    return next(iter(_classes(database, "code = ?", code)), None)


def by_codes(database: Database, codes: Collection[str]) -> list[Class]:
    """Newest first."""
    among = "code IN (SELECT value FROM json_each(?)) ORDER BY rowid DESC"
    return _classes(database, among, json.dumps(list(codes))) if codes else []


def overview(database: Database) -> list[sqlite3.Row]:
    """For the host: what is stored, largest first, without a name or a result."""
    return database.rows(
        "SELECT code, title, size, created_at, expires_at,"
        " (SELECT count(*) FROM pupils WHERE class_code = code) AS pupils"
        " FROM classes WHERE expires_at > ? ORDER BY size DESC, rowid DESC",
        (now(),),
    )


def mark_used(database: Database, class_: Class) -> None:
    """Keeps the class for CLASS_SECONDS more, and counts its new answers towards the quota.

    Writes at most once a day, and never fails.
    """
    if class_.expires_at < now() + CLASS_SECONDS:
        postpone(database, "classes", "code", class_.code, now() + DAY + CLASS_SECONDS)
        with suppress(sqlite3.OperationalError), database.transaction(flush=False):
            resize(database, class_.code, may_refuse=False)


# Call the rest inside a transaction.


def add(database: Database, owner: str, title: str, has_secrets: bool, interface: str) -> str:
    """Gives the new class's code. Raises QuotaFull."""
    QUOTA.admit(database.connection, owner, ROW_BYTES)
    code = unused_code(database, "classes", "code", CLASS_CODE_LENGTH)
    row = (code, secrets.token_urlsafe(16), owner, title, has_secrets, interface, ROW_BYTES)
    database.rows(
        "INSERT INTO classes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (*row, now(), now() + DAY + CLASS_SECONDS),
    )
    shares.add_private_link(database, "class", code)
    return code


def change(
    database: Database, class_: Class, title: str, has_secrets: bool, interface: str
) -> None:
    if has_secrets and not class_.has_secrets:  # Sign out everyone who got in without a secret.
        pupils = "SELECT id FROM pupils WHERE class_code = ?"
        database.rows(f"DELETE FROM pupil_sign_ins WHERE pupil IN ({pupils})", (class_.code,))
    database.rows(
        "UPDATE classes SET title = ?, has_secrets = ?, interface = ? WHERE code = ?",
        (title, has_secrets, interface, class_.code),
    )


def leave_to(database: Database, code: str, desk_id: str) -> None:
    """Ends every link to the class and its rooms, and leaves it to this desk alone."""
    for share in shares.of_thing(database, "class", code):
        shares.end(database, share)
    database.rows("UPDATE classes SET owner = ? WHERE code = ?", (desk_id, code))


def let_go(database: Database, code: str, desk_ids: Collection[str]) -> None:
    """Takes the class and its rooms off these desks.

    If it was made on one of them, it passes to a desk that has its private link.
    """
    shares.give_up(database, "class", code, desk_ids)
    teachers = reach.desks_of(database, "class", code)
    heirs = (one for one, level in teachers.items() if level == "own" and one not in desk_ids)
    heir = next(heirs, "")
    for desk_id in desk_ids:
        query = "UPDATE classes SET owner = ? WHERE code = ? AND owner = ?"
        database.rows(query, (heir, code, desk_id))


def resize(database: Database, code: str, *, may_refuse: bool = True) -> None:
    """Measures what the class stores. Call after adding or deleting pupils or words.

    Raises QuotaFull, unless the pupils and words fit in the space reserved for a year.
    """
    set_up = ROW_BYTES + _bytes_in(database, _TEACHERS_ROWS, code)
    size = set_up + _bytes_in(database, _PUPILS_ROWS, code)
    has_a_year = database.row(f"SELECT 1 FROM ({CLASSES_WITH_A_YEAR}) WHERE code = ?", (code,))
    if may_refuse and not (has_a_year and set_up <= CLASS_YEAR_BYTES):
        [(old,)] = database.rows("SELECT total(size) FROM classes WHERE code = ?", (code,))
        QUOTA.require_room(database.connection, size - old)
    database.rows("UPDATE classes SET size = ? WHERE code = ?", (size, code))


def _bytes_in(database: Database, tables: dict[str, str], code: str) -> int:
    totals = (
        f"(SELECT total({_SMALL_ROW_BYTES} + length(CAST({text} AS BLOB))) FROM {rows})"
        for rows, text in tables.items()
    )
    return int(database.rows(f"SELECT {' + '.join(totals)}", (code,))[0][0])
