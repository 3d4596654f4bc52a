"""Questions with their answers, and cards that label each of their two lines."""

import re

from ...tables import Row
from .lines import Line
from .names import Role, role_of
from .outcome import Imported

LABELLED = re.compile(r" *+([^\W\d]++) ?\d*+[:.)] ++(.+)")
INITIALS = {"Q": "question", "A": "answer"}
# Only a space follows the question: after any other mark, a phrase has its translation.
ON_ONE_LINE = re.compile(r"([^?\t,;|:=]++\?) ++(?:Answer: )?(\w[^?\t]*+)")


def quiz_rows(lines: list[Line], imported: Imported) -> list[Row]:
    """A row of answer and question for each, if every line belongs to a quiz. Otherwise none."""
    if len(lines) < 2 or imported.reading.layout not in (None, "columns"):
        return []
    return _on_two_lines(lines) or _on_one_line(lines)


def _on_two_lines(lines: list[Line]) -> list[Row]:
    """`Q: What do bees make?` and then `A: honey`, or `Word:` and then `Meaning:`"""
    if len(lines) % 2:
        return []
    rows = []
    for first, second in zip(lines[::2], lines[1::2], strict=True):
        card = dict([_role_and_text(first), _role_and_text(second)])
        answer, clue = card.get(Role.ANSWER) or card.get(Role.WORD), card.get(Role.CLUE)
        if not answer or not clue:
            return []
        rows.append(Row.tidy(first.number, [answer, clue]))
    return rows


def _role_and_text(line: Line) -> tuple[Role, str]:
    found = LABELLED.match(line.text)
    return (role_of(INITIALS.get(found[1], found[1])), found[2]) if found else (Role.UNKNOWN, "")


def _on_one_line(lines: list[Line]) -> list[Row]:
    """`What do bees make? Honey`"""
    rows = []
    for number, text in lines:
        found = ON_ONE_LINE.fullmatch(text)
        if not found:
            return []
        rows.append(Row.tidy(number, [found[2], found[1]]))
    return rows
