"""Plain-text tables. A Rich table would double the time that `apply list` takes."""

from collections.abc import Sequence

from rich.cells import cell_len

from geode_tui.text.excerpts import clipped

_WIDEST_CELL = 400


def columns(rows: Sequence[Sequence[str]]) -> str:
    return "\n".join("  ".join(row).rstrip() for row in zip(*map(_padded, zip(*rows, strict=True)), strict=True))


def _padded(column: Sequence[str]) -> list[str]:
    shown = {cell: clipped(cell, _WIDEST_CELL) for cell in set(column)}
    width = max(map(cell_len, shown.values()))
    padded = {cell: text + " " * (width - cell_len(text)) for cell, text in shown.items()}
    return [padded[cell] for cell in column]
