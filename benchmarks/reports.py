"""What the year's table and a class's reports cost, and whether that grows with the weeks."""

import statistics
import tempfile
from collections.abc import Callable, Iterator
from datetime import timedelta
from pathlib import Path

from app.settings import Settings
from app.site import open_site
from app.store import assignments, paper_tests, pupils, set_work
from app.store.results import Attempt

from .bench import Bench
from .phones import Phone
from .report import Result, check, side_by_side, timed
from .servers import recess_server
from .set_work import CLASSES, ONE_MISS_IN, PUPILS, WEEKS, store_classes

PAGES = {"year": "The year's table", "reports": f"{PUPILS} reports"}


def run(quick: bool) -> Iterator[Result]:
    classes, weeks, runs, requests = (1, 2, 1, 1) if quick else (CLASSES, WEEKS, 5, 9)
    with (
        tempfile.TemporaryDirectory() as full,
        tempfile.TemporaryDirectory() as half,
        Bench() as bench,
    ):

        def reading(phone: Phone, path: str) -> Callable[[], float]:
            once = timed(lambda: bench.run(phone.open(path)))
            return lambda: 1000 * statistics.median(once() for _ in range(requests))

        def open_class(folder: str, weeks: int) -> tuple[Phone, str]:
            ways_in = store_classes(Path(folder), classes, weeks, answered=True)
            _test_every_week(Path(folder), ways_in.card.split("/")[2])
            teacher = bench.phones(recess_server(folder))()
            path = bench.run(teacher.open(ways_in.private_link)).path
            table = bench.run(teacher.open(path + "year")).text
            check(table.count('data-fact="test"') == PUPILS * weeks, "The table is not whole.")
            check(table.count('data-fact="monday"') == weeks, "The table lacks a week.")
            reports = bench.run(teacher.open(path + "reports")).text
            check(reports.count('data-fact="chart"') >= PUPILS - 1, "A report has no chart.")
            return teacher, path

        teacher, path = open_class(full, weeks)
        early_teacher, early_path = open_class(half, weeks // 2)
        player = Phone(teacher.port)
        wheel = bench.run(player.send(bench.run(player.open("/wheel/")), action="start"))
        for page, work in PAGES.items():
            year, half_year, game = side_by_side(
                reading(teacher, path + page),
                reading(early_teacher, early_path + page),
                reading(player, wheel.path),
                runs=runs,
                unit="ms",
            )
            stored = f"{work}, with a year of {CLASSES} classes in the store"
            yield Result(stored, year, "Wheel page in mid-game", game, at_most=100)
            yield Result(
                f"{work}, after {WEEKS} weeks", year, "half as many", half_year, at_most=2.2
            )
        player.close()


def _test_every_week(folder: Path, code: str) -> None:
    """Spreads one class's lists over the weeks, and gives each a paper test with one absence."""
    database = open_site(Settings(folder)).database
    everybody = pupils.of_class(database, code)
    with database.transaction():
        for ago, week in enumerate(assignments.of_class(database, code)):
            entries = [word.entry for word in assignments.words_of(database, week)]
            test = paper_tests.add(database, code, week, entries)
            for work in (week, test):
                paper_tests.change_day(database, work, week.set_on - timedelta(weeks=ago))
            set_work.note_had(database, test, [pupil.id for pupil in everybody])
            words, absent = assignments.words_of(database, test), everybody[ago % PUPILS]
            for pupil in (pupil for pupil in everybody if pupil != absent):
                marks = {
                    it: Attempt("", "", bool((pupil.id + it.id) % ONE_MISS_IN)) for it in words
                }
                paper_tests.mark(database, test, pupil, marks)
    database.close()
