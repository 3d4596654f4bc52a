"""The names of months and weekdays, and their beginnings, as `vocabulary.fold` spells them."""

import json

from ....paths import DATA

_NAMES = json.loads((DATA / "calendar_names.json").read_bytes())
MONTHS = {name: month for month, names in enumerate(_NAMES["months"], 1) for name in names.split()}
WEEKDAYS = set(_NAMES["weekdays"].split())
