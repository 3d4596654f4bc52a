"""The geometry of the chart of one child's tests. Its height is the share of words right."""

from collections.abc import Sequence
from typing import NamedTuple

from ...store.scores import Score


class Chart(NamedTuple):
    """SVG paths, with 0 at the top left."""

    line: str
    dots: str


def chart_of(tests: Sequence[Score | None], width: int, height: int) -> Chart:
    """The tests are evenly spaced. One that the child missed leaves a gap in the line."""
    line, dots, pen = [], [], "M"
    for place, score in enumerate(tests):
        if score is None:
            pen = "M"
            continue
        across = round(width * (place + 0.5) / len(tests))
        point = f"{across} {round(height * (1 - score.right / score.tried))}"
        line.append(pen + point)
        dots.append(f"M{point}h0")
        pen = "L"
    return Chart("".join(line), "".join(dots))
