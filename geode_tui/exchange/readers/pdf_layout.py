"""A PDF holds placed text, not paragraphs. Columns, tables and running heads are told from positions."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from geode_tui.exchange.blocks import Block, heading, paragraph
from geode_tui.exchange.readers.lines import is_dated, line_block
from geode_tui.exchange.readers.names import label_field, section_kind
from geode_tui.exchange.readers.pdf_columns import Column, in_order, page_columns
from geode_tui.exchange.readers.pdf_flow import Flow, Setting
from geode_tui.exchange.readers.pdf_lines import Glyph, Line, Page, Rule, line_text, lines_of, numbered
from geode_tui.exchange.readers.pdf_tables import RuledTable, cut_tables
from geode_tui.exchange.readers.tables import HEADER_LEVEL, Row, is_header, table_blocks

_PAGE_NUMBER = re.compile(r"[-–\s]*(?:page )?(\d{1,3})(?: ?(?:/|of) ?\d{1,3})?[-–\s]*", re.IGNORECASE)
_PAGE_LABEL = re.compile(r"(?:(?:^|[|·–-] )page|(?:r[eé]sum[eé]|vitae) \|) \d{1,2}(?: ?(?:/|of) ?\d{1,2})?$", re.I)
_SHORTEST_RULE = 40
_NARROWEST_TEXT = 300
"""In points: no line of a sparse page is full, however it compares with the others."""


_Part = Column | RuledTable | list[Row]


def page_blocks(whole_pages: list[Page]) -> list[Block]:
    pages, ruled = zip(*(cut_tables(numbered(page)) for page in whole_pages), strict=True)
    bodies, running_heads = _without_furniture(list(map(lines_of, pages)))
    running_heads += dict.fromkeys(page.turned for page in pages if page.turned.strip())
    parts = [part for part in _parts(pages, bodies, ruled) if not isinstance(part, Column) or part.lines]
    cells = {id(it): _cell_column(it, box.right) for tables in ruled for one in tables for box, it in one.cells.items()}
    setting = Setting([*(part for part in parts if isinstance(part, Column)), *cells.values()])
    flow = Flow(setting)
    # A table goes on from one that the page's end cut off, or from a shaded header outside its rules.
    for is_text, run in groupby(parts, lambda part: isinstance(part, Column)):
        rows: list[Row] = []
        for part in run:
            if not isinstance(part, Column):
                rows += part if isinstance(part, list) else _ruled_rows(part, cells, setting)
            elif _is_spaced_header(part.lines[0]):
                flow.add_blocks([heading(" ".join(phrase.text for phrase in part.lines[0]), HEADER_LEVEL)])
            else:
                flow.add_column(part)
        if not is_text:
            flow.add_blocks(table_blocks(rows))
    return [*(heading(text, HEADER_LEVEL) for text in running_heads), *flow.blocks]


def _without_furniture(pages: list[list[Line]]) -> tuple[list[list[Line]], list[str]]:
    """The pages without their numbers and the lines that repeat at their edges, and one copy of each such line."""
    edges = [{id(line): line for line in (*lines[:1], *lines[-2:])}.values() for lines in pages]
    counts = Counter(place for lines in edges for place in set(map(_place, lines)))
    repeated = [line for lines in edges for line in lines if counts[_place(line)] > max(1, len(pages) / 3)]
    ends = [line for lines in pages for line in (*lines[:1], *lines[-1:])]
    numbers = {id(line) for line in ends if _is_page_number(line, len(pages))}
    repeated += [line for line in ends if _PAGE_LABEL.search(line_text(line))]
    # A section that goes on may be headed again.
    headings = {id(lines[0]) for lines in pages if lines and section_kind(line_text(lines[0])) not in ("", "whole")}
    furniture = numbers | {id(line) for line in repeated if not line[0].is_bullet and id(line) not in headings}
    copies = {_wording(line): line_text(line) for line in repeated if id(line) in furniture - numbers}
    return [[line for line in lines if id(line) not in furniture] for lines in pages], list(copies.values())


def _is_page_number(line: Line, pages: int) -> bool:
    """One more than there are pages, since a cover may have been cut. A larger number is the writer's text."""
    found = _PAGE_NUMBER.fullmatch(line_text(line)[:40])
    return found is not None and int(found[1]) <= pages + 1


def _place(line: Line) -> tuple[str, int]:
    return _wording(line), round(line[0].y / 8)


def _wording(line: Line) -> str:
    return re.sub(r"(?<![\d.])\d{1,2}(?![\d.])", "", line_text(line))


def _parts(pages: Sequence[Page], bodies: list[list[Line]], tables: Sequence[list[RuledTable]]) -> Iterator[_Part]:
    """A left column runs on to the next page before the right one begins, and a sidebar there waits for a heading."""
    edge = _edge([line for lines in bodies for line in lines])
    waiting: list[_Part] = []
    gutter, is_sidebar = None, False
    for page, lines, ruled in zip(pages, bodies, tables, strict=True):
        rules = [level for level in page.levels if level.end - level.start > _SHORTEST_RULE]
        tops = [table.top for table in ruled]
        for index, table in enumerate([*ruled, None]):
            rest = [line for line in lines if bisect(tops, line[0].y) == index]
            while rest:
                band = page_columns(rest, gutter, rules)
                above, rest, gutter = (rest[: band.start], rest[band.end :], band.gutter) if band else (rest, [], None)
                if above:
                    at = next((at for at, line in enumerate(above) if not is_sidebar or _is_heading(line)), len(above))
                    yield from _column_parts(Column(above[:at], edge), rules)
                    if above[at:]:
                        yield from (*waiting, *_column_parts(Column(above[at:], edge), rules))
                        waiting, is_sidebar = [], False
                if band:
                    left, right = band.sides(max(line[-1].right for line in band.right))
                    yield from _column_parts(left, rules)
                    waiting += _column_parts(right, rules)
                    is_sidebar = band.gutter > 0.6 * edge and not rest
                    gutter = None if rest else gutter
            if table:
                yield from (*waiting, table)
                waiting, gutter = [], None
    yield from waiting


def _is_heading(line: Line) -> bool:
    return bool(section_kind(line_text(line))) and not label_field(line_text(line))


def _column_parts(column: Column, rules: list[Rule]) -> Iterator[_Part]:
    """Its tables that have a header, and its text in reading order."""
    lines, done = column.lines, 0
    margin = min((line[0].left for line in lines), default=0)
    for index, line in enumerate([*lines, []]):
        has_table = len(line) > 1 and is_header([phrase.text for phrase in line])
        if index >= done and (has_table or not line or _is_spaced_header(line)):
            yield from (
                replace(part, margin=margin) for part in in_order(Column(lines[done:index], column.edge), rules)
            )
            body = _table_body(lines[index + 1 :], line) if has_table else []
            if has_table:
                yield _table_rows(line, body, sorted(rule.at for rule in rules))
            elif line:
                yield Column([line], column.edge)
            done = index + 1 + len(body)


def _edge(lines: list[Line]) -> float:
    margin = min((line[0].left for line in lines), default=0)
    return max([margin + _NARROWEST_TEXT, *(line[-1].right for line in lines)])


def _cell_column(glyphs: list[Glyph], right: float) -> Column:
    lines = lines_of(Page(sorted(glyphs, key=lambda glyph: glyph.order)))
    return Column(lines, min(right, _edge(lines)))


def _ruled_rows(table: RuledTable, cells: dict[int, Column], setting: Setting) -> list[Row]:
    rows: list[Row] = []
    for _, boxes in groupby(sorted(table.cells), lambda box: box.top):
        rows.append({})
        for box in boxes:
            blocks = _cell_blocks(cells[id(table.cells[box])], setting)
            rows[-1].setdefault(_grid_column(box.left), []).extend(blocks)
    return rows


def _cell_blocks(cell: Column, setting: Setting) -> list[Block]:
    lines = cell.lines
    middles = [(line[0].left + line[-1].right) / 2 for line in lines]
    if max(middles) - min(middles) < 4 and len({round(line[0].left) for line in lines}) > 1:
        # Centred lines are one phrase.
        return [line_block(" ".join(map(line_text, lines)), size=lines[0][0].size, bold=lines[0][0].bold)]
    flow = Flow(setting)
    for part in in_order(cell, []):
        flow.add_column(replace(part, margin=min(line[0].left for line in lines)))
    return flow.blocks


def _is_spaced_header(line: Line) -> bool:
    """Korean forms spread a label's syllables across its cell, so that nothing shows where each label ends."""
    syllables = sum(len(phrase.text) == 1 for phrase in line)
    return syllables > 3 and all(re.fullmatch(r"[가-힣 ]{1,8}", phrase.text) for phrase in line)


def _table_body(lines: list[Line], header: Line) -> list[Line]:
    """Up to a heading, or to a line that runs across the columns."""
    for index, line in enumerate(lines):
        is_heading = line[0].size > header[0].size * 1.1 or (len(line) == 1 and section_kind(line[0].text))
        crosses = any(sum(it.left < label.right and label.left < it.right for label in header) > 1 for it in line)
        is_prose = line[0].right - line[0].left > 0.8 * (header[-1].right - header[0].left)
        if is_heading or is_prose or crosses or is_header([phrase.text for phrase in line]):
            return lines[:index]
    return lines


def _table_rows(header: Line, body: list[Line], rules: list[float]) -> list[Row]:
    """Lines between the same two rules are one row. With no rules, each line is."""
    is_ruled = bool(body) and bisect(rules, header[0].y) < bisect(rules, body[0][0].y)
    is_ruled &= len({bisect(rules, line[0].y) for line in body}) > 1 or sum(is_dated(line_text(it)) for it in body) < 2
    rows = [{_grid_column(label.left): [paragraph(label.text)] for label in header}]
    for _, lines in groupby(body, lambda line: bisect(rules, line[0].y) if is_ruled else line[0].y):
        cells: Row = {}
        for phrase in (phrase for line in lines for phrase in line):
            gaps = [max(label.left - phrase.right, phrase.left - label.right) for label in header]
            cell = cells.setdefault(_grid_column(header[gaps.index(min(gaps))].left), [])
            if cell and not phrase.is_bullet:
                cell[-1] = replace(cell[-1], text=f"{cell[-1].text} {phrase.text}")
            else:
                cell.append(line_block(phrase.text, size=phrase.size))
        rows.append(cells)
    return rows


def _grid_column(left: float) -> int:
    return round(left / 4)
