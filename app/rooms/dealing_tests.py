"""Chooses a new test's words: one list for everybody, or for each pupil the list that is set."""

from collections import defaultdict

from msgspec.structs import replace

from ..chance import new_seed
from ..classes.playing.pictures import pictures
from ..classes.work.setting import catch_up
from ..limits import TEST_LISTS, TEST_WORDS
from ..moves import IllegalMove
from ..site import site
from ..store import assignments, needs, set_work
from ..store.assignments import Assignment
from ..store.classes import Class
from ..web import word_lists
from ..wording import gettext as _
from ..wording import ngettext
from ..words.entries import WordList
from .forms import RoomForm, chosen_class, chosen_list
from .rules.dictation import Dictation, TestedList, deal_test

Sitters = tuple[WordList, set[int]]  # A list, and the ids of the pupils who have it


def signs(test: Dictation) -> list[tuple[str, str]]:
    """What tells a test's lists apart, in place of the groups' names: a picture and its name.

    One that is itself a word of the test comes last.
    """
    words = {entry.answer.lower() for tested in test.lists for entry in tested.deal.entries}
    return [sign for _key, sign in sorted(pictures().items(), key=lambda it: it[0] in words)]


def new_test(form: RoomForm) -> Dictation:
    """Raises IllegalMove."""
    class_ = chosen_class()
    lists = _set_lists(class_) if form.own_lists.data else [(_one_list(), set())]
    own = needs.of_class(site().database, class_.code) if class_ else {}
    most_words = {pupil: it.most_words for pupil, it in own.items() if it.most_words}
    tested = []
    for words, pupils in sorted(lists, key=lambda one: -len(one[0].entries)):
        rounds = min(form.words_to_test or TEST_WORDS, len(words.entries))
        fewer = [most for pupil, most in most_words.items() if pupil in pupils or not pupils]
        # The rule names the week's words, so a test goes without it.
        dealt = deal_test(replace(words, rule=""), rounds, new_seed(), fewer)
        tested.append(TestedList(dealt, words.id, frozenset(pupils)))
    longest, *others = tested
    speaks = form.voice.data != "host" and not others
    return Dictation(
        longest.deal, longest.list_id, speaks, others=tuple(others), most_words=most_words
    )


def set_list_ids(class_code: str) -> dict[int, str]:
    """By pupil's id."""
    weeks = set_work.lists_of_the_week(site().database, class_code)
    return {pupil: week.source.id for pupil, week in weeks.items()}


def _one_list() -> WordList:
    if not word_lists.asked_list():
        raise IllegalMove(_("Choose the words for the test."))
    return chosen_list(word_lists.asked_list())


def _set_lists(class_: Class | None) -> list[Sitters]:
    if class_ is None:
        raise IllegalMove(_("Choose one of your own classes."))
    database = site().database
    catch_up(database, class_.code)
    weeks: dict[str, Assignment] = {}
    pupils = defaultdict(set)
    for pupil, week in set_work.lists_of_the_week(database, class_.code).items():
        weeks[week.source.id] = week
        pupils[week.source.id].add(pupil)
    if not weeks:
        raise IllegalMove(_("No list is set now"))
    if len(weeks) > TEST_LISTS:
        raise IllegalMove(
            ngettext(
                "One room can test at most %(num)s list.",
                "One room can test at most %(num)s lists.",
                TEST_LISTS,
            )
        )
    return [
        (week.list_of(assignments.words_to_ask(database, week)), pupils[list_id])
        for list_id, week in weeks.items()
    ]
