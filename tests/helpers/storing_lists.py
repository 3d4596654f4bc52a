"""A saved list for tests and benchmarks that are not about how it got there."""

from app.store import lists
from app.web.typed_words import pack_typed


def add_list(database, owner, title, text, shared=True):
    return lists.add(database, owner, title, pack_typed(text), shared=shared)
