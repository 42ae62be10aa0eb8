"""A table as blocks. Resumes use tables for records, for labelled values, and just for layout."""

from collections.abc import Iterator
from itertools import pairwise

from geode_tui.exchange.blocks import Block, heading, paragraph
from geode_tui.exchange.readers.lines import (
    ENTRY_LEVEL,
    LONGEST_TITLE,
    SECTION_LEVEL,
    is_question,
    is_sentence,
    label_field,
    section_kind,
)

Cell = list[Block]


def table_blocks(rows: list[list[Cell]]) -> list[Block]:
    blocks: list[Block] = []
    header: list[str] = []
    for row, below in pairwise([*rows, []]):
        texts = [" ".join(block.text for block in cell) for cell in row]
        if not header and len(below) == len(row) and _is_header(texts):
            header = texts
        elif header and len(header) == len(row):
            blocks += _record(header, row)
        else:
            header = []
            blocks += _pairs([cell for cell in row if cell])
    return blocks


def _is_header(texts: list[str]) -> bool:
    """Labels side by side. In a row of pairs, a value stands between them."""
    known = [bool(label_field(text)) for text in texts]
    return all(len(text) <= 30 for text in texts) and any(map(all, pairwise(known)))


def _record(header: list[str], row: list[Cell]) -> Iterator[Block]:
    cells = [(label, cell) for label, cell in zip(header, row, strict=True) if cell]
    names = [
        pair
        for wanted in ("title", "", "place")
        for pair in cells
        if label_field(pair[0]) == wanted and _is_short(pair[1])
    ]
    title = next(iter(names or cells), None)
    if title:
        yield heading(title[1][0].text, ENTRY_LEVEL)
    for pair in cells:
        if pair is not title or len(pair[1]) > 1:
            yield from _labelled(*pair)


def _pairs(cells: list[Cell]) -> Iterator[Block]:
    index = 0
    while index < len(cells):
        cell, rest = cells[index], cells[index + 1 : index + 2]
        text = " ".join(block.text for block in cell)
        if is_question(text) and len(text) < 500 and not text.rstrip(".").endswith("습니다") and len(cell) <= 3:
            yield heading(text, SECTION_LEVEL)
        elif rest and (label_field(text) or _is_short(cell)):
            yield from _labelled(text, rest[0])
            index += 1
        else:
            yield from cell
        index += 1


def _labelled(label: str, value: Cell) -> Iterator[Block]:
    if len(value) == 1 and (label_field(label) or (_is_short(value) and not section_kind(label))):
        yield paragraph(f"{label}: {value[0].text}")
    else:
        yield heading(label, SECTION_LEVEL if section_kind(label) and not label_field(label) else ENTRY_LEVEL)
        yield from value


def _is_short(cell: Cell) -> bool:
    return len(cell) == 1 and len(cell[0].text) <= LONGEST_TITLE and not is_sentence(cell[0].text)
