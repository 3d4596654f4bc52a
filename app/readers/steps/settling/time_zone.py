"""Puts steps that an app has timed in UTC on the days when they were walked."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from babel.core import get_global

from .. import sentences as say
from ..outcomes import Text
from ..tally import QUARTER, DayCount

AS_WRITTEN = "UTC"


def zones() -> dict[str, Text]:
    """The time zone of each place, with its label."""
    places = (zone for zone, land in get_global("zone_territories").items() if land.isalpha())
    offered = (zone for zone in places if not zone.startswith(("Etc/", "Antarctica/")))
    return {AS_WRITTEN: AS_WRITTEN} | {zone: say.ZONE(zone=zone) for zone in offered}


def local_days(days: Iterable[DayCount], zone_name: str) -> list[DayCount]:
    zone, parts = ZoneInfo(zone_name), defaultdict(list)
    for day in days:
        for part in _in_zone(day, zone):
            parts[part.day].append(part)
    return [
        own[0]._replace(steps=sum(part.steps for part in own), end=own[-1].end)
        for _day, own in sorted(parts.items())
    ]


def _in_zone(day: DayCount, zone: ZoneInfo) -> Iterable[DayCount]:
    """The day's quarters of an hour. Their exact ends show whether two files overlap."""
    if not day.quarters:
        yield day
        return
    midnight = datetime.combine(date.fromisoformat(day.day), time(), UTC)
    # Less than 1 where the user has said that some rows repeat others
    share = day.steps / (sum(steps for _start, steps in day.quarters) or 1)
    for start, steps in day.quarters:
        local = (midnight + timedelta(seconds=start)).astimezone(zone).date()
        shift = int((midnight - datetime.combine(local, time(), zone)).total_seconds())
        first, last = max(start, day.start), min(start + QUARTER - 1, day.end)
        yield DayCount(day.line, local.isoformat(), steps * share, first + shift, last + shift)
