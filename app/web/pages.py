"""What every template can use."""

import math

from flask import Flask

from .. import limits
from ..access.desks import may
from ..language import listed, number
from ..wording import long_date
from ..words.letters import small_letters
from . import player
from .public_links import phones_can_reach, public_url, qr_code


def init_app(app: Flask) -> None:
    app.jinja_env.filters.update(
        number=number, day=long_date, listed=listed, small_letters=small_letters
    )
    app.jinja_env.globals.update(
        phones_can_reach=phones_can_reach,
        public_url=public_url,
        qr_code=qr_code,
        limits=limits,
        math=math,
        may=may,
        sees_lower_case=player.sees_lower_case,
    )
