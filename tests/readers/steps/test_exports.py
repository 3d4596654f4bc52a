"""What each app exports, as single files and as whole zips."""

import json
from datetime import date

import pytest

from app.readers.steps import answer
from tests.helpers.reading_steps import (
    TWO_DAYS,
    days,
    days_of,
    lines,
    notes,
    question,
    read,
    refusal,
)
from tests.helpers.workbooks import ods, xlsx, zipped

SATURDAY, SUNDAY = date(2024, 1, 13), date(2024, 1, 14)
ROWS = [["Date", "Steps"], [SATURDAY, 8500], [SUNDAY, 12040]]


def minutes(*pairs):
    return json.dumps([{"dateTime": f"01/{at}:00", "value": str(value)} for at, value in pairs])


FITBIT_JSON = {
    "Global Export Data/steps-2023-12-15.json": minutes(("13/24 00:00", 0), ("13/24 04:59", 500)),
    "Global Export Data/steps-2024-01-13.json": minutes(
        ("13/24 05:00", 8000), ("14/24 09:00", 12040)
    ),
}
FITBIT = {
    **FITBIT_JSON,
    "Global Export Data/distance-2024-01-13.json": minutes(("12/24 05:00", 90_000)),
    "Global Export Data/badge.json": '[{"badgeType": "DAILY_STEPS", "unit": "STEPS", '
    '"value": 15000, "dateTime": "2024-01-10", "name": "15,000 steps in a day"}]',
    "Global Export Data/exercise-0.json": '[{"activityName": "Walk", "steps": 900, '
    '"startTime": "01/11/24 10:00:00", "heartRateZones": []}]',
    "Physical Activity_GoogleData/steps_2024-01-01.csv": lines(
        "timestamp,steps,data source / 2024-01-13T04:59:00Z,500,Charge / "
        "2024-01-13T05:00:00Z,8000,Charge / 2024-01-14T09:00:00Z,12040,Charge"
    ),
    "Physical Activity_GoogleData/steps_readme.txt": "Steps, as counted by your tracker.",
    "Your Profile/photo.jpg": b"\xff\xd8\xff\xe0",
    **{f"Sleep/{number}.csv": "date,score\n2024-01-01,80\n" for number in range(30)},
}
GOOGLE_DAYS = {
    f"Fit/Tägliche Aktivitätswerte/{day}.csv": "Beginn,Ende,Schrittzahl,Gewicht (kg)\n"
    f"00:00:00.000+01:00,00:15:00.000+01:00,{steps - 40},\n"
    "00:15:00.000+01:00,00:30:00.000+01:00,,41\n23:45:00.000+01:00,00:00:00.000+01:00,40,\n"
    for day, steps in TWO_DAYS
}
SAMSUNG_TREND = lines(
    "\ufeffcom.samsung.shealth.step_daily_trend,6320001,6 / "
    "update_time,source_type,count,distance,deviceuuid,datauuid,day_time / "
    "2024-01-20 10:00:00.000,0,7000,5100.5,a,u1,1705104000000, / "
    "2024-01-20 10:00:00.000,-2,8500,6100.5,b,u2,1705104000000, / "
    "2024-01-20 10:00:01.000,-2,8500,6100.5,b,u3,1705104000000, / "
    "2024-01-20 10:00:00.000,-2,12040,8100.5,b,u4,1705190400000,"
)
SAMSUNG_PREFIX = "com.samsung.health.step_count."
EXPORTS = {
    "Fitbit web": lines(
        'Body / Date,Weight / "13-01-2024","41" /  / Activities / Date,Calories Burned,Steps / '
        '"13-01-2024","2,100","8,500" / "14-01-2024","2,300","12,040" /  / '
        'Food Log 20240113 / Daily Totals / "","Calories","1,900"'
    ),
    "Fitbit Takeout": zipped(FITBIT),
    "Fitbit Takeout, a day in two files": FITBIT_JSON,
    "Google Fit day files": GOOGLE_DAYS,
    "Google Fit Takeout": zipped(
        {
            **GOOGLE_DAYS,
            "Fit/Werte.csv": lines("Datum,Schrittzahl / 2024-01-13,8500 / 2024-01-14,12040"),
            "Fit/All Data/derived_com.google.step_count.delta.json": '{"Data Points": [{"fitValue"'
            ': [{"value": {"intVal": 9}}], "startTimeNanos": 1705000000000000000}]}',
            "archive_browser.html": "<html>steps</html>",
        }
    ),
    "Samsung": SAMSUNG_TREND,
    "Samsung folder": zipped(
        {
            "trend.csv": SAMSUNG_TREND,
            "summary.csv": lines(
                "com.samsung.shealth.tracker.pedometer_day_summary,1,2 / "
                "step_count,run_step_count,source_info,day_time / 7000,10,x,1705104000000,"
            ),
            "minutes.csv": lines(
                "com.samsung.shealth.tracker.pedometer_step_count,1,2 / "
                f"run_step,{SAMSUNG_PREFIX}start_time,{SAMSUNG_PREFIX}count / "
                "0,2024-01-13 09:00:00.000,50,"
            ),
            "jsons/u1.binning_data.json": '[{"mStepCount": 9, "mStartTime": 1705000000000}]',
        }
    ),
    "Garmin": lines(",Tatsächlich,Ziel / 13.01.2024,8500,7000 / 14.01.2024,12040,7100"),
    "Withings": zipped(
        {
            "aggregates_distance.csv": "date,value\n2024-01-15,6100\n",
            "aggregates_steps.csv": "date,value\n2024-01-14,12040\n2024-01-13,8500\n",
            "raw_tracker_steps.csv": "start,duration,value\n2024-01-12T09:00:00+01:00,[60],[5]\n",
            "activities.csv": 'from,Activity type,Data\n2024-01-12T09:00,Walk,"{""steps"":7}"\n',
        }
    ),
    "Zepp": zipped(
        {
            "ACTIVITY/ACTIVITY_1.csv": "date,steps\n2024-01-13,8500\n2024-01-14,12040\n",
            "ACTIVITY_MINUTE/ACTIVITY_MINUTE_1.csv": "date,time,steps\n2024-01-13,09:00,8490\n",
            "HEARTRATE_AUTO/1.csv": "date,time,heartRate\n2024-01-12,09:00,80\n",
            "__MACOSX/ACTIVITY/._ACTIVITY_1.csv": b"\0\5\x16\7",
        }
    ),
    "QS Access": lines(
        "Start,Finish,Flights Climbed (count),Steps (count) / "
        "13-Jan-2024 00:00,14-Jan-2024 00:00,1.0,8500.0 / "
        "14-Jan-2024 00:00,15-Jan-2024 00:00,2.0,12039.842"
    ),
    "Simple Health Export": lines(
        "sep=, / type,sourceName,unit,startDate,endDate,value / "
        "HKQuantityTypeIdentifierStepCount,Phone,count,2024-01-13 09:00:00 +0000,,8000 / "
        "HKQuantityTypeIdentifierStepCount,Watch,count,2024-01-13 09:10:00 +0000,,8500 / "
        "HKQuantityTypeIdentifierStepCount,Phone,count,2024-01-14 09:00:00 +0000,,12040"
    ),
    "Health Auto Export": json.dumps(
        {
            "data": {
                "metrics": [
                    {
                        "data": [
                            {"qty": n * scale, "date": f"{day} 00:00:00 +1100", "source": None}
                            for day, n in TWO_DAYS
                        ],
                        "name": name,
                    }
                    for name, scale in [
                        ("active_energy", 2),
                        ("step_count", 1.0),
                        ("walking_step_length", 0.01),
                        ("apple_stand_time", 0.1),
                    ]
                ]
            }
        }
    ),
    "JSON by date": json.dumps({"steps": dict(TWO_DAYS)}),
    "JSON pairs": json.dumps(TWO_DAYS),
    "JSON columns": json.dumps({"dates": ["2024-01-13", "2024-01-14"], "steps": [8500, 12040]}),
    "JSON Lines": "\n".join(json.dumps({"day": d, "sum": {"steps": n}}) for d, n in TWO_DAYS),
    "Fitbit API": json.dumps(
        {"activities-steps": [{"dateTime": d, "value": n} for d, n in TWO_DAYS]}
    ),
    "xlsx": xlsx({"Body": [["Date", "Weight"], [SATURDAY, 41]], "Activities": ROWS}),
    "xlsx with a sheet a day": xlsx({"One": ROWS[:2], "Two": ROWS[::2]}),
    "xlsx with other numbers": xlsx({"Walks": ROWS, "Sheet2": [[date(2024, 1, 20), 41]]}),
    "ods": ods(ROWS),
    "a workbook in a zip in a zip": zipped({"a.zip": zipped({"b": xlsx({"Sheet1": ROWS})})}),
}


@pytest.mark.parametrize("name", EXPORTS)
def test_an_export(name):
    assert days(EXPORTS[name], time_zone="UTC") == TWO_DAYS


@pytest.mark.parametrize(
    ("name", "note"),
    [("Fitbit Takeout", "read in UTC"), ("Samsung", "largest"), ("Samsung", "Samsung Health")],
)
def test_a_note(name, note):
    assert note in notes(EXPORTS[name], time_zone="UTC")


def test_only_its_name_tells_a_file_of_distances():
    assert "no daily steps" in refusal({"aggregates_distance.csv": "date,value\n2024-01-15,6100\n"})


def test_fitbit_writes_the_month_first():
    assert days({"steps.json": minutes(("02/24 09:00", 5))}, time_zone="UTC") == [("2024-01-02", 5)]


@pytest.mark.parametrize("order", [1, -1])
def test_the_newer_export_wins_a_day(order):
    old = ("old.csv", "Date,Steps\n2024-01-13,9000\n")
    new = ("new.csv", "Date,Steps\n2024-01-13,8500\n2024-01-14,12040\n")
    partial = ("noon.csv", "Date,Steps\n2024-01-14,3000\n")
    assert days(dict([old, new, partial][::order])) == TWO_DAYS


@pytest.mark.parametrize("name", ["Simple Health Export", "Fitbit Takeout", "Samsung"])
def test_the_same_file_twice_is_counted_once(name):
    assert days({"a": EXPORTS[name], "b": EXPORTS[name]}, time_zone="UTC") == TWO_DAYS


def test_files_of_weekdays_follow_one_another():
    files = {"a": "Mon,1\nTue,2\n", "b": "Mon,3\n", "a again": "Mon,1\nTue,2\n"}
    assert days(files) == [("Mon", 1), ("Tue", 2), ("Mon", 3)]


def test_one_file_can_settle_the_date_order_of_another():
    files = {"a": "Date,Steps\n01/02/2024,5\n", "b": "Date,Steps\n31/01/2024,6\n"}
    assert days(files) == [("2024-01-31", 6), ("2024-02-01", 5)]


def test_a_sheet_for_each_child_is_a_question():
    asked = question(xlsx({"Bo": [["Date", "Steps"], [SATURDAY, 9]], "Ada": ROWS}))
    assert days_of(answer(asked, "Ada")) == TWO_DAYS


def test_a_file_for_each_child_is_a_question():
    files = {f"{n}.csv": "".join(f"2024-01-1{d},{n}00{d}\n" for d in range(4)) for n in (5, 6)}
    assert days_of(answer(question(zipped(files)), "6.csv"))[0] == ("2024-01-10", 6000)


def test_a_file_without_steps_among_others_is_named():
    files = {"sleep.csv": "Date,Sleep\n2024-01-13,8\n", "b.csv": EXPORTS["Garmin"]}
    assert days(files) == TWO_DAYS
    assert "“sleep.csv” was left out" in notes(files)


def test_mi_fitness_keeps_its_counts_in_json():
    text = """Uid,Sid,Key,Time,Value,UpdateTime
7,band,heart_rate,1705132800,"{""time"":1705132800,""bpm"":70}",1705200000
7,band,steps,1705132800,"{""time"":1705132800,""steps"":20,""distance"":12}",1705200000
7,band,steps,1705132860,"{""distance"":6,""steps"":10}",1705200000
7,phone,steps,1705132800,"{""time"":1705132800,""steps"":25,""distance"":15}",1705200000
"""
    assert days(text, time_zone="UTC") == [("2024-01-13", 30)]


def test_mi_fitness_daily_totals():
    text = """Uid,Sid,Tag,Key,Time,Value,UpdateTime
7,default,daily_report,sleep,1705104000,"{""total_duration"":303}",1705400000
7,default,daily_report,steps,1705104000,"{""steps"":8500,""distance"":6000}",1705400000
7,default,daily_report,steps,1705190400,"{""steps"":12040,""distance"":9000}",1705400000
"""
    assert days(text) == [("2024-01-13", 8500), ("2024-01-14", 12040)]


def test_getfit_s_own_download_is_read_as_it_stands():
    rows = (
        '"Day","Steps" / "2024-01-01",50000 / "2024-01-08",60000 / "Mon",1 / "Mon",2 /  / "Tue",3'
    )
    steps = read("\ufeff" + lines(rows).replace("\n", "\r\n"))
    assert steps.days == (("2024-01-01", 50000), ("2024-01-08", 60000))
    assert steps.weeks == ((("Mon", 1),), (("Mon", 2),), (("Tue", 3),))
