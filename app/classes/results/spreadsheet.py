"""A class's results as the rows of its download."""

from collections.abc import Iterator

from ...store.assignments import Assignment
from ...wording import gettext as _
from ...words.mistakes import Mistake
from .grid import Grid, outcome_names, support_names


def spreadsheet(grids: Iterator[Grid]) -> Iterator[list[str]]:
    """A row for each pupil and word."""
    outcomes, supports, mistakes = outcome_names(), support_names(), _mistake_names()
    yield [
        *(_("Pupil"), _("Word"), _("Result"), _("Typed"), _("Support")),
        *(_("List"), _("Kind"), _("Date"), _("Group"), _("Mistake")),
    ]
    for grid in grids:
        work = grid.assignment
        about = (work.source.title, _kind_of(work), str(work.set_on))
        for row, cell, kinds in grid.with_mistakes():
            yield [
                row.pupil.label,
                cell.word.entry.answer,
                outcomes[cell.outcome],
                " | ".join(attempt.typed for attempt in cell.attempts),
                " | ".join(supports.get(attempt.support, "") for attempt in cell.attempts),
                *about,
                row.group,
                " | ".join(mistakes[kind] for kind in kinds),
            ]


def _kind_of(work: Assignment) -> str:
    if work.retest:
        return _("Retest %(number)s", number=work.retest)
    if work.is_paper:
        return _("Paper test")
    return _("Test") if work.is_test else _("Set work")


def _mistake_names() -> dict[Mistake, str]:
    # Translators: one-word names of the kinds of spelling mistake. "capital" is a capital letter.
    return {
        "capital": _("capital"),
        "accent": _("accent"),
        "apostrophe": _("apostrophe"),
        "space": _("space"),
        "homophone": _("homophone"),
        "doubling": _("doubling"),
        "order": _("order"),
        "vowel": _("vowel"),
        "left-out": _("left-out"),
        "extra": _("extra"),
        "other": _("other"),
    }
