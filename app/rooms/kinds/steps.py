"""A step challenge's room. A pupil's figures reach their own page, and otherwise only totals."""

from dataclasses import replace
from datetime import date

import msgspec

from ...activity import Move
from ...getfit import chart, weeks
from ...getfit.forms import StepsForm
from ...getfit.intake import open_question
from ...getfit.readers import Steps
from ...getfit.summary import Summary
from ...moves import IllegalMove
from ...store import rooms, seats
from ...store.seats import Seat
from ...web.site import Game, site
from ...wording import Sentence
from ...wording import gettext as _
from ..forms import RoomForm
from ..rules import step_week, steps
from ..rules.step_week import NO_DAYS, PupilWeek
from ..rules.steps import Challenge
from .live_room import LiveRoom, Rows, Shown

_decode_week = msgspec.json.Decoder(PupilWeek).decode


def question_place(seat: Seat) -> str:
    """Keeps a question about a file from GetFit, other rooms and the next pupil on this device."""
    return f"seat {seat.id}"


def _weeks_of(players: list[Seat]) -> list[PupilWeek]:
    return [_decode_week(seat.state) for seat in players]


class StepsRoom(LiveRoom[Challenge]):
    title = Sentence("steps.title", "Step challenge")()
    state_type = Challenge
    private = True
    can_reopen = True
    scripts = ("upload",)

    @classmethod
    def games(cls) -> list[Game]:
        return [site().game("getfit")]

    @classmethod
    def new_state(cls, form: RoomForm, game: Game) -> Challenge:
        day = weeks.typed_date(form.week.data) or date.today()
        return Challenge(weeks.week_start(day), form.goal.count)

    def host_move(self, move: Move) -> None:
        if self.state.exact:
            raise IllegalMove(_("This challenge counted every step, so it cannot be reopened."))
        running = self._added_up(replace(self.state, stage="playing"))
        match move["action"]:
            case "start" | "undo":
                self.save(running)
            case "end_as_shown":
                self.save(replace(running, stage="ended"))
            case "end":  # For scripts. No page offers it.
                totals = steps.exact_totals(_weeks_of(self.players()))
                self.save(replace(running, stage="ended", totals=totals, exact=True))
            case _:
                raise IllegalMove(
                    _("A step challenge has no rounds: the host starts it and ends it.")
                )

    def move_number(self, seat: Seat | None) -> str:
        """Steps sent twice give the same figures, so a form need only say whose they are."""
        return str(seat.id) if seat else ""

    def player_move(self, seat: Seat, move: Move) -> None:
        raise IllegalMove(_("Send a file of steps, or type them."))

    def seat_moved(self, seat: Seat) -> None:
        self._save_week(seat, step_week.moved(_decode_week(seat.state)))

    def change_steps(self, seat: Seat, form: StepsForm, uploaded: Steps | None) -> None:
        week, monday = _decode_week(seat.state), self.state.monday
        if form.action.data == "undo":
            week = step_week.without_upload(week)
        elif uploaded and form.sent != "typed":
            week = step_week.with_upload(week, monday, uploaded)
        elif list(form.typed_days) == weeks.dates_from(monday):
            typed = {day.weekday(): count for day, count in form.changed_days.items()}
            week = step_week.with_typed(week, typed)
        else:
            raise IllegalMove(_("Those days are not the challenge's week."))
        self._save_week(seat, week)
        rooms.renew(self.database, self.room.code)
        if (challenge := self._added_up(self.state)) != self.state:
            self.save(challenge, quiet=True)

    def _save_week(self, seat: Seat, week: PupilWeek) -> None:
        seats.update(self.database, seat, state=msgspec.json.encode(week))

    def _added_up(self, challenge: Challenge) -> Challenge:
        """Also stores, in each seat, which of its figures have now been counted."""
        players = self.players()
        before = _weeks_of(players)
        challenge, after = steps.add_up(challenge, before)
        for seat, old, new in zip(players, before, after, strict=True):
            if new != old:
                self._save_week(seat, new)
        return challenge

    def host_view(self, players: list[Seat]) -> Shown:
        pupils, goal = _weeks_of(players), self.state.goal_for(len(players))
        week = self.state.week_of(self.state.totals)
        summary = Summary(week.bars, max(1, goal // weeks.WEEK_DAYS))
        return {
            "week": week,
            "goal": goal,
            "total": summary.total,
            "walkers": steps.walkers(pupils),
            "exact": self.state.exact,
            "left_out": not self.state.exact and steps.exact_totals(pupils) != self.state.totals,
            "chart": chart.draw(summary, _("The class's steps each day")),
        }

    def player_view(self, seat: Seat) -> Shown:
        own = _decode_week(seat.state)
        week = self.state.week_of(own.counts)
        summary = None if own.counts == NO_DAYS else Summary(week.bars, steps.DAILY_SHARE)
        return {
            "week": week,
            "summary": summary,
            "chart": summary and chart.draw(summary, _("Your steps")),
            "hidden_days": [week.bars[day].label for day in own.hidden_days],
            "last_change": own.last_change,
            "upload": own.upload,
            "can_undo": own.can_undo,
            "asked": open_question(question_place(seat)),
        }

    def results(self, players: list[Seat]) -> Rows:
        yield "Day", "Class steps"
        for day, total in zip(weeks.dates_from(self.state.monday), self.state.totals, strict=True):
            yield day.isoformat(), total
