"""A race: everyone plays the same word at once, each on a board of their own."""

from dataclasses import dataclass, field, replace

from ...moves import IllegalMove, Message
from ...wheel import rules as wheel
from ...wordguesser import rules as wordguesser
from ...words import guessing
from ...words.board import Board
from ...words.letters import keys_in
from .rounds import NOT_STARTED, ROUND_OVER, Deal, Difficulty, Stage, hardest_first

# Solving earns the most at once, and a little less each second, down to the least.
MOST_BONUS, LEAST_BONUS, BONUS_LOST_A_SECOND = 1000, 500, 5
POINTS_PER_ATTEMPT = 100  # For each one left in WordGuesser

Round = wheel.Round | guessing.Round


@dataclass(frozen=True)
class Race:
    """What the whole room shares. No player's move changes it."""

    deal: Deal
    level: str = ""  # WordGuesser's; empty in a Wheel race
    seconds: int = 0  # For each round; 0 without a timer
    stage: Stage = "lobby"
    number: int = 0  # Of the round, from 1
    started_at: int = 0  # Moved on by the length of each pause
    stopped_at: int = 0  # When the round's clock stopped; 0 while it runs

    @property
    def rounds(self) -> int:
        return len(self.deal.entries)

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

    def seconds_left(self, now: int) -> int:
        """0 without a timer."""
        timed = self.seconds and self.stage == "playing"
        return self.started_at + self.seconds - (self.stopped_at or now) if timed else 0

    @property
    def closed_rounds(self) -> range:
        """Those whose answers may be shown."""
        return range(1, self.number + (self.stage != "playing"))


@dataclass(frozen=True)
class Result:
    """One player's round so far."""

    found: int = 0  # Per cent of the letters
    misses: int = 0
    seconds: int = 0
    points: int = 0
    finished: bool = False
    solved: bool = False


@dataclass(frozen=True)
class Run:
    """One player's race. A new round is dealt to them only when they first move in it."""

    number: int = 0
    puzzle: wheel.Round | None = None
    word: guessing.Round | None = None
    results: dict[int, Result] = field(default_factory=dict)  # By round
    first_round: int = 0  # Those before it were over when this player joined.

    @property
    def score(self) -> int:
        return sum(result.points for result in self.results.values())

    def result(self, number: int) -> Result:
        return self.results.get(number, Result())


@dataclass(frozen=True)
class ClassView:
    """What the projector may show: no letter until the round is over."""

    board: Board
    clue: str
    answer: str


def at(race: Race, now: int) -> Race:
    """The race at this moment. The clock ends a round for everyone alike, with nothing stored."""
    return close_round(race, race.deadline) if 0 < race.deadline <= now else race


def pause(race: Race, now: int) -> Race:
    return replace(race, stopped_at=race.stopped_at or now) if race.stage == "playing" else race


def resume(race: Race, now: int) -> Race:
    return _run_on(race, now) if race.paused else race


def _run_on(race: Race, now: int) -> Race:
    played = max(0, race.stopped_at - race.started_at)
    return replace(race, stage="playing", started_at=now - played, stopped_at=0)


def close_round(race: Race, now: int) -> Race:
    return replace(pause(race, now), stage="between") if race.stage == "playing" else race


def next_round(race: Race, now: int) -> Race:
    if race.number == race.rounds:
        return end(race, now)
    return replace(race, stage="playing", number=race.number + 1, started_at=now, stopped_at=0)


def end(race: Race, now: int) -> Race:
    return replace(pause(race, now), stage="ended")


def can_undo(race: Race, runs: list[Run]) -> bool:
    """Whether the host can take a step back without taking anything from a player."""
    if race.stage == "playing":
        return not any(race.number in run.results for run in runs)
    if race.stage == "between":
        finished = runs and all(run.result(race.number).finished for run in runs)
        return not (race.timed_out or finished)
    return race.stage == "ended"


def undo(race: Race, runs: list[Run], now: int) -> Race:
    """Takes back End, Show the answer, Next round or Start."""
    if not can_undo(race, runs):
        raise IllegalMove("There is nothing to undo.")
    if race.stage == "between":
        return _run_on(race, now)
    if race.stage == "playing":
        race = replace(race, number=race.number - 1, stopped_at=race.started_at)
    return replace(race, stage="between" if race.number else "lobby")


def round_of(race: Race, run: Run) -> Round:
    if run.number == race.number and (begun := run.puzzle or run.word):
        return begun
    entry, source = race.deal.entry(race.number), race.deal.source
    if race.level:
        return wordguesser.new_round(entry, source, race.level)
    return wheel.new_round(entry, source, race.deal.seed_of(race.number))


def play(
    race: Race, run: Run, now: int, action: str = "", letter: str = "", guess: str | None = None
) -> Run:
    if race.stage != "playing":
        raise IllegalMove(NOT_STARTED if race.stage == "lobby" else ROUND_OVER)
    if race.paused:
        raise IllegalMove("The race is paused.")
    before = round_of(race, run)
    after: Round
    if isinstance(before, wheel.Round):
        after = wheel.play(before, action, letter, guess or "")
        moved, points = replace(run, number=race.number, puzzle=after), after.score
        missed = action != "spin" and after.message.tone == "bad"
    else:
        after = guessing.play(before, letter, guess)
        moved = replace(run, number=race.number, word=after)
        points = POINTS_PER_ATTEMPT * (after.attempts - after.misses)
        missed = after.misses > before.misses
    seconds, solved = max(0, now - race.started_at), after.phase == "won"
    result = Result(
        found=100 if solved else _found(after),
        misses=run.result(race.number).misses + missed,
        seconds=seconds,
        points=points + bonus(seconds) if solved else 0,
        finished=after.phase != "playing",
        solved=solved,
    )
    return replace(moved, results={**run.results, race.number: result})


def bonus(seconds: int) -> int:
    return max(LEAST_BONUS, MOST_BONUS - BONUS_LOST_A_SECOND * seconds)


def _found(round_: Round) -> int:
    letters = keys_in(round_.phrase.answer)
    return 100 * sum(key in round_.phrase.tried for key in letters) // len(letters)


def view(race: Race, run: Run) -> wheel.View | guessing.View:
    """A player's own board. Giving up shows nothing more while others are still playing."""
    round_ = round_of(race, run)
    shown = wheel.view(round_) if isinstance(round_, wheel.Round) else guessing.view(round_)
    if round_.phase == "won":
        return shown
    if race.stage == "playing":
        return replace(shown, board=round_.phrase.board(), answer="")
    if round_.phase == "playing":
        why = "Time is up!" if race.timed_out else ROUND_OVER
        shown = replace(shown, phase="lost", message=Message(why, "bad"))
    if isinstance(shown, wheel.View):
        shown = replace(shown, score=0)  # Only solving scores.
    return replace(shown, board=round_.phrase.board(given_up=True), answer=round_.phrase.answer)


def class_view(race: Race) -> ClassView:
    phrase, entry = round_of(race, Run()).phrase, race.deal.entry(race.number)
    over = race.stage != "playing"
    return ClassView(phrase.board(solved=over), entry.clue, phrase.answer if over else "")


def hardest_words(race: Race, runs: list[Run]) -> list[Difficulty]:
    words = []
    for number in race.closed_rounds:
        if not any(number in run.results for run in runs):
            continue  # The host skipped it.
        tries = [run.result(number) for run in runs if run.first_round <= number]
        solved, misses = sum(one.solved for one in tries), sum(one.misses for one in tries)
        words.append(Difficulty(race.deal.entry(number).answer, len(tries), solved, misses))
    return hardest_first(words)
