"""A step challenge's room. A pupil's figures reach their own page, and otherwise only sums."""

from datetime import date

import msgspec

from ...getfit import chart, weeks
from ...getfit.forms import StepsForm
from ...getfit.intake import open_question
from ...getfit.readers import Steps
from ...getfit.summary import Summary
from ...moves import IllegalMove
from ...store import rooms, seats
from ...store.seats import Seat
from ..forms import RoomForm, RoomMoveForm
from ..rules import steps
from ..rules.steps import Challenge, Walk
from .kind import Kind, Rows, Shown

_read_walk = msgspec.json.Decoder(Walk).decode


class StepsRoom(Kind[Challenge]):
    title = "Step challenge"
    state_type = Challenge

    @classmethod
    def new_state(cls, form: RoomForm) -> Challenge:
        day = weeks.typed_date(form.week.data) or date.today()
        return Challenge(weeks.week_start(day), form.goal.count)

    @property
    def place(self) -> str:
        """Keeps a question about a file apart from those of GetFit and of other rooms."""
        return f"room {self.room.code}"

    def host_move(self, form: RoomMoveForm) -> None:
        if form.action.data not in ("start", "end"):
            raise IllegalMove("A step challenge has no rounds: the host starts it and ends it.")
        self.save((steps.end if form.action.data == "end" else steps.start)(self.state))

    def move_number(self, seat: Seat | None) -> str:
        return ""  # Whatever is sent twice here gives the same figures.

    def player_move(self, seat: Seat, form: RoomMoveForm) -> None:
        raise IllegalMove("Send a file of steps, or type them.")

    def add_steps(self, seat: Seat, form: StepsForm, uploaded: Steps | None) -> None:
        walk = _read_walk(seat.state)
        if uploaded and form.sent != "typed":
            walk = steps.with_upload(self.state, walk, uploaded)
        elif list(form.typed_days) == self.state.days:
            walk = steps.with_typed(self.state, walk, form.changed_days)
        else:
            raise IllegalMove("Those days are not the challenge's week.")
        seats.update(self.database, seat, state=msgspec.json.encode(walk))
        rooms.renew(self.database, self.room.code)
        if self.state.stage == "lobby":  # The names leave the projector before any steps show.
            self.save(steps.start(self.state))

    def host_view(self, players: list[Seat]) -> Shown:
        walks = [_read_walk(seat.state) for seat in players]
        goal = self.state.goal_for(len(players))
        summary = Summary(steps.class_bars(self.state, walks), max(1, goal // weeks.WEEK_DAYS))
        return {
            "week": steps.week_of(self.state, Walk().counts),
            "goal": goal,
            "total": summary.total,
            "walkers": sum(walk.begun for walk in walks),
            "chart": chart.draw(summary, "The class's steps each day"),
        }

    def player_view(self, seat: Seat) -> Shown:
        walk = _read_walk(seat.state)
        week = steps.week_of(self.state, walk.counts)
        summary = Summary(week.bars, steps.DAILY_SHARE)
        return {
            "week": week,
            "note": walk.note,
            "summary": summary if walk.begun else None,
            "chart": chart.draw(summary, "Your steps") if walk.begun else "",
            "asked": open_question(self.place),
        }

    def results(self, players: list[Seat]) -> Rows:
        yield "Day", "Class steps"
        bars = steps.class_bars(self.state, [_read_walk(seat.state) for seat in players])
        for day, bar in zip(self.state.days, bars, strict=True):
            yield day.isoformat(), bar.steps
