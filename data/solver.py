"""A player who knows the dictionary. Its misses measure how hard a word is to guess."""

from collections import Counter, defaultdict
from collections.abc import Iterable


def misses(words: Iterable[str]) -> dict[str, int]:
    """For each word, the wrong letters called before it is found."""
    by_length = defaultdict(list)
    for word in words:
        by_length[len(word)].append(word)
    found: dict[str, int] = {}
    for alike in by_length.values():
        found |= _play(alike, tried="", missed=0)
    return found


def _play(possible: list[str], tried: str, missed: int) -> dict[str, int]:
    """Calls the letter that most of the possible words have, and follows each answer to it."""
    if len(possible) == 1:
        return {possible[0]: missed}
    counts = Counter(letter for word in possible for letter in set(word).difference(tried))
    call = max(sorted(counts), key=counts.__getitem__)
    by_board = defaultdict(list)
    for word in possible:
        by_board[tuple(letter == call for letter in word)].append(word)
    found: dict[str, int] = {}
    for board, alike in by_board.items():
        found |= _play(alike, tried + call, missed + (not any(board)))
    return found
