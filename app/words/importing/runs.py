"""Lines that hold a run of words, or of words with their clues."""

import re

from ...limits import ANSWER_LENGTH
from ...tables import Row
from .lines import SAMPLE, Line
from .marks import (
    ANY_PLAIN_MARK,
    COMMA,
    COMMAS,
    LOOKED_AT,
    MARKS,
    PLAIN_MARKS,
    first_mark,
    split_at,
)
from .outcome import LIST_ITEMS, Imported, check_count
from .titles import is_heading

LITTLE_WORDS = {"the", "a", "an", "of", "to", "is", "in", "and", "de", "la", "le", "el", "der"}
LAST_OF_SENTENCE = re.compile(r", (?:and )?([^\s,.]++)\.? *+$")  # cat, dog, and hen.
LAST_TWO = re.compile(r'((?:[^\s,]++, )++[^\s,"]++) and ([^\s,.]++)\.? *+')  # cat, dog and hen
CODED_LIST = re.compile(r"\[ *+'(.*)' *+,? *+\]")  # ['cat', 'dog'], as Python prints it
GROUP = re.compile(r"[A-Z].*[^sui]s")  # A plural with a capital
LONG_RUN = 5  # Words after a label: more than a clue would list
AND_NOTE = 'An “and” was read as a comma. To keep it, use quotes: "fish and chips".'
ITEM = r'(?: *+"((?:[^"]|"")*+)" *+|([^{0}]*+))(?:[{0}]|$)'


def one_line(line: Line, imported: Imported) -> list[Row] | None:
    """Pairs such as `a,b;c,d`, or else a run of words. None if it is one word and its clue."""
    text = line.text.strip()
    if coded := CODED_LIST.fullmatch(text):
        return as_words([Line(line.number, re.sub("', ?'", "\t", coded[1]) + "\t")], imported)
    doubled = [sign for sign in "#@~*^$%" if sign * 2 in text]
    for between in (";", "|", *doubled, ","):
        cards = [Line(line.number, card) for card in _items(text, re.escape(between))]
        sample = [card.text for card in cards[:SAMPLE]]
        if len(cards) > 1 and (rows := _cards(cards, sample, imported)):
            return rows
    is_pair = text.count("\t") == 1 or (first_mark(text[:LOOKED_AT]) in PLAIN_MARKS)
    is_run = bool(COMMA.search(text)) or "\t" in text or _is_spaced_run(text)
    labelled = ": " in text and len(COMMA.findall(text)) > 1 and "\t" not in text
    if is_run and (labelled or not is_pair) and imported.reading.layout is None:
        return as_words([line], imported)
    return None


def _is_spaced_run(text: str) -> bool:
    """`because friend people said would`, as against a saying."""
    words = text[:LOOKED_AT].lower().split()
    return len(words) >= 5 and (len(text) > ANSWER_LENGTH or LITTLE_WORDS.isdisjoint(words))


def _cards(cards: list[Line], sample: list[str], imported: Imported) -> list[Row]:
    def most_have(mark: re.Pattern[str]) -> bool:
        return 4 * sum(bool(mark.search(text, 1)) for text in sample) >= 3 * len(sample)

    marks = {"\t": re.compile("\t"), **MARKS, "comma": re.compile(",")}
    name = next((name for name, mark in marks.items() if most_have(mark)), None)
    # In `cat, dog; hen, cow, pig` the commas part words, not a word from its clue.
    if name is None or (name == "comma" and all(", " in text for text in sample)):
        return []
    imported.separator = name
    return [split_at(marks[name], card) for card in cards]


def are_labelled(lines: list[Line]) -> bool:
    """`Week 3: cat, dog` or `Pets: cat, dog`, as against `big: large, huge`."""
    parts = [text.partition(":") for _, text in lines[:SAMPLE]]
    if not all(COMMA.search(words) for _, _, words in parts):
        return False
    labels = [label.strip() for label, _, _ in parts]
    items = [item for _, _, words in parts for item in COMMA.split(words[:LOOKED_AT])]
    are_groups = 3 * sum(bool(GROUP.fullmatch(label)) for label in labels) >= len(labels)
    are_short = all(len(item.split()) <= 2 for item in items)
    return all(map(is_heading, labels)) or (
        are_short and (are_groups or len(items) >= LONG_RUN * len(labels))
    )


def as_words(lines: list[Line], imported: Imported) -> list[Row]:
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
        words = without_and(words, imported)
        rows += (Row.tidy(number, [word, label]) for word in _items(words, marks))
        check_count(len(rows))
    return rows


def without_and(words: str, imported: Imported) -> str:
    """A run that is written as a sentence loses its last `and` and its full stop."""
    if found := LAST_TWO.fullmatch(words):
        if AND_NOTE not in imported.notes:
            imported.notes.append(AND_NOTE)
        return f"{found[1]}, {found[2]}"
    return LAST_OF_SENTENCE.sub(r", \1", words)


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
