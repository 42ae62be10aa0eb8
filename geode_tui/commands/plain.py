"""Plain-text tables. A Rich table would double the time that `apply list` takes."""

from collections.abc import Sequence

from rich.cells import cell_len

from geode_tui.text.excerpts import clipped

_WIDEST_CELL = 400
_NARROWEST, _NARROWEST_LAST = 10, 18
_GAP = "  "


def columns(rows: Sequence[Sequence[str]], width: int | None = None) -> str:
    """With a `width`, the widest column gives way until the rows fit."""
    table = list(zip(*rows, strict=True))
    sizes = [max(cell_len(clipped(cell, _WIDEST_CELL)) for cell in set(column)) for column in table]
    while width and sum(sizes) + len(_GAP) * (len(sizes) - 1) > width:
        spare = [*(size - _NARROWEST for size in sizes[:-1]), sizes[-1] - _NARROWEST_LAST]
        if max(spare) <= 0:
            break
        sizes[spare.index(max(spare))] -= 1
    return "\n".join(_GAP.join(row).rstrip() for row in zip(*map(_fitted, table, sizes), strict=True))


def _fitted(column: Sequence[str], size: int) -> list[str]:
    cut = {cell: clipped(cell, size) for cell in set(column)}
    padded = {cell: text + " " * (size - cell_len(text)) for cell, text in cut.items()}
    return [padded[cell] for cell in column]
