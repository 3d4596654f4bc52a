"""A whole school at once: every phone holds a poll, and moves every ten seconds."""

import asyncio
import gc
import random
import time
from collections.abc import Iterator

from app.serving.port import allow_open_files

from .bench import Bench
from .classes import Pupil, Screen, following, idle_move, start_race
from .report import Figure, Result, percentile_95
from .servers import recess_server

CLASS, SECONDS = 30, 30
MOVE_SECONDS = 10
# Phones, workers, and how many idle moves the 95th percentile may take
SCHOOLS = ((400, 1, 20), (1000, 1, 20), (2000, 2, 40))

Race = tuple[Screen, list[Pupil]]


def run(quick: bool) -> Iterator[Result]:
    allow_open_files()
    for phones, workers, at_most in SCHOOLS:
        on = "one worker" if workers == 1 else "two workers"
        idle, busy = _school(8 if quick else phones, workers, 1 if quick else SECONDS)
        work = f"Move among {phones:,} phones on {on}, 95th percentile"
        yield Result(work, busy, "move on the idle server", idle, at_most=at_most)


def _school(phones: int, workers: int, seconds: int) -> tuple[Figure, Figure]:
    """A move while nothing else goes on, and a move while everybody plays."""
    sizes = [min(CLASS, left) for left in range(phones, 0, -CLASS)]
    with Bench() as bench:
        new_phone = bench.phones(recess_server(workers=workers))
        races = [bench.run(start_race(new_phone, size)) for size in sizes]
        idle = idle_move(bench, [pupil for _, pupils in races for pupil in pupils])
        return idle, bench.run(_play(races, seconds))


async def _play(races: list[Race], seconds: int) -> Figure:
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

    gc.disable()  # A collection in this process would be timed as part of a move.
    async with following([*pupils, *(projector for projector, _ in races)]):
        start = time.perf_counter()
        parts = [take_part(pupil, start + chance.uniform(0, spread)) for pupil in pupils]
        await asyncio.gather(*parts)
    gc.enable()
    for screen, class_ in races:
        screen.phone.close()  # Its last request may have been cut short.
        for pupil in class_:
            await pupil.reload()
            pupil.check_moves()
    return percentile_95(moves)
