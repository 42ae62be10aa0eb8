"""A sheet's cells as text."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from geode_tui.errors import GeodeError
from geode_tui.strings import t

MAX_ROWS = 2_000
MAX_COLUMNS = 200


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    """As the user's spreadsheet or editor shows it."""
    cells: list[str]
    links: dict[int, str] = field(default_factory=dict)
    """The address behind a cell, by its column."""

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True, slots=True)
class Table:
    rows: list[Row]
    """None of them empty."""
    name: str = ""


def filled(rows: Iterable[Row], name: str) -> list[Row]:
    """The rows that hold anything, without their empty last cells."""
    kept: list[Row] = []
    for row in rows:
        while row.cells and not row.cells[-1].strip():
            row.cells.pop()
        if row.cells:
            kept.append(row)
        # A title and a header come on top of the limit.
        if len(kept) > MAX_ROWS + 20 or len(row.cells) > MAX_COLUMNS:
            raise too_many_cells(name)
    return kept


def too_many_cells(name: str) -> GeodeError:
    return GeodeError(t("sheets.too_many", path=name, rows=MAX_ROWS, columns=MAX_COLUMNS))
