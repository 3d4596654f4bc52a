"""Whether a step challenge of a whole school is as quick to save to, and quick enough to show."""

import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterator
from datetime import date, timedelta
from itertools import count
from pathlib import Path

import msgspec

from app.challenges.diary import Diary
from app.limits import CHALLENGE_PUPILS, CHALLENGE_TEAMS, CHALLENGE_WEEKS
from app.settings import Settings
from app.site import open_site
from app.store import class_teams, classes, pupils, seats

from .bench import Bench
from .pages import CLASS, wheel_in_mid_game
from .phones import Phone, Reply
from .report import Result, check, side_by_side
from .servers import recess_server

MONDAY = date(2024, 3, 4)
DAYS = [MONDAY + timedelta(day) for day in range(7 * CHALLENGE_WEEKS)]
STEPS = 7000  # Each pupil's, on every day


class School:
    """A challenge whose pupils have sent every day, on a server of its own."""

    def __init__(self, bench: Bench, size: int) -> None:
        folder = bench.enter_context(tempfile.TemporaryDirectory())
        new_phone = bench.phones(recess_server(folder))
        self.size, self.host, self.pupil = size, new_phone(), new_phone()
        self.figures = count(STEPS + 1)
        self.last_saved = STEPS
        bench.run(self._open(Path(folder)))

    async def _open(self, folder: Path) -> None:
        fields = {"kind": "steps", "week": str(MONDAY), "weeks": str(CHALLENGE_WEEKS)}
        lobby = await self.host.send(await self.host.open("/rooms/"), route="fit", **fields)
        code = lobby.fact("code")
        card = _store_classes(folder, code, self.size)
        self.projector = await self.host.send(lobby, action="start")
        await self.pupil.open(card)
        self.page: Reply = await self.pupil.open(f"/join/{code}")

    async def save_a_day(self) -> None:
        self.last_saved = next(self.figures)
        boxes = {f"day{day}": str(STEPS) for day in range(1, 7)} | {"day0": str(self.last_saved)}
        self.page = await self.pupil.send(self.page, action="type", **boxes)
        due = STEPS * (len(DAYS) - 1) + self.last_saved
        check(self.page.fact("total") == str(due), "A day was not saved.")

    async def show_projector(self) -> None:
        total = (await self.host.open(self.projector.path)).fact("total")
        due = STEPS * (len(DAYS) * self.size - 1) + self.last_saved
        check(total == str(due), "The projector's total is wrong.")


def _store_classes(folder: Path, room: str, size: int) -> str:
    """Gives the address on the last pupil's card."""
    database = open_site(Settings(folder)).database
    diary = msgspec.json.encode(Diary().with_typed(dict.fromkeys(DAYS, STEPS)))
    teams = min(CHALLENGE_TEAMS, size // CLASS)
    with database.transaction():
        for team in range(teams):
            code = classes.add(database, f"desk {team}", "Class", True, "")
            pupils.add(database, code, [f"Pupil {number}" for number in range(team, size, teams)])
            class_teams.add(database, room, code, f"Class {team}")
            for pupil in pupils.of_class(database, code):
                seat = seats.add(database, room, f"pupil:{pupil.id}", pupil.label, "", 0)
                seats.update(database, seat, pupil=pupil.id, state=diary)
    return f"/c/{code}/{pupil.card}"


def run(quick: bool) -> Iterator[Result]:
    times, runs = (2, 1) if quick else (15, 5)
    with Bench() as bench:

        def median_of(work: Callable[[], Awaitable[object]]) -> Callable[[], float]:
            async def once() -> float:
                start = time.perf_counter()
                await work()
                return 1000 * (time.perf_counter() - start)

            return lambda: statistics.median(bench.run(once()) for _ in range(times))

        large, small = School(bench, 2 * CLASS if quick else CHALLENGE_PUPILS), School(bench, CLASS)
        player = Phone(large.host.port)
        bench.callback(player.close)
        wheel = bench.run(wheel_in_mid_game(player))
        save_large, save_small, projector, game = side_by_side(
            median_of(large.save_a_day),
            median_of(small.save_a_day),
            median_of(large.show_projector),
            median_of(lambda: player.open(wheel.path)),
            runs=runs,
            unit="ms",
        )
    work = "Saving a day, in a challenge of 1,500 with 8 full weeks"
    yield Result(work, save_large, "challenge of 30", save_small, at_most=2)
    yield Result("That challenge's projector", projector, "Wheel page", game, at_most=100)
