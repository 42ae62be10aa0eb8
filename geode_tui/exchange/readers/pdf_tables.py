"""Finding a PDF's ruled tables, whose cells may be merged, centred or several lines high."""

from bisect import bisect
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from geode_tui.exchange.readers.pdf_lines import Glyph, Page, Rule, rows_of

_SLACK = 3.0
"""In points: how far apart two lines may end and still meet."""
_MOST_RULES = 400
_PAGE_EDGE = 10_000


class Box(NamedTuple):
    """A cell. Many tables are open at their sides, where it reaches the page's edge."""

    top: float
    left: float
    bottom: float
    right: float


@dataclass
class RuledTable:
    top: float
    bottom: float
    cells: dict[Box, list[Glyph]]


def cut_tables(page: Page) -> tuple[Page, list[RuledTable]]:
    """The page without its tables, and those from the top down."""
    cells, loose = _boxed(page)
    tables: list[RuledTable] = []
    for box in sorted(cells):
        if not tables or box.top > tables[-1].bottom + _SLACK:
            tables.append(RuledTable(box.top, box.bottom, {}))
        tables[-1].bottom = max(tables[-1].bottom, box.bottom)
        tables[-1].cells[box] = cells[box]
    # A frame has one column, and a table with text beside it belongs to a column of the page.
    tables = [
        table
        for table in tables
        if len({box.left for box in table.cells}) > 1 and not any(table.top < y < table.bottom for y in loose)
    ]
    rest = [glyph for glyph in page.glyphs if not any(table.top < glyph.y < table.bottom for table in tables)]
    return replace(page, glyphs=rest), tables


def _boxed(page: Page) -> tuple[dict[Box, list[Glyph]], set[float]]:
    """The letters of each cell, and the heights of the text that is in none."""
    levels, uprights = _joined(page.levels), _joined(page.uprights)
    cells: dict[Box, list[Glyph]] = {}
    loose: set[float] = set()
    for row in rows_of(page.glyphs) if uprights else ():
        y = row[0].y - row[0].size / 3
        sides = [Rule(-_PAGE_EDGE, y, y), *(it for it in uprights if it.start < y < it.end), Rule(_PAGE_EDGE, y, y)]
        places = [side.at for side in sides[1:-1]]
        for index, run in groupby(((bisect(places, (it.left + it.right) / 2), it) for it in row), itemgetter(0)):
            glyphs = [glyph for _, glyph in run]
            if not (inked := [glyph for glyph in glyphs if glyph.text.strip()]):
                continue
            crossing = [level.at for level in levels if level.start < inked[0].right < level.end]
            at, (left, right) = bisect(crossing, y), sides[index : index + 2]
            top, bottom = crossing[at - 1 : at + 1] if 0 < at < len(crossing) else (-_PAGE_EDGE, _PAGE_EDGE)
            drawn = [side for side in (left, right) if abs(side.at) < _PAGE_EDGE]
            if drawn and all(side.start < top + _SLACK and side.end > bottom - _SLACK for side in drawn):
                cells.setdefault(Box(top, left.at, bottom, right.at), []).extend(glyphs)
            else:
                loose.add(y)
    return cells, loose


def _joined(rules: Iterable[Rule]) -> list[Rule]:
    """In order. A line is drawn in pieces, one for each cell, and a thick one as two."""
    snapped: list[Rule] = []
    for rule in sorted(rules):
        snapped.append(rule._replace(at=snapped[-1].at) if snapped and rule.at - snapped[-1].at < _SLACK else rule)
    whole: list[Rule] = []
    for rule in sorted(snapped):
        if whole and whole[-1].at == rule.at and rule.start < whole[-1].end + _SLACK:
            whole[-1] = whole[-1]._replace(end=max(whole[-1].end, rule.end))
        else:
            whole.append(rule)
    return whole[:_MOST_RULES]
