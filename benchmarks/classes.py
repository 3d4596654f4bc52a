"""A Wheel race, with its projector and pupils, who check every answer that they get."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, closing, suppress

from .bench import Bench
from .phones import Phone, Reply
from .report import Figure, check

LETTERS = "ETZ"  # Any more might uncover the puzzle, and so end a round.
HOLD = "Prefer: wait=20\r\n"
FIRST_GAP, LONGEST_GAP = 0.15, 1.0  # Seconds between refreshes, as in static/js/live.js


class Screen:
    """An open page of a room, as static/js/live.js keeps it."""

    def __init__(self, phone: Phone, page: Reply) -> None:
        self.phone = phone
        self.in_use = asyncio.Lock()  # While a move is under way, or the page is being fetched
        self.refreshed = asyncio.Event()
        self.show(page)

    def show(self, page: Reply) -> None:
        self.page = page
        self.poll_path = page.find('data-poll="([^"]*)"')

    async def reload(self) -> None:
        async with self.in_use:
            self.show(await self.phone.refresh(self.page))
        self.refreshed.set()

    async def has_news(self, phone: Phone, headers: str = "") -> bool:
        status = (await phone.request("GET", self.poll_path, headers)).status
        check(status in (200, 204), f"A poll was answered with {status}.")
        return status == 200

    async def drop_a_poll(self, seconds: float) -> None:
        """Asks for news on a new connection, and hangs up after so many seconds."""
        with closing(Phone(self.phone.port)) as tab, suppress(TimeoutError):
            await asyncio.wait_for(self.has_news(tab, HOLD), seconds)

    async def follow(self) -> None:
        """Holds a poll on a second connection, and fetches the page at news, until cancelled."""
        gap = 0.0
        with closing(Phone(self.phone.port)) as second:
            while True:
                async with self.in_use:
                    asked, asked_at = self.poll_path, time.perf_counter()
                is_new = await self.has_news(second, HOLD)
                if time.perf_counter() - asked_at > LONGEST_GAP:
                    gap = 0
                if is_new and not self.in_use.locked() and asked == self.poll_path:
                    await self.reload()
                    await asyncio.sleep(gap := min(2 * gap or FIRST_GAP, LONGEST_GAP))


@asynccontextmanager
async def following(screens: Iterable[Screen]) -> AsyncIterator[None]:
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(screen.follow()) for screen in screens]
        await asyncio.sleep(0.3 + len(tasks) / 1000)  # Until every poll is held
        yield
        for task in tasks:
            task.cancel()


class Pupil(Screen):
    moves = 0
    letters = 0

    async def move(self) -> float:
        """Plays, and gives the milliseconds from sending the move to having the next page."""
        if self.page.fact("spin"):
            fields = {"letter": LETTERS[self.letters]}
            self.letters += 1
        elif self.letters < len(LETTERS):
            fields = {"action": "spin"}
        else:
            fields = {"action": "solve", "guess": "no idea"}
        start = time.perf_counter()
        async with self.in_use:
            self.show(await self.phone.send(self.page, **fields))
        took = time.perf_counter() - start
        self.moves += 1
        self.check_moves()
        return 1000 * took

    def check_moves(self) -> None:
        check(self.page.hidden["move"] == f"1.{self.moves}", "A move was lost, or played twice.")


async def start_race(new_phone: Callable[[], Phone], size: int) -> tuple[Screen, list[Pupil]]:
    host = new_phone()
    lobby = await host.send(await host.open("/rooms/"), kind="race", game="wheel", rounds="20")
    pupils = []
    for _ in range(size):
        phone = new_phone()
        door = await phone.open(f"/join/{lobby.fact('code')}")
        pupils.append(Pupil(phone, await phone.send(door, name="")))
    projector = Screen(host, await host.send(await host.open(lobby.path), action="start"))
    for pupil in pupils:
        await pupil.reload()
        pupil.check_moves()
    return projector, pupils


def idle_move(bench: Bench, pupils: list[Pupil]) -> Figure:
    """The baseline of most benchmarks: up to 200 moves in a row, after 20 to warm up."""
    return Figure([bench.run(pupil.move()) for pupil in (pupils * 8)[:220]][20:], "ms")
