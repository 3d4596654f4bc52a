"""Whether 03/04/2024 is in March or in April, decided from a whole column."""

from collections.abc import Iterable
from datetime import date
from itertools import pairwise
from statistics import median_low

from ..cells.dates import ORDERS, Form, form_of, readings

NEAR_DAYS = 3  # Days this far apart still make a run


class DateColumn:
    def __init__(self, texts: Iterable[str]) -> None:
        self._readings = {text: readings(text) for text in dict.fromkeys(texts)}

    def dates(self, order: str) -> dict[str, date]:
        return {text: ways[order] for text, ways in self._readings.items() if order in ways}

    def is_mostly_dates(self) -> bool:
        return 2 * sum(map(bool, self._readings.values())) >= len(self._readings) > 0

    def fits(self, order: str) -> bool:
        return len(self.dates(order)) == max(len(self.dates(other)) for other in ORDERS)

    def order_matters(self) -> bool:
        return any(self.dates(order) != self.dates("dmy") for order in ORDERS)

    def order(self, chosen: str | None) -> str | None:
        """The order that the column shows, or else the chosen one, or else that of a run."""
        fits = {order: self.dates(order) for order in ORDERS}
        most = max(map(len, fits.values()))
        fitting = [order for order in ORDERS if len(fits[order]) == most]
        usual = [order for order in fitting if order != "ymd"]
        if chosen in fitting and len(usual) > 1:
            return chosen
        runs = [order for order in fitting if _usual_gap(fits[order].values()) <= NEAR_DAYS]
        # With a short year, 24/01/13 may have the year first; only a run of days shows that.
        candidates = (
            runs if runs == ["ymd"] else [o for o in runs if o in usual] or usual or fitting
        )
        agree = all(fits[order] == fits[candidates[0]] for order in candidates)
        return candidates[0] if agree else None


def days_apart(days: list[str]) -> int:
    """The least gap between neighbours, or 1 if none shows. "Jul 8" is put in a leap year."""
    column = DateColumn(f"{day} 2000" if form_of(day) == Form.YEARLESS else day for day in days)
    order = column.order(None)
    return min(_gaps(column.dates(order).values()), default=1) if order else 1


def _gaps(days: Iterable[date]) -> list[int]:
    return [abs(later - earlier).days for earlier, later in pairwise(days)]


def _usual_gap(days: Iterable[date]) -> float:
    return median_low(_gaps(sorted(set(days))) or [float("inf")])
