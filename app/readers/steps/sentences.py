"""All that the step readers can say."""

from collections.abc import Iterable
from datetime import date

from babel.core import get_global

from ...language import day, listed, reader
from ...wording import Plural, Sentence, gettext, with_commas


def _quoted(names: Iterable[str]) -> str:
    return with_commas(gettext("“%(name)s”", name=name) for name in names)


def _one_after_another(sentences: Iterable[object]) -> str:
    return " ".join(map(str, sentences))


def _long_date(iso: str) -> str:
    return day(date.fromisoformat(iso), gettext("d MMMM y"))


def _place(zone: str) -> str:
    """A time zone's country and city."""
    locale, territory = reader.get().locale, get_global("zone_territories").get(zone, "")
    city = locale.time_zones.get(zone, {}).get("city", zone.rpartition("/")[2].replace("_", " "))
    return with_commas(filter(None, (locale.territories.get(territory), city)))


# What a file was recognised as
READ_AS = Sentence("steps.read_as", "This was read as %(sources)s.", sources=listed)
READ_FROM = Plural(
    "steps.read_from",
    "This was read as %(sources)s, from %(num)s file.",
    "This was read as %(sources)s, from %(num)s files.",
    sources=listed,
)
TABLE = Sentence("steps.table", "a table of steps")
SPREADSHEET = Sentence("steps.spreadsheet", "a spreadsheet")
APPLE = Sentence("steps.apple", "an Apple Health export")
APPLE_RECORDS = Sentence("steps.apple_records", "Apple Health records")
GARMIN = Sentence("steps.garmin", "a Garmin report")
EXPORT = Sentence("steps.export", "a %(app)s export")

# What was assumed
ASSUMED = Sentence(
    "steps.assumed", "Nothing in the file says “steps”, so its counts were taken to be steps."
)
TIMES_ADDED = Sentence("steps.times_added", "Rows with times were added up for each day.")
ROWS_ADDED = Sentence("steps.rows_added", "Rows for the same day were added up.")
LARGEST_ROW = Sentence("steps.largest_row", "Where a day has several rows, the largest was taken.")
TWICE = Sentence("steps.twice", "Rows that were there twice were counted once.")
WALK_ONCE = Sentence("steps.walk_once", "Rows that overlap in time were counted once.")
ESTIMATE = Sentence(
    "steps.estimate",
    "More than one device counted these steps. Each hour takes the device that counted most, so "
    "the totals are an estimate and may differ a little from the app's.",
)
LARGEST_DEVICE = Sentence(
    "steps.largest_device", "Where several devices have a total for one day, the largest was taken."
)
SAMSUNG_LARGEST = Sentence(
    "steps.samsung", "Samsung lists a day once for each device, so the largest count was taken."
)
IN_UTC = Sentence("steps.utc", "The file's times carry no time zone, so its days were read in UTC.")
IN_ZONE = Sentence("steps.in_zone", "Days were counted by the clock in: %(zone)s.", zone=_place)
NAMED_DATE = Sentence(
    "steps.named_date", "A file with only times of day was given the date in its name."
)
ORDERS = {
    "dmy": Sentence("steps.dmy", "Dates were read with the day first."),
    "mdy": Sentence("steps.mdy", "Dates were read with the month first."),
    "ymd": Sentence("steps.ymd", "Dates were read with the year first."),
}
FAR_APART = Sentence(
    "steps.far_apart",
    "The dates are a week or more apart. Each number was taken as one day's steps.",
)
THOUSANDS = Sentence("steps.thousands", "A dot before three digits was read as a thousands mark.")
ROUNDED = Sentence("steps.rounded", "Parts of a step were rounded to the nearest whole step.")
YEARLESS = Sentence(
    "steps.yearless", "The days have no full date, so they are shown just as they were written."
)
OVERLAP = Sentence(
    "steps.overlap", "Some days were in more than one table or file. They were counted only once."
)
STEPS_OF = Sentence("steps.steps_of", "These are the steps of %(name)s.")
FROM_COLUMN = Sentence("steps.from_column", "The steps came from the column “%(name)s”.")

# What was left out
LEFT_OUT = Sentence("steps.left_out", "“%(name)s” was left out. %(reason)s")
FILES_LEFT_OUT = Plural(
    "steps.files_left_out",
    "In all, %(num)s file was left out.",
    "In all, %(num)s files were left out.",
)
UNNAMED = Sentence("steps.unnamed", "Nothing in it says that it holds steps.")
UNNAMED_TABLES = Sentence(
    "steps.unnamed_tables",
    "Left out because nothing there says “steps”: %(names)s.",
    names=_quoted,
)
TABLE_LEFT_OUT = Sentence("steps.table_left_out", "The table from line %(line)s was left out.")
REST_LEFT_OUT = Sentence(
    "steps.rest_left_out", "The rest of the file was left out: it does not look like steps."
)
UNDATED_LEFT_OUT = Sentence(
    "steps.undated_left_out",
    "Days without a full date were left out, because the others have dates.",
)
SKIPPED = Sentence("steps.skipped", "Left out because it could not be read: %(places)s.")

# Places in a file, and what is wrong there
PLACES = {
    "line": Sentence("steps.line", "line %(number)s"),
    "row": Sentence("steps.row", "row %(number)s"),
    "record": Sentence("steps.record", "record %(number)s"),
    "step record": Sentence("steps.step_record", "step record %(number)s"),
}
PLACE_IN = Sentence("steps.place_in", "%(place)s of %(name)s")
NUMBERED = {
    "Column": Sentence("steps.column_number", "Column %(number)s"),
    "Table": Sentence("steps.table_number", "Table %(number)s"),
}
ALL_OF = Sentence("steps.all_of", "%(items)s", items=with_commas)
SOME_OF = Plural(
    "steps.some_of", "%(items)s and %(num)s more", "%(items)s and %(num)s more", items=with_commas
)
AND_MORE = Sentence("steps.and_more", "%(items)s and more", items=with_commas)
NOT_A_COUNT = Sentence("steps.not_a_count", "is not a number of steps")
NOT_A_TIME = Sentence("steps.not_a_time", "is not a date and time")
NO_DAY = Sentence("steps.no_day", "has no day that can be read")
ODD_DATE = Sentence("steps.odd_date", "is not a date like the others")
ODD_YEAR = Sentence("steps.odd_year", "is in the year %(year)s")
ODD_COUNT = Sentence("steps.odd_count", "is not written like the rest")
EXTRA_CELLS = Sentence("steps.extra_cells", "has more cells than the table has headings")
MAY_BE_SPLIT = Sentence("steps.may_be_split", "could also be %(count)s steps")
TOO_MANY_STEPS = Sentence("steps.too_many_steps", "is too many steps for one day")
FAULT = Sentence("steps.fault", "On %(place)s, “%(text)s” %(reason)s.")

# Questions, with their answers and the headings of their examples
WHOSE = Sentence("steps.whose", "There are steps for more than one person here. Which are yours?")
NOBODY = Sentence("steps.nobody", "Nobody here is called “%(name)s”. Which steps are yours?")
ALL_MINE = Sentence("steps.all_mine", "These are not people: add them all up")
WHICH_COLUMN = Sentence("steps.which_column", "Which column holds your steps?")
THIS_COLUMN = Sentence(
    "steps.this_column", "Nothing in this file says just “steps”. Does this column hold your steps?"
)
WHICH_ORDER = Sentence("steps.order", "Which comes first in these dates, the day or the month?")
DAY_FIRST_IS = Sentence("steps.day_first_is", "Day first: %(date)s")
MONTH_FIRST_IS = Sentence("steps.month_first_is", "Month first: %(date)s")
REPEATS = Sentence("steps.repeats", "Some days have more than one row. What do those rows mean?")
NOT_ONE_WALKER = Sentence(
    "steps.not_one_walker",
    "Some rows overlap in time, or have more steps than one person could walk. If they are several "
    "people's, add a column of names and send the file again. Otherwise, what do they mean?",
)
ADD = Sentence("steps.add", "Each row is a part of the day: add them up")
LARGEST = Sentence("steps.largest", "Each row is the day's steps so far: take the largest")
ONCE = Sentence("steps.once", "Two apps or devices counted the same walk: count it once")
RISING = Sentence("steps.rising", "The numbers go up from day to day. What do they mean?")
EACH_DAYS_OWN = Sentence("steps.each_days_own", "Each is that day's own steps")
ALL_SO_FAR = Sentence("steps.all_so_far", "Each includes all the days before it")
WHICH_ZONE = Sentence(
    "steps.which_zone",
    "Where did you walk? Choose a place with the same time, to put your steps on the right days.",
)
ZONE = Sentence("steps.zone", "%(zone)s", zone=_place)
GO_ON_WITHOUT = Sentence(
    "steps.go_on_without",
    "Part of this file cannot be read: %(places)s. Put it right and send it again, or go on "
    "without that part.",
)
GO_ON = Sentence("steps.go_on", "Go on without it")
WHO = Sentence("steps.who", "Who")
WHERE = Sentence("steps.where", "Where")
DAY = Sentence("steps.day", "Day")
STEPS = Sentence("steps.steps", "Steps")
IN_THE_FILE = Sentence("steps.in_the_file", "In the file")
DAY_FIRST = Sentence("steps.day_first", "Day first")
MONTH_FIRST = Sentence("steps.month_first", "Month first")
IT_SAYS = Sentence("steps.it_says", "What it says")
IS_WRONG = Sentence("steps.is_wrong", "What is wrong")
COUNT = Sentence("steps.count", "%(count)s")
DATE = Sentence("steps.date", "%(date)s", date=_long_date)
NO_DATE = Sentence("steps.no_date", "no date")

# Files without daily steps
NO_FILE = Sentence("steps.no_file", "Choose a file.")
EMPTY = Sentence("steps.empty", "This file is empty. Save or export it again.")
EMPTY_ZIP = Sentence("steps.empty_zip", "This zip is empty. Export it again.")
NO_FILE_HAS_STEPS = Sentence(
    "steps.no_file_has_steps", "No file has daily steps. %(reasons)s", reasons=_one_after_another
)
SEND_DAYS = Sentence(
    "steps.send_days", "%(reason)s Send a file with a date and a number of steps for each day."
)
# The reasons that go before it
NO_STEPS = Sentence("steps.no_steps", "This file has no steps.")
NO_DAYS = Sentence(
    "steps.no_days", "This file mentions steps, but has no days with a number of steps."
)
HOLDS = Sentence("steps.holds", "This file has no daily steps. It holds %(headings)s.")
MARKUP = Sentence("steps.markup", "This is a web page or an XML file, with no steps.")
NONE_IN_ZIP = Plural(
    "steps.none_in_zip",
    "The %(num)s file in this zip has no daily steps.",
    "None of the %(num)s files in this zip has daily steps.",
)
NOTHING_READABLE = Sentence(
    "steps.unreadable", "No day in this file can be read. %(faults)s", faults=_one_after_another
)
TOO_LARGE = Sentence(
    "steps.too_large",
    "The numbers in this file are too large for a day's steps. They may be distances, or totals "
    "for whole weeks or months.",
)
# Refusals with advice of their own
PERIOD_TOTALS = Sentence(
    "steps.period_totals",
    "This file has totals for whole weeks or months, not for days. Export it again with one row "
    "for each day: in Garmin Connect, choose 7 Days or 4 Weeks.",
)
UNNAMED_DAYS = Sentence(
    "steps.unnamed_days",
    "The rows of this file name a week or a month, but not a day. Add a column with each day's "
    "date.",
)
WORKOUTS = Sentence(
    "steps.workouts",
    "This file lists workouts, and a workout is only part of a day's steps. Send the daily totals "
    "or the whole zip instead. From Withings, that is aggregates_steps.csv.",
)
ONLY_TIMES = Sentence(
    "steps.only_times", "This file has times but no date. Put the date in its name: 2025-02-05.csv."
)
NOT_WHOLE = Sentence(
    "steps.not_whole",
    "The numbers in this file look like distances or thousands. Write the steps in full: 8500, "
    "not 8.5.",
)
UNSET_CLOCK = Sentence(
    "steps.unset_clock",
    "The dates in this file are all in %(year)s, so the tracker's clock was probably never set. "
    "Set it and export again, or type the days in.",
)
RUNNING_TOTAL = Sentence(
    "steps.running_total",
    "The numbers in this file only ever go up, like a running total. Send each day's own steps.",
)
CLINICAL = Sentence(
    "steps.clinical", "This is export_cda.xml, which has no steps. Send the whole zip."
)
NO_APPLE_STEPS = Sentence(
    "steps.no_apple_steps",
    "This Apple Health export has no steps. Turn on Fitness Tracking in the iPhone's Settings, "
    "under Privacy & Security, and export again after a walk.",
)
ZIP_PASSWORD = Sentence(
    "steps.zip_password",
    "This zip needs a password. Open it on your phone or computer, type the password, and send "
    "the file with the steps. From Zepp or Mi Fit, that is the one in the folder ACTIVITY.",
)
ODD_ZIP = Sentence(
    "steps.odd_zip",
    "This zip is packed in an unusual way. Unpack it on your phone or computer, and send the file "
    "with the steps.",
)
DEEP_ZIP = Sentence(
    "steps.deep_zip", "Zips can lie up to %(most)s deep. Unpack this one, and send what is inside."
)
MOST_COLUMNS = Plural(
    "steps.most_columns",
    "A table can have up to %(num)s column.",
    "A table can have up to %(num)s columns.",
)
MOST_CHOICES = Plural(
    "steps.most_choices",
    "More than %(num)s column of this table could be steps. Send only your own.",
    "More than %(num)s columns of this table could be steps. Send only your own.",
)

# Limits, each of which goes before SEND_LESS
SEND_LESS = Sentence(
    "steps.send_less", "%(limit)s Send only the files with steps, or a shorter period."
)
MOST_BYTES = Sentence("steps.most_bytes", "An upload can be up to %(most)s MB.")
MOST_MEMBERS = Plural(
    "steps.most_members",
    "A zip can hold up to %(num)s file.",
    "A zip can hold up to %(num)s files.",
)
MOST_INFLATED = Sentence("steps.most_inflated", "A zip can unpack to %(most)s GB at most.")
MOST_INNER_ZIP = Sentence("steps.most_inner_zip", "A zip inside a zip can be up to %(most)s MB.")
MOST_WORKBOOKS = Plural(
    "steps.most_workbooks",
    "An upload can hold up to %(num)s workbook.",
    "An upload can hold up to %(num)s workbooks.",
)
MOST_ROWS = Plural(
    "steps.most_rows",
    "An upload can hold up to %(num)s row.",
    "An upload can hold up to %(num)s rows.",
)
MOST_TOTALS = Plural(
    "steps.most_totals",
    "An upload can hold up to %(num)s day total.",
    "An upload can hold up to %(num)s day totals.",
)
MOST_TABLES = Plural(
    "steps.most_tables",
    "A file can hold up to %(num)s table.",
    "A file can hold up to %(num)s tables.",
)
MOST_MINUTES = Plural(
    "steps.most_minutes",
    "Reading this took over %(num)s minute.",
    "Reading this took over %(num)s minutes.",
)
MOST_DAYS = Plural(
    "steps.most_days", "GetFit can chart up to %(num)s day.", "GetFit can chart up to %(num)s days."
)
MOST_JSON = Plural(
    "steps.most_json",
    "A JSON file can hold up to %(most)s MB and %(num)s value.",
    "A JSON file can hold up to %(most)s MB and %(num)s values.",
)
FAILED = Sentence(
    "steps.failed",
    "Something in this file could not be read. Try another export, or type your days.",
)

# Days that cannot be given a date
OTHER_DAYS = Sentence(
    "steps.other_days",
    "That file has no day of the challenge: its latest is %(day)s."
    " Your saved days have not changed.",
)
UNCLEAR_DAYS = Sentence(
    "steps.unclear_days",
    "It is not clear which days these are: %(days)s. Write each day's name in full, or its date.",
    days=with_commas,
)

# Only in the notes of stored histories
MAY_BE_RUNNING = Sentence(
    "steps.may_be_running",
    "The counts only go up through each day. If each is the day's steps so far, the totals are "
    "too high: keep only the last row of each day.",
)
PROBABLY_UTC = Sentence(
    "steps.probably_utc",
    "The times in this file are probably UTC, so some steps near midnight may be a day out.",
)
