"""A step challenge's room. A pupil's figures reach their own page, and otherwise only totals."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from typing import Any

import msgspec
from flask import request, session
from msgspec.structs import replace

from ...activity import Move
from ...getfit import chart, weeks
from ...getfit.forms import StepsForm
from ...getfit.intake import open_question
from ...getfit.readers import Steps
from ...getfit.summary import Summary
from ...limits import DAY
from ...moves import IllegalMove
from ...store import rooms, seats
from ...store.seats import Seat
from ...web.site import Game, site
from ...wording import Sentence
from ...wording import gettext as _
from ..forms import RoomForm
from ..rules import step_diary, steps
from ..rules.step_diary import Changes, Days, Diary
from ..rules.steps import Challenge, Pupil
from .live_room import LiveRoom, Rows, Shown

diary_in = msgspec.json.Decoder(Diary).decode


def question_place(seat: Seat) -> str:
    """Keeps a question about a file from GetFit, other rooms and the next pupil on this device."""
    return f"seat {seat.id}{_turn(seat)}"


def _turn(seat: Seat) -> str:
    return session.get("turn", "") if seat.pupil else ""


def _own_diary(seat: Seat) -> Diary:
    return step_diary.during(diary_in(seat.state), _turn(seat))


def _pupils(players: list[Seat]) -> list[Pupil]:
    return [Pupil(seat.team, diary_in(seat.state)) for seat in players]


class StepsRoom(LiveRoom[Challenge]):
    title = Sentence("steps.title", "Step challenge")()
    state_type = Challenge
    private = True
    can_reopen = True
    pupils_choose_teams = True
    scripts = ("upload",)

    @classmethod
    def games(cls) -> list[Game]:
        return [site().game("getfit")]

    @classmethod
    def new_state(cls, form: RoomForm, game: Game) -> Challenge:
        monday = weeks.week_start(weeks.typed_date(form.week.data) or date.today())
        return Challenge(monday, form.goal.count, form.weeks.count or 1, form.team_names())

    @classmethod
    def upgrade_seat(cls, old: dict[str, Any], game: Game) -> Diary:
        """Format 1 counted every figure at once. Migration 008 kept those totals."""
        saved = {day: n for day, n in enumerate(old.get("counts", ())) if n is not None}
        return Diary(saved, counted={day: (count,) for day, count in saved.items() if count})

    @property
    def teams(self) -> Sequence[str]:
        return self.state.teams

    @property
    def seconds_to_run(self) -> int:
        return max(0, (self.state.dates[-1] - date.today()).days + 1) * DAY

    @property
    def open_week(self) -> date:
        """The Monday of the week that the page asks for, or else of this week."""
        asked = weeks.typed_date(request.values.get("week", ""))
        return self.state.monday_of(asked or date.today())

    def host_move(self, move: Move) -> None:
        if move["action"] not in ("start", "undo", "end"):
            raise IllegalMove(_("A step challenge has no rounds: the host starts it and ends it."))
        running = self._added_up(replace(self.state, stage="playing"))
        self.save(replace(running, stage="ended") if move["action"] == "end" else running)

    def move_number(self, seat: Seat | None) -> str:
        """Steps sent twice give the same figures, so a form need only say whose they are."""
        return str(seat.id) if seat else ""

    def player_move(self, seat: Seat, move: Move) -> None:
        raise IllegalMove(_("Send a file of steps, or type them."))

    def seat_moved(self, seat: Seat) -> None:
        self._save_diary(seat, step_diary.moved(diary_in(seat.state)))

    def change_steps(self, seat: Seat, form: StepsForm, uploaded: Steps | None) -> date:
        """Gives a day of the week to show next."""
        diary, shown = _own_diary(seat), self.open_week
        if form.action.data == "undo":
            diary = step_diary.without_upload(diary)
        elif uploaded and form.sent != "typed":
            diary = step_diary.with_upload(diary, uploaded, self.state.dates, shown)
            shown = self.state.dates[diary.upload.last_day] if diary.upload else shown
        elif (typed := self._typed(form)) or form.action.data:
            diary = step_diary.with_typed(diary, typed)
        else:  # Only another week's button was pressed.
            diary = replace(diary, last_change=None)
        self._save_diary(seat, diary)
        return shown

    def enter_steps(self, seat: Seat, form: StepsForm) -> None:
        """The host's figures for a pupil."""
        self._save_diary(seat, step_diary.with_entered(diary_in(seat.state), self._typed(form)))

    def _typed(self, form: StepsForm) -> Changes:
        if next(iter(form.typed_days), None) not in self.state.mondays:
            raise IllegalMove(_("Those days are not the challenge's week."))
        return {(day - self.state.monday).days: n for day, n in form.changed_days.items()}

    def _save_diary(self, seat: Seat, diary: Diary) -> None:
        seats.update(self.database, seat, state=msgspec.json.encode(diary))
        rooms.renew(self.database, self.room.code, self.seconds_to_run)

    def _added_up(self, challenge: Challenge) -> Challenge:
        """Also stores, in each seat, which of its figures have now been counted."""
        players = self.players()
        pupils = _pupils(players)
        challenge, diaries = steps.add_up(challenge, pupils)
        for seat, pupil, diary in zip(players, pupils, diaries, strict=True):
            if diary != pupil.diary:
                self._save_diary(seat, diary)
        return challenge

    def _catch_up(self, players: list[Seat]) -> list[Pupil]:
        """Adds up only when the host looks, when it is likelier that three pupils have news."""
        pupils = _pupils(players)
        if steps.add_up(self.state, pupils)[0] == self.state:
            return pupils
        with self.database.transaction():
            latest = StepsRoom(rooms.by_code(self.database, self.room.code) or self.room)
            self.state = latest.state
            self.save(self._added_up(self.state), quiet=True)
            return _pupils(self.players())

    def week_view(self, days: Days) -> dict[str, Any]:
        """The open week of these days, among all of the challenge's weeks."""
        every = self.state.weeks_of(days)
        return {"week": every[self.state.mondays.index(self.open_week)], "weeks": every}

    def _chart(self, days: Days, daily_goal: int, title: str) -> Shown:
        shown = self.week_view(days)
        return shown | {"chart": chart.draw(Summary(shown["week"].bars, daily_goal), title)}

    def host_view(self, players: list[Seat]) -> Shown:
        pupils = self._catch_up(players)
        state, sizes = self.state, Counter(pupil.team for pupil in pupils)
        goal, totals = state.goal_for(len(players)), state.totals()
        averages = [
            (name, steps.per_pupil(sum(state.totals(team).values()), sizes[team]))
            for team, name in enumerate(state.teams)
        ]
        daily_goal = max(1, goal // len(totals))
        return self._chart(totals, daily_goal, _("The class's steps each day")) | {
            "first": weeks.short_date(state.monday),
            "last": weeks.long_date(state.dates[-1]),
            "goal": goal,
            "total": sum(totals.values()),
            "averages": averages,
            "walkers": steps.walkers(pupils),
            "left_out": state.stage == "ended" and steps.leaves_out(state, pupils),
        }

    def player_view(self, seat: Seat) -> Shown:
        diary = _own_diary(seat)
        if not self.seats_are_secret:
            diary = replace(diary, entered={})
        bars = tuple(bar for week in self.state.weeks_of(diary.shown) for bar in week.bars)
        several = self.state.weeks > 1
        return self._chart(diary.shown, steps.DAILY_SHARE, _("Your steps")) | {
            "team_name": self.teams[seat.team] if self.teams else "",
            "summary": Summary(bars, steps.DAILY_SHARE) if diary.shown else None,
            "hidden_days": [
                bars[d].detail if several else bars[d].label for d in diary.hidden_days
            ],
            "last_change": diary.last_change,
            "upload": diary.upload,
            "can_undo": diary.can_undo,
            "asked": open_question(question_place(seat)),
        }

    def results(self, players: list[Seat]) -> Rows:
        sizes = Counter(pupil.team for pupil in self._catch_up(players))
        everyone = self.state.totals()
        by_team = [self.state.totals(team) for team in range(len(self.teams))]
        averages_of = (_("Average per pupil: %(team)s", team=name) for name in self.teams)
        yield _("Day"), _("Class steps"), *averages_of
        for day, when in enumerate(self.state.dates):
            averages = (steps.per_pupil(own[day], sizes[team]) for team, own in enumerate(by_team))
            yield when.isoformat(), everyone[day], *("" if n is None else n for n in averages)
