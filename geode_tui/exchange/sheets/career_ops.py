"""Markdown tables, such as career-ops' `applications.md`."""

import re
from collections.abc import Iterator

from geode_tui.exchange.sheets.table import Row, Table, filled
from geode_tui.exchange.user_files import decode

_CELL_BORDER = re.compile(r"(?<!\\)\|")
_LINK = re.compile(r"\[([^\[\]]*)\]\((https?://[^()\s]+)\)|<(https?://[^<>\s]+)>")
_EMPHASIS = re.compile(r"(\*\*|__|`)(.+)\1")


def read(data: bytes, name: str) -> list[Table]:
    """Tables under the same header count as one, since a tracker often has one for each month."""
    lines = [line.strip() for line in decode(data, name).split("\n")]
    header_numbers = {
        number for number, line in enumerate(lines) if "|" in line and "-" in line and not line.strip("|:- ")
    }
    tables: dict[tuple[str, ...], list[Row]] = {}
    current: list[Row] | None = None
    for row in filled(_rows(lines), name):
        if row.number in header_numbers or current is None:
            current = tables.setdefault(tuple(row.cells), [row])
        else:
            current.append(row)
    return [Table(rows, str(at)) for at, rows in enumerate(tables.values(), 1)]


def _rows(lines: list[str]) -> Iterator[Row]:
    for number, line in enumerate(lines, 1):
        if "|" in line and line.strip("|:- \t") and not line.startswith("<!--"):
            row = Row(number, [])
            for column, cell in enumerate(_CELL_BORDER.split(line.removeprefix("|"))):
                cell = re.sub(r"<br ?/?>", "\n", cell.strip().replace("\\|", "|"))
                if emphasised := _EMPHASIS.fullmatch(cell):
                    cell = emphasised[2]
                if link := _LINK.fullmatch(cell):
                    cell, row.links[column] = link[1] or link[2] or link[3], link[2] or link[3]
                row.cells.append(cell)
            yield row
