"""What may be seen of a show, whatever its game: the teams, the last move and the ending."""

from functools import reduce
from typing import Any, NamedTuple

from ...wording import Fact, Plural, Sentence
from .rounds import Difficulty, hardest_first, places
from .show import TEAMS, Show

TEAM_SOLVED = Sentence("show.team_solved", "The %(team)s solved it!")
TEAM_MOVED = Sentence("show.team_moved", "%(team)s: %(message)s")
WINNERS = Plural("show.winners", "The %(teams)s win!", "The %(teams)s win!", tone="win")
BOTH_TEAMS = Sentence("show.both_teams", "%(one)s and the %(other)s")
NO_WINNERS = Sentence("show.no_winners", "The show is over. Nobody banked any points.")


class Team(NamedTuple):
    id: int
    name: Fact
    points: int  # This round's
    score: int  # Banked
    place: int


def teams(show: Show[Any, Any]) -> list[Team]:
    points = show.now.points if show.stage == "playing" else [0] * show.teams
    figures = zip(points, show.banked, places(show.banked), strict=True)
    return [Team(team, TEAMS[team], *own) for team, own in enumerate(figures)]


def last_move(show: Show[Any, Any], message: Fact, team: int | None) -> dict[str, str]:
    """A game says "you" to the team that moved. Anyone else is told which team that was.

    The projector, which is in no team, hears what the team whose turn it is hears.
    """
    now, tone = show.now, message.tone
    if now.news:
        message, tone = now.news, now.news.tone
    elif now.mover != (now.turn if team is None else team):
        if show.stage == "playing":
            message = TEAM_MOVED(team=TEAMS[now.mover], message=message)
        else:
            message, tone = TEAM_SOLVED(team=TEAMS[now.mover]), "plain"
    return {"text": message.text, "tone": tone}


def verdict(show: Show[Any, Any]) -> Fact:
    winners = [team.name for team in teams(show) if team.score and team.place == 1]
    if not winners:
        return NO_WINNERS()
    names = reduce(lambda one, other: BOTH_TEAMS(one=one, other=other), winners)
    return WINNERS(num=len(winners), teams=names)


def hardest_words(show: Show[Any, Any]) -> list[Difficulty]:
    played = zip(show.deal.entries, show.now.outcomes, strict=False)
    return hardest_first(
        [Difficulty(entry.answer, 1, one.solver is not None, one.misses) for entry, one in played]
    )
