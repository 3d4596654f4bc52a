"""The codes that pupils type. Letters and digits take turns, so a code never spells anything."""

import secrets
from itertools import cycle, islice

from .database import Database

# No vowel, no digit that can stand for one, and only one of each pair that looks alike.
LETTERS = "CDFHJKMNPRTVWX"
DIGITS = "256789"
ROOM_CODE_LENGTH = 6
LONG_CODE_LENGTH = 10  # Too long to guess: a room's code with its ticket, or a seat's handover
_MISREADINGS = str.maketrans("ZSGB", "2568", " -")


def spell(number: int, length: int) -> str:
    """The end of a large number, written as a code."""
    code = ""
    for signs in islice(cycle((LETTERS, DIGITS)), length):
        number, place = divmod(number, len(signs))
        code += signs[place]
    return code


def new_code(length: int) -> str:
    return spell(secrets.randbits(128), length)


def unused_code(database: Database, table: str, column: str, length: int) -> str:
    while True:
        code = new_code(length)
        if not database.row(f"SELECT 1 FROM {table} WHERE {column} = ?", (code,)):
            return code


def read_code(typed: str) -> str:
    """The code that was meant, whatever the case and spacing, and with an S for a 5."""
    return typed.strip().upper().translate(_MISREADINGS)
