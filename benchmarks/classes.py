"""A Wheel race, with its projector and pupils, who check every answer that they get."""

import time
from collections.abc import Callable

from .phones import Phone, Reply
from .report import check

LETTERS = "ETZ"  # Any more might uncover the puzzle, and so end a round.


class Screen:
    """An open page of a room, as static/js/live.js keeps it."""

    def __init__(self, phone: Phone, page: Reply) -> None:
        self.phone = phone
        self.show(page)

    def show(self, page: Reply) -> None:
        self.page = page
        self.poll_path = page.find('data-poll="([^"]*)"')

    async def reload(self) -> None:
        self.show(await self.phone.open(self.page.path))

    async def has_news(self) -> bool:
        status = (await self.phone.request("GET", self.poll_path)).status
        check(status in (200, 204), f"A poll was answered with {status}.")
        return status == 200

    async def poll(self) -> None:
        if await self.has_news():
            await self.reload()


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
        page = await self.phone.send(self.page, **fields)
        took = time.perf_counter() - start
        self.show(page)
        self.moves += 1
        self.check_moves()
        return 1000 * took

    def check_moves(self) -> None:
        check(self.page.hidden["move"] == f"1.{self.moves}", "A move was lost, or played twice.")


async def start_race(new_phone: Callable[[], Phone], size: int) -> tuple[Screen, list[Pupil]]:
    host = new_phone()
    lobby = await host.send(await host.open("/rooms/"), kind="race", game="wheel")
    pupils = []
    for _ in range(size):
        phone = new_phone()
        door = await phone.open(f"/join/{lobby.fact('code')}")
        pupils.append(Pupil(phone, await phone.send(door, name="")))
    projector = Screen(host, await host.send(await host.open(lobby.path), action="start"))
    for pupil in pupils:
        await pupil.poll()
        pupil.check_moves()
    return projector, pupils
