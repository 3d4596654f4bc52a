"""How many game pages a second a class can get, beside a bare Flask route."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, closing
from functools import partial

from .phones import Phone, Reply, rate
from .report import Result, check, side_by_side
from .servers import bare_server, recess_server

CLASS = 30  # Phones that ask at once, each in a game of its own

Asker = Callable[[], Awaitable[None]]


async def _bare(phone: Phone) -> Asker:
    return _rereading(phone, await phone.open("/"))


async def _wheel(phone: Phone) -> Asker:
    page = await phone.send(await phone.open("/wheel/"), action="start")
    for letter in "ETZ":
        while not page.fact("spin"):
            page = await phone.send(page, action="spin")
        page = await phone.send(page, letter=letter)
    check(page.phase == "playing", "The Wheel is not in mid-game.")
    return _rereading(phone, page)


async def _wordguesser(phone: Phone) -> Asker:
    page = await phone.send(await phone.open("/wordguesser/"), mode="levels", level="beginner")
    page = await phone.send(page, action="start")
    for letter in "EQZ":
        page = await phone.send(page, letter=letter)
    check(page.phase == "playing", "WordGuesser is not in mid-game.")
    return _rereading(phone, page)


def _rereading(phone: Phone, page: Reply) -> Asker:
    async def ask() -> None:
        check((await phone.open(page.path)).text == page.text, f"{page.path} changed by itself.")

    return ask


def run(quick: bool) -> Iterator[Result]:
    with ExitStack() as stack:
        bare, recess = stack.enter_context(bare_server()), stack.enter_context(recess_server())
        loop = stack.enter_context(asyncio.Runner())

        def measure(port: int, prepare: Callable[[Phone], Awaitable[Asker]]) -> Callable[[], float]:
            async def prepare_all() -> list[Asker]:
                phones = [stack.enter_context(closing(Phone(port))) for _ in range(CLASS)]
                return [await prepare(phone) for phone in phones]

            asking = partial(rate, loop.run(prepare_all()), 0.1 if quick else 2)
            return lambda: loop.run(asking())

        baseline, wheel, wordguesser = side_by_side(
            measure(bare, _bare),
            measure(recess, _wheel),
            measure(recess, _wordguesser),
            runs=1 if quick else 7,
            unit="a second",
        )
    yield Result("Wheel page in mid-game", wheel, "bare Flask route", baseline, at_least=0.4)
    yield Result("WordGuesser page in mid-game", wordguesser, "the same", baseline, at_least=0.4)
