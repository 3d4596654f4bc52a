"""The three ways in which steps arrive: as files, as an answer about them, or typed."""

from datetime import date
from typing import Literal

from wtforms import Field, MultipleFileField, ValidationError

from ..limits import DAY_STEPS
from ..spool import Part
from ..web.forms import Form, TextField
from .summary import BAD_GOAL, typed_count, typed_goal
from .weeks import dates_from, typed_date

NO_FILE = "Choose a file with your steps in it."
BAD_COUNT = f"Type the steps as a whole number from 0 to {DAY_STEPS:,}."


def _valid_count(form: object, field: Field) -> None:
    count = typed_count(field.data)
    if field.data.strip() and (count is None or count > DAY_STEPS):
        raise ValidationError(BAD_COUNT)


class StepsForm(Form):
    action = TextField()
    file = MultipleFileField()

    question = TextField()  # Which question is being answered
    answer = TextField()

    week = TextField()  # The date of day0
    shown = TextField()  # What the seven fields held when the page was made
    day0 = TextField(validators=[_valid_count])
    day1 = TextField(validators=[_valid_count])
    day2 = TextField(validators=[_valid_count])
    day3 = TextField(validators=[_valid_count])
    day4 = TextField(validators=[_valid_count])
    day5 = TextField(validators=[_valid_count])
    day6 = TextField(validators=[_valid_count])

    @property
    def sent(self) -> Literal["file", "answer", "typed"] | None:
        if self.files:
            return "file"
        if self.question.data or self.answer.data:
            return "answer"
        return "typed" if self.typed_days else None

    @property
    def files(self) -> list[tuple[str, Part]]:
        """A browser sends a field that was left empty as a file with no name and no content."""
        uploads = [upload for upload in self.file.data or () if not isinstance(upload, str)]
        return [
            (upload.filename or "", upload.stream)
            for upload in uploads
            if upload.filename or upload.stream.size
        ]

    @property
    def typed_days(self) -> dict[date, int | None]:
        """None for a field that is empty."""
        start = typed_date(self.week.data)
        days = dates_from(start) if start else []
        return {day: typed_count(self[f"day{place}"].data) for place, day in enumerate(days)}

    @property
    def changed_days(self) -> dict[date, int | None]:
        """Only these are saved, so that an old page cannot undo an upload made since."""
        shown = dict(
            zip(self.typed_days, map(typed_count, self.shown.data.split(";")), strict=False)
        )
        return {day: steps for day, steps in self.typed_days.items() if steps != shown.get(day)}

    def refuse(self, name: str, reason: str) -> None:
        self[name].errors = [*self[name].errors, reason]


class GoalForm(StepsForm):
    goal = TextField()

    @property
    def new_goal(self) -> int | None:
        """None if no goal was sent, or a bad one."""
        return typed_goal(self.goal.data)

    def check_goal(self) -> None:
        """No part of `validate`, because a file is read even when its goal is bad."""
        if self.goal.raw_data and self.new_goal is None:
            self.refuse("goal", BAD_GOAL)
