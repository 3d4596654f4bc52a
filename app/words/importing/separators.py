"""Lines to cells. The table reader splits CSV; the dashes and colons of typed lists are here."""

import re
from collections import Counter
from itertools import pairwise

from ...tables import Row, read_text
from .lines import SAMPLE, Line
from .outcome import LIST_ITEMS, Imported, check_count
from .titles import is_heading

COMMAS = ",;|،؛，、"
COMMA = re.compile(f"[{COMMAS}]")
# What people, and Quizlet's custom exports, put between a word and its clue.
PLAIN_MARKS = {
    "arrow": r"<?[-=]{1,2}>(?= )|(?<=\w)[-=]>|[→⇒↔]",
    "doubled": r"(?P<sign>[#@~*^$%|;:=])(?P=sign){1,4}(?!(?P=sign))",
    "dash": r"(?<= )[-–—]{1,3}|[-–—]{1,3}(?= )|[–—]|--",
    "colon": r":(?= )|：",
    "equals": r"=(?= )|(?<= )=",
}
# These turn up inside answers too, so they count only if nearly every line has one.
DOUBTFUL_MARKS = {
    "sign": r"[=~@#>]|:(?!//)",
    "slash": r"(?<= )/(?= )",
    "gap": r"(?<=\S)  +(?=[^\s\-–—=:])",
}
MARKS = {name: re.compile(mark) for name, mark in (PLAIN_MARKS | DOUBTFUL_MARKS).items()}
ANY_PLAIN_MARK = re.compile("|".join(PLAIN_MARKS.values()))
ITEM = r'(?: *+"((?:[^"]|"")*+)" *+|([^{0}]*+))(?:[{0}]|$)'
LOOKED_AT = 400  # Characters of a line: a mark that comes later has no answer before it.


def split_lines(lines: list[Line], imported: Imported, *, again: bool = False) -> list[Row]:
    """`again` is for cells that the table reader has had already."""
    layout = imported.reading.layout
    if layout == "lines" or not lines:
        return _whole(lines)
    if layout == "words" or imported.layout == "words":
        return _as_words(lines, imported)
    if len(lines) == 1 and not again and (rows := _one_line(lines[0], imported)):
        return rows
    if mark := _mark_of([line.text for line in lines[:SAMPLE]]):
        if layout is None and all(_is_labelled(line.text) for line in lines):
            return _as_words(lines, imported)
        imported.separator = mark
        return [_split_at(MARKS[mark], line) for line in lines]
    return _whole(lines) if again else _as_table(lines, imported)


def _whole(lines: list[Line]) -> list[Row]:
    return [Row(number, [text.strip()]) for number, text in lines]


def _as_table(lines: list[Line], imported: Imported) -> list[Row]:
    sample = [line.text for line in lines[:SAMPLE]]
    arabic = 2 * sum("،" in text for text in sample) > len(sample)
    arabic = arabic and not any(mark in sample[-1] for mark in '\t,;|"')
    table = read_text("\n".join(line.text for line in lines), "،" if arabic else None)
    imported.separator = table.separator
    rows = [Row(lines[row.line - 1].number, row.cells) for row in table.rows()]
    return _card_pairs(rows, imported) or rows


def _card_pairs(rows: list[Row], imported: Imported) -> list[Row]:
    """Flashcards copied from a page: a word, its clue on the next line, and then a gap."""
    gaps = [after.line - before.line > 1 for before, after in pairwise(rows)]
    in_twos = len(rows) % 2 == 0 and all(gaps[1::2]) and not any(gaps[::2])
    if len(rows) < 6 or not in_twos or any(len(row.cells) > 1 for row in rows[::2]):
        return []
    glue, imported.separator = f"{imported.separator} ", "line"
    pairs = zip(rows[::2], rows[1::2], strict=True)
    return [Row(word.line, [*word.cells, glue.join(clue.cells)]) for word, clue in pairs]


def _mark_of(sample: list[str]) -> str | None:
    """The name of the mark that parts words from clues, if no table's separator does."""
    if 4 * sum("\t" in text.strip() for text in sample) > len(sample):
        return None
    firsts = Counter(_first_mark(text.strip()[:LOOKED_AT]) for text in sample)
    plain = Counter({name: firsts[name] for name in PLAIN_MARKS})
    if 2 * plain.total() >= len(sample) and plain.total() > firsts["comma"]:
        return plain.most_common(1)[0][0]
    nearly_all = max(2, len(sample) - 1, 0.9 * len(sample) if len(sample) > 2 else 0)
    return next((name for name in DOUBTFUL_MARKS if firsts[name] >= nearly_all), None)


def _first_mark(text: str) -> str:
    if text.startswith('"'):
        return "comma"
    for names in (PLAIN_MARKS, DOUBTFUL_MARKS):
        found = [(mark.start(), name) for name in names if (mark := MARKS[name].search(text, 1))]
        if found:
            start, name = min(found, key=lambda pair: pair[0])
            return "comma" if COMMA.search(text, 0, start) else name
    return "comma" if COMMA.search(text) else ""


def _split_at(mark: re.Pattern[str], line: Line) -> Row:
    text = line.text.strip()
    if mark is MARKS["gap"]:
        return Row.tidy(line.number, re.split(r"  +", text))
    found = mark.search(text, 1)
    if not found and not is_heading(text):
        found = ANY_PLAIN_MARK.search(text, 1)
    cells = [text[: found.start()], text[found.end() :]] if found else [text]
    return Row.tidy(line.number, cells)


def _one_line(line: Line, imported: Imported) -> list[Row]:
    """Pairs such as `a,b;c,d`, or else a run of words. Nothing if it is one word and its clue."""
    text = line.text.strip()
    for between in ";|,":
        cards = [Line(line.number, card) for card in _items(text, between)]
        sample = [card.text for card in cards[:SAMPLE]]
        if len(cards) > 1 and (rows := _cards(cards, sample, imported)):
            return rows
    is_pair = text.count("\t") == 1 or (_first_mark(text[:LOOKED_AT]) in PLAIN_MARKS)
    is_run = bool(COMMA.search(text)) or "\t" in text
    labelled = ": " in text and len(COMMA.findall(text)) > 1 and "\t" not in text
    if is_run and (labelled or not is_pair) and imported.reading.layout is None:
        return _as_words([line], imported)
    return []


def _cards(cards: list[Line], sample: list[str], imported: Imported) -> list[Row]:
    def most_have(mark: re.Pattern[str]) -> bool:
        return 4 * sum(bool(mark.search(text, 1)) for text in sample) >= 3 * len(sample)

    marks = {"\t": re.compile("\t"), **MARKS, "comma": re.compile(",")}
    name = next((name for name, mark in marks.items() if most_have(mark)), None)
    # In `cat, dog; hen, cow, pig` the commas part words, not a word from its clue.
    if name is None or (name == "comma" and all(", " in text for text in sample)):
        return []
    imported.separator = name
    return [_split_at(marks[name], card) for card in cards]


def _is_labelled(text: str) -> bool:
    """`Week 3: cat, dog`"""
    label, _, words = text.partition(":")
    return is_heading(label) and bool(COMMA.search(words))


def _as_words(lines: list[Line], imported: Imported) -> list[Row]:
    """One row for each word. A label such as `Animals:` becomes the clue of the words after it."""
    imported.layout, imported.separator = "words", ","
    marks = f"\t{COMMAS}"
    parted = any(re.search(f"[{marks}]|  |{ANY_PLAIN_MARK.pattern}", text) for _, text in lines)
    rows: list[Row] = []
    for number, text in lines:
        label, colon, words = text.partition(": ")
        if not colon or re.search(f"[{marks}]", label) or not COMMA.search(words):
            label, words = "", text
        if not re.search(f"[{marks}]", words):
            words = re.sub(f"  +|{ANY_PLAIN_MARK.pattern}" if parted else " +", "\t", words)
        rows += (Row.tidy(number, [word, label]) for word in _items(words, marks))
        check_count(len(rows))
    return rows


def _items(text: str, marks: str) -> list[str]:
    """The parts between any of these marks. Quotes keep a part whole."""
    items = []
    for found in re.finditer(ITEM.format(marks), text):
        if item := (found[2] if found[1] is None else found[1].replace('""', '"')).strip():
            items.append(item)
            if len(items) > LIST_ITEMS:
                break
    check_count(len(items))
    return items
