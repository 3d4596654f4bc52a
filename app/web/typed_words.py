"""Words typed into a game's own box. They get no preview, so whatever may be a word is played."""

from ..store.list_pages import Packed, pack
from ..tables import UnreadableFile
from ..wording import Plural, Sentence
from ..words.importing.rows import entries_of, why_skipped, without_repeats
from ..words.importing.sentences import TITLE
from ..words.importing.shapes import Reading

NOTHING_TYPED = Sentence("list.nothing_typed", "Type at least one word.")
FAULTS = Sentence("list.faults", "%(faults)s", faults=lambda faults: " ".join(map(str, faults)))
MORE_FAULTS = Plural(
    "list.more_faults",
    "%(num)s other cannot be played either.",
    "%(num)s others cannot be played either.",
)
FAULTS_NAMED = 5


def pack_typed(text: str) -> Packed:
    """Raises UnreadableFile, naming the words that cannot be played."""
    from ..words.importing.reader import read_rows

    rows, how = read_rows(text, Reading())
    # `cat, dog` on one line is two words here, and not a word with its clue.
    only_words = not any(" " in row.clue for row in rows) and not how.has_header
    are_words = how.separator == "comma" and only_words
    reading = Reading("words" if are_words else None, keep_titles=any(map(str.isalpha, how.titles)))
    rows = rows if reading == Reading() else read_rows(text, reading)[0]
    faults = [row for row in rows if row.skipped and row.skipped != TITLE()]
    named = [*map(why_skipped, faults[:FAULTS_NAMED])]
    if len(faults) > FAULTS_NAMED:
        named.append(MORE_FAULTS(num=len(faults) - FAULTS_NAMED))
    if named or not (entries := entries_of(without_repeats(rows))):
        raise UnreadableFile(FAULTS(faults=[*named]) if named else NOTHING_TYPED())
    return pack(entries)
