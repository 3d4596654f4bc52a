"""A rush's room. A move touches its own seat alone, however many are playing."""

import sqlite3
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import msgspec
from msgspec.structs import replace

from ..activity import ALONE, NOTHING_TO_UNDO, ListActivity, Move
from ..chance import child_seed
from ..classes.work.setting import catch_up
from ..limits import RUSH_WORDS
from ..moves import IllegalMove
from ..rooms.access import pupil_of
from ..rooms.dealing import new_deal
from ..rooms.forms import RoomForm, chosen_class
from ..rooms.kinds.live_room import LiveRoom, Rows, Shown
from ..rooms.play import ENDED
from ..rooms.rules import race
from ..rooms.rules.rounds import NOT_STARTED, PODIUM, leaders_among, places
from ..rooms.rules.show import TEAMS
from ..site import site
from ..store import needs, rooms, seats, set_work
from ..store.rooms import Room
from ..store.seats import Seat
from ..web.site import Game, all_games
from ..wording import Fact, Sentence
from ..wording import gettext as _
from . import class_words, purse, rules, track
from .dealing import Pool
from .forms import USUAL_MINUTES, RushForm
from .rules import Rush, Rusher

GAMES = ("spell", "match")
BIG_BANK, BANKS_SHOWN = 500, 4  # The projector cheers the latest few of at least this much.

_HOST_ACTIONS = {"pause": race.pause, "resume": race.resume, "end": race.end}


class RushRoom(LiveRoom[Rush]):
    title = Sentence("rush.title", "Wheel Rush")()
    blurb = Sentence("rush.blurb", "Nobody waits: each right answer earns a spin")()
    activity: ListActivity[Any]
    state_type = Rush
    form_type = RushForm
    template_folder = "rush"
    can_reopen = True
    has_race_clock = True

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self.state = rules.at(self.state, room.read_at)

    @classmethod
    def games(cls) -> list[Game]:
        return [game for name in GAMES for game in all_games() if game.name == name]

    @classmethod
    def new_state(cls, form: RoomForm, game: Game) -> Rush:
        assert isinstance(form, RushForm)
        options, words = form.options_and_words(game)
        is_spelling = "test" in game.activity.suits
        dealt = new_deal(words, min(len(words.entries), RUSH_WORDS), is_spelling=is_spelling)
        if reason := game.activity.why_unsuited(dealt.source):
            raise IllegalMove(reason)
        _refuse_unsuited_work(game.activity, options)
        seconds = 60 * (form.minutes.count or USUAL_MINUTES)
        return Rush(dealt, options, seconds, teams=form.team_count())

    @property
    def scripts(self) -> Sequence[str]:
        return (*super().scripts, "race")

    @property
    def teams(self) -> Sequence[Fact]:
        return TEAMS[: self.state.teams]

    def move_number(self, seat: Seat | None) -> str:
        return f"{seat.id}.{seat.move}" if seat else super().move_number(seat)

    def host_move(self, move: Move) -> None:
        action, state, now = move["action"], self.state, self.room.read_at
        if action == "undo":
            if not state.cut_short:
                raise IllegalMove(NOTHING_TO_UNDO())
            state = race.undo(state, [], now)
        elif state.stage == "ended":
            raise IllegalMove(ENDED)
        elif action == "start" and state.stage == "lobby":
            countdown = race.COUNTDOWN_SECONDS if move["countdown"] else 0
            state = race.next_round(self._with_full_teams(), now, countdown)
        elif action in _HOST_ACTIONS:
            state = _HOST_ACTIONS[action](state, now)
        else:
            raise IllegalMove(_("A rush has no rounds: the host starts, pauses or ends it."))
        self.save(replace(state, seen_at=now), state.deadline)

    def _with_full_teams(self) -> Rush:
        """Shares the players out again if any team is too small to be shown."""
        players, wanted = self.players(), self.state.teams
        sizes = [sum(seat.team == team for seat in players) for team in range(wanted)]
        if all(size >= track.SMALLEST_TEAM for size in sizes):
            return self.state
        teams = track.teams_for(len(players), wanted)
        for number, seat in enumerate(players + self.players(removed=True)):
            seats.update(self.database, seat, team=number % (teams or 1))
        return replace(self.state, teams=teams)

    def seat_taken(self, seat: Seat, returning: bool) -> None:
        if not returning:
            seed = child_seed(self.state.deal.seed, "seat", seat.id)
            rusher = rules.new_rusher(self.activity, self._pool(), seed)
            seats.update(self.database, seat, state=msgspec.json.encode(rusher))

    def grid_id(self) -> int | None:
        work = set_work.current(self.database, self.room.class_code or "")
        return work[0].id if work else None

    def _team_of(self, seat: Seat) -> int:
        """A pupil who was in the bin at the start may be in a team that has gone."""
        return seat.team % (self.state.teams or 1)

    def _pool(self) -> Pool:
        """The words of whoever is asking."""
        options, dealt = self.state.options, self.state.deal
        pupil = pupil_of(self.room)
        own = pupil and class_words.own_pool(self.database, pupil, self.activity, options)
        return own or Pool(0, dict(enumerate(dealt.entries, 1)), dealt.source, options)

    def _rusher(self, seat: Seat) -> Rusher[Any]:
        rusher_type = Rusher[self.activity.state_type]  # type: ignore[name-defined]
        return msgspec.json.decode(seat.state, type=rusher_type)

    def player_move(self, seat: Seat, move: Move) -> None:
        if self.state.stage != "playing":
            raise IllegalMove(NOT_STARTED if self.state.stage == "lobby" else ENDED)
        if self.state.paused:
            raise IllegalMove(race.PAUSED)
        before = self._rusher(seat)
        after = rules.play(self.activity, before, move, self._pool, self.room.read_at)
        stored, score = msgspec.json.encode(after), after.purse.banked
        seats.update(self.database, seat, state=stored, move=seat.move + 1, score=score)
        marks = rules.new_marks(self.activity, before, after)
        if marks and (pupil := pupil_of(self.room)):
            by_card = {before.pack.hand[index]: mark for index, mark in marks.items()}
            class_words.record(self.database, pupil, self.game.name, by_card)

    def _store_time_up(self) -> None:
        """The first page after the bell stores the end, so that the room's door closes."""
        if self.state.stage != "ended" or self.room.stage == "ended":
            return
        with suppress(sqlite3.OperationalError), self.database.transaction(flush=False):
            latest = rooms.by_code(self.database, self.room.code)
            if latest and latest.move == self.room.move:
                rooms.tell_door(self.database, latest.code)
                self.save(self.state)

    def _score(self, rusher: Rusher[Any]) -> int:
        is_over = self.state.stage == "ended"
        return purse.final_score(rusher.purse) if is_over else rusher.purse.banked

    def _view(self) -> Shown:
        self._store_time_up()
        state = self.state
        return {
            "opens_in_ms": state.opens_in_ms(time.time()),
            "seconds_left": state.seconds_left(self.room.read_at),
            "paused": state.paused,
            "teams": self.teams,
        }

    def host_view(self, players: list[Seat]) -> Shown:
        state, rushers = self.state, list(map(self._rusher, players))
        scores = list(map(self._score, rushers))
        ranked = sorted(zip(places(scores), players, scores, strict=True), key=lambda row: row[0])
        leaders = ranked[: leaders_among(scores)] if state.stage == "ended" else []
        lowest = min(scores, default=0)
        banks = sorted(
            (*rusher.last_bank, seat.id, seat.avatar, seat.name)
            for seat, rusher in zip(players, rushers, strict=True)
            if rusher.last_bank[1] >= BIG_BANK and rusher.purse.banked > lowest
        )
        return self._view() | {
            "list_title": _("Your words") if self.room.class_code else state.deal.title,
            "minutes": state.seconds // 60,
            "too_few": track.teams_for(len(players), state.teams) < state.teams,
            "track": self._track(players, scores),
            "right": sum(rusher.purse.earned for rusher in rushers),
            "banks": banks[: -BANKS_SHOWN - 1 : -1],
            "winners": [
                (place, seat.avatar, seat.name, score)
                for place, seat, score in leaders
                if place <= PODIUM
            ],
            "can_undo": state.cut_short,
        }

    def _track(self, players: list[Seat], scores: list[int]) -> track.Track:
        is_spelling = self.activity.entries_per_round == 1
        goal = (
            (track.SPELLING_GOAL if is_spelling else track.MATCHING_GOAL) * self.state.seconds // 60
        )
        if not self.teams:
            return track.class_track(scores, goal)
        teams: list[list[int]] = [[] for __ in self.teams]
        for seat, score in zip(players, scores, strict=True):
            teams[self._team_of(seat)].append(score)
        return track.team_track(teams, goal)

    def player_view(self, seat: Seat) -> Shown:
        rusher, is_open = self._rusher(seat), self.state.stage == "playing"
        own = rusher.purse
        return self._view() | {
            "number": rusher.pack.dealt,
            "view": self.activity.view(rusher.round, ALONE) if is_open else None,
            "team": self._team_of(seat),
            "news": rusher.news,
            "wedges": purse.WEDGES,
            "wedge": own.wedge if own.spun else None,
            "spun": own.spun,
            "spins_left": own.spins_left,
            "times": own.times,
            "pot": own.pot,
            "score": self._score(rusher),
            "right": own.earned if self.seats_are_secret else None,
        }

    def results(self, players: list[Seat]) -> Rows:
        yield _("Player"), _("Team"), _("Right answers"), _("Misses"), _("Total points")
        for seat in players:
            rusher = self._rusher(seat)
            team = self.teams[self._team_of(seat)].text if self.teams else ""
            yield seat.name, team, rusher.purse.earned, rusher.misses, self._score(rusher)


def _refuse_unsuited_work(activity: ListActivity[Any], options: dict[str, str]) -> None:
    """Tells the teacher now if the game cannot play some group's words."""
    if not (class_ := chosen_class()):
        return
    database = site().database
    catch_up(database, class_.code)
    for work in set_work.current(database, class_.code):
        words = class_words.pool_of(database, work, needs.NONE, activity, options).source
        if reason := activity.why_unsuited(words):
            refusal = _("%(list)s is set as work. %(reason)s", list=words.title, reason=reason)
            raise IllegalMove(refusal)
