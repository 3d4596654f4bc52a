"""Which column of a table is which, from what the headings mean and what the cells hold."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from operator import itemgetter

from ..apps import WORKOUT_LIST
from ..cells import vocabulary as words
from ..cells.dates import split_stamp
from ..tally import Certainty, NoSteps, Repeats
from .columns import Column, Sample
from .day_column import DayColumn, find_day_column
from .owners import likely_people_column, people_columns, source_column
from .running_totals import MAY_BE_RUNNING, Doubt, doubt_about_adding, not_one_walker

ASSUMED = "Nothing in the file says “steps”, so its counts were taken to be steps."
MOST_COLUMNS = 500  # That could be steps


@dataclass(frozen=True)
class Layout:
    days: DayColumn
    first_stamp: str
    steps: dict[int, str]  # Each column that could be steps, and its name
    certainty: Certainty
    width: int  # Cells in a row, up to the last with a heading
    people: tuple[int, ...] = ()
    people_are_guessed: bool = False
    source: int | None = None  # The device or app that counted
    kind: int | None = None  # What a row measures, where one table holds many measures
    repeats: Repeats | None = None
    remarks_follow: bool = False  # The last column is for remarks, and comes just after the steps
    adds_times: bool = True  # If not, rows with times are kept apart like any repeated day
    notes: tuple[str, ...] = ()

    @cached_property
    def owner_of(self) -> Callable[[list[str]], object]:
        """From a row to the cells that say whose it is and what it measures."""
        columns = [index for index in (*self.people, self.source, self.kind) if index is not None]
        return itemgetter(*columns) if columns else len


def find_layout(sample: Sample, chosen_column: str | None) -> Layout | None:
    days = find_day_column(sample)
    if days is None:
        return None
    others = [column for column in sample.columns if column.index not in days.columns]
    kind = _kind_column(others, sample)
    if kind and any(words.AWARDS.found_in(column.heading) for column in others):
        return None  # Fitbit lists its badge for 15,000 steps with a date and a value
    others = [column for column in others if column is not kind]
    steps, certainty = _step_columns(others, sample, bool(kind), chosen_column)
    if not steps:
        return None
    if len(steps) > MOST_COLUMNS:
        raise NoSteps(
            f"More than {MOST_COLUMNS} columns of this table could be steps. Send only your own."
        )

    stamps = [days.stamp(row) for row in sample.rows]
    has_times = any(split_stamp(stamp).second for stamp in stamps)
    if has_times and any(words.names_a_workout(column.heading) for column in sample.columns):
        raise NoSteps(WORKOUT_LIST)
    others = [column for column in others if column not in steps]
    source = source_column(others)
    others = [column for column in others if column is not source]
    named = people_columns(others, stamps)
    guessed = [] if named else likely_people_column(others, stamps)
    are_parts = len(steps) > 1 and all(column.is_part_of_day for column in steps)
    has_parts = not has_times and any(words.PARTS_OF_DAY.make_up(c.heading) for c in others)
    would_add = (has_times or has_parts) and not are_parts
    doubt = doubt_about_adding(stamps, steps[0]) if would_add else Doubt.NONE
    owners = [*named, *guessed, *filter(None, (source, kind))]
    if has_times and would_add and not_one_walker(stamps, steps[0], owners):
        doubt = Doubt.STRONG
    last = sample.columns[-1]
    return Layout(
        days=days,
        first_stamp=stamps[0],
        steps={column.index: "Steps" for column in steps} if are_parts else _names_of(steps),
        certainty=certainty,
        width=len(sample.columns),
        people=tuple(column.index for column in named or guessed),
        people_are_guessed=bool(guessed),
        source=source.index if source else None,
        kind=kind.index if kind else None,
        repeats="add" if (are_parts or has_parts) and doubt < Doubt.STRONG else None,
        remarks_follow=steps[-1].index == last.index - 1 and words.REMARKS.found_in(last.heading),
        adds_times=doubt < Doubt.STRONG,
        notes=(MAY_BE_RUNNING,) * (doubt == Doubt.SLIGHT)
        + (ASSUMED,) * (certainty == Certainty.ASSUMED and len(sample.columns) > 2),
    )


def _step_columns(
    columns: list[Column], sample: Sample, has_kinds: bool, chosen: str | None
) -> tuple[list[Column], Certainty]:
    if chosen and (asked := [c for c in columns if words.fold(c.name) == words.fold(chosen)]):
        return asked, Certainty.NAMED
    if named := [column for column in columns if _is_headed_steps(column)]:
        whole = [column for column in named if not words.OTHER_STEPS.found_in(column.heading)]
        values = [c for c in columns if words.VALUES.make_up(c.heading) and sample.is_about_steps]
        return whole or values or named, Certainty.NAMED
    parts = [column for column in columns if column.is_part_of_day]
    if len(parts) > 1 and any(column.counts for column in parts) and not sample.is_about_other:
        return parts, Certainty.ASSUMED

    numeric = [column for column in columns if column.counts and not _names_other(column)]
    values = [column for column in columns if words.VALUES.make_up(column.heading)]
    if has_kinds or (sample.is_about_steps and any(column.counts for column in values)):
        return values, Certainty.NAMED
    if sample.is_about_other:
        return [], Certainty.GUESSED
    likely = [column for column in numeric if column.could_be_steps]
    # A Garmin report says only Actual and Goal. Its goals for floors or minutes are small.
    goals = [c for c in columns if words.GOALS.found_in(c.heading) and c not in numeric]
    if len(numeric) == 1 and any(column.could_be_steps for column in goals):
        return numeric, Certainty.ASSUMED
    if not sample.has_headings and len(likely or numeric) == 1:
        return likely or numeric, Certainty.ASSUMED
    return likely or [column for column in values if column.counts], Certainty.GUESSED


def _is_headed_steps(column: Column) -> bool:
    filled = column.filled
    holds_other = len(filled) > 1 and not column.counts
    return words.counts_steps(column.heading) and not holds_other and not column.is_part_of_day


def _names_other(column: Column) -> bool:
    heading = column.heading
    if words.counts_steps(heading.partition("(")[0]):
        return False  # "Steps (goal 10000)" is worth a question
    return (
        words.names_something_else(heading)
        or words.PEOPLE.make_up(heading)
        or words.PARTS_OF_DAY.make_up(heading)
    )


def _names_of(columns: list[Column]) -> dict[int, str]:
    names = [column.name for column in columns]
    return {
        column.index: name if names.count(name) == 1 else f"{name} (column {column.index + 1})"
        for column, name in zip(columns, names, strict=True)
    }


def _kind_column(columns: list[Column], sample: Sample) -> Column | None:
    if not any(words.VALUES.make_up(column.heading) for column in columns):
        return None
    candidates = [column for column in columns if words.KINDS.make_up(column.heading)]
    tests: list[Callable[[str], bool]] = [words.counts_steps, words.OTHER_MEASURES.found_in]
    if not sample.is_about_steps:
        tests.append(lambda cell: cell.startswith("HK"))
    return next((c for test in tests for c in candidates if any(map(test, set(c.filled)))), None)
