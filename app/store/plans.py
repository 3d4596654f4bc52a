"""Lists that become set work on a date, and the holidays that plans skip.

Write inside a transaction.
"""

from collections.abc import Iterable
from datetime import date, timedelta

from msgspec import Struct

from .assignments import today
from .database import Database
from .set_work import FOR_WHOM, Whom

_read_day = date.fromisoformat


class Planned(Struct, frozen=True):
    whom: Whom  # At most one pupil, once it is stored
    list_id: str
    title: str
    game: str
    support: str
    starts: date
    id: int = 0
    has_failed: bool = False  # Its date came, and it could not be set.


def _where(database: Database, condition: str, *values: object) -> list[Planned]:
    """By date. On one day the class comes first, so that a group's own list takes its place."""
    rows = database.rows(
        "SELECT list_id, title, game, support, starts, id, has_failed,"
        f" group_id, pupil, only_ungrouped FROM planned_work WHERE {condition}"
        " ORDER BY starts, pupil, group_id, only_ungrouped, id",
        values,
    )
    return [
        Planned(Whom.of_row(*whom), list_id, title, game, support, _read_day(day), id_, failed)
        for list_id, title, game, support, day, id_, failed, *whom in rows
    ]


def of_class(database: Database, code: str) -> dict[Whom, list[Planned]]:
    """Each plan: the week that is under way, if there is one, and those to come."""
    plans: dict[Whom, list[Planned]] = {}
    for week in _where(database, "class_code = ?", code):
        plan = plans.setdefault(week.whom, [])
        if week.starts <= today():
            plan.clear()
        plan.append(week)
    week_ago = today() - timedelta(weeks=1)
    return {whom: plan for whom, plan in plans.items() if plan[-1].starts > week_ago}


def due(database: Database, code: str) -> list[Planned]:
    return _where(
        database, "class_code = ? AND done_on IS NULL AND starts <= ?", code, str(today())
    )


def ran_ahead(database: Database, code: str) -> bool:
    """Whether lists were set on a date that has yet to come, by a clock that was wrong."""
    ahead = "SELECT 1 FROM planned_work WHERE class_code = ? AND done_on > ?"
    return bool(database.row(ahead, (code, str(today()))))


def wind_back(database: Database, code: str) -> None:
    """Makes this week's lists due again, and those after them wait."""
    for plan in of_class(database, code).values():
        for week in plan:
            change(database, week)
    not_ahead = "UPDATE planned_work SET done_on = ?2 WHERE class_code = ?1 AND done_on > ?2"
    database.rows(not_ahead, (code, str(today())))


def add(database: Database, code: str, week: Planned) -> None:
    """In place of whatever the same pupils had planned for that day."""
    same_day = f"class_code = ? AND {FOR_WHOM} AND starts = ?"
    work, starts = (week.list_id, week.title, week.game, week.support), str(week.starts)
    for columns in week.whom.rows:
        database.rows(f"DELETE FROM planned_work WHERE {same_day}", (code, *columns, starts))
        database.rows(
            "INSERT INTO planned_work VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, 0)",
            (code, *columns, *work, starts),
        )


def change(database: Database, week: Planned) -> None:
    """Gives it its new date, on which it is set afresh."""
    afresh = "UPDATE planned_work SET starts = ?, done_on = NULL, has_failed = 0 WHERE id = ?"
    database.rows(afresh, (str(week.starts), week.id))


def note_done(database: Database, week: Planned, *, has_failed: bool) -> None:
    done = "UPDATE planned_work SET done_on = ?, has_failed = ? WHERE id = ?"
    database.rows(done, (str(today()), has_failed, week.id))


def delete(database: Database, week: Planned) -> None:
    database.rows("DELETE FROM planned_work WHERE id = ?", (week.id,))


def delete_past(database: Database, code: str) -> None:
    """Their results are kept apart, with the class's weeks."""
    wanted = {week.id for plan in of_class(database, code).values() for week in plan}
    for week in _where(database, "class_code = ? AND done_on IS NOT NULL", code):
        if week.id not in wanted:
            delete(database, week)


def holidays(database: Database, code: str) -> set[date]:
    """The Monday of each week."""
    rows = database.rows("SELECT monday FROM holidays WHERE class_code = ?", (code,))
    return {_read_day(monday) for (monday,) in rows}


def set_holidays(database: Database, code: str, mondays: Iterable[date]) -> None:
    database.rows("DELETE FROM holidays WHERE class_code = ?", (code,))
    for monday in mondays:
        database.insert("holidays", class_code=code, monday=str(monday))
