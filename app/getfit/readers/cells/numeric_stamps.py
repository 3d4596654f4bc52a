"""Days and times that a program wrote as one number."""

import re
from datetime import date, datetime, timedelta
from functools import lru_cache

from ....limits import DAY, HOUR, MINUTE

EPOCH = re.compile(r"(\d{9,10})(?:\d{3}){0,3}(?:\.\d+)?")
SERIAL = re.compile(r"[3-6]\d{4}(?:[.,]\d+)?")


def from_epoch(text: str) -> str:
    """Seconds since 1970, or thousandths or smaller parts of them, as a UTC stamp."""
    found = EPOCH.fullmatch(text.strip())
    if not found:
        return "1970-01-01" if text.strip() == "0" else text
    day, second = divmod(int(found[1]), DAY)
    return f"{_epoch_day(day)} {_time_of_day(second)}"


@lru_cache(maxsize=100)  # A file of minutes has each day a thousand times in a row,
def _epoch_day(number: int) -> str:
    return str(date(1970, 1, 1) + timedelta(number))


@lru_cache(maxsize=DAY // MINUTE)  # and the same times on every day.
def _time_of_day(second: int) -> str:
    return f"{second // HOUR:02}:{second % HOUR // MINUTE:02}:{second % MINUTE:02}"


def from_serial(text: str) -> str:
    """A spreadsheet's day number, which shows where a date cell has lost its format."""
    if not SERIAL.fullmatch(text.strip()):
        return text
    seconds = round(float(text.replace(",", ".")) * 24 * HOUR)
    return str(datetime(1899, 12, 30) + timedelta(seconds=seconds))
