"""Plain-text tables. A Rich table would double the time that `apply list` takes."""

from collections.abc import Sequence

from rich.cells import cell_len

from geode_tui.text.excerpts import clipped

_WIDEST_CELL = 400


def columns(rows: Sequence[Sequence[str]]) -> str:
    cells = [[clipped(cell, _WIDEST_CELL) for cell in row] for row in rows]
    widths = {cell: cell_len(cell) for cell in {cell for row in cells for cell in row}}
    sizes = [max(widths[cell] for cell in column) for column in zip(*cells, strict=True)]
    return "\n".join(
        "  ".join(cell + " " * (size - widths[cell]) for cell, size in zip(row, sizes, strict=True)).rstrip()
        for row in cells
    )
