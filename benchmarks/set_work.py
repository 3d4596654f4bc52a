"""Whether an answer slows down once a year is stored, and what the teacher's grid costs."""

import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from itertools import product
from pathlib import Path

from msgspec import Struct

from app.classes.work.setting import set_list
from app.settings import Settings
from app.site import open_site
from app.store import assignments, classes, pupils, results
from app.store.database import Database
from app.store.results import Attempt
from app.words.builtin import packs
from app.words.entries import WordList

from .bench import Bench
from .phones import Phone, Reply
from .report import Result, check, side_by_side, timed
from .servers import recess_server

CLASSES, PUPILS, WEEKS, WORDS = 40, 35, 40, 20
ONE_MISS_IN = 5
ENTRIES = list({entry.clue: entry for pack in packs().values() for entry in pack.entries}.values())


def run(quick: bool) -> Iterator[Result]:
    runs, requests = (1, 3) if quick else (5, 40)
    with (
        tempfile.TemporaryDirectory() as full,
        tempfile.TemporaryDirectory() as empty,
        Bench() as bench,
    ):
        year = store_classes(Path(full), *((1, 2) if quick else (CLASSES, WEEKS)), answered=True)
        first_day = store_classes(Path(empty), 1, 1, answered=False)
        new_phone = bench.phones(recess_server(full))

        def reading(page: Reply, phone: Phone) -> Callable[[], float]:
            once = timed(lambda: bench.run(phone.open(page.path)))
            return lambda: 1000 * statistics.median(once() for _ in range(requests))

        def answering(phone: Phone, card: str) -> Callable[[], float]:
            pupil = Speller(phone, bench.run(phone.open(card)))
            return lambda: statistics.median(bench.run(pupil.answer()) for _ in range(requests))

        teacher, player = new_phone(), new_phone()
        table = bench.run(teacher.open(year.private_link))
        check(table.text.count('data-fact="result"') == PUPILS * WORDS, "The grid is not whole.")
        check('data-value="untried"' not in table.text, "The grid is not full.")
        wheel = bench.run(player.send(bench.run(player.open("/wheel/")), action="start"))
        grid, game = side_by_side(
            reading(table, teacher), reading(wheel, player), runs=runs, unit="ms"
        )
        late, early = side_by_side(
            answering(new_phone(), year.card),
            answering(bench.phones(recess_server(empty))(), first_day.card),
            runs=runs,
            unit="ms",
        )
    work = f"A pupil's answer, with a year of {CLASSES} classes in the store"
    yield Result(work, late, "empty store", early, at_most=1.5)
    work = f"The teacher's grid of {PUPILS} by {WORDS}, in that store"
    yield Result(work, grid, "Wheel page in mid-game", game, at_most=30)


class Speller(Struct):
    phone: Phone
    page: Reply

    async def answer(self) -> float:
        """Milliseconds from sending a word to having its verdict."""
        if self.page.phase != "playing":
            self.page = await self.phone.send(self.page, action="start", support="look")
        elif self.page.fact("verdict"):
            self.page = await self.phone.send(self.page, action="next")
        word = self.page.fact("answer")
        self.page = await self.phone.send(self.page, action="cover")
        start = time.perf_counter()
        self.page = await self.phone.send(self.page, guess=word)
        taken = time.perf_counter() - start
        check(self.page.fact("verdict") == "right", "A right answer was not marked right.")
        return 1000 * taken


class WaysIn(Struct, frozen=True):
    private_link: str
    card: str


def store_classes(folder: Path, count: int, weeks: int, *, answered: bool) -> WaysIn:
    """Makes so many classes, and gives the ways into the last."""
    database = open_site(Settings(folder)).database
    with database.transaction():
        codes = [classes.add(database, f"teacher {n}", "Owls", True, "") for n in range(count)]
        for code in codes:
            pupils.add(database, code, [f"Pupil {number}" for number in range(PUPILS)])
        for week in reversed(range(weeks)):  # So that both stores end on the same words
            for code in codes:
                _set_list(database, code, week)
        if answered:
            _answer_everything(database, codes)
    class_ = classes.by_codes(database, codes)[0]
    card = pupils.of_class(database, class_.code)[0].card
    database.close()
    return WaysIn(f"/classes/private/{class_.private_key}/", f"/c/{class_.code}/{card}")


def _set_list(database: Database, code: str, week: int) -> None:
    entries = [ENTRIES[(week * WORDS + place) % len(ENTRIES)] for place in range(WORDS)]
    set_list(database, code, WordList(f"week-{week}", "Week", entries, language="en"), "spell", "")


def _answer_everything(database: Database, codes: list[str]) -> None:
    """The first class answers. The others get copies of its rows, which is much quicker."""
    everybody = pupils.of_class(database, codes[0])
    for work in reversed(assignments.of_class(database, codes[0])):
        for pupil, word in product(everybody, assignments.words_of(database, work)):
            miss = Attempt(word.entry.answer[::-1], "clue", False)
            if (pupil.id + word.id) % ONE_MISS_IN == 0:
                results.record(database, pupil, word, miss, work, "")
            results.record(
                database, pupil, word, Attempt(word.entry.answer, "clue", True), work, ""
            )
    copy = (
        "INSERT INTO answers SELECT NULL, pupil + ?1 * ?2, word + ?1 * ?3, typed, support,"
        " is_right, is_review, during + ?1, sitting, answered_at FROM answers WHERE pupil <= ?2"
    )
    for number in range(1, len(codes)):  # The ids were given out class by class.
        database.rows(copy, (number, PUPILS, WORDS))
