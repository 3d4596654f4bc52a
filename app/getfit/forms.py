"""The form of GetFit's pages."""

from ..steps.forms import StepsForm
from ..steps.summary import BAD_GOAL, typed_goal
from ..web.forms import TextField


class GetFitForm(StepsForm):
    """Adds the fields that only GetFit's own pages have."""

    goal = TextField()
    go = TextField()  # The week to type next
    change = TextField()  # The number of the change to undo
    code = TextField()  # Of a history to bring back, or that has been written down
    key = TextField()  # Undoes "Forget my steps"

    @property
    def new_goal(self) -> int | None:
        """None if no goal was sent, or a bad one."""
        return typed_goal(self.goal.data)

    def check_goal(self) -> None:
        """Kept out of `validate`, so that a file is read even when its goal is bad."""
        if self.goal.raw_data and self.new_goal is None:
            self.refuse("goal", BAD_GOAL)
