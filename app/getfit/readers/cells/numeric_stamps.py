"""Days and times that a program wrote as one number."""

import re
import time
from datetime import datetime, timedelta

from ....limits import DAY

EPOCH = re.compile(r"(\d{9,10})(?:\d{3}){0,3}(?:\.\d+)?")
SERIAL = re.compile(r"[3-6]\d{4}(?:[.,]\d+)?")


def from_epoch(text: str) -> str:
    """Seconds since 1970, or thousandths or smaller parts of them, as a UTC stamp."""
    if found := EPOCH.fullmatch(text.strip()):
        return time.strftime("%Y-%m-%d %H:%M:%S", time.gmtime(int(found[1])))
    return "1970-01-01" if text.strip() == "0" else text


def from_serial(text: str) -> str:
    """A spreadsheet's day number, which shows where a date cell has lost its format."""
    if not SERIAL.fullmatch(text.strip()):
        return text
    seconds = round(float(text.replace(",", ".")) * DAY)
    return str(datetime(1899, 12, 30) + timedelta(seconds=seconds))
