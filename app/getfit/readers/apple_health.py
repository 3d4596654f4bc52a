"""Apple Health's export.xml, of up to several gigabytes.

It is searched as bytes and never parsed. That is many times faster, survives the broken DTD
and stray bytes of iOS 16, and cannot expand an entity.
"""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import IO

from ...limits import DAY, HOUR, KB, LINE_BYTES
from ...tables import CUT_OFF, open_text
from . import apps
from .budget import Budget
from .cells.counts import is_blank
from .cells.dates import readings, split_stamp
from .ledger import Hours, Ledger
from .tally import Detail, NoSteps, StopsUpload, Tally, clip

BLOCK_BYTES = 256 * KB  # Small enough that other threads never wait long for their turn
REMEMBERED = 100  # Days, which saves looking each up again when phone and watch take turns
STEP_TYPE = b"HKQuantityTypeIdentifierStepCount"
START = rb"(\d{4}-\d\d-\d\d)[ T]([01]\d|2[0-3]):"
AMOUNT = rb"(\d{1,9}+(?:\.\d*+)?+)"
# A record exactly as Apple writes it. A block with any other is read attribute by attribute.
USUAL_RECORD = re.compile(
    rb'<Record type="%b" sourceName="([^"]*+)"(?: sourceVersion="[^"]*+")?+(?: device="[^"]*+")?+'
    rb' unit="count"(?: creationDate="[^"]*+")?+ startDate="%b[^"]*+" endDate="[^"]*+" value="%b"'
    % (STEP_TYPE, START, AMOUNT)
)
ATTRIBUTE = re.compile(rb"""\s(\w++)\s*+=\s*+(?:"([^"]*+)"|'([^']*+)')""")
HOURS = {b"%02d" % hour: hour for hour in range(24)}

Sample = tuple[bytes, bytes, bytes, bytes]  # Source, day, hour and value
Stretch = tuple[bytes, int, int]  # A block, with where to start and end: copying it would be slow


def read_apple_health(name: str, stream: IO[bytes], budget: Budget) -> Tally:
    counter = _Counter(budget)
    for block, start, end in _whole_tags(_blocks(stream)):
        budget.check_time()
        if mentions := block.count(STEP_TYPE, start, end):
            samples = USUAL_RECORD.findall(block, start, end)
            if len(samples) == mentions:
                counter.add(samples)
            else:
                counter.add_with_care(block[start:end])
    series = counter.ledger.series("", "Steps")
    if not series.entries and not series.bad_rows:
        raise NoSteps(
            "This Apple Health export has no steps. Turn on Fitness Tracking in the iPhone's "
            "Settings, under Privacy & Security, and export again after a walk."
        )
    return Tally(
        clip(PurePosixPath(name).name),
        "an Apple Health export",
        (series,),
        Detail.SAMPLES,
        row_word="step record",
        notes=tuple(counter.ledger.notes),
    )


def _blocks(stream: IO[bytes]) -> Iterator[bytes]:
    is_wide = b"\0" in stream.read(8)
    stream.seek(0)
    if is_wide:
        text = open_text(stream, "en")
        return iter(lambda: text.read(BLOCK_BYTES).encode(), b"")
    return iter(lambda: stream.read(BLOCK_BYTES), b"")


def _whole_tags(blocks: Iterator[bytes]) -> Iterator[Stretch]:
    """The same bytes, cut only where a tag begins."""
    rest = next(blocks, b"")
    if b"<ClinicalDocument" in rest:
        raise NoSteps("This is export_cda.xml, which has no steps. Send the whole export.zip.")
    if b"<HealthData" not in rest:
        raise NoSteps(f"This is a web page or an XML file, with no steps. {apps.SEND_INSTEAD}")
    ending = rest[-KB:]
    for block in blocks:
        ending = ending[-KB:] + block[-KB:]
        first, last = block.find(b"<"), block.rfind(b"<")
        if first < 0:
            rest += block
        else:
            yield rest + block[:first], 0, len(rest) + first
            yield block, first, last
            rest = block[last:]
        if len(rest) > LINE_BYTES:
            raise StopsUpload(CUT_OFF)
    if b"</HealthData>" not in ending:
        raise StopsUpload(CUT_OFF)
    yield rest, 0, len(rest)


class _Counter:
    def __init__(self, budget: Budget) -> None:
        self.ledger = Ledger(budget, set())
        self._records = 0
        self._days: dict[tuple[bytes, bytes], Hours] = {}

    def add(self, samples: list[Sample]) -> None:
        last_source, last_day, steps = None, None, Hours(0).steps
        for number, (source, day, hour, value) in enumerate(samples, self._records + 1):
            if day != last_day or source != last_source:
                last_source, last_day = source, day
                steps = (self._days.get((source, day)) or self._hours(number, source, day)).steps
            steps[HOURS[hour]] += float(value)
        self._records += len(samples)

    def add_with_care(self, block: bytes) -> None:
        for tag in block.split(b"<"):
            if STEP_TYPE not in tag or not tag.startswith(b"Record"):
                continue
            found = {name: one or other for name, one, other in ATTRIBUTE.findall(tag)}
            start, value = found.get(b"startDate", b"no date"), found.get(b"value", b"no value")
            if found.get(b"type", STEP_TYPE) != STEP_TYPE or is_blank(_text(value)):
                continue
            source = found.get(b"sourceName") or found.get(b"source", b"")  # As iOS 8 called it
            if not re.fullmatch(AMOUNT, value):
                self._add_bad(value, "is not a number of steps")
            elif when := _day_and_hour(start):
                self.add([(source, *when, value)])
            else:
                self._add_bad(start, "is not a date and time")

    def _hours(self, number: int, source: bytes, day: bytes) -> Hours:
        if len(self._days) > REMEMBERED:
            self._days.clear()
        hours = self.ledger.hours(number, day.decode(), clip(_text(source)))
        hours.start, hours.end = 0, DAY  # An export has all there is of each day
        return self._days.setdefault((source, day), hours)

    def _add_bad(self, text: bytes, reason: str) -> None:
        self._records += 1
        self.ledger.add_bad_row(self._records, _text(text), reason)


def _day_and_hour(start: bytes) -> tuple[bytes, bytes] | None:
    if usual := re.match(START, start):
        return usual[1], usual[2]
    day, second, *_ = split_stamp(_text(start))
    if second is None or not readings(day):
        return None
    return day.encode(), b"%02d" % (second // HOUR)


def _text(attribute: bytes) -> str:
    return attribute[:KB].decode(errors="replace")
