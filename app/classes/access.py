"""Finds the class, pupil or week that a request names, for those who may have it."""

from flask import abort, request, session

from ..access import desks, guessed_codes
from ..access.classes import signed_in_pupil, teaches
from ..site import site
from ..store import assignments, classes, pupils
from ..store.assignments import Assignment
from ..store.classes import Class
from ..store.codes import read_code
from ..store.pupils import Pupil
from ..store.reach import Level
from ..wording import Sentence
from ..wording import gettext as _
from .work.setting import catch_up

GONE = Sentence("class.gone", "That class does not exist, or has been deleted.")()
NOT_THE_TEACHER = Sentence(
    "class.not_the_teacher",
    "Only this class's teacher can open this page."
    " Ask them to share it with you, or open your own desk in this browser.",
)()
# A list's code is as long as a class's, so a mistyped one ends up here too.
NO_SUCH_CODE = Sentence("class.no_such_code", "No class or list has that code. Check it.")()


def find_class(typed: str) -> Class:
    code = read_code(typed)
    class_ = classes.by_code(site().database, code)
    if code == session.get("class"):  # This browser has been here, so it is not guessing.
        return class_ or abort(404, str(GONE))
    if not (class_ and (teaches(class_) or signed_in_pupil(code))):
        guessed_codes.slow_guessers(code)
    return class_ or guessed_codes.wrong_code(code, NO_SUCH_CODE)


def taught_class(code: str, level: Level = "use") -> Class:
    desks.require_not_shut()
    class_ = find_class(code)
    if not teaches(class_):
        abort(403, str(NOT_THE_TEACHER))
    if level != "use":
        desks.require(level, "class", class_.code)
    desks.mark_used()
    classes.mark_used(site().database, class_)
    catch_up(site().database, class_.code)
    return class_


def still_there(class_: Class) -> Class:
    """Call inside a transaction: it may have been changed or deleted since the request began."""
    return classes.by_code(site().database, class_.code) or abort(404, str(GONE))


def find_pupil(class_: Class, pupil_id: str) -> Pupil:
    found = pupils.by_id(site().database, class_.code, pupil_id)
    return found or abort(404, _("That pupil is not in this class."))


def asked_pupils(class_: Class) -> list[Pupil]:
    """The one that the address names, or else the whole class."""
    one = request.args.get("pupil")
    return [find_pupil(class_, one)] if one else pupils.of_class(site().database, class_.code)


def asked_week(class_: Class) -> Assignment | None:
    """The results that the address or the form names, or else the latest."""
    if "week" not in request.values:
        return assignments.latest(site().database, class_.code)
    weeks = assignments.of_class(site().database, class_.code)
    asked = (week for week in weeks if str(week.id) == request.values["week"])
    return next(asked, None) or abort(404, _("Those results do not exist, or have been deleted."))
