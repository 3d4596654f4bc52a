"""Reads a teacher's choices for work: which list and game, for whom, and from when.

Each function raises IllegalMove.
"""

from datetime import date, timedelta

from flask import request

from ...access.classes import own_classes
from ...activity import Move
from ...language import plain_digits
from ...limits import ASSIGNED_WORDS, PLAN_DAYS
from ...moves import IllegalMove
from ...site import site
from ...store import groups, pupils
from ...store.assignments import today
from ...store.classes import Class
from ...store.set_work import EVERYBODY, UNGROUPED, Whom
from ...web import word_lists
from ...web.forms import sent_move
from ...web.site import Game
from ...web.starting import start_round
from ...wording import Plural, Sentence
from ...wording import gettext as _
from ...words.entries import WordList
from ...words.letters import tidy_prose
from ...words.supports import SUPPORT
from .games import games_to_set
from .setting import TOO_MANY_WORDS

NO_GROUP = "pupils-without-a-group"  # In the field `group`. It is too long to be a name.
NO_SUCH_GAME = Sentence("class.no_such_game", "Choose one of the games on this page.")()
TOO_FAR = Plural(
    "class.too_far",
    "Choose a date within %(num)s day of today.",
    "Choose a date within %(num)s days of today.",
)(num=PLAN_DAYS)


def list_to_set(list_id: str) -> WordList:
    if not list_id:
        raise IllegalMove(_("Choose a word list."))
    words = word_lists.list_to_play(list_id)
    word_lists.require_readable(words.id)  # The grid shows every word.
    if len(words.entries) > ASSIGNED_WORDS:
        raise IllegalMove(TOO_MANY_WORDS)
    return words


def chosen_game(words: WordList, *later: WordList) -> Game:
    """Starts a trial round, so that the teacher hears a game's refusal before the pupils do."""
    games = games_to_set()
    asked = request.form.get("game") or games[0].slug
    game = next((game for game in games if asked in (game.slug, game.name)), None)
    if game is None:
        raise IllegalMove(NO_SUCH_GAME)
    activity = game.activity
    if reason := next(filter(None, map(activity.why_not_all, (words, *later))), None):
        raise IllegalMove(reason)
    entries = words.entries[: activity.entries_per_round]
    start_round(activity, entries, words, activity.read_options(Move()), seed=0)
    return game


def chosen_support() -> str:
    return SUPPORT.read(sent_move()) if request.form.get("support") else ""


def chosen_start() -> date | None:
    typed = request.form.get("starts", "").strip()
    return nearby_date(typed) if typed else None


def read_date(typed: str) -> date:
    try:
        return date.fromisoformat(plain_digits(typed))
    except ValueError:
        raise IllegalMove(_("Write the date like this: %(date)s", date=str(today()))) from None


def nearby_date(typed: str) -> date:
    day = read_date(typed)
    if abs(day - today()) > timedelta(days=PLAN_DAYS):
        raise IllegalMove(TOO_FAR)
    return day


def ticked_pupils(class_: Class) -> tuple[int, ...]:
    ticked = set(filter(None, request.form.getlist("pupil")))
    everybody = pupils.of_class(site().database, class_.code)
    found = tuple(pupil.id for pupil in everybody if str(pupil.id) in ticked)
    if len(found) < len(ticked):
        raise IllegalMove(_("That pupil is not in this class."))
    return found


def other_classes(class_: Class) -> list[Class]:
    return [other for other in own_classes() if other.code != class_.code]


def chosen_classes(class_: Class) -> list[Class]:
    """This class, and the others that are ticked."""
    ticked = set(request.form.getlist("also")) - {class_.code}
    others = [other for other in other_classes(class_) if other.code in ticked] if ticked else []
    if len(others) < len(ticked):
        raise IllegalMove(_("One of those classes is no longer on your desk."))
    return [class_, *others]


def chosen_pupils(class_: Class) -> list[tuple[Class, Whom]]:
    """In each class: everybody, or its group of that name. Ticked pupils stand in for both."""
    chosen, name = chosen_classes(class_), tidy_prose(request.form.get("group", ""))
    if ticked := ticked_pupils(class_):
        if name or len(chosen) > 1:
            raise IllegalMove(_("Choose single pupils, or a group or classes, but not both."))
        return [(class_, Whom(pupils=ticked))]
    return [(one, _group_named(one, name) if name else EVERYBODY) for one in chosen]


def _group_named(class_: Class, name: str) -> Whom:
    if name == NO_GROUP:
        return UNGROUPED
    if group := groups.by_name(site().database, class_.code, name):
        return Whom(group.id)
    raise IllegalMove(_("%(title)s has no group called “%(name)s”.", title=class_.title, name=name))
