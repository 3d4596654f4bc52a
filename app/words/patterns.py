"""The letters of a word that its week is about."""

import re
from itertools import pairwise
from typing import NamedTuple

from ..limits import ANSWER_LENGTH
from .entries import Entry


class Span(NamedTuple):
    start: int
    end: int
    is_pattern: bool


def spans_of(entry: Entry, spelling: str) -> tuple[Span, ...]:
    """Cuts a spelling of the entry where its pattern starts and ends. Another form has none."""
    marked = entry.marked if spelling.lower() == entry.answer.lower() else ()
    cuts = sorted({0, len(spelling), *(cut for span in marked for cut in span)})
    return tuple(Span(*span, span in marked) for span in pairwise(cuts))


def from_brackets(written: str) -> tuple[str, tuple[tuple[int, int], ...]]:
    """`col[our]` as an entry's `answer` and `marked`."""
    answer, marked = "", []
    for index, letters in enumerate(re.split(r"[][]", written, maxsplit=ANSWER_LENGTH)):
        if index % 2 and letters:  # Every second piece stood in brackets.
            marked.append((len(answer), len(answer) + len(letters)))
        answer += letters
    return answer, tuple(marked)


def in_brackets(entry: Entry) -> str:
    spans = spans_of(entry, entry.answer)
    pieces = ((entry.answer[start:end], is_pattern) for start, end, is_pattern in spans)
    return "".join(f"[{letters}]" if is_pattern else letters for letters, is_pattern in pieces)
