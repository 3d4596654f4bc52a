"""Writes large step files whose daily totals are known."""

import random
from collections import Counter
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

Totals = dict[str, int]  # Steps by ISO date

EXPORT_XML = "apple_health_export/export.xml"
FIRST_DAY = date(2005, 1, 1)
DAY_MARK = "YYYY-MM-DD"
KINDS_OF_DAY = 7
# A day of someone with a phone and a watch, in records. One in seven is a step count.
RECORDS_A_DAY = {
    "HeartRate": 350,
    "StepCount": 200,
    "DistanceWalkingRunning": 200,
    "BasalEnergyBurned": 150,
    "ActiveEnergyBurned": 500,
}
START = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE HealthData [
<!ELEMENT HealthData (Record*)>
]>
<HealthData locale="en_GB">
"""


def write_apple_export(path: Path, size: int) -> Totals:
    """A zip whose XML has about `size` bytes, with records grouped by type as Apple has them."""
    chance = random.Random(1)
    # Formatting millions of records would take minutes, so a few days are used over and over.
    patterns = {
        kind: [_day_of_records(kind, chance) for _ in range(KINDS_OF_DAY)] for kind in RECORDS_A_DAY
    }
    day_bytes = sum(len(days[0][0]) for days in patterns.values())
    days = [str(FIRST_DAY + timedelta(number)) for number in range(max(1, size // day_bytes))]
    with (
        ZipFile(path, "w", ZIP_DEFLATED) as archive,
        archive.open(EXPORT_XML, "w", force_zip64=True) as xml,
    ):
        xml.write(START.encode())
        for pattern in patterns.values():
            for number, day in enumerate(days):
                xml.write(pattern[number % KINDS_OF_DAY][0].replace(DAY_MARK, day).encode())
        xml.write(b"</HealthData>\n")
    return {day: patterns["StepCount"][n % KINDS_OF_DAY][1] for n, day in enumerate(days)}


def _day_of_records(kind: str, chance: random.Random) -> tuple[str, int]:
    """The records, and their total by the rule for a phone and a watch."""
    lines = []
    hours: dict[str, Counter[int]] = {"Phone": Counter(), "Watch": Counter()}
    for source, counted in hours.items():
        for second in sorted(chance.sample(range(6 * 3600, 22 * 3600), RECORDS_A_DAY[kind] // 2)):
            value = chance.randint(1, 200)
            counted[second // 3600] += value
            start, end, saved = (
                f"{DAY_MARK} {datetime.min + timedelta(seconds=second + later):%H:%M:%S} +0100"
                for later in (0, chance.randint(1, 600), chance.randint(600, 3600))
            )
            lines.append(
                f' <Record type="HKQuantityTypeIdentifier{kind}" sourceName="{source}" '
                f'sourceVersion="17.1" device="&lt;&lt;HKDevice: 0x28{chance.getrandbits(20):07x}'
                f"&gt;, name:{source}, manufacturer:Apple Inc., model:{source}, "
                f'hardware:{source}14,2, software:17.1&gt;" unit="count" creationDate="{saved}" '
                f'startDate="{start}" endDate="{end}" value="{value}"/>\n'
            )
    return "".join(lines), (hours["Phone"] | hours["Watch"]).total()


def write_minutes(path: Path, rows: int) -> Totals:
    """A CSV file with a row for each minute."""
    totals: Counter[str] = Counter()
    with path.open("w", encoding="utf-8") as file:
        file.write("time,steps\n")
        for stamp, steps in _minutes(rows):
            file.write(f"{stamp},{steps}\n")
            totals[stamp[:10]] += steps
    return dict(totals)


def _minutes(rows: int) -> Iterator[tuple[str, int]]:
    chance = random.Random(1)
    for minute in range(rows):
        steps = chance.randint(1, 130) if chance.random() < 0.15 else 0
        yield str(datetime(2024, 1, 1) + timedelta(minutes=minute)), steps
