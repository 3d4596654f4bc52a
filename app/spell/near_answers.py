"""Answers that fit a clue but are not its word. With only the clue to go by, they are no miss."""

from collections.abc import Iterable

from ..wording import Fact, Sentence
from ..words.articles import without_article, without_to
from ..words.entries import Entry
from ..words.marking import Rules, mark, mark_entry

SAME_CLUE = Sentence(
    "spell.same_clue", "Try again. That fits the clue too, but it is another word of the list."
)
NO_ARTICLE = Sentence("spell.no_article", "Try again. Type the word with its article.")
NO_TO = Sentence("spell.no_to", "Try again. Type the verb with “to” before it.")


def why_try_again(
    typed: str, entry: Entry, same_clue: Iterable[Entry], rules: Rules
) -> Fact | None:
    verdict = mark_entry(typed, entry, rules).verdict
    if verdict == "right":
        return None
    # A slip in the word itself is a miss, unless it spells another word exactly.
    fitting = ("right",) if verdict == "nearly" else ("right", "nearly")
    near = (
        (NO_ARTICLE, [without_article(form, rules.language) for form in entry.spellings]),
        (NO_TO, list(map(without_to, entry.spellings))),
        *((SAME_CLUE, other.right_answers) for other in same_clue),
    )
    for reason, answers in near:
        if mark(typed, answers, rules.language, rules.accents, rules.capitals).verdict in fitting:
            return reason()
    return None
