"""What a benchmark gives back, and how two pieces of work are measured side by side.

A benchmark is a module with `run(quick: bool) -> Iterator[Result]`. A quick run uses small sizes
and only shows that the benchmark works. A wrong answer from Recess raises `WrongAnswer`.
"""

import statistics
import time
from collections.abc import Callable

from msgspec import Struct


class WrongAnswer(Exception):
    """Recess was quick, perhaps, but wrong."""


def check(holds: object, fault: str) -> None:
    if not holds:
        raise WrongAnswer(fault)


class Figure(Struct, frozen=True):
    """The same thing, measured once or several times."""

    values: list[float]
    unit: str

    @property
    def median(self) -> float:
        return statistics.median(self.values)

    def __str__(self) -> str:
        spread = f" ({_round(min(self.values))}–{_round(max(self.values))})"
        return f"{_round(self.median)} {self.unit}{spread if len(self.values) > 1 else ''}"


def percentile_95(times: list[float]) -> Figure:
    return Figure([statistics.quantiles(times, n=20, method="inclusive")[-1]], "ms")


def _round(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


class Result(Struct, frozen=True):
    """The targets bound the ratio of the two medians."""

    work: str
    measured: Figure
    baseline: str
    against: Figure
    at_least: float | None = None
    at_most: float | None = None
    plus: float = 0  # Allowed on top of `at_most`, in the figure's own unit

    @property
    def ratio(self) -> float:
        return self.measured.median / self.against.median

    @property
    def holds(self) -> bool:
        if self.at_most is None:
            return self.ratio >= (self.at_least or 0)
        return self.measured.median <= self.at_most * self.against.median + self.plus

    def __str__(self) -> str:
        target = f"≥ {self.at_least}" if self.at_least else f"≤ {self.at_most}"
        target += f", plus {self.plus} {self.measured.unit}" if self.plus else ""
        cells = (self.work, self.measured, self.baseline, self.against, f"{self.ratio:.2f}")
        verdict = f"{target}{'' if self.holds else ' **missed**'}"
        return f"| {' | '.join(map(str, cells))} | {verdict} |"


HEADING = "| work | Recess | baseline | | ratio | target |\n| --- | --- | --- | --- | --- | --- |"


def side_by_side(*measures: Callable[[], float], runs: int, unit: str) -> list[Figure]:
    """Warms each up, then takes turns, so that a busy moment costs all of them alike."""
    for measure in measures:
        measure()
    rounds = [[measure() for measure in measures] for _ in range(runs)]
    return [Figure(list(values), unit) for values in zip(*rounds, strict=True)]


def timed(work: Callable[[], object]) -> Callable[[], float]:
    """A measure of how many seconds the work takes."""

    def measure() -> float:
        start = time.perf_counter()
        work()
        return time.perf_counter() - start

    return measure
