"""What is known about particular apps, beyond what their tables say for themselves."""

import re
from dataclasses import dataclass
from pathlib import PurePosixPath

from .cells import vocabulary
from .tally import DateOrder, Detail, Repeats, clip

SEND_INSTEAD = "Send a file with a date and a number of steps for each day."
NO_STEPS = f"This file has no steps. {SEND_INSTEAD}"
PERIOD_TOTALS = (
    "This file has totals for whole weeks or months, not for days. Export it again with one row "
    "for each day: in Garmin Connect, choose 7 Days or 4 Weeks."
)
UNNAMED_DAYS = (
    "The rows of this file name a week or a month, but not a day. Add a column with each day's "
    "date."
)
WORKOUT_LIST = (
    "This file lists workouts, and a workout is only part of a day's steps. Send the daily totals "
    "or the whole zip instead. From Withings, that is aggregates_steps.csv."
)
IN_UTC = "The times in this file are probably UTC, so some steps near midnight may be a day out."
SAMSUNG_LARGEST = "Samsung lists a day once for each device, so the largest count was taken."


@dataclass(frozen=True)
class App:
    name: str
    headings: str = ""  # All of these are in its tables
    detail: Detail | None = None
    repeats: Repeats | None = None
    date_order: DateOrder | None = None
    notes: tuple[str, ...] = ()


SAMSUNG = "a Samsung Health export"
APPS = (
    App(SAMSUNG, "day_time,source_type", Detail.MERGED_DAYS, "largest", notes=(SAMSUNG_LARGEST,)),
    App(SAMSUNG, "day_time,source_info", Detail.DEVICE_DAYS, "largest", notes=(SAMSUNG_LARGEST,)),
    App(SAMSUNG, "day_time", Detail.DAYS, "largest", notes=(SAMSUNG_LARGEST,)),
    App(SAMSUNG, "deviceuuid,time_offset", notes=(IN_UTC,)),
    App("a Fitbit export", "timestamp,steps,data source", notes=(IN_UTC,)),
    App("a Fitbit export", "calories burned,minutes sedentary"),
    App("a Google Fit export", "step count,move minutes count"),
    App("a Zepp export", "steps,rundistance"),
    App("a Mi Fitness export", "uid,sid,key,value"),
    App("Apple Health records", "sourcename,startdate"),
    App("a Garmin report", "actual,goal"),
)
FITBIT_MINUTES = App("a Fitbit export", date_order="mdy", notes=(IN_UTC,))


def recognise(headings: list[str], first_stamp: str, is_sheet: bool) -> App:
    if headings == ["dateTime", "value"] and re.match(r"\d\d/\d\d/\d\d \d\d:", first_stamp):
        return FITBIT_MINUTES
    present = {_letters(plain_heading(heading)) for heading in headings}
    known = (app for app in APPS if present.issuperset(map(_letters, app.headings.split(","))))
    return next(known, App("a spreadsheet" if is_sheet else "a table of steps"))


def _letters(heading: str) -> str:
    return "".join(vocabulary.words_of(heading))


def plain_heading(heading: str) -> str:
    """Samsung puts its table's name before a heading: com.samsung.health.step_count.speed."""
    return heading.rpartition(".")[2] if heading.startswith("com.") else heading


def is_clutter(path: str) -> bool:
    """What a Mac adds to a zip, and Samsung's thousands of files that repeat its tables."""
    return bool(re.search(r"(^|/)(__MACOSX/|\._)|\.(binning_data|extra_data|source_info)\.", path))


def is_about_other(path: str) -> bool:
    return vocabulary.OTHER_MEASURES.found_in(PurePosixPath(path).name)


def describe(headings: list[str]) -> str:
    """Say what a table without daily steps holds."""
    named = [clip(heading) for heading in headings if heading]
    if any(map(vocabulary.names_a_workout, headings)):
        return WORKOUT_LIST
    if any(map(vocabulary.counts_steps, headings)):
        return f"This file mentions steps, but has no days with a number of steps. {SEND_INSTEAD}"
    if len(named) < 2:
        return NO_STEPS
    more = " and more" if len(named) > 5 else ""
    return f"This file has no daily steps. It holds {', '.join(named[:5])}{more}. {SEND_INSTEAD}"
