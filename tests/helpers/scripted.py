"""Games whose puzzle, word or spins the test knows."""

import pytest

from app.wheel import rules as wheel
from app.wordguesser import dictionary
from app.words.entries import WordList, make_entry, rare_keys_in
from app.words.phrase import Phrase

PUZZLE = "CHARLOTTE'S WEB"


def word_list(*answers, clue=""):
    entries = [make_entry(answer, clue) for answer in answers]
    return WordList("test", "Test", entries, rare_keys_in(entries))


def phrase_of(entry, language=""):
    """The masked entry, or answer, of a list that holds nothing else."""
    entry = make_entry(entry) if isinstance(entry, str) else entry
    rare_keys = rare_keys_in([entry], language)
    return Phrase.of(entry, WordList("test", "Test", [entry], rare_keys, language))


@pytest.fixture
def one_puzzle(tmp_path, monkeypatch):
    """Makes CHARLOTTE'S WEB the only puzzle. Ask for it before the app."""
    path = tmp_path / "puzzles.csv"
    path.write_text(f"{PUZZLE},Title\n", encoding="utf-8")
    monkeypatch.setenv("RECESS_PUZZLES", str(path))
    return path


@pytest.fixture
def spins(monkeypatch):
    """`spins(900, 0)` makes the wheel land on these in turn, round and round."""

    def script(*points):
        def roll(sides, seed, occasion, spin):
            return wheel.WEDGES.index(points[(spin - 1) % len(points)])

        monkeypatch.setattr(wheel, "roll", roll)

    return script


@pytest.fixture
def one_word(monkeypatch):
    """Makes HELLO the only word of every level and task."""
    monkeypatch.setattr(dictionary, "level_words", lambda level: word_list("hello"))
    monkeypatch.setattr(dictionary, "task_words", lambda task: word_list("hello"))
