"""The steps of an import in order, and the last of them: checking each entry."""

import re
from collections.abc import Iterable

from ...limits import LIST_ENTRIES
from ...tables import UnreadableFile
from ..entries import Entry, Unplayable, make_entry
from ..letters import tidy, tidy_prose
from .anki import anki_rows
from .columns import from_columns, without_index
from .grids import from_grid, is_grid
from .headers import take_header
from .json_lists import json_candidates
from .lines import Line, numbered_lines, without_markers
from .outcome import Candidate, Imported, Skipped, check_count, shorten
from .separators import split_lines
from .titles import without_titles

# An export puts an apostrophe before whatever a spreadsheet would take for a formula.
FORMULA_GUARD = re.compile(r"^'+(?=[=+\-@])")
# A dictionary's remark on a word is not part of it: abundant (adj.), chien (m), though /ðəʊ/
REMARK = re.compile(
    r" (\((?:n|v|vb|adj|adv|prep|noun|verb|adjective|adverb|m|f|nm|nf|pl)\.?\)|/[^/ ][^/]{0,40}/)$"
)
CURLY_QUOTED = re.compile("^“([^“”]+)”$")  # A word processor curls the quotes round a word.
WEB_PAGE = re.compile(r"\s*+<(?:!doctype|html|\?xml)\b", re.IGNORECASE)


def read_entries(imported: Imported) -> Imported:
    if WEB_PAGE.match(imported.text):
        raise UnreadableFile("This is a web page or XML. Open it, copy its words and paste them.")
    candidates = json_candidates(imported)
    _collect(_text_candidates(imported) if candidates is None else candidates, imported)
    imported.skipped.sort(key=lambda skipped: skipped.line)
    return imported


def _text_candidates(imported: Imported) -> Iterable[Candidate]:
    lines = numbered_lines(imported.text)
    rows = anki_rows(lines, imported)
    if rows is None:
        rows = split_lines(without_markers(lines, imported), imported)
    header, rows = take_header(rows, imported)
    if not header:
        rows = without_index(without_titles(rows, imported), imported)
        if imported.separator == "\t" and all(len(row.cells) == 1 for row in rows):
            # A word processor puts a tab after each number, and the clue may be behind a dash.
            rows = split_lines([Line(row.line, row.cells[0]) for row in rows], imported, again=True)
    if imported.layout == "words" or (not header and is_grid(rows, imported)):
        return from_grid(rows, imported)
    return from_columns(rows, header, imported)


def _collect(candidates: Iterable[Candidate], imported: Imported) -> None:
    first_lines: dict[str, int] = {}
    for count, (line, answer, clue) in enumerate(candidates, 1):
        check_count(count)
        if imported.reading.swap and imported.layout == "columns":
            answer, clue = clue, answer
        try:
            entry = _entry(answer, clue)
        except Unplayable as reason:
            imported.skipped.append(
                Skipped(line, shorten(answer or clue), str(reason), "unplayable")
            )
            continue
        spelling = entry.answer.lower()  # Not its letters alone: ou and où are two words.
        if spelling in first_lines:
            repeat = f"This repeats an answer on line {first_lines[spelling]}."
            imported.skipped.append(Skipped(line, shorten(answer), repeat, "repeat"))
        else:
            first_lines[spelling] = line
            imported.entries.append(entry)
            check_count(len(imported.entries), LIST_ENTRIES)


def _entry(answer: str, clue: str) -> Entry:
    if not answer:
        raise Unplayable("The answer is missing.")
    answer = _unguarded(CURLY_QUOTED.sub(r"\1", tidy(answer)))
    clue = _unguarded(tidy_prose(clue))
    if remark := REMARK.search(answer):
        answer, clue = answer[: remark.start()], f"{remark[1]} {clue}"
    # A worksheet has lines to write on. Inside a clue, one stands for the answer.
    return make_entry(answer.rstrip("_ ") if "__" in answer else answer, clue.strip("_ ") and clue)


def _unguarded(text: str) -> str:
    return FORMULA_GUARD.sub("", text) if text.startswith("'") else text
