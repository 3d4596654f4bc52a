import http.client
import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import product

from tests.helpers.school import assign, make_class, rows, sign_in, start
from tests.helpers.servers import Server, wait_until

KILLS = 3
WORDS = {f"word{a}{b}": f"clue {a}{b}" for a, b in product("bcdfghjklmnpqrstvwxz", repeat=2)}


def answer_until_killed(page, answered):
    with suppress(ConnectionError, http.client.HTTPException):
        page = page.reload()
        while True:
            if page.phase != "playing":
                page = start(page)
            elif page.fact("verdict"):
                page = page.send(action="next")
            else:
                word = page.fact("category").replace("clue ", "word")
                page = page.send(guess=word)
                answered.append((page.fact("player"), word))


def test_kill_9_loses_no_answered_word():
    chance, answered = random.Random(7), []
    with Server() as server, ThreadPoolExecutor(3) as pool:
        teacher = assign(make_class(server, secrets="none"), WORDS)
        pages = [sign_in(server, teacher, name, server.visitor()) for name in ("Ada", "Ben", "Cy")]
        for kill in range(1, KILLS + 1):
            busy = [pool.submit(answer_until_killed, page, answered) for page in pages]
            try:
                wait_until(lambda: len(answered) >= 6 * kill or busy[0].done())  # noqa: B023
                time.sleep(chance.random() / 50)
            finally:
                server.kill()
            assert [work.exception() for work in busy] == [None] * len(pages)
            server.start()
        stored = {(row["Pupil"], row["Word"]) for row in rows(teacher) if row["Typed"]}
    assert stored >= set(answered)
    assert len(answered) == len(set(answered)) >= 6 * KILLS  # No word had to be done again.
