"""Deals the words of a new race, show or rush."""

from msgspec.structs import replace

from ..chance import new_seed
from ..site import site
from ..store import set_work
from ..web.plain_titles import untitled
from ..words.entries import WordList
from .forms import chosen_class
from .rules.rounds import Deal, deal


def new_deal(
    words: WordList, rounds: int, entries_per_round: int = 1, *, is_spelling: bool = False
) -> Deal:
    dealt, class_ = deal(words, rounds, new_seed(), entries_per_round), chosen_class()
    if not is_spelling:  # Every move reads the deal, and only spelling needs these words.
        dealt = replace(dealt, same_clue=())
    # The Wheel shows a list's title for want of a clue, which a class with groups must not see.
    if class_ and set_work.may_differ(site().database, class_.code):
        return replace(dealt, shown_title=untitled(words).title)
    return dealt
