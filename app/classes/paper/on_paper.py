"""The teacher's pages for work on paper: the marks of a test, and homework slips."""

from datetime import date, timedelta

from flask import abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ...chance import digest
from ...language import typed_count
from ...limits import KB, MARKS_BYTES, PAPER_WORDS, SLIP_TRICKY_WORDS, TEST_WORDS
from ...middleware.bodies import TOO_MUCH_TEXT, body_limit
from ...moves import IllegalMove
from ...site import site
from ...store import assignments, needs, paper_tests, pupils, set_work
from ...store.assignments import Assignment, today
from ...store.pupils import Pupil
from ...web import word_lists
from ...web.form_page import form_page
from ...web.forms import MoveForm
from ...wording import gettext as _
from ...words.in_print import in_print
from ..access import taught_class
from ..forms import NO_SUCH_ACTION
from ..results.review import review_words
from ..work.choosing import read_date
from . import papers
from .papers import Pile, Ticks

WROTE = "wrote-"  # Followed by a box's key, it names the field for what the pupil wrote.
SHOWN = "shown-"  # Followed by a pupil's id, it names the field for their paper's fingerprint.


@body_limit(MARKS_BYTES, TOO_MUCH_TEXT(size=MARKS_BYTES // KB))
def marks(code: str) -> ResponseReturnValue:
    class_, database = taught_class(code, "edit"), site().database

    def save(form: MoveForm) -> str:
        if form.action.data != "save":
            raise IllegalMove(NO_SUCH_ACTION)
        with database.transaction():
            piles = _piles(class_.code)
            ticks, clashes = _sent_ticks(piles)
            if clashes:
                raise IllegalMove(
                    _(
                        "Other marks for %(names)s were saved while this page was open."
                        " Save again to replace them with these.",
                        names=", ".join(pupil.label for pupil in clashes),
                    )
                )
            if form.is_stale(_fingerprint(piles)):
                raise IllegalMove(
                    _("The words or the pupils have changed. Check the ticks, and save again.")
                )
            papers.require_known(piles, ticks)
            untested = _sent_untested(piles)
            tests = [
                papers.save(database, class_.code, pile, ticks, untested, _sent_day(pile))
                for pile in piles
                if str(pile.week_id) not in request.form.getlist("skip")
            ]
        if not tests:
            raise IllegalMove(_("There are no papers to save."))
        return url_for(".page", code=class_.code, week=tests[0].id, done="marks")

    def show() -> dict[str, object]:
        piles, weeks = _piles(class_.code), assignments.of_class(database, class_.code)
        newest = weeks[0].id if weeks else 0
        asked = {name: request.args.get(name) for name in ("after", "first", "last")}
        saved = papers.saved_ticks(piles)
        return {
            "class_": class_,
            "piles": piles,
            "ticks": _sent_ticks(piles)[0] if request.method == "POST" else saved,
            "saved": saved,
            "untested": _sent_untested(piles),
            "saved_untested": papers.saved_untested(piles),
            "move": _fingerprint(piles),
            # The form names its tests, so that midnight or a double tap cannot change them.
            "query": asked
            | {
                "week": [it.assignment.id for it in piles],
                "after": asked["after"] or newest,
            },
            "newest": newest,
            "weeks": [week for week in weeks if week.is_paper or not week.is_test],
            "today": today(),
            "find_list": word_lists.find_list,
        }

    return form_page("classes/marks.html", MoveForm, save, show)


def _piles(code: str) -> list[Pile]:
    """A pile for each `week` in the address, or else for each list that is set."""
    database, part = site().database, _asked_words()
    everybody, theirs = pupils.of_class(database, code), set_work.lists_of_the_week(database, code)
    weeks = {str(it.id): it for it in assignments.of_class(database, code)}
    asked = request.args.getlist("week") or [
        str(id_) for id_ in sorted({it.id for it in theirs.values()})
    ]
    if not all(id_ in weeks and (weeks[id_].is_paper or not weeks[id_].is_test) for id_ in asked):
        abort(404, _("Those results do not exist, or have been deleted."))
    found = (_entered_test(code, weeks[id_]) or weeks[id_] for id_ in dict.fromkeys(asked))
    chosen = {one.id: one for one in found}.values()
    due = {one.id: set_work.who_had(database, one) for one in chosen}

    def place_of(pupil: Pupil) -> int | None:
        """A pupil has one paper: the one that is saved, or else that of their present list."""
        present = theirs[pupil.id].id if pupil.id in theirs else None
        had = [one for one in chosen if pupil.id in due[one.id]]
        had.sort(key=lambda one: (one.is_paper, one.id == present))
        if had:
            return had[-1].id
        # They have come to the list since its test, and can sit that late.
        return next((one.id for one in chosen if present and one.paper_of == present), None)

    piles = [
        papers.pile_of(
            database, code, one, [it for it in everybody if place_of(it) == one.id], part
        )
        for one in chosen
    ]
    return [pile for pile in piles if pile.pupils and pile.words]


def _entered_test(code: str, week: Assignment) -> Assignment | None:
    """The week's paper test of the last few days, or the one that is newer than `after`."""
    after = _asked_number("after", 0)
    for test in paper_tests.of_week(site().database, code, week.id):
        if test.id > after if after else today() - test.set_on < timedelta(weeks=1):
            return test
    return None


def _asked_words() -> slice:
    first = _asked_number("first", 1)
    last = _asked_number("last", first + PAPER_WORDS - 1)
    if not first <= last < first + TEST_WORDS:
        abort(400, _("Choose from 1 to %(most)s words, in order.", most=TEST_WORDS))
    return slice(first - 1, last)


def _asked_number(name: str, default: int) -> int:
    typed = request.args.get(name, "").strip()
    if not typed:
        return default
    return typed_count(typed) or abort(400, _("Type a whole number from 1."))


def _fingerprint(piles: list[Pile]) -> str:
    """Changes with the form's boxes, so that no word is saved as right without being shown."""
    keys = (box.key for pile in piles for pupil in pile.pupils for box in pile.boxes(pupil))
    return digest("\n".join(sorted(keys)))


def _sent_ticks(piles: list[Pile]) -> tuple[Ticks, list[Pupil]]:
    form = request.form
    sent = Ticks(set(form.getlist("absent")), set(form.getlist("missed")), _fields(WROTE))
    return papers.merged(piles, sent, _fields(SHOWN))


def _sent_untested(piles: list[Pile]) -> set[str]:
    """What is saved, with this form's changes. So it keeps what another tab has changed."""
    sent, shown = (
        set(request.form.getlist("untested")),
        request.form.get("was-untested", "").split(),
    )
    return (papers.saved_untested(piles) - set(shown).difference(sent)) | sent.difference(shown)


def _fields(prefix: str) -> dict[str, str]:
    form = request.form
    return {name.removeprefix(prefix): form[name] for name in form if name.startswith(prefix)}


def _sent_day(pile: Pile) -> date:
    typed = request.form.get(f"day-{pile.week_id}")
    if pile.assignment.is_paper and typed == request.form.get(f"first-day-{pile.week_id}"):
        return pile.day  # Another tab may have changed it.
    day = read_date(typed) if typed else pile.day
    if day != pile.day and not today() - timedelta(days=365) <= day <= today():
        raise IllegalMove(_("The test's date must be today, or within the past year."))
    return day


def slips(code: str) -> ResponseReturnValue:
    """A slip names no list or group, since either may tell a child's level."""
    class_, database = taught_class(code), site().database
    theirs = set_work.lists_of_the_week(database, class_.code)
    words = {
        week_id: in_print(
            [it.entry for it in assignments.words_to_ask(database, week)], week.source.language
        )
        for week_id, week in {week.id: week for week in theirs.values()}.items()
    }
    languages = {it.id: it.source.language for it in assignments.of_class(database, class_.code)}
    made = []
    for pupil in pupils.of_class(database, class_.code):
        week = theirs.get(pupil.id)
        tricky = [
            in_print([word.entry], languages[word.assignment])[0]
            for word in review_words(database, pupil)[-SLIP_TRICKY_WORDS:]
        ]
        if week or tricky:
            own = needs.of_pupil(database, pupil).own(words[week.id]) if week else []
            made.append((pupil, own, tricky))
    return render_template("classes/slips.html", class_=class_, slips=made)
