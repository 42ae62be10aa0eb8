"""A PDF holds placed text, not paragraphs. Wrapping, lists, tables and running heads are told from positions."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from statistics import median

from rich.cells import cell_len

from geode_tui.exchange.blocks import Block, heading, paragraph
from geode_tui.exchange.readers.lines import is_dated, is_sentence, line_block, opens_block
from geode_tui.exchange.readers.names import label_field, section_kind
from geode_tui.exchange.readers.pdf_lines import Glyph, Line, Page, Phrase, phrases_of, rows_of, split_columns
from geode_tui.exchange.readers.pdf_tables import RuledTable, cut_tables
from geode_tui.exchange.readers.tables import HEADER_LEVEL, Row, is_header, table_blocks

_PAGE_NUMBER = re.compile(r"[-–\s]*(?:page )?(\d{1,3})(?: ?(?:/|of) ?\d{1,3})?[-–\s]*", re.IGNORECASE)
_WORD_ENDING = re.compile(r"(?:(?:[였했었았]?습)?니)?다\.|(?:[을를는]|으로|에서|하[고여며는]) ")
_SHORTEST_RULE = 40
_NARROWEST_TEXT, _NARROWEST_COLUMN = 300, 140
"""In points: no line of a sparse page is full, however it compares with the others."""


@dataclass
class _Column:
    lines: list[Line]
    rules: list[float]
    edge: float
    """Where its lines wrap."""


def page_blocks(whole_pages: list[Page]) -> list[Block]:
    pages, tables = zip(*map(cut_tables, whole_pages), strict=True)
    bodies, running_heads = _without_furniture([rows_of(phrases_of(page)) for page in pages])
    parts = list(_parts(pages, bodies, tables))
    columns = [part for part in parts if isinstance(part, _Column)]
    # Where a wrapped line keeps its last space, one without it was broken inside a Korean word.
    keeps_spaces = any(
        line[-1].ends_in_space and _is_full(line[-1], "가나다", column.edge)
        for column in columns
        for line in column.lines
    )
    steps = [below[0].y - above[0].y for column in columns for above, below in pairwise(column.lines)]
    flow = _Flow(keeps_spaces, median(steps or [0]))
    for part in parts:
        if isinstance(part, _Column):
            flow.add_column(part)
        else:
            flow.add_table(part)
    return [*(heading(text, HEADER_LEVEL) for text in running_heads), *flow.blocks]


def _without_furniture(pages: list[list[Line]]) -> tuple[list[list[Line]], list[str]]:
    """The pages without their numbers and the lines that repeat at their edges, and one copy of each such line."""
    edges = [{id(line): line for line in (*lines[:1], *lines[-2:])}.values() for lines in pages]
    counts = Counter(wording for lines in edges for wording in set(map(_wording, lines)))
    repeated = [line for lines in edges for line in lines if counts[_wording(line)] > max(1, len(pages) / 3)]
    ends = [line for lines in pages for line in (*lines[:1], *lines[-1:])]
    numbers = {id(line) for line in ends if _is_page_number(line, len(pages))}
    # A section that goes on may be headed again.
    headings = {id(lines[0]) for lines in pages if lines and section_kind(_text(lines[0]))}
    furniture = numbers | {id(line) for line in repeated if not line[0].is_bullet and id(line) not in headings}
    copies = {_wording(line): _text(line) for line in repeated if id(line) in furniture - numbers}
    return [[line for line in lines if id(line) not in furniture] for lines in pages], list(copies.values())


def _is_page_number(line: Line, pages: int) -> bool:
    """One more than there are pages, since a cover may have been cut. A larger number is the writer's text."""
    found = _PAGE_NUMBER.fullmatch(_text(line)[:40])
    return found is not None and int(found[1]) <= pages + 1


def _wording(line: Line) -> str:
    return re.sub(r"(?<![\d.])\d{1,2}(?![\d.])", "", _text(line))


def _parts(
    pages: Sequence[Page], bodies: list[list[Line]], tables: Sequence[list[RuledTable]]
) -> Iterator[_Column | RuledTable]:
    """A left column runs on to the next page before the right one begins."""
    edge = _edge([line for lines in bodies for line in lines], _NARROWEST_TEXT)
    waiting: list[_Column] = []
    gutter = None
    for page, lines, ruled in zip(pages, bodies, tables, strict=True):
        rules = sorted(level.at for level in page.levels if level.end - level.start > _SHORTEST_RULE)
        tops = [table.top for table in ruled]
        for index, table in enumerate([*ruled, None]):
            band = [line for line in lines if bisect(tops, line[0].y) == index]
            (above, left, right, below), gutter = split_columns(band, gutter)
            if above:
                yield from (*waiting, _Column(above, rules, edge))
                waiting = []
            if left or right:
                yield _Column(left, rules, _edge(left, _NARROWEST_COLUMN))
                waiting.append(_Column(right, rules, _edge(right, _NARROWEST_COLUMN)))
            if below or table:
                yield from (*waiting, _Column(below, rules, edge))
                waiting, gutter = [], None
            if table:
                yield table
    yield from waiting


def _edge(lines: list[Line], narrowest: float) -> float:
    margin = min((line[0].left for line in lines), default=0)
    return max([margin + narrowest, *(line[-1].right for line in lines)])


class _Flow:
    """Blocks, built a line at a time."""

    def __init__(self, keeps_spaces: bool, usual_step: float) -> None:
        self.blocks: list[Block] = []
        self._keeps_spaces, self._usual_step = keeps_spaces, usual_step
        self._first: Line = []
        self._last: Line = []
        """The first and the last line of the open block."""
        self._margin = 0.0
        self._indents: list[float] = []
        self._rows: list[Row] = []
        self._table_start = 0
        """The table that the blocks end in, and its first block."""

    def add_table(self, table: RuledTable) -> None:
        """It goes on from a table that the page's end cut off, or from a shaded header outside its rules."""
        rows: list[Row] = []
        for _, boxes in groupby(sorted(table.cells), lambda box: box.top):
            rows.append({})
            for box in boxes:
                rows[-1].setdefault(_grid_column(box.left), []).extend(self._cell(table.cells[box], box.right))
        self._add_rows(rows)

    def _add_rows(self, rows: list[Row]) -> None:
        self._table_start = self._table_start if self._rows else len(self.blocks)
        self._rows += rows
        self.blocks[self._table_start :] = table_blocks(self._rows)
        self._last = []

    def _cell(self, glyphs: list[Glyph], right: float) -> list[Block]:
        lines = rows_of(phrases_of(Page(glyphs)))
        middles = [(line[0].left + line[-1].right) / 2 for line in lines]
        if max(middles) - min(middles) < 4 and len({round(line[0].left) for line in lines}) > 1:
            # Centred lines are one phrase.
            return [line_block(" ".join(map(_text, lines)), size=lines[0][0].size, bold=lines[0][0].bold)]
        flow = _Flow(self._keeps_spaces, self._usual_step)
        flow.add_column(_Column(lines, [], min(right, _edge(lines, _NARROWEST_TEXT))))
        return flow.blocks

    def add_column(self, column: _Column) -> None:
        index, self._margin = 0, min((line[0].left for line in column.lines), default=0)
        while index < len(column.lines):
            line, self._rows = column.lines[index], []
            if len(line) > 1 and is_header([phrase.text for phrase in line]):
                body = _table_body(column.lines[index + 1 :], line)
                self._add_rows(_table_rows(line, body, column.rules))
                index += len(body)
            elif _is_spaced_header(line):
                self.blocks.append(heading(" ".join(phrase.text for phrase in line), HEADER_LEVEL))
                self._last = []
            elif len(line) > 1 and _is_margin_heading(line):
                self._open(line[:1])
                self._open(line[1:])
            elif self._carries_on(line, column.edge):
                self._extend(line)
            else:
                self._open(line)
            index += 1

    def _open(self, line: Line) -> None:
        first = line[0]
        block = line_block(_text(line), size=first.size, bold=first.bold)
        if block.kind == "bullet":
            self._indents = [*(left for left in self._indents if left < first.left - 3), first.left]
            block = replace(block, level=len(self._indents))
        elif section_kind(block.text):
            self._indents = []
        is_apart = bool(self._last) and not 0 < first.y - self._last[0].y < 1.25 * self._usual_step
        self.blocks.append(
            replace(block, is_apart=is_apart, italic=first.italic, indent=round(first.left - self._margin))
        )
        self._first = self._last = line

    def _extend(self, line: Line) -> None:
        before, rest = self.blocks[-1].text, _text(line)
        joint = before[-2:] + rest[:1]
        has_no_space = self._keeps_spaces and not self._last[-1].ends_in_space
        if re.fullmatch(r"[a-z]-[a-z]", joint) and not self._keeps_spaces:
            text = before[:-1] + rest  # TeX hyphenates.
        elif _WORD_ENDING.match(rest) or (has_no_space and re.search(r"[\d가-힣][가-힣]$|-\w$", joint)):
            text = before + rest
        else:
            text = f"{before} {rest}"
        self.blocks[-1] = replace(self.blocks[-1], text=text)
        self._last = line

    def _carries_on(self, line: Line, edge: float) -> bool:
        if not self._last or len(line) > 1 or opens_block(line[0].text) or section_kind(self.blocks[-1].text):
            return False
        first, last, phrase = self._first[0], self._last[-1], line[0]
        if abs(phrase.size - last.size) > 0.7 or phrase.y - last.y > 2.4 * phrase.size or len(self._last) > 1:
            return False
        is_full = _is_full(last, phrase.text, edge)
        if first.is_bullet and phrase.left > first.left + 2 and phrase.left >= first.text_left - 2:
            is_dateline = is_dated(phrase.text) and len(last.text) < 50
            is_title = phrase.bold and not last.ends_bold and not phrase.text[0].islower()
            return (is_full and phrase.y - last.y < 1.5 * phrase.size) or not (is_title or is_dateline)
        is_new = bool(section_kind(phrase.text)) or is_dated(phrase.text) or (phrase.bold and not first.bold)
        is_new |= last.ends_bold and not phrase.begins_bold and not phrase.text[0].islower()
        is_closed = is_dated(self.blocks[-1].text) or (first.is_bullet and is_sentence(last.text))
        return is_full and not is_new and not is_closed and phrase.left > first.left - 2 * phrase.size


def _is_full(phrase: Phrase, following: str, edge: float) -> bool:
    """Whether the next word would not have fitted. Its width is a guess, on the wide side."""
    return phrase.right + (cell_len(following.split()[0]) * 0.6 + 2) * phrase.size > edge


def _is_spaced_header(line: Line) -> bool:
    """Korean forms spread a label's syllables across its cell, so that nothing shows where each label ends."""
    syllables = sum(len(phrase.text) == 1 for phrase in line)
    return syllables > 3 and all(re.fullmatch(r"[가-힣 ]{1,8}", phrase.text) for phrase in line)


def _is_margin_heading(line: Line) -> bool:
    name = line[0].text
    if len(line) > 2 and section_kind(line[1].text):
        return False
    return bool(section_kind(name)) and (not label_field(name) or line[0].size > line[1].size * 1.1 or name.isupper())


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
    is_ruled &= len({bisect(rules, line[0].y) for line in body}) > 1 or sum(is_dated(_text(it)) for it in body) < 2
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


def _text(line: Line) -> str:
    return " | ".join(phrase.text for phrase in line)
