"""Lists that are being checked. A draft outlasts a reload, or a visit to the sign-in page."""

import secrets
from dataclasses import dataclass

import msgspec

from ..limits import DRAFT_SECONDS, DRAFTS_BYTES, DRAFTS_PER_VISITOR
from ..words.importing import Reading
from .database import Database
from .expiry import now
from .quota import ROW_BYTES, Quota

FORMAT = 1
QUOTA = Quota("list_drafts", "unsaved word lists", DRAFTS_BYTES, DRAFTS_PER_VISITOR)


@dataclass(frozen=True)
class Draft:
    text: str = ""
    title: str = ""
    reading: Reading = Reading()  # noqa: RUF009 (it is frozen)
    notes: tuple[str, ...] = ()  # On the file that the text came from
    private_key: str = ""  # Of the saved list that this is to replace
    id: str = ""  # Empty until it is stored


def find(database: Database, owner: str, draft_id: str) -> Draft | None:
    row = database.row(
        "SELECT draft FROM list_drafts WHERE id = ? AND owner = ? AND expires_at > ?",
        (draft_id, owner, now()),
    )
    return msgspec.json.decode(row["draft"], type=Draft) if row else None


def keep(database: Database, owner: str, draft: Draft, in_place_of: str = "") -> str:
    """Stores a draft and gives its id. Raises QuotaFull."""
    draft_id = in_place_of or secrets.token_urlsafe(9)
    packed = msgspec.json.encode({**vars(draft), "id": draft_id})
    size = ROW_BYTES + len(packed)
    with database.transaction() as connection:
        connection.execute("DELETE FROM list_drafts WHERE id = ? AND owner = ?", (draft_id, owner))
        connection.execute(
            "DELETE FROM list_drafts WHERE rowid IN (SELECT rowid FROM list_drafts"
            " WHERE owner = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
            (owner, DRAFTS_PER_VISITOR - 1),
        )
        QUOTA.require_room(connection, size)
        connection.execute(
            "INSERT INTO list_drafts VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            (
                draft_id,
                owner,
                draft.private_key,
                FORMAT,
                size,
                now(),
                now() + DRAFT_SECONDS,
                packed,
            ),
        )
    return draft_id


def discard(database: Database, owner: str, draft_id: str) -> None:
    with database.transaction() as connection:
        connection.execute("DELETE FROM list_drafts WHERE id = ? AND owner = ?", (draft_id, owner))
