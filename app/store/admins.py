"""What the server remembers of admins, so that a cookie alone is not enough to be one."""

import secrets

from ..limits import HOST_LINK_SECONDS
from .database import Database
from .expiry import now


def sign_outs(database: Database, visitor: str) -> int:
    """How often this browser has signed out."""
    row = database.row("SELECT count FROM sign_outs WHERE visitor = ?", (visitor,))
    return int(row["count"]) if row else 0


def count_sign_out(database: Database, visitor: str) -> None:
    database.write(
        "INSERT INTO sign_outs VALUES (?, 1) ON CONFLICT (visitor) DO UPDATE SET count = count + 1",
        (visitor,),
    )


def new_link(database: Database) -> str:
    """A token that opens the admin page for a while, without the password."""
    token = secrets.token_urlsafe(16)
    database.write("INSERT INTO host_links VALUES (?, ?)", (token, now() + HOST_LINK_SECONDS))
    return token


def link_works(database: Database, token: str) -> bool:
    query = "SELECT 1 FROM host_links WHERE token = ? AND expires_at > ?"
    return database.row(query, (token, now())) is not None


def end_link(database: Database, token: str) -> None:
    database.write("DELETE FROM host_links WHERE token = ?", (token,))
