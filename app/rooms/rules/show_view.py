"""What may be seen of a show. The projector and every phone see the same board."""

from dataclasses import dataclass
from typing import NamedTuple

from ...moves import count_of
from ...wheel import rules as wheel
from . import tv
from .rounds import Difficulty, hardest_first, places
from .show import TEAMS, Show


class Team(NamedTuple):
    id: int
    name: str
    points: int  # This round's
    score: int  # Banked
    place: int


@dataclass(frozen=True)
class Turn:
    """What the team whose turn it is can do."""

    team: int
    keys: set[str]
    can_spin: bool
    can_pass: bool = False
    hint: str = ""


def teams(show: Show) -> list[Team]:
    points = show.now.points if show.stage == "playing" else [0] * show.teams
    figures = zip(points, show.banked, places(show.banked), strict=True)
    return [Team(team, TEAMS[team], *own) for team, own in enumerate(figures)]


def board(show: Show) -> wheel.View | None:
    wedges = tv.WEDGES if show.tv else wheel.WEDGES
    return wheel.view(show.now.round, wedges) if show.now.round else None


def turn(show: Show) -> Turn | None:
    round_, team = show.now.round, show.now.turn
    if round_ is None or show.stage != "playing":
        return None
    if show.in_final:
        left = tv.FINAL_TRIES - show.now.wrong_solves
        hint = f"{tv.final_task(round_)} {count_of(left, 'answer')} left to try."
        return Turn(team, tv.final_keys(round_), can_spin=False, hint=hint)
    if not show.tv:
        return Turn(team, set(round_.phrase.keys if round_.stake else ""), can_spin=True)
    return Turn(team, tv.open_keys(round_), tv.can_spin(round_), tv.can_pass(round_), _hint(round_))


def _hint(round_: wheel.Round) -> str:
    if round_.stake:
        return "Pick a consonant."
    if not round_.phrase.hidden:
        return "Every letter is showing."
    if tv.can_pass(round_):
        return "Only vowels are left: solve or pass."
    if not tv.can_spin(round_):
        return f"Only vowels are left: buy one for {tv.VOWEL_PRICE}, or solve."
    if tv.can_buy(round_):
        return f"Spin, solve, or buy a vowel for {tv.VOWEL_PRICE}."
    return "Spin for a consonant, or solve."


def hardest_words(show: Show) -> list[Difficulty]:
    played = zip(show.deal.entries, show.now.outcomes, strict=False)
    return hardest_first(
        [Difficulty(entry.answer, 1, one.solver is not None, one.misses) for entry, one in played]
    )
