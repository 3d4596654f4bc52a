"""Questions with their answers, where the clue comes first."""

import re

from ...tables import Row
from .lines import Line
from .outcome import Imported

QUESTION = re.compile(r" *(?:Q|Question|Clue) ?\d*[:.)] +(.+)", re.IGNORECASE)
ANSWER = re.compile(r" *(?:A|Answer) ?\d*[:.)] +(.+)", re.IGNORECASE)
# Only a space follows the question: after any other mark, a phrase has its translation.
ON_ONE_LINE = re.compile(r"([^?\t,;|:=]++\?) ++(?:Answer: )?(\w[^?\t]*+)")


def quiz_rows(lines: list[Line], imported: Imported) -> list[Row]:
    """A row of answer and question for each, if every line belongs to a quiz. Otherwise none."""
    if len(lines) < 2 or imported.reading.layout not in (None, "columns"):
        return []
    rows = _on_two_lines(lines) or _on_one_line(lines)
    if rows:
        imported.notes.append("These are questions, so each is the clue to its answer.")
    return rows


def _on_two_lines(lines: list[Line]) -> list[Row]:
    """`Q: What do bees make?` and then `A: honey`"""
    rows = []
    for first, second in zip(lines[::2], lines[1::2], strict=False):
        question, answer = QUESTION.match(first.text), ANSWER.match(second.text)
        if not question or not answer:
            return []
        rows.append(Row.tidy(second.number, [answer[1], question[1]]))
    return [] if len(lines) % 2 else rows


def _on_one_line(lines: list[Line]) -> list[Row]:
    """`What do bees make? Honey`"""
    rows = []
    for number, text in lines:
        found = ON_ONE_LINE.fullmatch(text)
        if not found:
            return []
        rows.append(Row.tidy(number, [found[2], found[1]]))
    return rows
