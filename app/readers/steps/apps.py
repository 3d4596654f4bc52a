"""What is known about particular apps, beyond what their tables say for themselves."""

import re

from msgspec import Struct

from ...wording import Fact
from . import sentences as say
from .cells.vocabulary import words_of
from .tally import DateOrder, Detail


class App(Struct, frozen=True):
    name: Fact
    headings: str = ""  # All of these are in its tables
    notes: tuple[Fact, ...] = ()
    per_device: Detail | None = None  # If it lists each day once for every device
    date_order: DateOrder | None = None
    in_utc: bool = False


SAMSUNG, FITBIT = say.EXPORT(app="Samsung Health"), say.EXPORT(app="Fitbit")
LARGEST = (say.SAMSUNG_LARGEST(),)
APPS = (
    App(SAMSUNG, "day_time,source_type", LARGEST, Detail.MERGED_DAYS),
    App(SAMSUNG, "day_time,source_info", LARGEST, Detail.DEVICE_DAYS),
    App(SAMSUNG, "day_time", LARGEST, Detail.DAYS),
    App(SAMSUNG, "deviceuuid,time_offset", in_utc=True),
    App(FITBIT, "timestamp,steps,data source", in_utc=True),
    App(FITBIT, "calories burned,minutes sedentary"),
    App(say.EXPORT(app="Google Fit"), "step count,move minutes count"),
    App(say.EXPORT(app="Zepp"), "steps,rundistance"),
    App(say.EXPORT(app="Mi Fitness"), "uid,sid,key,value"),
    App(say.APPLE_RECORDS(), "sourcename,startdate"),
    App(say.GARMIN(), "actual,goal"),
)


def recognise(headings: list[str], first_row: list[str]) -> App | None:
    if headings == ["dateTime", "value"] and re.match(r"\d\d/\d\d/\d\d \d\d:", first_row[0]):
        return App(FITBIT, date_order="mdy", in_utc=True)
    present = set(map(_letters, headings))
    known = (app for app in APPS if present.issuperset(map(_letters, app.headings.split(","))))
    return next(known, None)


def _letters(heading: str) -> str:
    return "".join(words_of(heading))
