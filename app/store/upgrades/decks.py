"""Formats 1 and 2 kept a count of the cards dealt, under a digest of the list's id and size.

A digest does not tell which list it stands for, so a count waits under its old name, as a pile's
`turned`, until its list is next played.
"""

from typing import Any

from msgspec.structs import replace

from ...chance import Deck, Pile, counted_name, digest
from ...words.entries import WordList
from ...words.progress import Progress


def with_piles(state: Any) -> Any:
    """A game's state as JSON, with a pile for each count in its deck, if it has one."""
    match state:
        case {"deck": {"dealt": dict(dealt)} as deck}:
            piles = {
                name: [0, 0, 0, it] if isinstance(it, int) else it for name, it in dealt.items()
            }
            return state | {"deck": deck | {"dealt": piles}}
    return state


def upgrade_pile(deck: Deck, progress: Progress, words: WordList) -> tuple[Deck, Progress]:
    """Call before dealing from `words`."""
    size = len(words.entries)
    old, new = counted_name(words.id, size), digest(words.id)
    if old not in deck.dealt:
        return deck, progress
    dealt, tallies = dict(deck.dealt), dict(progress.tallies)
    lap, turned = divmod(dealt.pop(old).turned, size)
    dealt[new] = Pile(lap, 0, size, turned) if turned else Pile(lap)
    tallies[new] = tallies.pop(old, 0)
    return replace(deck, dealt=dealt), replace(progress, tallies=tallies)
