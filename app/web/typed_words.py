"""Words typed into a game's own box. They get no preview, so whatever may be a word is played."""

from msgspec.structs import replace

from ..readers.lists.reader import read_rows
from ..readers.lists.rows import entries_of, why_skipped, without_repeats
from ..readers.lists.sentences import HEADER_ROW, TITLE
from ..readers.lists.separators import COMMA
from ..readers.lists.shapes import Reading
from ..readers.tables import UnreadableFile
from ..store.list_pages import Packed, pack
from ..wording import Plural, Sentence
from ..words.entries import WordList

NOTHING_TYPED = Sentence("list.nothing_typed", "Type at least one word.")
FAULTS = Sentence("list.faults", "%(faults)s", faults=lambda faults: " ".join(map(str, faults)))
MORE_FAULTS = Plural(
    "list.more_faults",
    "%(num)s other cannot be played either.",
    "%(num)s others cannot be played either.",
)
FAULTS_NAMED = 5
BETWEEN_WORDS = ("comma", "semicolon", "،", "none")  # Separators, as the importer names them


def pack_typed(text: str) -> Packed:
    """Raises UnreadableFile, naming the words that cannot be played."""
    rows, how = read_rows(text, Reading())
    if how.reading.header:  # Only its looks made it a header, and here nobody can bring it back.
        rows, how = read_rows(text, replace(how.reading, header=False))
    # The box asks for commas between words, so one starts a clue only if every line has a phrase.
    has_clues = how.has_header or (
        len(rows) > 1 and all(" " in row.clue + row.sentence for row in rows)
    )
    are_words = how.separator in BETWEEN_WORDS and bool(COMMA.search(text)) and not has_clues
    reading = Reading("words" if are_words else None, keep_titles=any(map(str.isalpha, how.titles)))
    rows = rows if reading == Reading() else read_rows(text, reading)[0]
    faults = [row for row in rows if row.skipped and row.skipped not in (TITLE(), HEADER_ROW())]
    named = [*map(why_skipped, faults[:FAULTS_NAMED])]
    if len(faults) > FAULTS_NAMED:
        named.append(MORE_FAULTS(num=len(faults) - FAULTS_NAMED))
    if named or not (entries := entries_of(without_repeats(rows))):
        raise UnreadableFile(FAULTS(faults=[*named]) if named else NOTHING_TYPED())
    return pack(entries)


def as_typed(words: WordList) -> str:
    """For the box, so that the words can be corrected."""
    rows = [(f"{it.answer} {it.picture}".strip(), it.clue, it.sentence) for it in words.entries]
    if any(map(all, rows)):  # A dash parts a line only once.
        return "\n".join(map("\t".join, rows))
    return "\n".join(" - ".join(filter(None, row)) for row in rows)
