"""How wrong a whole reading looks. This is the one place where readings are judged.

Each fault gives the share of the list that shows it, from 0 to 1, and has a weight. A weight above
`readings.PER_STEP` lets a reading without the fault win. A smaller one only gets the teacher asked.
"""

import re
from collections.abc import Callable, Iterable
from itertools import groupby, zip_longest

from . import sentences as say
from .attempts import Attempt
from .column_names import NAMES, Role, plain_name, role_of
from .columns import LETTER, quiz_keys, repeats_like_categories
from .doubts import HEADING_DOUBTS
from .headings import is_heading
from .layouts import lesson_headings
from .separators import COMMA, SPACED_MARK
from .shapes import PreviewRow

STRONG_MARK = re.compile(r"[\t|=:]| [-–—] |[,;]$")  # Unlike a comma, seldom part of an answer
SHEET_SEPARATORS = ("tab", "comma", "semicolon")
LONGEST_WORD = 3  # Words in one item of a list: ice cream van
LONG_RUN = 5  # Items: more than a clue would list


def faults_of(found: Attempt) -> float:
    return sum(weight * fault(found) for fault, weight in WEIGHTS.items())


def unplayable_share(found: Attempt) -> float:
    not_words = (say.TITLE(), say.HEADER_ROW(), say.INSTRUCTION())
    rows = (row for row in found.rows if row.skipped not in not_words)
    return _mean(bool(row.skipped) for row in rows)


def _unsplit_answers(found: Attempt) -> float:
    """`gato:cat`. A comma counts half, since a saying may have one, or before a tab nothing."""
    comma = 0 if found.how.separator in ("tab", "dash", "sign") else 0.5
    answers = (row.answer for row in found.played)
    return _mean(1 if STRONG_MARK.search(it) else comma * bool(COMMA.search(it)) for it in answers)


def _unsplit_cells(found: Attempt) -> float:
    """A tab parts cells, unless some lines lack one and a CSV's separator parts them all."""
    rows = [*filter(None, [found.table.header]), *found.table.rows]
    share = _mean(any("\t" in cell for cell in row.cells) for row in rows)
    is_csv = found.how.separator in ("comma", "semicolon", "bar") and all(
        row.is_title or row.cells[1:] for row in rows
    )
    return 0 if is_csv and share < 1 else share


def _dashes_passed_over(found: Attempt) -> float:
    """`Yes, please - Oui`: every line has a dash, but was split at a comma."""
    lines = (f"{row.answer} {row.clue}" for row in found.played)
    return found.how.separator == "comma" and all(map(SPACED_MARK.search, lines))


def _words_as_sentences(found: Attempt) -> float:
    return _mean(_length(row.sentence) == 1 for row in found.played) > 0.5


def _repeated_answers(found: Attempt) -> float:
    """As when categories are played."""
    answers = [(row.lesson, row.answer) for row in found.played]
    repeats = len(answers) - len(set(answers))
    return repeats / len(answers) if repeats > 1 else 0


def _split_sayings(found: Attempt) -> float:
    """Phrases, of which only some have a comma, and so a clue."""
    clued = _mean(bool(row.clue) for row in found.played)
    are_phrases = _mean(" " in row.answer for row in found.played) > 0.5
    return found.how.separator == "comma" and are_phrases and 0 < clued < 0.75


def _answers_longer_than_clues(found: Attempt) -> float:
    return not found.how.has_header and all(
        0 < 3 * _length(row.clue) <= _length(row.answer) for row in found.played
    )


def _descriptions_unused(found: Attempt) -> float:
    """`cat, noun, a pet`."""
    longer = (_length("".join(row.unused[:1])) > _length(row.clue) for row in found.played)
    return not found.how.has_header and _mean(longer) > 0.5


def _quiz_key_unused(found: Attempt) -> float:
    """A column says which of a question's options is right."""
    return not _is_quiz(found) and bool(quiz_keys(found.table))


def _is_quiz(found: Attempt) -> bool:
    return bool(found.reading.answer_column) and found.how.answer_column - 1 in quiz_keys(
        found.table
    )


def _further_words(found: Attempt) -> list[list[str]]:
    """What each row has after its answer, if that is a run of short words. Else nothing."""

    def run(row: PreviewRow) -> list[str]:
        is_prose = found.how.separator not in ("comma", "semicolon", "bar", "،", "colon")
        cells = [*([row.clue] if is_prose else COMMA.split(row.clue)), *row.unused]
        words = [cell.strip() for cell in cells if cell.strip()]
        are_short = all(LETTER.search(it) and _length(it) <= LONGEST_WORD for it in words)
        return words if len(words) > 1 and are_short and min(map(_length, words)) == 1 else []

    is_named = found.how.has_header and not found.reading.header
    is_plain_table = found.how.layout == "columns" and not (is_named or _is_quiz(found))
    return [run(row) for row in found.played] if is_plain_table else []


def _words_as_clues(found: Attempt) -> float:
    """`big: large, huge` may be a word and its clue, or a label and its words."""
    return _mean(map(bool, _further_words(found))) > 0.5


def _words_left_unplayed(found: Attempt) -> float:
    """`cat, dog, hen`, or a label that is unlike its words, as in `Pets: cat, dog`."""
    if found.how.separator != "colon":
        return _words_as_clues(found)
    rows = zip(found.played, _further_words(found), strict=False)
    labels = (bool(words) and row.answer.istitle() and words[0].islower() for row, words in rows)
    return _mean(labels) > 0.5


def _long_runs_as_clues(found: Attempt) -> float:
    return _mean(len(words) >= LONG_RUN for words in _further_words(found))


def _headings_as_answers(found: Attempt) -> float:
    return _mean(is_heading(row.answer) for row in found.played)


def _table_as_words(found: Attempt) -> float:
    """A grid's columns are alike. A table has a column of phrases, of numbers or of categories."""
    if found.how.layout not in ("words", "side-by-side") or found.how.has_header:
        return 0
    columns = [list(filter(None, column)) for column in zip_longest(*_lines(found))]
    phrases = {_mean(" " in cell for cell in column) > 0.5 for column in columns if column[1:]}
    return len(phrases) > 1 or any(map(repeats_like_categories, columns))


def _pairs_as_words(found: Attempt) -> float:
    """Two to a line are a word and its clue."""
    lines = _lines(found) if found.reading.layout == "words" else []
    has_labels = any(row.clue or row.lesson for row in found.played)
    return not has_labels and _mean(len(line) == 2 for line in lines) > 0.5


def _prose_as_words(found: Attempt) -> float:
    is_words = found.how.layout == "words"
    return is_words and _mean(_length(row.answer) > LONGEST_WORD for row in found.played)


def may_be_spaced_words(found: Attempt) -> bool:
    """One long answer, or several that each have the same three words or more."""
    lengths = {0 if row.clue else _length(row.answer) for row in found.played}
    fewest = LONG_RUN if len(found.played) < 3 else LONGEST_WORD
    return len(lengths) == 1 and lengths.pop() >= fewest


def has_runs_as_answers(found: Attempt) -> bool:
    """`Week 1 | cat, dog, hen`, under a header."""
    runs = (COMMA.split(row.answer) for row in found.played if not row.clue)
    count = sum(len(run) > 2 and max(map(_length, run)) <= LONGEST_WORD for run in runs)
    return found.how.has_header and 2 * count > len(found.played)


def _clues_on_their_own_lines(found: Attempt) -> float:
    """Short lines and longer ones take turns."""
    if found.how.layout not in ("lines", "columns") or any(row.clue for row in found.played[::2]):
        return 0
    lengths = [_length(f"{row.answer} {row.clue}") for row in found.played]
    turns = [first < second for first, second in zip(lengths[::2], lengths[1::2], strict=False)]
    return len(turns) > 2 and _mean(turns) > 0.8


def _words_paired_off(found: Attempt) -> float:
    """Lines of one kind, read as if they took turns."""
    is_rival = found.reading.layout == "alternate"
    return is_rival and _mean(
        _length(row.clue or row.sentence) <= _length(row.answer) for row in found.played
    )


def _tables_not_parted(found: Attempt) -> float:
    """The header names the same columns twice, or each column is headed `Week 1` and so on."""
    names = found.table.header.filled if found.table.header else []
    has_several = len(names) >= 2 * len(set(names)) > 2 or lesson_headings(found.table.rows)
    titles = [row.line for row in found.rows if row.skipped == say.TITLE()]
    are_in_a_row = len(set(titles)) < len(titles)
    return found.how.layout != "side-by-side" and bool(has_several or are_in_a_row)


def _tables_parted_blindly(found: Attempt) -> float:
    """No line has a name for each table."""
    names = [row.line for row in found.rows if row.skipped in (say.TITLE(), say.HEADER_ROW())]
    return found.how.layout == "side-by-side" and len(set(names)) == len(names)


def _weak_header(found: Attempt) -> float:
    """`le mot - word` has one known name, and so has a list that starts with `word`."""
    if not (header := found.table.header):
        return any(title.isalpha() and title.islower() for title in found.how.titles)
    known = sum(role_of(name) is not Role.UNKNOWN for name in header.filled)
    return known == 1 and len(header.filled) == 2 and not all(map(str.istitle, header.filled))


def _translation_as_header(found: Attempt) -> float:
    """In a weak header, the known name comes second."""
    header = found.table.header
    return bool(header and _weak_header(found) and role_of(header.filled[0]) is Role.UNKNOWN)


def _header_as_words(found: Attempt) -> float:
    is_left_out = found.how.has_header or found.reading.header
    return not is_left_out and _starts_with_header(_lines(found))


def _possible_header_as_words(found: Attempt) -> float:
    is_left_out = found.how.has_header or found.reading.header or _header_as_words(found)
    return not is_left_out and _may_hide_header(found, _lines(found))


def _words_as_header(found: Attempt) -> float:
    if not found.reading.header:
        return 0
    header = found.table.header
    titles = [row.cells[0] for row in found.table.rows if row.is_title]
    first = header.cells if header else re.split(r"\s*[\t,;|]\s*", "".join(titles[:1]))
    lines = [first, *_lines(found)]
    return not (_starts_with_header(lines) or _may_hide_header(found, lines))


def _starts_with_header(lines: list[list[str]]) -> bool:
    """Its first row names kinds of thing, as `Country, Capital` does, or is unlike the rest."""
    names = {plain_name(cell) for line in lines[:1] for cell in line if cell}
    are_kinds = len(lines) > 2 and len(names) > 1 and names <= NAMES["kinds"]
    return are_kinds or _first_is_unlike_the_rest(lines)


def _may_hide_header(found: Attempt, lines: list[list[str]]) -> bool:
    """In a spreadsheet of names, `River, Sea` looks just like `Nile, Mediterranean`."""
    is_sheet = found.how.layout == "columns" and found.how.separator in SHEET_SEPARATORS
    first = [cell for line in lines[:1] for cell in line if cell]
    are_names = all(cell[0].isupper() and _length(cell) <= 2 for cell in first)
    return is_sheet and len(lines) > 2 and len(first) > 1 and are_names


def _first_is_unlike_the_rest(lines: list[list[str]]) -> bool:
    """In two ways or more: by a capital, by not being a category, or by not being a number."""
    if len(lines) < 3 or len(lines[0]) < 2:
        return False
    signs = 0
    for name, *cells in zip_longest(*lines):
        if name and (below := list(filter(None, cells))):
            signs += all(cell[0].isupper() != name[0].isupper() for cell in below)
            signs += name not in below and repeats_like_categories(below)
            signs += bool(LETTER.search(name)) and not any(map(LETTER.search, below))
    return signs > 1


def _unlabelled_headings(found: Attempt) -> float:
    """Several rows look like headings, though nothing says that they are."""
    marked = sum(row.doubt in HEADING_DOUBTS for row in found.played)
    return marked + bool(found.how.titles) > 1


WEIGHTS: dict[Callable[[Attempt], float], float] = {
    _unsplit_answers: 1,
    _unsplit_cells: 1,
    _repeated_answers: 1,
    _headings_as_answers: 1,
    _prose_as_words: 1,
    _tables_not_parted: 1,
    _split_sayings: 0.45,
    _quiz_key_unused: 0.4,
    _pairs_as_words: 0.4,
    _words_paired_off: 0.4,
    _long_runs_as_clues: 0.3,
    _clues_on_their_own_lines: 0.3,
    _words_as_header: 0.4,
    has_runs_as_answers: 0.4,
    _dashes_passed_over: 0.25,
    _words_as_sentences: 0.25,
    _header_as_words: 0.25,
    _translation_as_header: 0.15,
    _table_as_words: 0.14,
    _tables_parted_blindly: 0.14,
    _words_left_unplayed: 0.15,
    _words_as_clues: 0.1,
    _answers_longer_than_clues: 0.1,
    _descriptions_unused: 0.1,
    may_be_spaced_words: 0.1,
    _weak_header: 0.1,
    _possible_header_as_words: 0.1,
    _unlabelled_headings: 0.1,
}


def _lines(found: Attempt) -> list[list[str]]:
    """The cells of each line that is not a title, wherever this reading puts them."""
    rows = sorted((it for it in found.table.rows if not it.is_title), key=lambda it: it.line)
    width = 1 if found.how.layout == "words" else None  # A word's label is no cell of its line.
    lines = groupby(rows, lambda row: row.line)
    return [[cell for row in line for cell in row.cells[:width]] for _, line in lines]


def _length(text: str) -> int:
    return sum(word not in "-–—" for word in text.split())


def _mean(values: Iterable[float]) -> float:
    found = list(values)
    return sum(found) / len(found) if found else 0
