"""A show: Wheel of Fortune in teams, who take turns at one board."""

from dataclasses import dataclass, field, replace

from ...limits import UNDO_MOVES
from ...moves import IllegalMove, Message
from ...wheel import rules as wheel
from . import tv
from .rounds import NOT_STARTED, ROUND_OVER, Deal, Stage

TEAMS = ("Red Rockets", "Blue Waves", "Green Clovers", "Gold Stars", "Lilac Crowns", "Teal Gems")
FEWEST_TEAMS = 2


@dataclass(frozen=True)
class Outcome:
    solver: int | None  # A team; none if the puzzle beat them all
    points: int
    misses: int


@dataclass(frozen=True)
class Position:
    """All that a move can change, and so all that Undo puts back."""

    stage: Stage = "lobby"
    number: int = 0  # Of the round, from 1
    round: wheel.Round | None = None  # Its score is that of the team whose turn it is.
    turn: int = 0
    points: tuple[int, ...] = ()  # This round's, by team
    misses: int = 0
    wrong_solves: int = 0
    outcomes: tuple[Outcome, ...] = ()


@dataclass(frozen=True)
class Show:
    deal: Deal  # With TV rules, its last entry is the final's.
    teams: int
    tv: bool = False
    now: Position = field(default_factory=Position)
    before: tuple[Position, ...] = ()

    @property
    def stage(self) -> Stage:
        return self.now.stage

    @property
    def rounds(self) -> int:
        return len(self.deal.entries)

    @property
    def in_final(self) -> bool:
        return self.tv and self.now.number == self.rounds

    @property
    def banked(self) -> list[int]:
        won = self.now.outcomes
        return [sum(one.points for one in won if one.solver == team) for team in range(self.teams)]

    @property
    def leader(self) -> int:
        """Of teams that are level, the one that solved a puzzle last."""
        last_solved = {one.solver: number for number, one in enumerate(self.now.outcomes, 1)}
        return max(range(self.teams), key=lambda t: (self.banked[t], last_solved.get(t, 0)))


def next_round(show: Show) -> Show:
    """Gives up on a puzzle that is still being played."""
    closed = replace(show, now=_closed(show))
    number = show.now.number + 1
    if number > show.rounds:
        return end(show)
    round_ = wheel.new_round(show.deal.entry(number), show.deal.source, show.deal.seed_of(number))
    turn = (number - 1) % show.teams
    if show.tv and number == show.rounds:
        round_, turn = tv.open_final(round_), closed.leader
    points = tuple(round_.score * (team == turn) for team in range(show.teams))
    opening = Position("playing", number, round_, turn, points, outcomes=closed.now.outcomes)
    return _advance(show, opening)


def close_round(show: Show) -> Show:
    _running(show)
    return _advance(show, _closed(show))


def end(show: Show) -> Show:
    return _advance(show, replace(_closed(show), stage="ended"))


def skip_turn(show: Show) -> Show:
    round_ = _running(show)
    if show.in_final:
        raise IllegalMove("The final is for one team alone.")
    skipped = replace(round_, message=Message(f"The {TEAMS[show.now.turn]} were skipped."))
    return _advance(show, _pass_turn(show.now, skipped))


def undo(show: Show) -> Show:
    """A spin that is taken back lands on the same wedge again."""
    if not show.before:
        raise IllegalMove("There is nothing to undo.")
    return replace(show, now=show.before[-1], before=show.before[:-1])


def play(show: Show, team: int | None, action: str = "", letter: str = "", guess: str = "") -> Show:
    """A team's move. The host, who is in no team, moves for whoever has the turn."""
    round_, now = _running(show), show.now
    if team not in (None, now.turn):
        raise IllegalMove(f"It is the {TEAMS[now.turn]}' turn.")
    if action == "quit":
        raise IllegalMove("Only the host can give up on a puzzle.")
    rules = tv.play_final if show.in_final else tv.play if show.tv else wheel.play
    played = rules(round_, action, letter, guess)
    failed = played.message.tone == "bad"  # A miss, a 0, Lose a Turn, a pass or a wrong solve
    missed = failed and action not in ("spin", "pass")
    wrong_solve = missed and played.phrase == round_.phrase
    if wrong_solve:  # Alone, a player is told to play on.
        played = replace(played, message=Message("Sorry, that is not the answer.", "bad"))
    now = replace(
        now,
        round=played,
        points=tuple(played.score if t == now.turn else p for t, p in enumerate(now.points)),
        misses=now.misses + missed,
        wrong_solves=now.wrong_solves + wrong_solve,
    )
    if played.phase == "won":
        now = _with_outcome(now, Outcome(now.turn, played.score, now.misses))
    elif show.in_final and now.wrong_solves == tv.FINAL_TRIES:
        now = _closed(replace(show, now=now))
    elif failed and not show.in_final:
        now = _pass_turn(now, played)
    return _advance(show, now)


def _running(show: Show) -> wheel.Round:
    if show.now.round is None or show.stage != "playing":
        raise IllegalMove(NOT_STARTED if show.stage == "lobby" else ROUND_OVER)
    return show.now.round


def _pass_turn(now: Position, round_: wheel.Round) -> Position:
    turn = (now.turn + 1) % len(now.points)
    return replace(now, turn=turn, round=replace(round_, score=now.points[turn], stake=0))


def _closed(show: Show) -> Position:
    now = show.now
    if now.round is None or now.stage != "playing":
        return now
    beaten = replace(now.round, phase="quit", stake=0, message=Message("Nobody solved this one."))
    return _with_outcome(replace(now, round=beaten), Outcome(None, 0, now.misses))


def _with_outcome(now: Position, outcome: Outcome) -> Position:
    return replace(now, stage="between", outcomes=(*now.outcomes, outcome))


def _advance(show: Show, position: Position) -> Show:
    return replace(show, now=position, before=(*show.before, show.now)[-UNDO_MOVES:])
