"""A saved list for tests and benchmarks that are not about how it got there."""

from app.store import lists
from app.words.importing import import_text


def add_list(database, owner, title, text, shared=True):
    return lists.add(database, owner, title, import_text(text), shared=shared)
