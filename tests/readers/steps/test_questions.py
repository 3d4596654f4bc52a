"""Where a file can be read in two ways, there is a question; where in none, a refusal."""

import pytest

from app.readers.steps import Question, answer
from tests.helpers.reading_steps import (
    TWO_DAYS,
    days,
    days_of,
    lines,
    notes,
    preview,
    question,
    refusal,
)

RUNNING = "".join(
    f"2024-01-{day} {hour}:00,{total * hour // 18}\n"
    for day, total in ((13, 8500), (14, 12040))
    for hour in range(10, 19)
)


@pytest.mark.parametrize(
    ("text", "topic", "values"),
    [
        (
            "Id,Date,Steps / 71,2024-01-13,8500 / 71,2024-01-14,12040 / 72,2024-01-13,9",
            "person",
            ["71", "72"],
        ),
        (
            "Date,Steps,Pupil / 2024-01-13,8500,Max / 2024-01-14,12040,Max / 2024-01-15,9,Sam",
            "person",
            ["Max", "Sam"],
        ),
        (
            "2024-01-13,Ada,8500 / 2024-01-13,Bo,9000 / 2024-01-14,Ada,12040",
            "person",
            ["Ada", "Bo", "all"],
        ),
        (
            "Student name,Time,Steps / Ada,2024-01-13 08:00,8500 / Bo,2024-01-13 09:00,9 / "
            "Ada,2024-01-14 08:00,12040",
            "person",
            ["Ada", "Bo"],
        ),
        (
            "Hiker,Time,Steps / Ada,2024-01-13 08:00,8500 / Bo,2024-01-13 09:00,9 / "
            "Ada,2024-01-14 08:00,12040",
            "person",
            ["Ada", "Bo", "all"],
        ),
        (
            "Name,13.1.2024,14.1.2024 / Max,8500,12040 / May,1,2 / Total,8501,12042",
            "person",
            ["Max", "May"],
        ),
        (
            "Ada / Date,Steps / 2024-01-13,8500 / 2024-01-14,12040 / Bo / 2024-01-13,9",
            "person",
            ["Ada", "Bo"],
        ),
        (
            "Ada,,Bo / Date,Steps,Date,Steps / 2024-01-13,8500,2024-01-13,9 / "
            "2024-01-14,12040,2024-01-14,8",
            "person",
            ["Ada", "Bo"],
        ),
        ("Date,Max,Bo / 2024-01-13,8500,7000 / 2024-01-14,12040,6000", "column", ["Max", "Bo"]),
        (
            "Date,Steps (watch),Steps (phone) / 2024-01-13,8500,1 / 2024-01-14,12040,2",
            "column",
            ["Steps (watch)", "Steps (phone)"],
        ),
        ("2024-01-13,8500,2100 / 2024-01-14,12040,2200", "column", ["Column 2", "Column 3"]),
        ("date,value / 2024-01-13,8500 / 2024-01-14,12040", "column", ["value"]),
        ("Dyddiad,Camau / 2024-01-13,8500 / 2024-01-14,12040", "column", ["Camau"]),
        (
            "Date,Steps / 2024-01-13,8000 / 2024-01-13,500 / 2024-01-14,12040",
            "repeats",
            ["add", "largest"],
        ),
        (
            "Date,Steps / 2024-01-13,8500 / 2024-01-14,12040 / 2024-01-15,lots",
            "skip_bad_rows",
            ["yes"],
        ),
    ],
)
def test_a_question_and_its_first_answer(text, topic, values):
    asked = Question.from_bytes(question(lines(text)).to_bytes())
    assert (asked.topic, list(dict(asked.options))) == (topic, values)
    assert len(asked.preview) > 1
    assert days_of(answer(asked, values[0])) == TWO_DAYS
    assert days(lines(text), **{topic: values[0]}) == TWO_DAYS


@pytest.mark.parametrize(("order", "day"), [("dmy", "2024-04-03"), ("mdy", "2024-03-04")])
def test_day_or_month_first(order, day):
    asked = question("Date,Steps\n03/04/2024,5000\n")
    assert preview(asked)[1] == ("03/04/2024", "3 April 2024", "4 March 2024")
    assert days_of(answer(asked, order)) == [(day, 5000)]


def test_a_count_that_only_rises_is_not_added_up_unasked():
    assert days_of(answer(question("time,steps\n" + RUNNING), "largest")) == TWO_DAYS


def test_one_day_of_rising_counts_is_enough_to_ask():
    rows = [f"2024-01-13 {hour}:00,{hour * 500}\n" for hour in range(13, 18)]
    assert days_of(answer(question("time,steps\n" + "".join(rows)), "largest")) == TWO_DAYS[:1]


@pytest.mark.parametrize(
    "counts",
    [
        (500, 3000, 5000),
        (100, 300, 500, 700, 900),
        (9000, 200, 1500, 3000, 5000, 8500),  # Yesterday's total is still on show at first.
    ],
)
def test_a_few_rises_are_not_added_up_unasked(counts):
    rows = "".join(f"2024-01-13 {hour}:00,{steps}\n" for hour, steps in enumerate(counts, 10))
    assert question("time,steps\n" + rows).topic == "repeats"


def test_days_that_only_rise_may_include_the_days_before():
    asked = question(lines("Mon,8000 / Tue,15000 / Wed,15000 / Thu,24000"))
    steps = {way: [day.steps for day in days_of(answer(asked, way))] for way, _ in asked.options}
    assert steps == {"daily": [8000, 15000, 15000, 24000], "running": [8000, 7000, 0, 9000]}


def test_a_day_noted_twice_in_a_daily_log_is_not_added_up_unasked():
    evenings = "".join(f"2024-01-{day} 21:00,8000\n" for day in range(13, 18))
    asked = question(f"time,steps\n{evenings}2024-01-13 23:00,8500\n")
    assert days_of(answer(asked, "largest"))[0] == TWO_DAYS[0]


@pytest.mark.parametrize(
    "text",
    [
        "Date,Time,Steps / 2024-01-13,08:00,400 / 2024-01-13,08:00,390 / 2024-01-13,12:00,600",
        "From,To,Steps / 2024-01-13 08:00,2024-01-13 08:30,400 / "
        "2024-01-13 08:10,2024-01-13 08:31,390 / 2024-01-13 08:31,2024-01-13 09:00,600",
    ],
)
def test_a_walk_that_two_apps_counted_can_be_counted_once(text):
    asked = question(lines(text))
    totals = {value: days_of(answer(asked, value))[0].steps for value, _ in asked.options}
    assert totals == {"add": 1390, "largest": 600, "once": 1000}
    assert notes(lines(text), repeats="once") == "Rows that overlap in time were counted once."


def test_a_second_app_far_down_a_file_of_minutes_is_noticed():
    minutes = [f"2024-01-{13 + n // 600} {n % 600 // 60:02}:{n % 60:02}" for n in range(1200)]
    rows = [f"{minute},{steps}\n" for steps in (20, 19) for minute in minutes]
    asked = question("time,steps\n" + "".join(rows))
    assert days_of(answer(asked, "once")) == [("2024-01-13", 12000), ("2024-01-14", 12000)]


def test_a_few_small_rows_in_one_minute_are_one_walk():
    text = "time,steps / 13.1.2024 8:00,10 / 13.1.2024 8:00,5 / 13.1.2024 9:00,400"
    assert days(lines(text)) == [("2024-01-13", 415)]


def test_a_class_that_fills_in_a_form_is_not_one_walker():
    asked = question(lines("Sent,Steps / 3/13/2026 15:01:07,8200 / 3/13/2026 15:04:19,6100"))
    assert "more steps than one person could walk" in str(asked.text)
    assert preview(asked)[1] == ("line 2", "3/13/2026 15:01", "8,200")


def test_a_second_id_far_down_the_file_is_another_person():
    minutes = [f"2024-01-13 {8 + n // 60}:{n % 60:02}" for n in range(200)]
    rows = [f"{who},{minute},{who}\n" for who in (11, 12) for minute in minutes]
    asked = question("wearerId,time,steps\n" + "".join(rows))
    assert days_of(answer(asked, "12")) == [("2024-01-13", 2400)]


def test_an_id_beside_a_name_is_no_part_of_it():
    text = lines("Name,ClassId,Day,Steps / Ada,7,Mon,1000 / Bo,7,Mon,2000")
    assert days(text, person="Bo") == [("Mon", 2000)]


@pytest.mark.parametrize("heading", ["Steps (goal 10000)", "Steps (Mi Band)", "Steps (average)"])
def test_a_remark_in_brackets_is_asked_about(heading):
    asked = question(lines(f"Date,{heading} / 2024-01-13,8500 / 2024-01-14,12040"))
    assert days_of(answer(asked, heading)) == TWO_DAYS


def test_questions_follow_one_another():
    asked = question("Name,Date,A,B\nAda,03/04/2024,5000,600\nBo,03/04/2024,7000,800\n")
    for value in ("Bo", "A", "mdy"):
        asked = answer(Question.from_bytes(asked.to_bytes()), value)
    assert days_of(asked) == [("2024-03-04", 7000)]


def test_choosing_a_table_does_not_reopen_the_question_of_who():
    table = "Name,Date,Steps / Ada,2024-01-13,{} / "
    asked = question(lines("A / " + table.format(5) + " / B / " + table.format(6)))
    assert days_of(answer(asked, "B")) == [("2024-01-13", 6)]


def test_an_answer_must_be_on_offer():
    with pytest.raises(ValueError, match="on offer"):
        answer(question("Date,Steps\n03/04/2024,5000\n"), "ymd")


def test_a_choice_that_fits_nothing_is_asked_again():
    text = "Name,Date,Steps\nAda,2024-01-13,5000\n"
    assert "Nobody here is called “Bo”" in str(question(text, person="Bo").text)
    assert question(text, column="Paces").topic == "column"


def test_what_only_looks_like_people_can_be_added_up():
    text = "Date,Trip,Steps / 2024-01-13,Out,8000 / 2024-01-13,Back,500 / 2024-01-14,Out,12040"
    assert days_of(answer(question(lines(text)), "all")) == TWO_DAYS


def test_children_called_like_weekdays_and_months_are_still_people():
    text = "Sam,Mon,8500 / Jan,Mon,700 / Sam,Tue,12040 / Jan,Tue,800"
    assert days_of(answer(question(lines(text)), "Jan")) == [("Mon", 700), ("Tue", 800)]


def test_named_people_are_never_added_up():
    text = "Date,Name,Steps / 2024-01-13,Ada,8000 / 2024-01-13,Bo,500"
    assert question(lines(text), person="all").topic == "person"


def test_a_first_row_without_a_name_does_not_make_people_addable():
    text = "Date,Name,Steps / 2024-01-12,,7 / 2024-01-13,Ada,8000 / 2024-01-13,Bo,500"
    assert list(dict(question(lines(text)).options)) == ["Ada", "Bo"]


def test_a_person_can_be_a_column():
    assert days("Date,Ada,Bo\n2024-01-13,8500,7000\n", person="bo") == [("2024-01-13", 7000)]


def test_a_chosen_column_is_read_whatever_its_heading():
    text = "Date,Steps,Score\n2024-01-13,1,8500\n"
    assert days(text, column="score") == [("2024-01-13", 8500)]


def test_an_open_question_keeps_only_the_candidate_columns():
    header = "Name,Date,Steps,Weight,Notes\n"
    kept = repr(question(header + "Ada,2024-01-13,8500,41.7,asthma\nBo,2024-01-13,x,38.2,cold\n"))
    assert "8500" in kept
    assert not any(private in kept for private in ("41.7", "38.2", "asthma", "cold"))


@pytest.mark.parametrize(
    "row",
    [
        "2024-01-15,-20",
        "2024-01-15,12o40",
        "2024-01-15,999999",
        "2024-01-15,5 km",
        "2024-02-30,5000",
        "1970-01-01,5000",
        "Tusday,5000",
        "Mon,5000",
        ",5000",
        "2024-01",
        "2024-01-15,50,00",
    ],
)
def test_a_bad_row_stops_the_import_with_its_line(row):
    text = f"Date,Steps\n2024-01-13,8500\n{row}\n2024-01-14,12040\n"
    assert "line 3" in str(question(text).text)
    assert days(text, skip_bad_rows=True) == TWO_DAYS
    assert "line 3" in notes(text, skip_bad_rows=True)


@pytest.mark.parametrize("first", ["Mnoday,4000", "Mon,lots", "Mnoday 4000"])
def test_a_bad_first_row_is_not_taken_for_headings(first):
    assert "line 1" in str(question(f"{first}\nTue,5000\nWed,6000\n").text)


def test_twelve_thousand_never_quietly_becomes_twelve():
    asked = question(lines("Day,Steps,Calories / Mon,12,345 / Tue,9800,120"))
    assert preview(asked)[1] == ("line 2", "Mon, 12", "could also be 12,345 steps")


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("Date,User,Steps / 2024-01-13,1,8500 / 2024-01-14,2,100", "person"),
        ("Date,Family member,Steps / 2024-01-13,Ada,8500 / 2024-01-14,Bo,100", "person"),
        ("Time,Desk,Steps / 2024-01-13 08:00,1,8500 / 2024-01-13 08:00,2,100", "person"),
        (
            "Time,Steps today / 13.1.2024 8:00,5 / 13.1.2024 9:00,900 / 13.1.2024 20:00,4000",
            "repeats",
        ),
        ("Time,Steps / 13.1.2024 8:00,400 / 13.1.2024 8:00,390 / 13.1.2024 9:00,5", "repeats"),
        ("Time,Steps / 13.1.2024 15:01,8200 / 13.1.2024 15:04,6100", "repeats"),
        ("Mon,12,345,10,000 / Tue,980,10,000", "column"),
    ],
)
def test_rows_that_may_not_belong_together_are_asked_about(text, topic):
    assert question(lines(text)).topic == topic


def test_a_bad_row_deep_in_a_file_of_minutes_is_found():
    rows = [f"2024-01-13 {minute // 60:02}:{minute % 60:02},5" for minute in range(1000)]
    rows[700] += "x"
    assert "line 702" in str(question("time,steps\n" + "\n".join(rows)).text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Date,Minutes Asleep,Weight / 2024-01-13,470,41", "holds Date, Minutes Asleep, Weight"),
        ("Date,Distance (m) / 2024-01-13,8500", "no daily steps"),
        ("Date,Running total of steps / 2024-01-13,8500", "no daily steps"),
        ("Date,Step goal / 2024-01-13,8500", "no daily steps"),
        ("Month,Steps / April 2024,249942 / May 2024,295043", "weeks or months"),
        ("Month,Steps / 2024-04,149942 / 2024-05,195043", "weeks or months"),
        ("Month,Steps / January,149942 / February,95043 / March,150000", "weeks or months"),
        ("Month,Steps / 1,1100 / 1,9200 / 1,600 / 2,9000", "but not a day"),
        ("Date,Steps / Dec 23,3400 / Dec 30,26900 / Jan 6,24300 / Jan 13,18500", "in Garmin"),
        ("Date,Steps / 2024-01-01,21000 / 2024-01-08,18000 / 2024-01-15,26000", "in Garmin"),
        ("time,steps / 2024-01-13 08:00,450000 / 2024-01-14 08:00,520000", "may be distances"),
        ("Week,Steps / 1,49942 / 2,55043", "weeks or months"),
        ("Date,Steps / 2024-01-01,61000 / 2024-01-08,58000 / 2024-01-15,70000", "weeks or months"),
        ("Week starting,Steps / 2024-01-01,21000 / 2024-01-08,18000", "weeks or months"),
        ("Date,Steps / Jan 1 - Jan 7,61000 / Jan 8 - Jan 14,58000", "weeks or months"),
        ("From,To,Steps / 2024-01-01,2024-01-07,21000", "weeks or months"),
        ("Date,Steps / 1970-01-01,500 / 1970-01-02,600", "all in 1970"),
        ("Activity Type,Date,Steps / Running,2024-01-13 08:00,4000", "workouts"),
        ("Mon,8000 / Tue,17000 / Wed,24000 / Thu,33000 / Fri,41000", "running total"),
        ("Date,Steps (thousands) / 2024-01-13,8.5 / 2024-01-14,12.1", "8500, not 8.5"),
        ("Date,Steps", "no days"),
        ("Date,Steps / 2024-01-13,lots", "line 2"),
        ("8500 / 12040", "a date and a number of steps"),
        ("Dear diary, today I walked.", "a date and a number of steps"),
        ("Start time,Step count / 08:00,500", "no date"),
    ],
)
def test_a_file_without_daily_steps_is_refused_with_the_reason(text, message):
    assert message in refusal(lines(text))


def test_a_column_for_each_of_a_whole_school():
    def table(pupils):
        return f"Date{',Ada' * pupils}\n2024-01-13{',8500' * pupils}\n"

    assert len(question(table(500)).options) == 500
    assert "More than 500 columns" in refusal(table(501))
