"""Upgrades a show that format 1 stored, with each position of its undo history."""

from typing import Any

from ...wheel.rules import upgrade_round
from .show import SKIPPED, TEAMS, UNSOLVED

Json = dict[str, Any]


def upgrade(old: Json) -> Json:
    history = [*old["before"], old["now"]]
    *before, now = map(_position, history, [history[0], *history])
    game = {"tv": old["tv"]}
    return {"game": game, "deal": old["deal"], "teams": old["teams"], "now": now, "before": before}


def _position(old: Json, previous: Json) -> Json:
    """Format 1 told who had moved from the position before, and kept the show's news as text."""
    if old["round"] is None:
        return old
    mover = (previous if previous["number"] == old["number"] else old)["turn"]
    round_ = upgrade_round(old["round"] | {"wrong_solves": old["wrong_solves"]})
    position = old | {"round": round_, "mover": mover}
    if round_.phase == "quit":
        position["news"] = UNSOLVED()
    elif old["round"]["message"]["text"].endswith(" were skipped."):
        position["news"] = SKIPPED(team=TEAMS[(old["turn"] - 1) % len(old["points"])])
    return position
