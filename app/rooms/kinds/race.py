"""A race's room. A move touches its own seat alone, however many are playing."""

from dataclasses import dataclass

import msgspec

from ...chance import new_seed
from ...moves import IllegalMove
from ...store import seats
from ...store.rooms import Room
from ...store.seats import Seat
from ...web import word_lists
from ...wordguesser.dictionary import level_words
from ..forms import USUAL_ROUNDS, RoomForm, RoomMoveForm
from ..rules import race
from ..rules.race import Race, Result, Run
from ..rules.rounds import deal, leaders_among, places
from .kind import NOT_A_HOST_ACTION, Kind, Rows, Shown

_read_run = msgspec.json.Decoder(Run).decode
_HOST_ACTIONS = {
    "start": race.next_round,
    "next": race.next_round,
    "reveal": race.close_round,
    "pause": race.pause,
    "resume": race.resume,
    "end": race.end,
}


@dataclass(frozen=True)
class Standing:
    place: int
    id: int
    name: str
    avatar: str
    score: int
    result: Result  # Of the latest round


class RaceRoom(Kind[Race]):
    title = "Race"
    state_type = Race
    can_reopen = True

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self.state = race.at(self.state, room.read_at)

    @classmethod
    def new_state(cls, form: RoomForm) -> Race:
        level = (form.level.data or "beginner") if form.chosen_game == "wordguesser" else ""
        list_id = word_lists.asked_list()
        if level and not list_id:
            words = level_words(level)
        else:
            words = word_lists.list_to_play(list_id or "puzzles")
        dealt = deal(words, form.rounds.count or USUAL_ROUNDS, new_seed())
        return Race(dealt, level, form.seconds.count)

    def move_number(self, seat: Seat | None) -> str:
        return f"{self.state.number}.{seat.move}" if seat else str(self.state.number)

    def host_move(self, form: RoomMoveForm) -> None:
        action, state, now = form.action.data, self.state, self.room.read_at
        if action == "undo":
            state = race.undo(state, [_read_run(seat.state) for seat in self.players()], now)
        elif action == "start" and state.stage != "lobby":
            raise IllegalMove("The race is on.")
        elif action in _HOST_ACTIONS:
            state = _HOST_ACTIONS[action](state, now)
        else:
            raise IllegalMove(NOT_A_HOST_ACTION)
        self.save(state, state.deadline)

    def player_move(self, seat: Seat, form: RoomMoveForm) -> None:
        move = (form.action.data, form.letter.data, form.whole_guess)
        run = race.play(self.state, _read_run(seat.state), self.room.read_at, *move)
        columns = {"state": msgspec.json.encode(run), "move": seat.move + 1}
        if run.result(run.number).finished:
            seats.update(self.database, seat, **columns, score=run.score, finished=run.number)
            self._close_if_all_finished()
        else:
            seats.update(self.database, seat, **columns)

    def seat_taken(self, seat: Seat, returning: bool) -> None:
        if not returning:
            run = Run(first_round=self.state.closed_rounds.stop)
            seats.update(self.database, seat, state=msgspec.json.encode(run))

    def seats_changed(self) -> None:
        self._close_if_all_finished()

    def _close_if_all_finished(self) -> None:
        playing = self.state.stage == "playing"
        if playing and seats.all_finished(self.database, self.room.code, self.state.number):
            self.save(race.close_round(self.state, self.room.read_at))

    def _progress(self) -> Shown:
        state = self.state
        return {
            "number": state.number,
            "rounds": state.rounds,
            "seconds_left": state.seconds_left(self.room.read_at),
            "paused": state.paused,
        }

    def host_view(self, players: list[Seat]) -> Shown:
        state, runs = self.state, [_read_run(seat.state) for seat in players]
        ranks = places([seat.score for seat in players])
        standings = [
            Standing(place, seat.id, seat.name, seat.avatar, seat.score, run.result(state.number))
            for place, seat, run in zip(ranks, players, runs, strict=True)
        ]
        standings.sort(key=lambda standing: standing.place)
        results = [run.result(state.number) for run in runs]
        return self._progress() | {
            "list_title": state.deal.title,
            "repeats": state.deal.repeats,
            "view": race.class_view(state) if state.number else None,
            "leaders": standings[: leaders_among([seat.score for seat in players])],
            "firsts": sum(one.place == 1 and one.score > 0 for one in standings),
            "solved": sum(result.solved for result in results),
            # Sorted, so that no bar can be matched to a pupil.
            "bars": sorted(((one.solved, one.found) for one in results), reverse=True),
            "can_undo": race.can_undo(state, runs),
            "hardest": race.hardest_words(state, runs) if state.stage == "ended" else [],
        }

    def player_view(self, seat: Seat) -> Shown:
        state, run = self.state, _read_run(seat.state)
        ranked = state.stage in ("between", "ended") and seat.score
        return self._progress() | {
            "view": race.view(state, run) if state.stage in ("playing", "between") else None,
            "result": run.result(state.number),
            "place": seats.place_of(self.database, seat) if ranked else 0,
        }

    def results(self, players: list[Seat]) -> Rows:
        yield "Player", "Round", "Word", "Result", "Misses", "Seconds", "Points", "Total points"
        for seat in players:
            run = _read_run(seat.state)
            for number in self.state.closed_rounds:
                one, word = run.result(number), self.state.deal.entry(number).answer
                tried = "not solved" if number in run.results else "did not play"
                outcome, seconds = ("solved", one.seconds) if one.solved else (tried, "")
                yield seat.name, number, word, outcome, one.misses, seconds, one.points, seat.score
