"""A whole school at once: every phone holds a poll, and moves every ten seconds."""

import asyncio
import gc
import random
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterator
from datetime import date, timedelta
from pathlib import Path

from app.limits import MB
from app.serving.port import allow_open_files

from .bench import Bench
from .classes import Pupil, Screen, following, idle_move, start_race
from .phones import Phone
from .report import Figure, Result, check, percentile_95
from .servers import recess_server, server_megabytes
from .step_files import Totals, write_apple_export

ROOMS, CLASS, SECONDS = 100, 30, 60
ROOMS_DURING_IMPORTS = 34
MOVE_SECONDS = 10
MEMORY_MB = 400

Race = tuple[Screen, list[Pupil]]


def run(quick: bool) -> Iterator[Result]:
    allow_open_files()
    seconds = 1 if quick else SECONDS
    yield from _large_school([8] if quick else [CLASS] * ROOMS, seconds)
    rooms = [8] if quick else [CLASS] * ROOMS_DURING_IMPORTS
    yield _during_imports(rooms, seconds, 5 if quick else 1000)


def _open_rooms(
    bench: Bench, new_phone: Callable[[], Phone], rooms: list[int]
) -> tuple[list[Race], Figure]:
    """Takes each room's size. Also gives the baseline: a move while nothing else goes on."""
    races = [bench.run(start_race(new_phone, size)) for size in rooms]
    return races, idle_move(bench, [pupil for _, pupils in races for pupil in pupils])


def _large_school(rooms: list[int], seconds: int) -> Iterator[Result]:
    memory: list[float] = []
    with Bench() as bench:
        races, idle = _open_rooms(bench, bench.phones(recess_server(workers=2)), rooms)
        busy = bench.run(_lesson(races, seconds, _watch_memory(memory, seconds)))
    work = f"Move among {sum(rooms):,} phones in {len(rooms)} rooms, two workers, 95th percentile"
    yield Result(work, busy, "move on the idle server", idle, at_most=40)
    peak, most = Figure([max(memory)], "MB"), Figure([MEMORY_MB], "MB")
    yield Result("The same: the server's memory", peak, "the limit", most, at_most=1)


def _during_imports(rooms: list[int], seconds: int, megabytes: int) -> Result:
    with tempfile.TemporaryDirectory() as folder, Bench() as bench:
        export = Path(folder) / "export.zip"
        totals = write_apple_export(export, megabytes * MB)
        races, idle = _open_rooms(bench, new_phone := bench.phones(recess_server()), rooms)
        importing = _keep_importing(new_phone(), export.read_bytes(), totals, seconds)
        busy = bench.run(_lesson(races, seconds, importing))
    work = f"Move among {sum(rooms):,} phones during 1 GB imports, 95th percentile"
    return Result(work, busy, "move on the idle server", idle, at_most=20)


async def _lesson(races: list[Race], seconds: int, besides: Awaitable[None]) -> Figure:
    pupils = [pupil for _, class_ in races for pupil in class_]
    chance = random.Random(1)
    moves: list[float] = []
    spread = min(seconds, MOVE_SECONDS)

    async def take_part(pupil: Pupil, due: float) -> None:
        while due < start + seconds:
            # A fixed timetable, so that a slow server is not spared any of its load.
            await asyncio.sleep(due - time.perf_counter())
            moves.append(await pupil.move())
            due += MOVE_SECONDS

    gc.disable()  # Or this process would stop to look through its phones, in the middle of moves.
    async with following([*pupils, *(projector for projector, _ in races)]):
        start = time.perf_counter()
        parts = [take_part(pupil, start + chance.uniform(0, spread)) for pupil in pupils]
        await asyncio.gather(*parts, besides)
    gc.enable()
    for screen, class_ in races:
        screen.phone.close()  # Its last request may have been cut short.
        for pupil in class_:
            await pupil.reload()
            pupil.check_moves()
    return percentile_95(moves)


async def _watch_memory(megabytes: list[float], seconds: int) -> None:
    for _ in range(seconds):
        await asyncio.sleep(1)
        megabytes.append(server_megabytes())


async def _keep_importing(phone: Phone, export: bytes, totals: Totals, seconds: int) -> None:
    last = date.fromisoformat(max(totals))
    week = [str(last - timedelta(back)) for back in range(last.isoweekday())]
    wanted = str(sum(totals.get(day, 0) for day in week))
    end = time.perf_counter() + seconds
    while time.perf_counter() < end:
        chart = await phone.upload(await phone.open("/getfit/"), export)
        check(chart.fact("total").replace(",", "") == wanted, "An import gave the wrong total.")
