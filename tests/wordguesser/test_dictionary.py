import re
from statistics import mean

import pytest

from app.wordguesser import dictionary, rules

WORDS = {word.word: word for word in dictionary.words()}
# What each instruction says, and a second statement of what that means.
CLAIMS = [
    ("is a noun", lambda word: WORDS[word].pos == ("noun",)),
    ("exactly five letters", re.compile(r"^.{5}$").search),
    ("is a verb", lambda word: WORDS[word].pos == ("verb",)),
    ("double letter", re.compile(r"(.)\1").search),
    ("is an adjective", lambda word: WORDS[word].pos == ("adjective",)),
    ("No letter appears twice", lambda word: not re.search(r"(.).*\1", word)),
    ("is an adverb", lambda word: WORDS[word].pos == ("adverb",)),
    ("starts with a vowel", re.compile(r"^[aeiou]").search),
    ("at least eight letters, and none of them is an E", re.compile(r"^[^e]{8,}$").search),
    ("ten letters or more", re.compile(r".{10}").search),
]


def answers(source):
    return [entry.answer for entry in source.entries]


def ease(source):
    return mean(WORDS[word].rank for word in answers(source))


@pytest.mark.parametrize("task", range(10))
def test_each_instruction_is_true_of_every_word_in_its_pool(task):
    wording, holds = CLAIMS[task]
    pool = answers(dictionary.task_words(task))
    assert wording in dictionary.TASKS[task].instruction.english
    assert len(pool) >= 30
    assert [word for word in pool if not holds(word)] == []


def test_levels_and_tasks_grow_harder():
    levels = [ease(dictionary.level_words(level)) for level in rules.ATTEMPTS]
    tasks = [ease(dictionary.task_words(task)) for task in range(len(dictionary.TASKS))]
    assert levels == sorted(levels)
    assert tasks == sorted(tasks)


def test_every_word_is_in_exactly_one_pile():
    piles = [*map(dictionary.level_words, rules.ATTEMPTS), *map(dictionary.task_words, range(10))]
    assert sorted(word for pile in piles for word in answers(pile)) == sorted(WORDS)
