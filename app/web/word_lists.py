"""Finds the word list that a game is asked to play: built in, or saved by a teacher."""

from flask import abort, request

from ..moves import IllegalMove
from ..words.builtin import packs
from ..words.entries import WordList
from .site import site

GONE = "That word list does not exist, or has been deleted. Choose another."


def find_list(list_id: str) -> WordList | None:
    puzzles = site().puzzles
    if list_id == "puzzles":
        return puzzles.all
    if list_id.startswith("puzzles-"):
        return puzzles.categories.get(list_id)
    return packs().get(list_id)


def asked_list() -> str:
    """The id that the picker sent, or else the one in the link."""
    return request.form.get("list") or request.args.get("list", "")


def linked_list() -> WordList | None:
    """The list of a `?list=ID` link. A link to no list gets its error page."""
    list_id = request.args.get("list")
    return (find_list(list_id) or abort(404, GONE)) if list_id else None


def list_to_play(list_id: str) -> WordList:
    """The list for a new round. Raises IllegalMove if it is gone."""
    if found := find_list(list_id):
        return found
    raise IllegalMove(GONE)


def list_choices() -> dict[str, list[WordList]]:
    """What the picker offers this visitor, by heading."""
    return {
        "Classroom packs": list(packs().values()),
        "Puzzles by category": list(site().puzzles.categories.values()),
    }


def keep_typed_words(text: str) -> WordList:
    """Stores words typed for one visitor's own game. Raises IllegalMove, naming what is wrong."""
    raise IllegalMove("Typed words cannot be played yet.")
