"""Sorts a language's words into WordGuesser's levels, by familiarity and by guessability.

Run `python -m data.sort_words CODE`. docs/translating.md describes the files.
"""

import re
import sys
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from statistics import mean

from app.words.letters import keys_in, tidy
from data import solver

DATA = Path(__file__).parent

BEGINNERS_AGE, MEDIUM_AGE = 8, 12
BEGINNERS_SHARE = 0.3  # Of the words that their age knows
MEDIUM_SHARE = 0.8  # Of those then left that its age knows


def read_labels(path: Path) -> dict[str, str]:
    """Map each word in a label file to the [heading] that it stands under."""
    labels: dict[str, str] = {}
    heading = ""
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            heading = line.strip("[] ")
        elif not line.startswith("#"):
            labels |= dict.fromkeys(tidy(line).split(), heading)
    return labels


def spelling(word: str, language: str) -> str:
    """The keys that find a word, in order."""
    return "".join(keys_in(word, language))


def solvers_misses(words: Iterable[str], language: str) -> dict[str, int]:
    spelt = {word: spelling(word, language) for word in words}
    missed = solver.misses(set(spelt.values()))
    return {word: missed[keys] for word, keys in spelt.items()}


def rude_word_in(text: str, rude_words: Iterable[str], language: str) -> str:
    """One that a board can show with at most one blank inside it, as COUNT and SHIRT can."""
    for word in re.split(r"[ '’-]", text):
        keys = spelling(word, language)
        for rude in rude_words:
            if rude[0] in keys and set(rude) <= set(keys):
                board = "".join(key if key in rude else "_" for key in keys)
                gaps = range(1, len(rude)) if len(rude) > 3 else ()
                readings = [rude, *(f"{rude[:gap]}_{rude[gap:]}" for gap in gaps)]
                if any(f"_{reading}_" in f"_{board}_" for reading in readings):
                    return rude
    return ""


def rude_words(language: str) -> list[str]:
    path = DATA / "languages" / language / "rude.txt"
    return [spelling(word, language) for word in read_labels(path)]


def levels_of(ages: Mapping[str, int], missed: Mapping[str, int]) -> dict[str, str]:
    """Beginner's words are both familiar and guessable. Hard's are unfamiliar or hard to guess."""
    # Between equals, the word with more different letters gives more hits.
    easiest_first = sorted(ages, key=lambda word: (missed[word], -len(set(word)), word))
    levels: dict[str, str] = {}
    for level, age, share in (
        ("beginner", BEGINNERS_AGE, BEGINNERS_SHARE),
        ("medium", MEDIUM_AGE, MEDIUM_SHARE),
    ):
        known = [word for word in easiest_first if ages[word] <= age and word not in levels]
        levels |= dict.fromkeys(known[: round(share * len(known))], level)
    return levels | {word: "hard" for word in easiest_first if word not in levels}


def sorted_words(language: str) -> str:
    """The text of a language's words.csv."""
    labels, rude = read_labels(DATA / "languages" / language / "words.txt"), rude_words(language)
    ages = {
        word: int(age) for word, age in labels.items() if not rude_word_in(word, rude, language)
    }
    levels = levels_of(ages, solvers_misses(ages, language))
    return "".join(f"{word},{levels[word]}\n" for word in ages)


def main(language: str) -> None:
    folder, text = DATA / "languages" / language, sorted_words(language)
    (folder / "words.csv").write_text(text, encoding="utf-8", newline="\n")
    levels = dict(line.split(",") for line in text.splitlines())
    missed = solvers_misses(levels, language)
    for level, size in Counter(levels.values()).items():
        average = mean(missed[word] for word in levels if levels[word] == level)
        print(f"{level}: {size} words, {average:.1f} misses a word")
    if left_out := read_labels(folder / "words.txt").keys() - levels.keys():
        print("Left out, as they can show a rude word:", *sorted(left_out))


if __name__ == "__main__":
    main(*sys.argv[1:])
