"""How long someone has worked, from the periods of their jobs."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from geode_tui.strings import t
from geode_tui.text.sentence.dates import find_dates, read_period


class Months(NamedTuple):
    """The two differ when a period gives only its years."""

    least: int
    most: int


def months_worked(periods: Iterable[str], today: date) -> Months:
    """Overlaps count once, gaps and the future do not count, and a period that cannot be read adds nothing."""
    now = today.year * 12 + today.month - 1
    sure: set[int] = set()
    possible: set[int] = set()
    for text in periods:
        if period := read_period(text):
            dates = find_dates(text)
            # A bare year may mean its last month at the start, and its first at the end.
            first, last = period.first + 11 * (not dates[0].month), period.last - 11 * (not dates[-1].month)
            sure.update(range(first, min(last, now) + 1))
            possible.update(range(period.first, min(period.last, now) + 1))
    return Months(len(sure), len(possible))


def describe_months(months: int) -> str:
    counts = zip(("years", "months"), divmod(months, 12), strict=True)
    return " ".join(t(f"cards.{unit}", count=count) for unit, count in counts if count)
