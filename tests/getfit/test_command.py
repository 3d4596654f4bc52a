"""`recess steps`."""

import json

import pytest
from click.testing import CliRunner

from app.cli import main
from tests.helpers.sending_steps import EVERY_DAY, SOME_DAYS, TWO_PEOPLE, WEEKDAYS, dated, plain

TWO_COLUMNS = "Date,Phone steps,Watch steps\n2024-03-04,4000,5000\n2024-03-05,4100,5100\n"


@pytest.fixture
def steps(tmp_path):
    def run(content, *options):
        path = tmp_path / "steps.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return CliRunner().invoke(main, ["steps", str(path), *options], catch_exceptions=False)

    return run


def test_the_text_chart(steps):
    result = steps(plain(SOME_DAYS))
    lines = result.stdout.splitlines()
    assert result.exit_code == 0
    assert lines[0].endswith("v Goal 10,000")
    assert {line.index("|") for line in lines[1:8]} == {lines[0].index("v")}
    assert lines[1].split() == ["Mon", "#" * 32 + "|" + "#" * 8, "12,345", "*"]
    assert lines[9:12] == [
        "Total: 64,369",
        "Average: 9,195",
        "Good work! You reached your goal 4 days this week.",
    ]


def test_json(steps):
    report = json.loads(steps(plain(EVERY_DAY), "--goal", "6000", "--json").stdout)
    assert [(day["day"], day["steps"]) for day in report["days"]] == list(
        zip(WEEKDAYS, EVERY_DAY, strict=True)
    )
    assert (report["total"], report["average"], report["reached"]) == (85797, 12256, 7)
    assert report["notes"] == []


def test_all_days_of_all_files_are_counted(steps, tmp_path):
    more = tmp_path / "more.csv"
    more.write_text(dated([None] * 7 + EVERY_DAY))
    output = steps(dated(SOME_DAYS), str(more)).stdout
    assert "Total: 150,166" in output
    assert "8 days out of 14" in output


@pytest.mark.parametrize(
    ("content", "answer", "first_day"),
    [
        (TWO_PEOPLE, ["--person", "Benedikt"], ("2024-03-04", 7000)),
        (TWO_COLUMNS, ["--column", "Watch steps"], ("2024-03-04", 5000)),
        ("Date,Steps\n03/04/2024,900\n", ["--date-order", "dmy"], ("2024-04-03", 900)),
        ("Date,Steps\n03/04/2024,900\n", ["--date-order", "mdy"], ("2024-03-04", 900)),
        ("Mon,lots\nTue,1000\nWed,3000\n", ["--skip-bad-rows"], ("Tue", 1000)),
    ],
)
def test_a_question_names_the_option_that_answers_it(steps, content, answer, first_day):
    asked = steps(content, "--json")
    assert (asked.exit_code, asked.stdout) == (1, "")
    assert all(word in asked.stderr for word in answer)
    days = json.loads(steps(content, "--json", *answer).stdout)["days"]
    assert tuple(days[0].values()) == first_day


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        ("", [], "empty"),
        (b"\x89PNG\r\n", [], "photo"),
        ("Mon,1", ["--goal", "999"], "Choose a goal between 1000 and 20000"),
        ("Mon,1", ["--goal", "lots"], "Choose a goal between 1000 and 20000"),
        ("Mon,1", ["absent.csv"], "does not exist"),
        (TWO_PEOPLE, ["--person", "Cleo"], "Benedikt"),
    ],
)
def test_refusals_go_to_standard_error(steps, content, options, cause):
    result = steps(content, *options)
    assert result.exit_code != 0
    assert result.stdout == ""
    assert cause in result.stderr


def test_a_file_cannot_steer_the_terminal(steps):
    result = steps("Day,Steps\nMon\x1b]0;x,5000\nTue,6000\n")
    assert "]0;x" in result.output
    assert "\x1b" not in result.output


def test_a_time_zone_moves_steps_that_are_timed_in_utc(steps):
    evening = '[{"dateTime": "01/14/24 01:30:00", "value": "40"}]'
    assert "2024-01-14" in steps(evening).stdout
    assert "2024-01-13" in steps(evening, "--time-zone", "America/New_York").stdout
    assert "Name a time zone" in steps(evening, "--time-zone", "Narnia").stderr
