"""Apple Health's export.xml, of up to several gigabytes.

It is searched as bytes and never parsed. That is many times faster, survives the broken DTD
and stray bytes of iOS 16, and cannot expand an entity.
"""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import IO

from ...limits import DAY, KB, LINE_BYTES
from ...tables import CUT_OFF, open_text, wide_encoding
from . import apps
from .budget import Budget
from .cells.counts import is_blank
from .ledger import Hours, Ledger
from .tally import Detail, NoSteps, StopsUpload, Tally, clip

BLOCK_BYTES = 256 * KB  # Small enough that other threads never wait long for their turn
STEP_TYPE = b"HKQuantityTypeIdentifierStepCount"
# A record exactly as Apple writes it. A block with any other is read attribute by attribute.
USUAL_RECORD = re.compile(
    b'<Record type="' + STEP_TYPE + rb'" sourceName="([^"]*+)"'
    rb'(?: sourceVersion="[^"]*+")?+(?: device="[^"]*+")?+ unit="count"'
    rb'(?: creationDate="[^"]*+")?+ startDate="([^":]*+):[^"]*+" endDate="[^"]*+" value="([^"]*+)"'
)
ATTRIBUTE = re.compile(rb"""\s++(\w++)\s*+=\s*+(?:"([^"<]*+)"|'([^'<]*+)')""")
DAY_AND_HOUR = re.compile(rb"(\d{4}-\d\d-\d\d)[ T]([01]\d|2[0-3])")
HOUR_NUMBERS = {f"{gap}{hour:02}".encode(): hour for gap in " T" for hour in range(24)}
AMOUNT = re.compile(rb"\d{1,9}(\.\d*)?")

Sample = tuple[bytes, bytes, bytes]  # Its source, its start as far as the hour, and its value


def read_apple_health(name: str, stream: IO[bytes], budget: Budget) -> Tally:
    counter = _Counter(budget)
    for block in _whole_elements(_blocks(stream)):
        budget.check_time()
        if mentions := block.count(STEP_TYPE):
            samples = USUAL_RECORD.findall(block)
            counter.add(samples if len(samples) == mentions else list(_any_records(block)))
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
    is_wide = wide_encoding(stream.read(KB))
    stream.seek(0)
    if is_wide:
        text = open_text(stream)
        return iter(lambda: text.read(BLOCK_BYTES).encode(), b"")
    return iter(lambda: stream.read(BLOCK_BYTES), b"")


def _whole_elements(blocks: Iterator[bytes]) -> Iterator[bytes]:
    """The same bytes, cut only where a tag begins."""
    rest = next(blocks, b"")
    if b"<ClinicalDocument" in rest:
        raise NoSteps("This is export_cda.xml, which has no steps. Send the whole export.zip.")
    if b"<HealthData" not in rest:
        raise NoSteps(f"This is a web page or an XML file, with no steps. {apps.SEND_INSTEAD}")
    for block in blocks:
        first, last = block.find(b"<"), block.rfind(b"<")
        if first < 0:
            rest += block
        else:
            yield rest + block[:first]
            yield block[first:last]
            rest = block[last:]
        if len(rest) > LINE_BYTES:
            raise StopsUpload(CUT_OFF)
    if b"</HealthData>" not in rest:
        raise StopsUpload(CUT_OFF)
    yield rest


def _any_records(block: bytes) -> Iterator[Sample]:
    for tag in block.split(b"<"):
        if STEP_TYPE in tag and tag.startswith(b"Record"):
            found = {name: one or other for name, one, other in ATTRIBUTE.findall(tag)}
            if found.get(b"type", STEP_TYPE) == STEP_TYPE:
                start = found.get(b"startDate", b"").partition(b":")[0]
                yield found.get(b"sourceName", b""), start, found.get(b"value", b"missing")


class _Counter:
    def __init__(self, budget: Budget) -> None:
        self.ledger = Ledger(budget)
        self._records = 0

    def add(self, samples: list[Sample]) -> None:
        """Most samples are in the same hour as the one before, and need only be added."""
        last_source, last_start, steps, hour = None, None, Hours(0).steps, 0
        days: dict[tuple[bytes, bytes], Hours] = {}
        for number, (source, start, value) in enumerate(samples, self._records + 1):
            if not (value.isdigit() or AMOUNT.fullmatch(value)):
                self._add_bad(number, value, "is not a number of steps")
                continue
            if start != last_start or source != last_source:
                hours = days.get((source, start[:10]))
                if hours is None or start[10:] not in HOUR_NUMBERS:
                    if not DAY_AND_HOUR.fullmatch(start):
                        self._add_bad(number, start or b"no date", "is not a date and time")
                        continue
                    hours = days[source, start[:10]] = self._hours(number, source, start)
                last_source, last_start = source, start
                steps, hour = hours.steps, HOUR_NUMBERS[start[10:]]
            steps[hour] += float(value)
        self._records += len(samples)

    def _hours(self, number: int, source: bytes, start: bytes) -> Hours:
        hours = self.ledger.hours(number, start[:10].decode(), clip(_text(source)))
        hours.reach(0)  # An export has all there is of each day
        hours.reach(DAY)
        return hours

    def _add_bad(self, number: int, value: bytes, reason: str) -> None:
        if not is_blank(_text(value)):
            self.ledger.add_bad_row(number, _text(value), reason)


def _text(attribute: bytes) -> str:
    return attribute[:KB].decode(errors="replace")
