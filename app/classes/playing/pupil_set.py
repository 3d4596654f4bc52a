"""A pupil's set as it is stored, and how it follows the teacher's changes."""

from collections.abc import Collection, Mapping
from typing import Generic, Self

from msgspec import Struct
from msgspec.structs import replace

from ...activity import State
from ...sets import WordSet
from ...words.supports import most_help


class PupilSet(Struct, Generic[State], frozen=True):
    set: WordSet
    word_ids: tuple[int, ...]  # The set's places count along these.
    sign_in_id: str  # Of the sign-in that made the last move
    options: dict[str, str]
    round: State | None = None  # None until it is shown, or for a spelling, until its first move
    taken_over: bool = False  # Another sign-in began the set, and may have made its misses.
    fixed_support: str = ""  # The teacher's choice of help, when the set was last saved
    seen: dict[int, str] = {}  # By its id, the most help seen with a word since it was answered

    def next_round(self, is_right: Mapping[int, bool]) -> Self:
        return replace(self, set=self.set.next_round(is_right), round=None)

    def having_seen(self, word_id: int, support: str) -> Self:
        most = most_help(support, self.seen.get(word_id, support))
        return replace(self, seen=self.seen | {word_id: most})

    def having_answered(self, word_id: int) -> Self:
        return replace(self, seen={id_: most for id_, most in self.seen.items() if id_ != word_id})

    def with_fixed_support(self, support: str) -> Self:
        """A choice is applied once, so that a pupil whose device has no voice can leave Listen."""
        if support == self.fixed_support:
            return self
        options = self.options | {"support": support} if support else self.options
        return replace(self, options=options, fixed_support=support)

    def with_only(self, word_ids: Collection[int], round_size: int) -> Self | None:
        """Without the words that have been taken out. None if that leaves nothing to ask."""
        kept = tuple(word_id for word_id in self.word_ids if word_id in word_ids)

        def moved(places: tuple[int, ...]) -> tuple[int, ...]:
            ids = (self.word_ids[place] for place in places)
            return tuple(kept.index(word_id) for word_id in ids if word_id in kept)

        old, round_ = self.set, self.round
        places, queue, missed = moved(old.places), moved(old.queue), moved(old.missed)
        set_ = replace(old, places=places, queue=queue, missed=missed)
        set_ = replace(set_, right=len(places) - len(queue))
        in_round = old.queue[:round_size]
        if len(moved(in_round)) < len(in_round):  # The round has lost a word, so it starts afresh.
            set_, round_ = replace(set_, turn=old.turn + 1), None
        return replace(self, set=set_, word_ids=kept, round=round_) if queue else None
