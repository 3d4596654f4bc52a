"""A set of words, played round by round, in which a missed word comes back until it is right.

A set holds its words' places and not the words, so it is small enough for a cookie. Whoever keeps
it also keeps the round in play, which may be of any `ListActivity`.
"""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from .activity import ALONE, ListActivity, State, View, WordActivity
from .chance import child_seed, in_random_order
from .moves import Phase
from .words.entries import Entry
from .words.speech import Speech


class WordSet(Struct, frozen=True, kw_only=True):
    places: tuple[int, ...]
    seed: int
    queue: tuple[int, ...]  # The words of the round in play, and then those to come
    missed: tuple[int, ...] = ()
    right: int = 0
    turn: int = 0  # How many rounds came before this one

    @property
    def finished(self) -> bool:
        return self.right == len(self.places)

    @property
    def round_seed(self) -> int:
        return child_seed(self.seed, self.turn)

    def marked(self, is_right: Mapping[int, bool]) -> Self:
        """Counts a finished round. `is_right` has its words' marks, by their index in `queue`.

        The same round may be counted again, after a correction has changed its marks.
        """
        right = len(self.places) - len(self.queue) + sum(is_right.values())
        missed = dict.fromkeys((*self.missed, *self._wrong(is_right)))
        return replace(self, right=right, missed=tuple(missed))

    def next_round(self, is_right: Mapping[int, bool]) -> Self:
        """A right word leaves the queue, and a missed one goes to its end."""
        waiting = [place for index, place in enumerate(self.queue) if index not in is_right]
        return replace(self, queue=(*waiting, *self._wrong(is_right)), turn=self.turn + 1)

    def again(self) -> Self:
        """A new set of the missed words, or of them all if none was missed."""
        places, seed = self.missed or self.places, child_seed(self.seed, "again")
        queue = in_random_order(places, seed)
        return replace(self, places=places, seed=seed, queue=queue, missed=(), right=0, turn=0)

    def _wrong(self, is_right: Mapping[int, bool]) -> list[int]:
        return [self.queue[index] for index, right in is_right.items() if not right]


class SetView(Struct, frozen=True):
    phase: Phase  # "playing", then "won"
    round: View
    turn: int
    right: int
    total: int
    first_time: int  # Counted once the set is finished
    missed: tuple[str, ...]  # Likewise
    speech: Speech | None = None  # What this device may say aloud


class SpellingActivity(WordActivity[State]):
    """Gives one typed try at each word, with the help chosen in the option `support`.

    As set work, it follows the teacher's changes even in mid-round, and brings back words from
    earlier weeks. Its set.html has the macros `word_set(view, move, refusal)` and `supports`.
    """

    @abstractmethod
    def resume(self, played: State, fresh: State) -> State:
        """What the player did in `played`, in a round made from today's word and options."""

    @abstractmethod
    def view_set(self, set_: WordSet, round_: State, entries: Sequence[Entry]) -> SetView:
        """Adds what is particular to this game to `view_set`."""


def view_set(
    activity: ListActivity[State], set_: WordSet, round_: State, entries: Sequence[Entry]
) -> SetView:
    """The set's places count along `entries`."""
    total, missed = len(set_.places), set_.missed if set_.finished else ()
    return SetView(
        "won" if set_.finished else "playing",
        activity.view(round_, ALONE),
        set_.turn,
        set_.right,
        total,
        total - len(missed) if set_.finished else 0,
        tuple(entries[place].shown for place in missed),
    )
