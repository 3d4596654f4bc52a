"""Judges rows: which can be played, and which repeat another."""

import re
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from ...limits import ANSWER_LENGTH, LIST_ENTRIES, SENTENCE_LENGTH
from ...wording import Fact, Sentence
from ...words.answer_forms import is_unsettled
from ...words.clues import blanked
from ...words.entries import Entry, Unplayable, is_playable, make_entry
from ...words.letters import tidy, tidy_prose
from ...words.pictures import is_picture
from . import sentences as say
from .shapes import BETWEEN_FORMS, PreviewRow, check_count, shorten

# An export puts an apostrophe before whatever a spreadsheet would take for a formula.
FORMULA_GUARD = re.compile(r"^'+(?=[=+\-@＝＋－＠])")
# A dictionary's remark on a word is not part of it: abundant (adj.), chien (m), though /ðəʊ/
REMARK = re.compile(
    r" (\((?:n|v|vb|adj|adv|prep|noun|verb|adjective|adverb|m|f|nm|nf|pl)\.?\)|/[^/ ][^/]{0,40}/)$"
)
UNSETTLED = Sentence(
    "list.unsettled", "Recess cannot work out this answer's other forms. Edit it to type them."
)
FOOTNOTE = re.compile(r"(?<=[^\W\d]{2}) ?(?:[*†‡•]{1,4}|\[\d\d?\])$")  # otter*, but not A*
FOOTNOTE_ENDS = tuple("*†‡•]")
CURLY_QUOTED = re.compile("^“([^“”]+)”$")  # A word processor curls the quotes round a word.


def checked_rows(rows: Iterable[PreviewRow], is_download: bool) -> Iterator[PreviewRow]:
    """Takes rows as `columns.picked` gives them. A download's cells are not interpreted."""
    nths: dict[int, int] = {}
    for found in rows:
        nths[found.line] = nth = nths.get(found.line, -1) + 1
        answer, clue = _unguarded(tidy(found.answer)), _unguarded(tidy_prose(found.clue))
        sentence = _unguarded(found.sentence)
        row = replace(found, nth=nth, answer=answer, clue=clue, forms=(), sentence=sentence)
        if not (row.skipped or is_download):
            row = _interpreted(row)
        if row.american and not is_playable(row.american):
            row = replace(row, american="", unused=(*row.unused, shorten(row.american)))
        guesses = _unguarded(found.forms[0]).split(BETWEEN_FORMS) if found.forms else None
        yield row if row.skipped else checked(row, guesses)


def _interpreted(row: PreviewRow) -> PreviewRow:
    """With an emoji as its picture, and a clue that is really a sentence as its sentence."""
    answer, clue, sentence, picture = row.answer, row.clue, row.sentence, row.picture
    if not picture:
        answer, picture = _without_picture(answer)
    if not picture:
        clue, picture = ("", clue) if is_picture(clue) else _without_picture(clue)
    answer, clue = _cleaned(answer, clue)
    if not sentence and is_sentence_with(answer, clue):
        clue, sentence = "", clue
    return replace(row, answer=answer, clue=clue, sentence=sentence, picture=picture)


def is_sentence_with(answer: str, text: str) -> bool:
    """Whether the text is a whole sentence that has the answer in it."""
    ending = text.rstrip("\"”’')» ")[-1:]
    if not (ending and ending in ".!?؟" and answer and " " in text) or len(text) > SENTENCE_LENGTH:
        return False
    if text[0].islower():
        return False
    return blanked(text, [Entry(answer[:ANSWER_LENGTH])]) not in (text, "")


def _without_picture(text: str) -> tuple[str, str]:
    """`cat 🐈` or `🐈 cat`, as the text and the picture."""
    if not text.isascii():
        first, _, after = text.partition(" ")
        before, _, last = text.rpartition(" ")
        for rest, picture in ((after, first), (before, last)):
            if rest and is_picture(picture):
                return rest, picture
    return text, ""


def _cleaned(answer: str, clue: str) -> tuple[str, str]:
    answer = FOOTNOTE.sub("", answer) if answer.endswith(FOOTNOTE_ENDS) else answer
    if answer.startswith("“"):
        answer = CURLY_QUOTED.sub(r"\1", answer)
    if remark := REMARK.search(answer):
        answer, clue = answer[: remark.start()], f"{remark[1]} {clue}".strip()
    # A worksheet has lines to write on. Inside a clue, one stands for the answer.
    answer = answer.rstrip("_ ") if "__" in answer else answer
    return answer, clue if clue.strip("_ ") else ""


def _unguarded(text: str) -> str:
    return FORMULA_GUARD.sub("", text) if text.startswith("'") else text


def checked(row: PreviewRow, forms: Sequence[str] | None = None) -> PreviewRow:
    """The row as it is played, or with the reason why it cannot be. `forms` corrects its forms."""
    try:
        entry = make_entry(row.answer, row.clue, forms, sentence=row.sentence, picture=row.picture)
    except Unplayable as reason:
        why = reason.args[0] if row.answer else say.NO_ANSWER()
        return replace(row, forms=tuple(forms or ()), skipped=why)
    choices = () if entry.forms == (entry.answer,) else entry.forms
    row = replace(
        row, answer=entry.answer, clue=entry.clue, forms=choices, skipped=None, doubt=None
    )
    return marked_if_unsettled(replace(row, sentence=entry.sentence, picture=entry.picture))


def marked_if_unsettled(row: PreviewRow) -> PreviewRow:
    return replace(row, doubt=UNSETTLED()) if is_unsettled(row.answer, row.forms) else row


def without_repeats(rows: Iterable[PreviewRow]) -> list[PreviewRow]:
    """Skips an answer that an earlier row plays. Accents count: ou and où are two words.

    So do capitals, if the clues differ too: `essen - to eat` and `Essen - the food`.
    """
    played: dict[str, dict[str, PreviewRow]] = {}

    def unless_repeat(row: PreviewRow) -> PreviewRow:
        spellings = played.setdefault(row.answer.lower(), {})
        for first in spellings.values():
            clues = {first.clue.lower(), row.clue.lower()}
            if row.answer == first.answer or len(clues - {""}) < 2 or len(spellings) > 1:
                return replace(row, skipped=say.REPEAT(line=str(first.line)))
        spellings[row.answer] = row
        return row

    return [row if row.skipped else unless_repeat(row) for row in rows]


def entries_of(rows: Iterable[PreviewRow]) -> list[Entry]:
    entries = [row.entry for row in rows if not row.skipped]
    check_count(len(entries), LIST_ENTRIES)
    return entries


def why_skipped(row: PreviewRow) -> Fact:
    """Why the row is skipped or, if it is played, why it is marked as doubtful."""
    return say.ON_LINE(line=str(row.line), text=row.quoted, reason=row.skipped or row.doubt or "")
