"""Whether a move slows down in a large room or a full store."""

import statistics
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

from app.settings import Settings
from app.site import open_site
from app.store import rooms, seats
from app.words.builtin import packs

from .bench import Bench
from .classes import start_race
from .pages import CLASS
from .phones import Phone
from .report import Result, side_by_side
from .servers import recess_server

YEAR_OF_ROOMS = 1500  # Eight on each school day, with thirty seats each
YEAR_OF_LISTS = 1000


def run(quick: bool) -> Iterator[Result]:
    with tempfile.TemporaryDirectory() as folder, Bench() as bench:

        def moving(state_dir: str | None, size: int) -> Callable[[], float]:
            new_phone = bench.phones(recess_server(state_dir))
            if state_dir:
                bench.run(_save_lists(new_phone, 10 if quick else YEAR_OF_LISTS))
            _, pupils = bench.run(start_race(new_phone, size))
            movers = (pupils * 200)[: 5 if quick else 200]
            return lambda: statistics.median(bench.run(pupil.move()) for pupil in movers)

        _store_rooms(Path(folder), share=0.01 if quick else 1)
        large, small = side_by_side(
            moving(folder, 20 if quick else 200),
            moving(None, 20),
            runs=1 if quick else 3,
            unit="ms",
        )
    work = "Move in a room of 200, with a year in the store"
    yield Result(work, large, "room of 20, empty store", small, at_most=1.5)


def _store_rooms(folder: Path, share: float) -> None:
    """The states are filler of a real game's size: no move reads them."""
    database = open_site(Settings(folder)).database
    for number in range(int(share * YEAR_OF_ROOMS)):
        with database.transaction() as connection:
            code = rooms.add(
                database, f"host {number}", "race", "wheel", bytes(1000), typed_names=False
            )
            for seat in range(CLASS):
                seats.add(database, code, f"pupil {number} {seat}", f"Pupil {seat}", "", 0)
            connection.execute("UPDATE seats SET state = zeroblob(800) WHERE room = ?", (code,))


async def _save_lists(new_phone: Callable[[], Phone], count: int) -> None:
    entries = packs()["pack-animals"].entries
    text = "\n".join(f"{entry.answer}\t{entry.clue}" for entry in entries)
    for _ in range(count):
        with closing(new_phone()) as teacher:
            await teacher.send(await teacher.open("/lists/"), text=text, action="save")
