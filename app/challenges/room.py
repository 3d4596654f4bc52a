"""A step challenge's room. Only a pupil's own page shows what they sent."""

from collections.abc import Sequence
from datetime import date

import msgspec
from flask import request, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from ..access import child
from ..activity import Move
from ..limits import CHALLENGE_PUPILS, DAY
from ..moves import IllegalMove
from ..readers.steps import Steps
from ..rooms import access
from ..rooms.forms import RoomForm
from ..rooms.kinds.live_room import LiveRoom, Rows, Shown
from ..site import site
from ..steps import weeks
from ..steps.forms import StepsForm
from ..steps.intake import open_question
from ..steps.summary import Summary
from ..steps.weeks import DaysTyped
from ..store import class_teams, classes, rooms, seats
from ..store.seats import Seat
from ..web.site import Game, game_named
from ..wording import Sentence
from ..wording import gettext as _
from . import placing
from .diary import Diary
from .figures import chart_view, projector_view, result_rows
from .forms import ChallengeForm
from .journey import FITTED
from .rules import DAILY_SHARE, Challenge
from .sending import question_place, send_steps, sign_in_id
from .walkers import Walkers, diary_of, with_classes

KIND = "steps"


def _own_diary(seat: Seat) -> Diary:
    if _has_secret(seat):  # Their figures follow them to any device.
        return replace(diary_of(seat), sign_in_id=sign_in_id(seat))
    return diary_of(seat).during(sign_in_id(seat))


def _has_secret(seat: Seat) -> bool:
    pupil = child.pupil() if seat.pupil else None
    class_ = classes.by_code(site().database, pupil.class_code) if pupil else None
    return bool(class_ and class_.has_secrets)


class ChallengeRoom(LiveRoom[Challenge]):
    title = Sentence("steps.title", "Step challenge")()
    blurb = Sentence("steps.blurb", "A class or a whole school walks somewhere together")()
    state_type = Challenge
    form_type = ChallengeForm
    template_folder = "challenges"
    most_players = CHALLENGE_PUPILS
    shows_words = False
    runs_for_weeks = True
    private = True
    can_reopen = True
    pupils_choose_teams = True
    scripts = ("upload",)

    @classmethod
    def games(cls) -> list[Game]:
        return [game_named("getfit")]

    @classmethod
    def new_state(cls, form: RoomForm, game: Game) -> Challenge:
        assert isinstance(form, ChallengeForm)
        monday = weeks.week_start(weeks.typed_date(form.week.data) or date.today())
        length, teams = form.weeks.count or 1, form.team_names()
        return Challenge(monday, form.goal.count, length, teams, plan=form.plan())

    @property
    def teams(self) -> Sequence[str]:
        return self.state.teams

    def team_names(self) -> list[str]:
        """With those of the classes that have joined."""
        joined = class_teams.in_room(self.database, self.room.code)
        return with_classes(self.teams, [team.name for team in joined])

    def players(self, *, removed: bool = False) -> list[Seat]:
        """The host's own. No page of the host's can show a pupil whose class has joined."""
        found = super().players(removed=removed)
        return found if self.room.class_code else [seat for seat in found if not seat.pupil]

    def walkers(self, players: list[Seat]) -> Walkers:
        return Walkers(self.database, self.room.code, self.teams, players)

    def head_count(self) -> int:
        joined = class_teams.in_room(self.database, self.room.code)
        return len(self.players()) + sum(team.size for team in joined)

    @property
    def seconds_to_run(self) -> int:
        return max(0, (self.state.dates[-1] - date.today()).days + 1) * DAY

    @property
    def open_week(self) -> date:
        """The Monday of the week that the page asks for, or else of this week."""
        asked = weeks.typed_date(request.values.get("week", ""))
        return self.state.monday_of(asked or date.today())

    def host_move(self, move: Move) -> None:
        """Any move makes each open projector fetch the figures again."""
        if move["action"] not in ("start", "update", "undo", "end"):
            raise IllegalMove(
                _("A step challenge has no rounds: its organiser starts it and ends it.")
            )
        state = self._with_settled_route()
        self.save(replace(state, stage="ended" if move["action"] == "end" else "playing"))

    def _with_settled_route(self) -> Challenge:
        """A fitted route follows the school's size, but only until a milestone is reached."""
        state = self.state
        if state.plan.route != FITTED:
            return state
        walkers = self.walkers(self.players())
        journey, (everyone, _teams) = state.journey(len(walkers)), walkers.groups()
        if not journey.reached(everyone.total or 0):
            return state
        return replace(state, plan=replace(state.plan, route=journey.route))

    def move_number(self, seat: Seat | None) -> str:
        """The seat's id. Sending steps twice is harmless; sending them to another seat is not."""
        return str(seat.id) if seat else ""

    def answer_player(self, seat: Seat) -> ResponseReturnValue:
        return send_steps(self, seat)

    def player_move(self, seat: Seat, move: Move) -> None:
        raise IllegalMove(_("Send a file of steps, or type them."))

    def seat_moved(self, seat: Seat) -> None:
        """The host can move a seat to their own browser, so its figures must not show there."""
        self._save_diary(seat, diary_of(seat).concealed())

    def change_steps(self, seat: Seat, form: StepsForm, uploaded: Steps | None) -> date:
        """Saves what a pupil sent, and returns a day of the week to show next."""
        diary, day_to_show = _own_diary(seat), self.open_week
        if form.action.data == "undo":
            diary = diary.undone()
        elif uploaded and form.sent != "typed":
            days, placement = placing.place(
                uploaded, self.state.dates, self.open_week, date.today()
            )
            if placement.matched_by == "other_week" and diary.sent and diary.would_change(days):
                raise placing.other_week(weeks.up_to(date.today(), uploaded))
            diary, day_to_show = diary.with_upload(days, placement), max(days)
        elif (typed := self._typed(form)) or form.action.data:
            diary = diary.with_typed(typed)
        else:  # Only another week's button was pressed.
            diary = replace(diary, last_action=None)
        self._save_diary(seat, diary)
        return day_to_show

    def enter_steps(self, seat: Seat, form: StepsForm) -> None:
        """Saves the host's figures for a pupil."""
        self.enter_days(seat, self._typed(form))

    def enter_days(self, seat: Seat, typed: DaysTyped) -> None:
        self._save_diary(seat, diary_of(seat).with_entered(typed))

    def _typed(self, form: StepsForm) -> DaysTyped:
        if next(iter(form.typed_days), None) not in self.state.mondays:
            raise IllegalMove(_("Those days are not the challenge's week."))
        return form.changed_days

    def _save_diary(self, seat: Seat, diary: Diary) -> None:
        if diary.figures != diary_of(seat).figures:
            diary = replace(diary, changed_at=self.room.host_version + 1)
        seats.update(self.database, seat, state=msgspec.json.encode(diary))
        rooms.renew(self.database, self.room.code, self.seconds_to_run)

    def host_view(self, players: list[Seat]) -> Shown:
        return projector_view(self.room, self.state, self.walkers(players), self.open_week)

    def player_view(self, seat: Seat) -> Shown:
        diary = _own_diary(seat)
        pupil = access.pupil_of(self.room)
        class_ = classes.by_code(self.database, pupil.class_code) if pupil else None
        if class_ and not class_.has_secrets:  # A classmate can open this page.
            diary = replace(diary, entered={})
        joined = class_ and class_teams.of_class(self.database, self.room.code, class_.code)
        team = joined.name if joined else self.teams[seat.team] if self.teams else ""
        every_week = self.state.weeks_of(diary.shown)
        bars = [bar for week in every_week for bar in week.bars]
        bar_of = dict(zip(self.state.dates, bars, strict=True))
        several = self.state.weeks > 1
        upload = diary.history.last_change
        return chart_view(self.state, diary.shown, self.open_week, DAILY_SHARE, _("Your steps")) | {
            "team_name": team,
            "follows_pupil": _has_secret(seat),
            "class_door": class_ and url_for("classes.door", code=class_.code),
            "summary": Summary(tuple(bars), DAILY_SHARE) if diary.shown else None,
            "hidden_days": [
                bar_of[day].detail if several else bar_of[day].label for day in diary.hidden_days
            ],
            "last_action": diary.last_action,
            "placement": diary.placement,
            "days_replaced": upload.days_replaced if upload else 0,
            "can_undo": diary.history.can_undo,
            "asked": open_question(question_place(seat)),
        }

    def results(self, players: list[Seat]) -> Rows:
        return result_rows(self.state, self.walkers(players))
