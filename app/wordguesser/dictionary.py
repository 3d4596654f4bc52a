"""The built-in words, and which of them each level and campaign task draws from."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import msgspec

from ..paths import DATA
from ..wording import Sentence
from ..words.entries import Entry, WordList

WORDS_PER_TASK = 50
# Each level's stretch of the words, from easiest (0) to hardest (1).
LEVEL_SPANS = {"beginner": (0, 0.25), "medium": (0.25, 0.6), "hard": (0.6, 1)}


@dataclass(frozen=True)
class Word:
    word: str
    pos: tuple[str, ...]  # Its parts of speech
    rank: int  # 1 is the easiest


@dataclass(frozen=True)
class Task:
    instruction: Sentence
    fits: Callable[[Word], bool]
    among: int  # Draws from this many of the easiest words, so that later tasks are harder


def _only(part: str) -> Callable[[Word], bool]:
    return lambda word: word.pos == (part,)


def _has_double(word: Word) -> bool:
    return any(one == other for one, other in pairwise(word.word))


def _has_no_repeat(word: Word) -> bool:
    return len(set(word.word)) == len(word.word)


TASKS = (
    Task(
        Sentence("task.noun", "This word is a noun: it names a person, place or thing."),
        _only("noun"),
        600,
    ),
    Task(
        Sentence("task.five_letters", "This word has exactly five letters."),
        lambda word: len(word.word) == 5,
        900,
    ),
    Task(
        Sentence("task.verb", "This word is a verb: it says what someone does."),
        _only("verb"),
        1500,
    ),
    Task(
        Sentence("task.double", "This word has a double letter: the same one twice in a row."),
        _has_double,
        1800,
    ),
    Task(
        Sentence("task.adjective", "This word is an adjective: it describes a noun."),
        _only("adjective"),
        2200,
    ),
    Task(Sentence("task.no_repeat", "No letter appears twice in this word."), _has_no_repeat, 2400),
    Task(
        Sentence("task.adverb", "This word is an adverb: it says how, when, where or how much."),
        _only("adverb"),
        3300,
    ),
    Task(
        Sentence("task.vowel_first", "This word starts with a vowel: A, E, I, O or U."),
        lambda word: word.word[0] in "aeiou",
        3600,
    ),
    Task(
        Sentence(
            "task.no_e", "This long word has at least eight letters, and none of them is an E."
        ),
        lambda word: len(word.word) >= 8 and "e" not in word.word,
        4300,
    ),
    Task(
        Sentence("task.giant", "This giant word has ten letters or more."),
        lambda word: len(word.word) >= 10,
        5000,
    ),
)


@cache
def words() -> list[Word]:
    """All words, easiest first."""
    found = msgspec.json.decode((DATA / "words.json").read_bytes(), type=list[Word])
    return sorted(found, key=lambda word: word.rank)


def level_words(level: str) -> WordList:
    return _piles()[level]


def task_words(task: int) -> WordList:
    return _piles()[f"task{task}"]


@cache
def _piles() -> dict[str, WordList]:
    """Every word is in one pile only, so that no word comes again in another task or level."""
    free = {word.word: word for word in words()}
    piles = {}
    for number, task in enumerate(TASKS):
        fitting = [word for word in words()[: task.among] if word.word in free and task.fits(word)]
        piles[f"task{number}"] = [free.pop(word.word) for word in fitting[-WORDS_PER_TASK:]]
    rest = list(free.values())
    for level, (start, end) in LEVEL_SPANS.items():
        piles[level] = rest[int(start * len(rest)) : int(end * len(rest))]
    return {
        name: WordList(name, "Built-in words", [Entry(word.word) for word in pile])
        for name, pile in piles.items()
    }
