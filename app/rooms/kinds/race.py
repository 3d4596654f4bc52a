"""A race's room. A move touches its own seat alone, however many are playing."""

import time
from collections.abc import Sequence
from math import ceil
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ...activity import ListActivity, Move, Result
from ...limits import ROOM_ROUNDS
from ...moves import IllegalMove
from ...store import seats
from ...store.rooms import Room
from ...store.seats import Seat
from ...web.site import Game
from ...web.starting import start_rounds
from ...wording import Sentence
from ...wording import gettext as _
from ...words.clues import prompt_of
from ...words.entries import Entry
from ..dealing import new_deal
from ..forms import RoomForm
from ..rules import race
from ..rules.race import Race, Racer
from ..rules.rounds import MOST_LEADERS, PODIUM, leaders_among, places
from .live_room import NOT_A_HOST_ACTION, LiveRoom, Rows, Shown

_HOST_ACTIONS = {
    "reveal": race.close_round,
    "pause": race.pause,
    "resume": race.resume,
    "end": race.end,
}


class Standing(Struct, frozen=True):
    place: int
    id: int
    name: str
    avatar: str
    score: int
    result: Result  # Of the latest round
    climbed: bool  # In that round. How far is not shown: it could tell who had been last.

    @property
    def on_podium(self) -> tuple[int, str, str, int]:
        return self.place, self.avatar, self.name, self.score


class RaceRoom(LiveRoom[Race]):
    title = Sentence("race.title", "Race")()
    use = "race"
    activity: ListActivity[Any]
    state_type = Race
    can_reopen = True
    has_race_clock = True

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self.state = race.at(self.state, room.read_at)

    @classmethod
    def new_state(cls, form: RoomForm, game: Game) -> Race:
        options, words = form.options_and_words(game)
        activity: ListActivity[Any] = game.activity
        rounds = form.rounds_for(words)
        if form.rounds.raw_data and not form.rounds.count and len(words.entries) <= ROOM_ROUNDS:
            rounds = ceil(rounds / activity.entries_per_round)  # Left empty: every word once
        is_spelling = "test" in activity.suits
        dealt = new_deal(words, rounds, activity.entries_per_round, is_spelling=is_spelling)
        each_round = [(dealt.entries_of(n), dealt.seed_of(n)) for n in range(1, rounds + 1)]
        # Any game is started now, so that it refuses unsuitable words before the class has joined.
        started = start_rounds(activity, each_round, dealt.source, options)
        kept = started if activity.is_slow_to_start else []
        first_states = tuple(msgspec.Raw(msgspec.json.encode(state)) for state in kept)
        return Race(dealt, options, form.seconds.count, first_states=first_states)

    @property
    def scripts(self) -> Sequence[str]:
        own = ("race", "dictation") if self._is_spoken else ("race",)
        return (*super().scripts, *own)

    @property
    def _is_spoken(self) -> bool:
        return self.activity.is_spoken(self.state.options)

    def _racer(self, seat: Seat) -> Racer[Any]:
        racer_type = Racer[self.activity.state_type]  # type: ignore[name-defined]
        return msgspec.json.decode(seat.state, type=racer_type)

    def move_number(self, seat: Seat | None) -> str:
        return f"{self.state.number}.{seat.move}" if seat else str(self.state.number)

    def host_move(self, move: Move) -> None:
        action, state, now = move["action"], self.state, self.room.read_at
        if action == "undo":
            state = race.undo(state, list(map(self._racer, self.players())), now)
        elif action == "start" and state.stage != "lobby":
            raise IllegalMove(_("The race is on."))
        elif action in ("start", "next"):
            state = race.next_round(state, now, race.COUNTDOWN_SECONDS if move["countdown"] else 0)
        elif action in _HOST_ACTIONS:
            state = _HOST_ACTIONS[action](state, now)
        else:
            raise IllegalMove(NOT_A_HOST_ACTION)
        self.save(replace(state, seen_at=now), state.deadline)
        if action == "undo":  # Those who had not finished may have been removed since End.
            self._close_if_all_finished()

    def player_move(self, seat: Seat, move: Move) -> None:
        before = self._racer(seat)
        racer = race.play(self.activity, self.state, before, move, self.room.read_at)
        columns = {"state": msgspec.json.encode(racer), "move": seat.move + 1, "score": racer.score}
        if racer.result(racer.number).finished:
            seats.update(self.database, seat, **columns, finished=racer.number)
            self._close_if_all_finished()
        elif _projected(racer, racer.number) == _projected(before, racer.number):
            seats.update_quietly(self.database, seat, **columns)
        else:
            seats.update(self.database, seat, **columns)

    def seat_taken(self, seat: Seat, returning: bool) -> None:
        if not returning:
            racer: Racer[Any] = Racer(first_round=self.state.closed_rounds.stop)
            seats.update(self.database, seat, state=msgspec.json.encode(racer))

    def seats_changed(self) -> None:
        self._close_if_all_finished()

    def _close_if_all_finished(self) -> None:
        playing = self.state.stage == "playing"
        if playing and seats.all_finished(self.database, self.room.code, self.state.number):
            self.save(race.close_round(self.state, self.room.read_at))

    def _view(self, racer: Racer[Any] | None) -> Shown:
        state = self.state
        has_board = state.stage in ("playing", "between")
        return {
            "opens_in_ms": state.opens_in_ms(time.time()),
            "number": state.number,
            "rounds": state.rounds,
            "seconds_left": state.seconds_left(self.room.read_at),
            "paused": state.paused,
            "view": race.view(self.activity, state, racer) if has_board else None,
        }

    def host_view(self, players: list[Seat]) -> Shown:
        state, racers = self.state, list(map(self._racer, players))
        scores = [seat.score for seat in players]
        results = [racer.result(state.number) for racer in racers]
        before = places([score - one.points for score, one in zip(scores, results, strict=True)])
        standings = [
            Standing(place, seat.id, seat.name, seat.avatar, seat.score, result, place < was)
            for place, was, seat, result in zip(
                places(scores), before, players, results, strict=True
            )
        ]
        speaks = self._is_spoken and state.stage in ("lobby", "playing")
        standings.sort(key=lambda standing: standing.place)
        leaders = standings[: leaders_among(scores)]
        shown = self._view(None)
        entry = state.deal.entry(state.number or 1)
        prompt = prompt_of(entry, hidden=state.stage == "playing")
        return shown | {
            "list_title": state.deal.title,
            "language": state.deal.language,
            "repeats": state.deal.repeats,
            "prompt": prompt if state.number and self.activity.entries_per_round == 1 else None,
            "spoken": self._is_spoken,
            "speech": state.deal.speech(state.number or 1) if speaks else None,
            "leaders": leaders if state.stage == "ended" else leaders[:MOST_LEADERS],
            "firsts": sum(one.place == 1 and one.score > 0 for one in standings),
            "solved": sum(result.solved for result in results),
            # Sorted, so that no bar can be matched to a pupil.
            "bars": sorted(((one.solved, one.found) for one in results), reverse=True),
            "can_undo": race.can_undo(state, racers),
            "hardest": race.hardest_words(self.activity, state, racers)
            if state.stage == "ended"
            else [],
        }

    def private_view(self) -> Shown:
        return {"entries": self.state.deal.entries} if self._is_spoken else {}

    def player_view(self, seat: Seat) -> Shown:
        racer = self._racer(seat)
        ranked = self.state.stage in ("between", "ended") and seat.score
        place = seats.place_of(self.database, seat) if ranked else 0
        return self._view(racer) | {
            "earned": racer.result(self.state.number).points,
            "place": place if place <= PODIUM or self.seats_are_secret else 0,
        }

    def results(self, players: list[Seat]) -> Rows:
        about_word = _("Round"), _("Word"), _("Result"), _("Misses"), _("Seconds"), _("Points")
        keeps_typed = "test" in self.activity.suits
        headings = _("Player"), *about_word, _("Total points")
        yield (*headings, _("Typed")) if keeps_typed else headings
        # A round in play is left out, with its points. One that End cut short counts.
        numbers = range(1, self.state.number + (self.state.stage != "playing"))
        asked = {number: race.asked_in(self.activity, self.state, number) for number in numbers}
        for seat in players:
            racer = self._racer(seat)
            total = sum(racer.result(number).points for number in numbers)
            for number in numbers:
                typed = [" ".join(racer.result(number).typed)] if keeps_typed else []
                for cells in _word_rows(racer, number, asked[number]):
                    yield seat.name, number, *cells, total, *typed


def _projected(racer: Racer[Any], number: int) -> tuple[int, int] | None:
    """All that the projector shows of a round that is not finished. None before its first move."""
    result = racer.results.get(number)
    return (result.found, result.points) if result else None


def _word_rows(racer: Racer[Any], number: int, asked: dict[int, Entry]) -> Rows:
    """Word, result, misses, seconds and points. The right words share the round's points."""
    results = [(entry, racer.entry_result(number, index)) for index, entry in asked.items()]
    points_left, right_left = racer.result(number).points, sum(one.right for __, one in results)
    unsolved = _("not solved") if number in racer.results else _("did not play")
    for entry, one in results:
        if one.right:
            points = points_left // right_left
            points_left, right_left = points_left - points, right_left - 1
            yield entry.answer, _("solved"), one.misses, one.seconds, points
        else:
            yield entry.answer, unsolved, one.misses, "", 0
