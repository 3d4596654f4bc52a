"""Sets a list for pupils, and keeps the class's copies in step with the teacher's edits."""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta

from msgspec.structs import replace

from ...limits import ASSIGNED_WORDS, CLASS_LISTS
from ...moves import IllegalMove
from ...store import american, assignments, classes, lists, plans, reach, results, set_work
from ...store.assignments import FORMAT_2, AssignedWord, Assignment
from ...store.database import Database
from ...store.plans import Planned
from ...store.quota import QuotaFull
from ...store.set_work import EVERYBODY, Whom
from ...web import content
from ...wording import Plural, Sentence
from ...words.editions import is_another_list, same_words
from ...words.entries import WordList
from ...words.marking import Rules, mark_entry

TOO_MANY_WORDS = Plural(
    "class.too_many_words",
    "A list that is set can have at most %(num)s word.",
    "A list that is set can have at most %(num)s words.",
)(num=ASSIGNED_WORDS)
TOO_MANY_LISTS = Plural(
    "class.too_many_lists",
    "This class has the results of %(num)s list. Delete some first.",
    "This class has the results of %(num)s lists. Delete some first.",
)(num=CLASS_LISTS)
LIST_DELETED = Sentence("class.list_deleted", "This list has been deleted.")()
TAKEN_BACK = Sentence("class.list_taken_back", "None of this class's teachers has this list now.")()


def set_list(
    database: Database,
    code: str,
    words: WordList,
    game: str,
    support: str,
    whom: Whom = EVERYBODY,
    day: date | None = None,
) -> Assignment:
    """A list that these pupils had before is resumed. Call inside a transaction.

    Raises IllegalMove or QuotaFull.
    """
    day = day or assignments.today()
    work = _copy_of(database, code, words, _to_resume(database, code, words, whom, day), day)
    work = replace(work, game=game, support=support)
    set_work.give(database, code, work, whom, day)
    classes.resize(database, code)
    return work


def _to_resume(
    database: Database, code: str, words: WordList, whom: Whom, day: date
) -> list[Assignment]:
    """Groups that get a list in one week share a grid. One that comes to it later gets its own."""
    pupils = set_work.pupils_in(database, code, whom)
    return [
        work
        for work in reversed(assignments.of_list(database, code, "work", words.id))
        if day - work.set_on < timedelta(weeks=1)
        or not pupils.isdisjoint(set_work.who_had(database, work))
    ]


def _copy_of(
    database: Database, code: str, words: WordList, earlier: list[Assignment], day: date
) -> Assignment:
    """The first earlier copy that can go on with the list, brought up to date, or a new one."""
    if len(words.entries) > ASSIGNED_WORDS:
        raise IllegalMove(TOO_MANY_WORDS)
    words = american.for_class(database, code, replace(words, entries=list(words.entries)))
    for work in earlier:
        kept = _correct(database, work, words)
        if _drop_the_rest(database, work, kept, words):
            break
    else:
        if len(assignments.of_class(database, code)) >= CLASS_LISTS:
            raise IllegalMove(TOO_MANY_LISTS)
        work, kept = assignments.add(database, code, "work", words, day), {}
    for place, entry in enumerate(words.entries):
        if place in kept:
            assignments.put_last(database, kept[place])
        else:
            assignments.add_word(database, work, entry)
    for word in assignments.words_of(database, work):
        if word.is_dropped:
            assignments.put_last(database, word)
            assignments.delete_if_unanswered(database, word)
    saved = lists.by_id(database, words.id)
    assignments.note_version(database, work, saved.version if saved else "")
    assignments.change_source(database, work, words)
    return assignments.by_id(database, work.id)


def catch_up(database: Database, code: str) -> None:
    """Brings in the edits to the class's lists, and the planned lists whose date has come.

    Never fails, so that a full or busy store can still be read.
    """
    _follow_edits(database, code)
    start_planned(database, code)


def start_planned(database: Database, code: str, day: date | None = None) -> None:
    """Each list is set as on its own date, or on `day` if it was planned only then."""
    with suppress(sqlite3.OperationalError):
        if plans.ran_ahead(database, code):
            with database.transaction():
                plans.wind_back(database, code)
        for week in plans.due(database, code):
            try:
                with database.transaction():
                    if week in plans.due(database, code):  # Or another request has set it.
                        set_planned(database, code, week, day or week.starts)
            except (IllegalMove, QuotaFull):
                with database.transaction():
                    plans.note_done(database, week, has_failed=True)


def set_planned(database: Database, code: str, week: Planned, day: date) -> None:
    """Call inside a transaction. Raises IllegalMove or QuotaFull."""
    words = _planned_list(database, code, week.list_id)
    set_list(database, code, words, week.game, week.support, week.whom, day)
    plans.note_done(database, week, has_failed=False)


def obstacles(database: Database, code: str, planned: Iterable[list[Planned]]) -> dict[int, str]:
    """By its id, why a week that is to come, or has failed, cannot be set as things stand."""
    had = assignments.of_class(database, code)
    to_resume = {work.source.id for work in had if not (work.is_test or work.copy_of)}
    weeks = sorted((week for plan in planned for week in plan), key=lambda week: week.starts)
    found, room, today = {}, CLASS_LISTS - len(had), assignments.today()
    for week in (week for week in weeks if week.has_failed or week.starts > today):
        try:
            _planned_list(database, code, week.list_id)
            if week.list_id not in to_resume:
                if room <= 0:
                    raise IllegalMove(TOO_MANY_LISTS)
                to_resume.add(week.list_id)
                room -= 1
        except IllegalMove as reason:
            found[week.id] = str(reason)
    return found


def _planned_list(database: Database, code: str, list_id: str) -> WordList:
    """Raises IllegalMove."""
    words = content.find(list_id)
    if not words and (saved := lists.by_id(database, list_id)):
        if not reach.class_has_list(database, code, saved.id):
            raise IllegalMove(TAKEN_BACK)
        words = saved.words
    if not words:
        raise IllegalMove(LIST_DELETED)
    if len(words.entries) > ASSIGNED_WORDS:
        raise IllegalMove(TOO_MANY_WORDS)
    return words


def _follow_edits(database: Database, code: str) -> None:
    """Corrections reach every week and test. The work that is set follows any other edit too."""
    if not assignments.behind_their_lists(database, code):
        return
    with suppress(sqlite3.OperationalError):
        with database.transaction():
            behind = assignments.behind_their_lists(database, code)
            for week in behind:
                words, version = _whole_list(database, week)
                kept = _correct(database, week, american.for_class(database, code, words))
                if week.is_test:
                    _drop_from_test(database, week, kept)
                elif week.list_version != FORMAT_2:
                    _drop_the_rest(database, week, kept, words)
                assignments.note_version(database, week, version)
        # If this is refused, the teacher's page says that the list must be set again.
        edited = {week.id for week in behind if week.list_version != FORMAT_2}
        for work in set_work.current(database, code):
            if work.id in edited:
                with suppress(IllegalMove, QuotaFull), database.transaction():
                    _follow_list(database, code, work)


def _follow_list(database: Database, code: str, work: Assignment) -> None:
    """If another week's words were typed over the list, its pupils go on to a new copy."""
    words, today = _whole_list(database, work)[0], assignments.today()
    copies = assignments.of_list(database, code, "work", words.id)
    copy = _copy_of(database, code, words, [work, *reversed(copies)], today)
    if copy.id != work.id:
        set_work.pass_on(database, code, work, copy)
    classes.resize(database, code)


def _whole_list(database: Database, week: Assignment) -> tuple[WordList, str]:
    """The week's list as it is now, and its version."""
    saved = lists.by_id(database, week.source.id)
    if saved is None:  # It was deleted a moment ago.
        return week.list_of(assignments.words_to_ask(database, week)), week.list_version
    return replace(saved.words, entries=list(saved.words.entries)), saved.version


def _correct(database: Database, week: Assignment, words: WordList) -> dict[int, AssignedWord]:
    """Corrects the week's words that are still in the list, and gives them by their place in it."""
    old = assignments.words_of(database, week)
    kept = {}
    for was, place in same_words([word.entry for word in old], words.entries).items():
        word, entry = old[was], words.entries[place]
        kept[place] = corrected = replace(word, entry=entry, is_dropped=False)
        assignments.change_word(database, corrected)
        is_respelt = (entry.answer, entry.forms) != (word.entry.answer, word.entry.forms)
        if is_respelt or (week.is_test and not week.list_version):
            _mark_afresh(database, corrected, Rules.of(words))
    return kept


def _drop_the_rest(
    database: Database, week: Assignment, kept: dict[int, AssignedWord], words: WordList
) -> bool:
    """Drops the words that have left the list.

    False if the week cannot go on with it. If most have left, that is another week's list,
    typed over this one, and nothing is dropped.
    """
    asked = assignments.words_to_ask(database, week)
    if is_another_list(len(asked), len(words.entries), len(kept)):
        return False
    for word in set(asked).difference(kept.values()):
        assignments.change_word(database, replace(word, is_dropped=True))
    return bool(kept)


def _drop_from_test(database: Database, test: Assignment, kept: dict[int, AssignedWord]) -> None:
    """A test has too few of its list's words to tell if the list was typed over. The list knows."""
    saved = lists.by_id(database, test.source.id)
    for word in set(assignments.words_to_ask(database, test)).difference(kept.values()):
        if saved and word.entry.id > saved.replaced_up_to:
            assignments.change_word(database, replace(word, is_dropped=True))


def accept_american(database: Database, code: str, accepted: bool) -> None:
    """Changes the class's choice, and marks its answers afresh. Call inside a transaction."""
    american.set_accepted(database, code, accepted)
    for week in assignments.of_class(database, code):
        words = assignments.words_of(database, week)
        rules = Rules.of(week.list_of(words))
        for word in words:
            changed = replace(word, entry=word.entry.accepting_american(accepted))
            if changed != word:
                assignments.change_word(database, changed)
                _mark_afresh(database, changed, rules)


def _mark_afresh(database: Database, word: AssignedWord, rules: Rules) -> None:
    def is_right(typed: str) -> bool:
        return mark_entry(typed, word.entry, rules).verdict == "right"

    results.mark_afresh(database, word, is_right)
