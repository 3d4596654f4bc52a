"""What the kinds of room share: the stages of a game, and the words dealt for it."""

from operator import add
from typing import Literal, NamedTuple

from msgspec import Struct

from ...chance import Deck, child_seed
from ...wording import Sentence
from ...words.capitals import IGNORE, capitals_of
from ...words.clues import sharing_a_clue
from ...words.dealing import deal_round
from ...words.entries import Entry, WordList
from ...words.speech import Speech, speech_for

Stage = Literal["lobby", "playing", "between", "ended"]

PODIUM, MOST_LEADERS = 3, 5

NOT_STARTED = Sentence("rooms.not_started", "The game has not started yet.")()


class Deal(Struct, frozen=True):
    """The room's own copy of its words, so that it outlasts their list."""

    title: str
    entries: tuple[Entry, ...]
    rare_keys: str
    seed: int
    language: str = ""
    lower_case: bool = False
    ignore_accents: bool = False
    capitals: str = IGNORE  # Rooms stored without this field ignored capitals.
    same_clue: tuple[Entry, ...] = ()  # Words that were not dealt, but fit the clue of one that was
    round_sizes: tuple[int, ...] = ()  # How many entries each round takes; empty for one each
    shown_title: str = ""  # What players see in place of a title that may tell a child's level

    @property
    def source(self) -> WordList:
        settings = self.language, self.lower_case, self.ignore_accents, self.capitals
        title = self.shown_title or self.title
        return WordList("", title, self.entries + self.same_clue, self.rare_keys, *settings)

    @property
    def repeats(self) -> bool:
        """Whether the list ran out before the rounds did."""
        return len(set(self.entries)) < len(self.entries)

    @property
    def rounds(self) -> int:
        return len(self.round_sizes or self.entries)

    def entries_of(self, round_number: int) -> tuple[Entry, ...]:
        sizes = self.round_sizes or (1,) * len(self.entries)
        return self.entries[sum(sizes[: round_number - 1]) : sum(sizes[:round_number])]

    def entry(self, round_number: int) -> Entry:
        """Of a game that plays one in each round."""
        return self.entries_of(round_number)[0]

    def speech(self, round_number: int) -> Speech:
        entry = self.entry(round_number)
        return speech_for(entry.shown, self.language, entry.sentence)

    def seed_of(self, round_number: int) -> int:
        return child_seed(self.seed, "round", round_number)


def deal(words: WordList, rounds: int, seed: int, entries_per_round: int = 1) -> Deal:
    deck, entries, sizes = Deck(seed), [], []
    for _ in range(rounds):
        dealt, deck = deal_round(words, deck, entries_per_round)
        entries += dealt
        sizes.append(len(dealt))
    return Deal(
        words.title,
        tuple(entries),
        words.rare_keys,
        seed,
        words.language,
        words.lower_case,
        words.ignore_accents,
        capitals_of(words),
        sharing_a_clue(entries, words.entries),
        tuple(sizes) if entries_per_round > 1 else (),
    )


class Difficulty(NamedTuple):
    """How a word went, among those who played it."""

    answer: str
    players: int
    solved: int
    misses: int


def hardest_first(words: list[Difficulty]) -> list[Difficulty]:
    """The smallest share of solvers first, and then the most misses for each player.

    A word that everyone solved without a miss is left out.
    """
    played: dict[str, Difficulty] = {}
    for word in words:
        if earlier := played.get(word.answer):  # A short list deals a word more than once.
            played[word.answer] = Difficulty(word.answer, *map(add, earlier[1:], word[1:]))
        elif word.players:
            played[word.answer] = word
    missed = [word for word in played.values() if word.misses or word.solved < word.players]
    return sorted(missed, key=lambda w: (w.solved / w.players, -w.misses / w.players))


def leaders_among(scores: list[int]) -> int:
    """How many of the best may be named to the class. Nobody with the lowest score is.

    Beyond the podium, at most half are named, or the class could tell who is left.
    Players with equal scores are named together, or not at all.
    """
    ahead = sum(score > min(scores) for score in scores)
    all_level = sum(score > 0 for score in scores)
    most = min(MOST_LEADERS, len(scores) // 2)
    best = sorted(places(scores))[: ahead or all_level]
    return sum(place <= PODIUM or place + best.count(place) - 1 <= most for place in best)


def places(scores: list[int]) -> list[int]:
    """Each score's place, from 1. Equal scores share one."""
    ranked = sorted(scores, reverse=True)
    return [ranked.index(score) + 1 for score in scores]
