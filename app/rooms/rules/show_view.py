"""What may be seen of a show. The projector and every phone see the same board."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from ...moves import Message, count_of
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


def board(show: Show, team: int | None = None) -> wheel.View | None:
    """For one team's phones, or else the projector."""
    if show.now.round is None:
        return None
    view = wheel.view(show.now.round, tv.WEDGES if show.tv else wheel.WEDGES)
    return replace(view, message=_as_heard(show, view.message, team))


def _as_heard(show: Show, message: Message, team: int | None) -> Message:
    """The Wheel says "you" to the team that moved. Anyone else is told which team that was."""
    now, last = show.now, show.before[-1] if show.before else show.now
    mover = last.turn if last.number == now.number else now.turn
    name = TEAMS[mover]
    if mover == (now.turn if team is None else team) or name in message.text:
        return message
    if message.tone == "win":
        return Message(f"The {name} solved it!")
    return Message(f"{name}: {message.text}", message.tone) if now.stage == "playing" else message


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
