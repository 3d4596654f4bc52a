"""Stops a race's clock for as long as the server is down, or its laptop asleep."""

from collections.abc import Iterator
from typing import Any

import msgspec

from ..store import rooms
from ..store.database import Database
from ..store.expiry import now
from .kinds import KINDS
from .rules import race
from .rules.race import Race


def keep_race_clocks(database: Database, since: int = 0) -> None:
    """Call at each start, and then every second with the moment of the call before."""
    if not any(_running(database, since)):
        return
    with database.transaction(flush=False):
        moment = now()
        for code, before in _running(database, since):
            after = race.seen(before, moment)
            state = msgspec.json.encode(after)
            if after.started_at == before.started_at:
                rooms.save_unnoticed(database, code, state)
            else:
                rooms.save(database, code, state, after.stage, after.deadline)


def _running(database: Database, since: int) -> Iterator[tuple[str, Race]]:
    """The races whose clock is running. Skips rounds that were abandoned before `since`."""
    types: dict[str, Any] = {
        name: kind.state_type for name, kind in KINDS.items() if kind.has_race_clock
    }
    for code, kind, state in rooms.in_play(database, types, since - race.LONGEST_ROUND):
        if race.is_ticking(one := msgspec.json.decode(state, type=types[kind])):
            yield code, one
