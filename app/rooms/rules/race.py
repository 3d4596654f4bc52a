"""A race: everyone plays the same round at once, each on a board of their own."""

from collections.abc import Mapping
from typing import Any, Generic, Literal, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ...activity import (
    NOTHING_TO_UNDO,
    ROUND_OVER,
    ListActivity,
    Mark,
    Move,
    Result,
    State,
    View,
    Viewer,
)
from ...limits import HOUR
from ...moves import IllegalMove
from ...wording import Sentence
from ...words.entries import Entry
from .rounds import NOT_STARTED, Deal, Difficulty, Stage, hardest_first

# Solving earns the most at once, and a little less each second, down to the least.
# In a round of several entries, those are the seconds for each entry.
MOST_BONUS, LEAST_BONUS, BONUS_LOST_A_SECOND = 1000, 500, 5
COUNTDOWN_SECONDS = 4  # At least three full seconds, as the clock rounds down
LONGEST_ROUND = HOUR  # A round without a timer has been abandoned by then.
OUTAGE_SECONDS = 3  # A longer gap between two checks of a race means that the server was down.

PAUSED = Sentence("race.paused", "The race is paused.")()


class Race(Struct, frozen=True):
    """What the whole room shares. No player's move changes it."""

    deal: Deal
    options: dict[str, str]  # The game's own
    seconds: int = 0  # For each round; 0 without a timer
    stage: Stage = "lobby"
    number: int = 0  # Of the round, from 1
    started_at: int = 0  # After any countdown, and moved on by the length of each pause
    stopped_at: int = 0  # When the round's clock stopped; 0 while it runs
    seen_at: int = 0  # When the server was last known to be up; 0 if unknown
    ended_from: Literal["playing", "paused", "between"] = "between"
    # Each round's first state, if the game is slow to start. Only the one in play is decoded.
    first_states: tuple[msgspec.Raw, ...] = ()

    @property
    def rounds(self) -> int:
        return self.deal.rounds

    @property
    def deadline(self) -> int:
        running = self.seconds and self.stage == "playing" and not self.paused
        return self.started_at + self.seconds if running else 0

    @property
    def paused(self) -> bool:
        return self.stage == "playing" and bool(self.stopped_at)

    @property
    def timed_out(self) -> bool:
        return 0 < self.seconds <= self.stopped_at - self.started_at

    def opens_in_ms(self, now: float) -> int:
        """Finer than the room's own clock, so that every screen opens the round together."""
        is_running = self.stage == "playing" and not self.paused
        return max(0, round(1000 * (self.started_at - now))) if is_running else 0

    def seconds_left(self, now: int) -> int:
        """0 without a timer."""
        timed = self.seconds and self.stage == "playing"
        return self.seconds - max(0, (self.stopped_at or now) - self.started_at) if timed else 0

    @property
    def closed_rounds(self) -> range:
        """The rounds whose answers may be shown."""
        return range(1, self.number + (self.stage != "playing" and not self.cut_short))

    @property
    def cut_short(self) -> bool:
        """Whether End came in mid-round. That answer stays hidden, so that the race can go on."""
        return self.stage == "ended" and self.ended_from != "between"


AnyRace = TypeVar("AnyRace", bound=Race)  # Another kind of room may build on its clock.


class EntryResult(Struct, frozen=True, array_like=True):
    """What a race keeps of a mark. It is brief, as a seat holds one for each entry of the race."""

    right: bool = False
    misses: int = 0
    seconds: int = 0  # Into the round, when it was got right


class Racer(Struct, Generic[State], frozen=True):
    """One player's race. A new round is dealt to them only when they first move in it."""

    number: int = 0  # Of `round`
    round: State | None = None
    results: dict[int, Result] = {}  # By round, with the race's points
    first_round: int = 0  # The first round that was not over when this player joined
    entry_results: dict[int, dict[int, EntryResult]] = {}  # By round and index, if it has several

    @property
    def score(self) -> int:
        return sum(result.points for result in self.results.values())

    def result(self, number: int) -> Result:
        return self.results.get(number, Result())

    def entry_result(self, number: int, index: int) -> EntryResult:
        if number in self.entry_results:
            return self.entry_results[number].get(index, EntryResult())
        whole = self.result(number)
        return EntryResult(whole.solved, whole.misses, whole.seconds)


def at(race: AnyRace, now: int) -> AnyRace:
    """The race at this moment: a round whose time is up is closed, though nothing was saved."""
    return close_round(race, race.deadline) if 0 < race.deadline <= now else race


def is_ticking(race: Race) -> bool:
    """Whether the round was running, with time to spare, when the server last saw it."""
    ends_at = race.deadline or race.started_at + LONGEST_ROUND
    # In the last seconds, the answer may have been shown before the server stopped.
    has_time = 0 < race.seen_at < ends_at - OUTAGE_SECONDS
    return race.stage == "playing" and not race.paused and has_time


def seen(race: AnyRace, now: int) -> AnyRace:
    """Notes that the server is up, and gives a ticking race back any time that it was down."""
    unseen = now - race.seen_at
    outage = unseen if unseen > OUTAGE_SECONDS else 0
    return replace(race, started_at=race.started_at + outage, seen_at=now)


def pause(race: AnyRace, now: int) -> AnyRace:
    return replace(race, stopped_at=race.stopped_at or now) if race.stage == "playing" else race


def resume(race: AnyRace, now: int) -> AnyRace:
    if not race.paused:
        return race
    played = max(0, race.stopped_at - race.started_at)
    return replace(race, started_at=now - played, stopped_at=0)


def close_round(race: AnyRace, now: int) -> AnyRace:
    return replace(pause(race, now), stage="between") if race.stage == "playing" else race


def next_round(race: AnyRace, now: int, countdown: int = 0) -> AnyRace:
    """Starts the next round. A move during the countdown counts as made at its start."""
    if race.number == race.rounds:
        return end(close_round(race, now), now)
    number, start = race.number + 1, now + countdown
    return replace(race, stage="playing", number=number, started_at=start, stopped_at=0)


def end(race: AnyRace, now: int) -> AnyRace:
    if race.stage != "playing":
        return replace(race, stage="ended", ended_from="between")
    ended_from = "paused" if race.paused else "playing"
    return replace(pause(race, now), stage="ended", ended_from=ended_from)


def can_undo(race: Race, racers: list[Racer[Any]]) -> bool:
    """Undo never takes away a player's move, or reopens a round whose answer was shown."""
    if race.stage == "playing":
        return not any(race.number in racer.results for racer in racers)
    return race.stage == "ended"


def undo(race: AnyRace, racers: list[Racer[Any]], now: int) -> AnyRace:
    """Takes back End, Next round or Start."""
    if not can_undo(race, racers):
        raise IllegalMove(NOTHING_TO_UNDO())
    if race.cut_short:
        paused = replace(race, stage="playing")
        return paused if race.ended_from == "paused" else resume(paused, now)
    if race.stage == "playing":
        race = replace(race, number=race.number - 1, stopped_at=race.started_at)
    return replace(race, stage="between" if race.number else "lobby")


def _first_state(activity: ListActivity[State], race: Race, number: int) -> State:
    if race.first_states:
        return msgspec.json.decode(race.first_states[number - 1], type=activity.state_type)
    deal = race.deal
    return activity.start(deal.entries_of(number), deal.source, race.options, deal.seed_of(number))


def _round_of(activity: ListActivity[State], race: Race, racer: Racer[State]) -> State:
    if racer.number == race.number and racer.round is not None:
        return racer.round
    return _first_state(activity, race, race.number)


def asked_in(activity: ListActivity[State], race: Race, number: int) -> dict[int, Entry]:
    """A round's entries by their index, without any that the game left out."""
    dealt = race.deal.entries_of(number)
    return {index: dealt[index] for index in activity.marks(_first_state(activity, race, number))}


def play(
    activity: ListActivity[State], race: Race, racer: Racer[State], move: Move, now: int
) -> Racer[State]:
    if race.stage != "playing":
        raise IllegalMove(NOT_STARTED if race.stage == "lobby" else ROUND_OVER())
    if race.paused:
        raise IllegalMove(PAUSED)
    round_ = activity.play(_round_of(activity, race, racer), move)
    result = activity.result(round_, max(0, now - race.started_at))
    marks = activity.marks(round_)
    # A seat has no room for twenty rounds of tries. A game that suits a test has one a round.
    typed = result.typed if "test" in activity.suits else ()
    kept = replace(result, points=_points(result, marks), typed=typed)
    if activity.entries_per_round > 1:
        racer = _with_marks(racer, race.number, marks, result.seconds)
    results = {**racer.results, race.number: kept}
    return replace(racer, number=race.number, round=round_, results=results)


def _with_marks(
    racer: Racer[State], number: int, marks: Mapping[int, Mark], seconds: int
) -> Racer[State]:
    right_at = {
        i: one.seconds for i, one in racer.entry_results.get(number, {}).items() if one.right
    }
    now = {
        index: EntryResult(mark.right, mark.misses, right_at.get(index, seconds))
        for index, mark in marks.items()
    }
    return replace(racer, entry_results={**racer.entry_results, number: now})


def _points(result: Result, marks: Mapping[int, Mark]) -> int:
    """Part of a round earns that part of the least bonus, so more words always beat fewer."""
    if result.solved:
        return result.points + bonus(result.seconds // len(marks))
    return LEAST_BONUS * sum(mark.right for mark in marks.values()) // len(marks)


def bonus(seconds: int) -> int:
    return max(LEAST_BONUS, MOST_BONUS - BONUS_LOST_A_SECOND * seconds)


def view(activity: ListActivity[State], race: Race, racer: Racer[State] | None) -> View:
    """A player's own board or, with no racer, the projector's."""
    if race.stage == "playing":
        viewer = Viewer(watching=racer is None, others_playing=True)
    else:
        viewer = Viewer(watching=racer is None, stopped_by="timer" if race.timed_out else "host")
    return activity.view(_round_of(activity, race, racer or Racer()), viewer)


def hardest_words(
    activity: ListActivity[Any], race: Race, racers: list[Racer[Any]]
) -> list[Difficulty]:
    words = []
    for number in race.closed_rounds:
        if not any(number in racer.results for racer in racers):
            continue  # The host skipped it.
        present = [racer for racer in racers if racer.first_round <= number]
        for index, entry in asked_in(activity, race, number).items():
            tries = [racer.entry_result(number, index) for racer in present]
            solved, misses = sum(one.right for one in tries), sum(one.misses for one in tries)
            words.append(Difficulty(entry.answer, len(tries), solved, misses))
    return hardest_first(words)
