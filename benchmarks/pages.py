"""How many game pages a second a class can get, beside a bare Flask route."""

import re
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from functools import partial

from app.language import languages_in
from app.paths import DATA

from .bench import Bench
from .phones import Phone, Reply, rate
from .report import Result, check, side_by_side
from .servers import bare_server, recess_server

CLASS = 30  # Phones that ask at once, each in a game of its own
QUICK_SECONDS = 0.1

Asker = Callable[[], Awaitable[None]]
Prepare = Callable[[Phone], Coroutine[None, None, Asker]]


async def _bare(phone: Phone) -> Asker:
    return _rereading(phone, await phone.open("/"))


async def _wheel(phone: Phone, language: str = "en") -> Asker:
    await phone.open(f"/?lang={language}")
    page = await phone.send(await phone.open("/wheel/"), action="start")
    keys = re.findall(r'name="letter"\s+value="([^"]*)"', page.text)
    for letter in (keys[4], keys[19], keys[-1]):  # In English: E, T and Z
        while not page.fact("spin"):
            page = await phone.send(page, action="spin")
        page = await phone.send(page, letter=letter)
    check(page.phase == "playing", "The Wheel is not in mid-game.")
    check(page.find(r'<html\s+lang="([^"]*)"') == language, f"The Wheel is not in {language}.")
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


def _rate_of(
    bench: Bench, new_phone: Callable[[], Phone], prepare: Prepare, seconds: float
) -> Callable[[], float]:
    size = 2 if seconds <= QUICK_SECONDS else CLASS
    askers = [bench.run(prepare(new_phone())) for _ in range(size)]
    return lambda: bench.run(rate(askers, seconds))


def bare_rate(bench: Bench, seconds: float) -> Callable[[], float]:
    return _rate_of(bench, bench.phones(bare_server()), _bare, seconds)


def wheel_rate(bench: Bench, seconds: float) -> Callable[[], float]:
    return _rate_of(bench, bench.phones(recess_server()), _wheel, seconds)


def run(quick: bool) -> Iterator[Result]:
    seconds = QUICK_SECONDS if quick else 0.5
    english, *others = languages_in(DATA / "translations")
    others = others[:1] if quick else others
    with Bench() as bench:
        new_phone = bench.phones(recess_server())
        bare, wordguesser, wheel, *translated = side_by_side(
            bare_rate(bench, seconds),
            _rate_of(bench, new_phone, _wordguesser, seconds),
            *(
                _rate_of(bench, new_phone, partial(_wheel, language=code), seconds)
                for code in (english, *others)
            ),
            runs=1 if quick else 15,
            unit="a second",
        )
    yield Result("Wheel page in mid-game", wheel, "bare Flask route", bare, at_least=0.2)
    yield Result("WordGuesser page in mid-game", wordguesser, "the same", bare, at_least=0.2)
    if translated:
        code, slowest = min(zip(others, translated, strict=True), key=lambda pair: pair[1].median)
        work = f"Wheel page in the slowest of its translations (`{code}`)"
        yield Result(work, slowest, "in English", wheel, at_least=0.84)  # 1.2 times the cost
