"""Finds what each column of a table holds, and picks an entry's parts from each row."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from msgspec.structs import replace

from ...wording import Fact
from ...words.letters import tidy
from ...words.patterns import from_brackets
from ...words.pictures import is_picture
from ..tables import UnreadableFile
from . import sentences as say
from .column_names import Role, plain_name, role_of
from .headings import is_lesson
from .lessons import lesson_name
from .rows import is_sentence_with
from .shapes import (
    AMERICAN,
    FORMS,
    MARKED,
    MOST_COLUMNS,
    SAMPLE,
    SHOWN_LENGTH,
    AsRead,
    Cells,
    ListTable,
    PreviewRow,
    Reading,
    shorten,
)

LETTER = re.compile(r"[^\W\d_]")
OPTION = re.compile(r"(?:answer|option|choice)? ?([1-6a-f])")  # A quiz sheet's "Answer 2"
FOR_CLUES = (Role.CLUE, Role.LANGUAGE, Role.CATEGORY, Role.WORD, Role.ANSWER, Role.UNKNOWN)
CELLS_JUDGED = 20  # Enough to tell what a column holds
EXAMPLES = 3  # Cells that the preview shows of each column


def repeats_like_categories(cells: Sequence[str]) -> bool:
    filled = [text for text in cells if text]
    return len(filled) - len(set(filled)) >= max(2, len(filled) / 4)


def worded_columns(rows: Sequence[Cells]) -> list[int]:
    """The places of the columns that hold mostly words."""
    sample = rows[:: len(rows) // SAMPLE + 1]
    width = min(max((len(row.cells) for row in sample), default=0), MOST_COLUMNS)
    columns = [[cell for row in sample if (cell := row.at(place))] for place in range(width)]
    words = [sum(bool(LETTER.search(cell)) for cell in column) for column in columns]
    return [at for at in range(width) if words[at] >= max(len(columns[at]) / 2, 1)]


def choose_columns(table: ListTable, reading: Reading) -> AsRead:
    rows = [row for row in table.rows if reading.keep_titles or not row.is_title]
    filled = sorted({at for it in rows for at, cell in enumerate(it.cells[:MOST_COLUMNS]) if cell})
    for number in filter(None, (reading.answer_column, reading.clue_column)):
        if number - 1 not in filled:
            raise UnreadableFile(say.NO_COLUMN(column=number))
    names = table.header.cells[:MOST_COLUMNS] if table.header else []
    roles = dict(enumerate(map(role_of, names)))
    chosen = [number - 1 for number in (reading.answer_column, reading.clue_column) if number]
    own = table.download_columns.values()
    free = [at for at in filled if at not in chosen and at not in own]
    lesson, picture = _lesson_column(rows, roles, free), _picture_column(rows, roles, free)
    are_named = any(role is not Role.UNKNOWN for role in roles.values())
    guesses = _named(roles, rows) if are_named else _guessed(table, rows, filled, (lesson, picture))
    guesses = [at for at in guesses if at not in (lesson, picture)] or guesses
    clue = (reading.clue_column or 0) - 1  # -1 is no column.
    likeliest = next((at for at in guesses if at != clue), clue)
    answer = reading.answer_column - 1 if reading.answer_column else likeliest
    free = [at for at in free if at not in (answer, lesson, picture)]
    sentence = _sentence_column(rows, roles, free, answer)
    if reading.clue_column is None:
        clue = next((at for at in guesses if at in free and at != sentence), -1)
    if reading.swap and clue >= 0 and table.layout != "words":
        answer, clue = clue, answer
    used = {answer, clue, sentence, picture, lesson, *own}
    sample = [*filter(None, [table.header]), *rows[:SAMPLE]]
    firsts = {at: [row.at(at) for row in sample if row.at(at)][:EXAMPLES] for at in filled}
    return AsRead(
        "lines" if table.layout == "columns" and len(filled) < 2 else table.layout,
        table.separator,
        tuple((at + 1, shorten(", ".join(cells))) for at, cells in firsts.items()),
        answer + 1,
        clue + 1,
        notes=(*table.notes, *_notes(table.header, set(filled) - used)),
        has_header=bool(table.header),
        sentence_column=sentence + 1,
        picture_column=picture + 1,
        lesson_column=lesson + 1,
        download_header=tuple(names) if table.is_download else (),
    )


def _lesson_column(rows: list[Cells], roles: dict[int, Role], free: list[int]) -> int:
    for at in free if len(free) > 1 else ():
        cells = [cell for row in rows[:SAMPLE] if (cell := row.at(at))]
        is_named = roles.get(at) is Role.LESSON
        look_so = all(is_lesson(cell) or (is_named and cell.isdecimal()) for cell in cells)
        # Any two signs will do.
        if cells and is_named + look_so + (len(set(cells)) < len(rows)) > 1:
            return at
    return -1


def _picture_column(rows: list[Cells], roles: dict[int, Role], free: list[int]) -> int:
    places = (at for at in free if roles.get(at) is not Role.CLUE)
    return next((at for at in places if _mostly(rows, at, lambda _, it: is_picture(it))), -1)


def _sentence_column(
    rows: list[Cells], roles: dict[int, Role], free: list[int], answer: int
) -> int:
    """A lone column of sentences stays the clue column, whose cells are judged one by one."""

    def has_answer(row: Cells, cell: str) -> bool:
        return is_sentence_with(row.at(answer), cell)

    named = [at for at in free if roles.get(at) is Role.SENTENCE]
    others = (at for at in free if len(free) > 1 and roles.get(at) is not Role.CLUE)
    return named[0] if named else next((at for at in others if _mostly(rows, at, has_answer)), -1)


def _mostly(rows: list[Cells], place: int, holds: Callable[[Cells, str], bool]) -> bool:
    cells = list(islice(((row, cell) for row in rows if (cell := row.at(place))), CELLS_JUDGED))
    return 2 * sum(holds(*pair) for pair in cells) > len(cells)


def _named(roles: dict[int, Role], rows: list[Cells]) -> list[int]:
    """The places of the answer and of the likeliest clues, in that order."""
    worded = worded_columns(rows)
    answer = min(roles, key=lambda at: (roles[at] > Role.WORD and at not in worded, roles[at]))
    clues = [at for wanted in FOR_CLUES for at, role in roles.items() if role is wanted]
    # An empty Hint column gives way to a Category that is filled in.
    unworded = [at for at in clues if at not in worded and roles[at] is not Role.UNKNOWN]
    return [answer, *(at for at in clues if at in worded), *unworded]


def _guessed(
    table: ListTable, rows: list[Cells], filled: list[int], taken: Sequence[int]
) -> list[int]:
    """The first column of words is the answer, unless it holds categories or questions."""
    worded = [at for at in worded_columns(rows) if at not in taken]
    if table.layout == "words" or not filled:
        return [0, 1]
    if len(worded) > 1:
        firsts, seconds = ([row.at(place) for row in rows] for place in worded[:2])
        are_categories = repeats_like_categories(firsts) and len(set(firsts)) < len(set(seconds))
        are_long = table.separator == "question" or len("".join(firsts)) > 2 * len("".join(seconds))
        if are_categories or (are_long and all(text.endswith("?") for text in firsts)):
            worded[:2] = worded[1], worded[0]
    # A number cannot be an answer, but a year or a sum makes a good clue.
    return [*worded, *(place for place in filled if place not in worded)]


def _notes(header: Cells | None, unused: set[int]) -> Iterator[Fact]:
    names = {place: shorten(header.at(place)) if header else "" for place in sorted(unused)}
    quoted = [
        say.QUOTED(name=name) if name else say.COLUMN(number=at + 1) for at, name in names.items()
    ]
    if quoted:
        yield say.UNUSED(names=[*quoted])


def quiz_options(table: ListTable, answer: int) -> dict[str, int]:
    """If this column gives the number or letter of the right option: each option's place."""
    if table.header:
        labels = (OPTION.fullmatch(plain_name(it)) for it in table.header.cells[:MOST_COLUMNS])
        options = {label[1]: place for place, label in enumerate(labels) if label}
        return options if len(options) > 1 and answer not in options.values() else {}
    rows = [row for row in table.rows[:SAMPLE] if not row.is_title]
    marks = {_right_option(row, answer) for row in rows}
    if not marks <= {*"123456abcdef"}:
        return {}
    places = [at for at in worded_columns(rows) if at < answer][1:]  # After the question
    options = dict(zip("123456", places, strict=False)) | dict(zip("abcdef", places, strict=False))
    return options if len(places) > 1 and marks <= options.keys() else {}


def quiz_keys(table: ListTable) -> list[int]:
    """With no header: the columns that could name the right option, after a question."""
    rows = [row for row in table.rows[:SAMPLE] if not row.is_title]
    worded = [] if table.header else worded_columns(rows)
    lengths = [sum(len(row.at(at)) for row in rows) for at in worded]
    if len(worded) < 3 or lengths[0] < max(lengths):
        return []
    places = range(worded[2] + 1, min(len(rows[0].cells), MOST_COLUMNS))
    return [at for at in places if quiz_options(table, at)]


def _right_option(row: Cells, answer: int) -> str:
    return row.at(answer).lower().partition(",")[0].strip()  # Several may be right.


def picked(table: ListTable, how: AsRead, keep_titles: bool) -> Iterator[PreviewRow]:
    """Each row with its cells in their places, just as they were written. The header is a row."""
    answer, clue = how.answer_column - 1, how.clue_column - 1
    own = table.download_columns if answer == 0 else {}  # They describe the first column.
    forms, marked, american = (own.get(name, -1) for name in (FORMS, MARKED, AMERICAN))
    sentence, picture = how.sentence_column - 1, how.picture_column - 1
    options, header, lesson = quiz_options(table, answer), table.header, ""

    def as_entry(row: Cells) -> PreviewRow:
        used = [options.get(_right_option(row, answer), answer) if options else answer, clue]
        shown = [*used, *own.values(), sentence, how.lesson_column - 1]
        emoji = row.at(picture) if row.at(picture) and is_picture(row.at(picture)) else ""
        others = (cell for at, cell in enumerate(row.cells[:MOST_COLUMNS]) if at not in shown)
        spelling, spans = from_brackets(tidy(row.at(marked)))
        return PreviewRow(
            row.line,
            0,
            row.at(used[0]),
            row.at(clue),
            (row.at(forms),) if row.at(forms) else (),
            tuple(cell[: SHOWN_LENGTH + 1] for cell in others if cell and cell != emoji),
            sentence=row.at(sentence),
            picture=emoji,
            lesson=lesson,
            marked=spans if spans and spelling == tidy(row.at(answer)) else (),
            american=tidy(row.at(american)),
        )

    # A header made from JSON keys has no line.
    waiting = [header] if header and header.line else []
    for row in table.rows:
        if waiting and row.line > waiting[0].line:
            yield replace(as_entry(waiting.pop()), skipped=say.HEADER_ROW())
        if header and row.cells == header.cells and row.is_title:
            yield replace(as_entry(row), skipped=say.HEADER_ROW())
        elif row.is_title and not keep_titles:
            first, rest = "".join(row.filled[:1]), ", ".join(row.filled[1:])
            yield PreviewRow(row.line, 0, first, rest, skipped=say.TITLE())
        elif not (options and len(row.cells) == 1):  # A quiz template numbers its empty rows.
            if cell := row.at(how.lesson_column - 1):  # It may be given on its first row only.
                name = header.at(how.lesson_column - 1) if header and cell.isdecimal() else ""
                lesson = lesson_name(f"{name[:1].upper()}{name[1:]} {cell}")
            yield as_entry(row)
