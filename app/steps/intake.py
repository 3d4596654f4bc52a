"""From a sent form to days of steps, by way of a question if need be."""

from collections.abc import Sequence
from typing import NamedTuple

from ..access import child
from ..access.visitor import visitor_id
from ..language import reader
from ..readers.steps import Day, Question, Steps
from ..readers.steps.outcomes import Text
from ..readers.tables import UnreadableFile
from ..site import site
from ..store import steps as store
from ..store.quota import QuotaFull
from ..store.upgrades.steps import stored_question
from ..wording import Sentence
from ..wording import gettext as _
from ..words.name_order import name_order
from .forms import StepsForm
from .importer import import_answer, import_files
from .unlikely_days import UnlikelyDays, checked

NO_QUESTION = Sentence(
    "getfit.no_question",
    "That question is no longer open. If your steps are not here, send the file again.",
)()


Outcome = Steps | Question | UnlikelyDays | None


class Asked(NamedTuple):
    id: str
    question: Question | UnlikelyDays

    @property
    def options(self) -> Sequence[tuple[str, Text]]:
        """In the file's order, except that places go by the reader's alphabet."""
        options, language = self.question.options, reader.get().code
        if self.question.topic != "time_zone":
            return options
        return sorted(options, key=lambda option: name_order(str(option[1]), language))


def open_question(place: str) -> Asked | None:
    """The question that the page at `place` has asked this visitor, if it is unanswered."""
    stored = store.load_question(site().database, visitor_id(), place)
    if stored is None:
        return None
    question_id, data = stored
    return Asked(question_id, UnlikelyDays.from_bytes(data) or stored_question(data))


def drop_question(place: str) -> None:
    store.drop_question(site().database, visitor_id(), place)


@child.leaving.connect
def drop_every_question(_sender: object = None) -> None:
    store.drop_questions(site().database, visitor_id())


def take_steps(form: StepsForm, place: str) -> Steps | None:
    """None if no days came: see `form.errors` for a refusal, and then `open_question`."""
    if not form.validate():
        return None
    if form.action.data == "cancel":
        drop_question(place)
        return None
    if form.sent == "typed":
        typed = form.typed_days.items()
        days = tuple(Day(day.isoformat(), steps) for day, steps in typed if steps is not None)
        return Steps(days, dated=True, notes=()) if days else None
    try:
        return _keep_if_question(_read(form, place), place)
    except (UnreadableFile, QuotaFull) as reason:
        form.refuse("file" if form.sent == "file" else "answer", reason)
        return None


def _read(form: StepsForm, place: str) -> Outcome:
    if form.sent == "file":
        return checked(import_files(form.files))
    if form.sent == "answer":
        asked = open_question(place)
        if asked is None or form.question.data not in ("", asked.id):
            form.refuse(None, NO_QUESTION)
        elif form.answer.data not in dict(asked.question.options):
            form.refuse("answer", _("Choose one of the answers."))
        elif isinstance(asked.question, UnlikelyDays):
            return asked.question.answered(form.answer.data)
        else:
            return checked(import_answer(asked.question, form.answer.data))
    return None


def _keep_if_question(outcome: Outcome, place: str) -> Steps | None:
    if isinstance(outcome, Question | UnlikelyDays):
        store.keep_question(site().database, visitor_id(), place, outcome.to_bytes())
        return None
    if outcome:
        drop_question(place)
    return outcome
