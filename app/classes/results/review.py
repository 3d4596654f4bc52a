"""The words that come back: a missed word does, until it has been right first time on two days."""

from collections import defaultdict

from ...limits import REVIEW_DAYS
from ...store import results
from ...store.assignments import AssignedWord
from ...store.database import Database
from ...store.pupils import Pupil
from ...store.results import Answer


def review_words(database: Database, pupil: Pupil) -> list[AssignedWord]:
    """Each spelling once. Those met least lately come first, so that every one gets its turn."""
    words = {word.id: word for word in results.words_met(database, pupil) if not word.is_dropped}
    by_spelling: dict[str, list[Answer]] = defaultdict(list)
    for answer in results.of_pupil(database, pupil):
        if answer.day and answer.word in words:
            by_spelling[words[answer.word].spelling].append(answer)
    in_turn = sorted(by_spelling.values(), key=lambda answers: answers[-1].id)
    return [words[miss.word] for miss in map(_miss_to_make_good, in_turn) if miss]


def _miss_to_make_good(answers: list[Answer]) -> Answer | None:
    """The latest miss, unless the word has been learnt since."""
    miss = next((answer for answer in reversed(answers) if not answer.attempt.right), None)
    if miss is None:
        return None
    since = [answer for answer in answers if answer.id > miss.id]
    # To put a miss right on the same day, in the same work, is not to be right first time.
    days = {right.day for right in since if (right.day, right.during) != (miss.day, miss.during)}
    return miss if len(days) < REVIEW_DAYS else None
