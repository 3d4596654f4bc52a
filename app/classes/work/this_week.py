"""The top of the class's page: what each group has now, and how it is getting on."""

from collections import Counter, defaultdict
from typing import NamedTuple

from ...store import assignments, groups, plans, pupils, set_work
from ...store.assignments import Assignment
from ...store.database import Database
from ...store.pupils import Pupil
from ...store.set_work import EVERYBODY, UNGROUPED, Whom
from ...wording import gettext as _
from ..results.grid import Grid, grid_of


class GroupProgress(NamedTuple):
    """The pupils of one group who have its work, or pupils who were set the same work by name."""

    whom: Whom
    pupils: list[Pupil]
    work: Assignment | None
    grid: Grid | None  # Of these pupils alone
    to_reteach: list[str]  # Most missed first


def standings(database: Database, code: str) -> list[GroupProgress]:
    """Each group, then the pupils in none, then those with work of their own."""
    work_for, group_of = set_work.by_whom(database, code), groups.of_pupils(database, code)
    has_now = set_work.of_pupils(database, code)
    by_group: dict[Whom, list[Pupil]] = {Whom(it.id): [] for it in groups.of_class(database, code)}
    by_name: dict[int, list[Pupil]] = defaultdict(list)
    for pupil in pupils.of_class(database, code):
        own = work_for.get(Whom(pupils=(pupil.id,)))
        if own and own.id == has_now[pupil.id].id:
            by_name[own.id].append(pupil)
        else:
            whom = Whom(group_of[pupil.id].id) if pupil.id in group_of else UNGROUPED
            by_group.setdefault(whom, []).append(pupil)
    found = [
        (whom, them, work_for.get(whom) or work_for.get(EVERYBODY))
        for whom, them in by_group.items()
    ]
    for them in by_name.values():
        found.append((Whom(pupils=tuple(pupil.id for pupil in them)), them, has_now[them[0].id]))
    return [_standing(database, code, *one) for one in found]


def _standing(
    database: Database, code: str, whom: Whom, them: list[Pupil], work: Assignment | None
) -> GroupProgress:
    """The words to reteach are those missed in the work, or in a test of its list since."""
    if work is None:
        return GroupProgress(whom, them, None, None, [])
    grid = grid_of(database, work, them)
    tests = assignments.of_list(database, code, "test", work.source.id)
    tested = (grid_of(database, test, them) for test in tests if test.set_on >= work.set_on)
    missed: Counter[str] = Counter()
    for one in (grid, *tested):
        missed.update({word.entry.answer: count for word, count in one.to_reteach()})
    return GroupProgress(whom, them, work, grid, [word for word, _count in missed.most_common()])


def needs_cards(database: Database, code: str) -> bool:
    """Whether the class has its first words, set or planned, and nobody has begun on them."""
    match assignments.of_class(database, code):
        case []:
            return bool(plans.of_class(database, code))
        case [first]:
            rows = grid_of(database, first, pupils.of_class(database, code)).rows
            return not any(row.tried for row in rows)
    return False


def names(database: Database, code: str) -> dict[Whom, str]:
    """What the teacher calls the class, each group and each pupil, in that order."""
    return {
        EVERYBODY: _("Whole class"),
        **{Whom(group.id): group.name for group in groups.of_class(database, code)},
        UNGROUPED: _("In no group"),
        **{Whom(pupils=(pupil.id,)): pupil.label for pupil in pupils.of_class(database, code)},
    }
