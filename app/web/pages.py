"""What every template can use."""

import math
from collections.abc import Callable, Hashable
from functools import lru_cache

from flask import Flask

from .. import limits
from ..moves import count_of
from ..words.board import pieces


@lru_cache(maxsize=1024)
def remember(macro: Callable[..., str], *values: Hashable) -> str:
    """Renders a macro once for these values. For parts that depend on nothing else."""
    return macro(*values)


def init_app(app: Flask) -> None:
    app.jinja_env.globals.update(
        limits=limits, math=math, count_of=count_of, pieces=pieces, remember=remember
    )
