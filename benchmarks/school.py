"""A whole school at once: every phone polls each second and moves every ten."""

import asyncio
import random
import statistics
import tempfile
import time
from collections.abc import Awaitable, Iterator
from datetime import date, timedelta
from pathlib import Path

from app.limits import MB
from app.server import allow_open_files

from .bench import Bench
from .classes import Pupil, Screen, start_race
from .phones import Phone
from .report import Figure, Result, check
from .servers import recess_server
from .step_files import Totals, write_apple_export

PHONES, ROOMS, SECONDS = 1000, 30, 60
MOVE_SECONDS = 10


def run(quick: bool) -> Iterator[Result]:
    phones, rooms, seconds = (60, 2, 1) if quick else (PHONES, ROOMS, SECONDS)
    allow_open_files(2 * PHONES)
    with tempfile.TemporaryDirectory() as folder, Bench() as bench:
        export = Path(folder) / "export.zip"
        totals = write_apple_export(export, (5 if quick else 1000) * MB)
        new_phone = bench.phones(recess_server())
        sizes = [len(range(room, phones, rooms)) for room in range(rooms)]
        races = [bench.run(start_race(new_phone, size)) for size in sizes]
        projectors = [projector for projector, _ in races]
        pupils = [pupil for _, class_ in races for pupil in class_]

        idle = Figure([bench.run(pupil.move()) for pupil in pupils[:220]][20:], "ms")
        busy = bench.run(_lesson(projectors, pupils, seconds))
        work = f"Move among {PHONES:,} phones in {ROOMS} rooms, 95th percentile"
        yield Result(work, busy, "move on the idle server", idle, at_most=20)

        importing = _keep_importing(new_phone(), export.read_bytes(), totals, seconds)
        busy = bench.run(_lesson(projectors, pupils, seconds, importing))
        yield Result("The same, during 1 GB imports", busy, "the same", idle, at_most=20)


async def _lesson(
    projectors: list[Screen], pupils: list[Pupil], seconds: int, *besides: Awaitable[None]
) -> Figure:
    chance, start, moves = random.Random(1), time.perf_counter(), []

    async def take_part(screen: Screen, offset: float) -> None:
        for second in range(seconds):
            # A fixed timetable, so that a slow server is not spared any of its load.
            await asyncio.sleep(start + second + offset % 1 - time.perf_counter())
            await screen.poll()
            if isinstance(screen, Pupil) and second % MOVE_SECONDS == int(offset):
                moves.append(await screen.move())

    screens = [*projectors, *pupils]
    parts = [take_part(screen, chance.uniform(0, MOVE_SECONDS)) for screen in screens]
    await asyncio.gather(*parts, *besides)
    for pupil in pupils:
        await pupil.reload()
        pupil.check_moves()
    return Figure([statistics.quantiles(moves, n=20)[-1]], "ms")


async def _keep_importing(phone: Phone, export: bytes, totals: Totals, seconds: int) -> None:
    last = date.fromisoformat(max(totals))
    week = [str(last - timedelta(back)) for back in range(last.isoweekday())]
    wanted = str(sum(totals.get(day, 0) for day in week))
    end = time.perf_counter() + seconds
    while time.perf_counter() < end:
        chart = await phone.upload(await phone.open("/getfit/"), export)
        check(chart.fact("total").replace(",", "") == wanted, "An import gave the wrong total.")
