"""A list for Spell it, and a pupil who knows it."""

from .making_lists import save
from .pages import Visitor

WORDS = {"The reason why": "because", "A pal": "friend", "Very many": "a lot"}


def saved(app, words=WORDS, **fields):
    """The teacher's page of a new list. `words` holds each answer by its clue."""
    text = "\n".join(f"{word}\t{clue}" for clue, word in words.items())
    return save(Visitor(app, audit=False), text, **fields)


def address(app, words=WORDS, **fields):
    return f"/spell/?list={saved(app, words, **fields).fact('list')}"


def spell(page, words=WORDS):
    return page.send(guess=words[page.fact("category")])
