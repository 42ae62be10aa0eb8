"""Filtering and sorting the tracker."""

from typing import Literal, get_args

from geode_tui.model.application import STATUSES, Application, company_key, name_key
from geode_tui.strings import t
from geode_tui.workflow.dashboard.overview import by_urgency, status_word

Order = Literal["urgency", "company", "status", "newest"]
ORDERS: tuple[Order, ...] = get_args(Order)


def filtered_and_sorted(applications: list[Application], query: str, order: Order) -> list[Application]:
    """Those that hold every word of `query` in their names, status, stages or notes."""
    words = [name_key(word) for word in query.split()]
    kept = [found for found in applications if not words or _holds(found, words)]
    if order == "newest":
        return kept[::-1]
    if order == "company":
        return sorted(kept, key=lambda found: (company_key(found.company), name_key(found.position)))
    urgent = by_urgency(kept)
    ranks: dict[str, int] = {status: rank for rank, status in enumerate(STATUSES)}
    return urgent if order == "urgency" else sorted(urgent, key=lambda found: ranks.get(found.status, len(ranks)))


def _holds(application: Application, words: list[str]) -> bool:
    row, reason = application.row, application.closing_reason
    texts = [application.id, row.company, row.position, row.status, status_word(row.status), row.notes, reason]
    texts += [reason and t(f"workflow.closed.{reason}"), *(step.name for step in application.steps)]
    haystack = "|".join(map(name_key, texts))
    return all(word in haystack for word in words)
