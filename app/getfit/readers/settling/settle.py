"""Asks the questions that are open, one at a time, until only one reading is left."""

from dataclasses import replace

from ..outcomes import Question, Remainder, Steps
from . import questions
from .days import find_days
from .merging import merge, rivals


def settle(remainder: Remainder) -> Steps | Question:
    try:
        return _steps_in(questions.one_column(questions.one_person(remainder)))
    except questions.Unsettled as unsettled:
        return unsettled.question


def _steps_in(remainder: Remainder) -> Steps:
    tables = find_days(remainder)
    if differing := rivals(tables):
        return _steps_in(questions.one_table(remainder, [table.tally for table in differing]))
    steps = merge(tables)
    skipped = questions.skipped_rows(remainder, tables)
    if steps is None:
        raise questions.nothing_readable(tables)
    return replace(steps, notes=(*steps.notes, *skipped, *remainder.notes))
