"""A table as blocks. Resumes use tables for records, for labelled values, and just for layout."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, pairwise

from geode_tui.exchange.blocks import Block, heading, paragraph
from geode_tui.exchange.labels import header_key
from geode_tui.exchange.readers.lines import LONGEST_TITLE, is_question, is_sentence, is_unfinished, opens_block
from geode_tui.exchange.readers.names import label_field, section_hint, section_kind
from geode_tui.exchange.readers.periods import find_period, split_period
from geode_tui.text.privacy.private_tags import without_private

RECORD_LEVEL = 7
"""The rank of the heading that names a row, below any that a file can give."""
HEADER_LEVEL = 8
"""The rank of the row that names the columns, and of a page's running head."""
_NAMING = ("title", "employer", "place")
_NAME = ("이름", "name")
_LONGEST_LABEL, _LONGEST_JOINED = 12, 1_000

Cell = list[Block]
Row = dict[int, Cell]
"""Its cells by the column where each begins. A merged cell stands once, in its first row and column."""


def table_blocks(rows: list[Row]) -> list[Block]:
    filled = [
        cells for row in rows if (cells := {column: _unwrapped(cell) for column, cell in sorted(row.items()) if cell})
    ]
    is_form = sum(map(_opens_with_label, filled)) > max(1, len(filled) / 2)
    blocks: list[Block] = []
    header: dict[int, str] = {}
    above: Row = {}
    for row, below in pairwise([*filled, {}]):
        texts = [_text(cell) for cell in row.values()]
        above = {} if "private" in " ".join(texts).lower() else above  # Nothing is copied out from between the tags.
        if without_private(" ".join(texts)) != " ".join(texts):
            # A record puts its name first, which could move that out from between the tags.
            blocks += [block for cell in row.values() for block in cell]
            continue
        is_in_columns = bool(header) and len(row) > 1 and (min(row) >= min(header) or len(row) == len(header))
        if _names_section(texts, is_in_columns):
            blocks.append(replace(row.pop(min(row))[0], kind="paragraph", text=texts.pop(0), bold=True))
            header = {}
        has_records = (is_header(texts) or _is_set_as_header(row, below)) and not _opens_with_label(below)
        if has_records or (len(texts) > 1 and all(map(label_field, texts))):
            header, above = dict(zip(row, texts, strict=True)) if has_records else {}, {}
            blocks.append(heading(" | ".join(texts), HEADER_LEVEL))
        elif header and is_in_columns and not _opens_with_label(row):
            blocks += _record(header, above := _with_merged(header, row, above))
        else:
            blocks += [
                replace(it, is_apart=it.is_apart or not at) for at, it in enumerate(_row(list(row.values()), is_form))
            ]
            # A short line across the table heads another part of it. A longer one tells of the record above.
            header = {} if len(row) == 1 and len(texts[0]) < 20 and min(row) <= min(header, default=0) else header
    return blocks


def is_header(texts: list[str]) -> bool:
    """Labels side by side. In a row of pairs, a value stands between them."""
    known = [bool(label_field(text) or section_kind(text)) for text in texts]
    is_plain = all(len(text) <= 30 and not any(map(str.isdigit, text)) for text in texts)
    is_wide = len(texts) > 4 or len(texts) == 3
    names_rows = any(label_field(text) in (*_NAMING, "period") for text in texts)
    return is_plain and names_rows and (any(map(all, pairwise(known))) or (is_wide and sum(known) > 1))


def _is_set_as_header(row: Row, below: Row) -> bool:
    """Short names above columns of text that looks unlike them, or above dates. One of them is a usual label."""
    texts = [_text(cell) for cell in row.values()]
    if len(row) < 2 or len(below) != len(row) or any(len(text) > 20 or re.search(r"\d", text) for text in texts):
        return False
    if label_field(texts[0]) == "period" and find_period(_text(below[min(below)])):
        return True
    looks = [{(cell[0].bold, cell[0].size) for cell in cells.values()} for cells in (row, below)]
    return len(looks[0]) == 1 and looks[0] != looks[1] and any(map(label_field, texts[1:]))


def _with_merged(header: dict[int, str], row: Row, above: Row) -> Row:
    """An employer's cell may span the rows of its projects, and its dates with it."""
    fields = {at: label_field(header.get(at, "")) for at in above if at not in row}
    is_spanned = any(field == "employer" and at < min(row) for at, field in fields.items())
    merged = {at: above[at] for at, field in fields.items() if field in ("employer", "period")}
    return dict(sorted((merged | row).items())) if is_spanned else row


def _unwrapped(cell: Cell) -> Cell:
    """People break the lines of a narrow cell by hand."""
    name = "".join(block.text for block in cell)
    if len(cell) > 1 and all(len(it.text) < 3 for it in cell) and (section_kind(name) or label_field(name)):
        return [replace(cell[0], text=name)]
    lines: Cell = []
    for block in cell:
        is_plain = block.kind == "paragraph" and not opens_block(block.text)
        is_alike = bool(lines) and lines[-1].kind != "heading" and lines[-1].bold == block.bold
        if is_alike and is_plain and len(lines[-1].text) < _LONGEST_JOINED and is_unfinished(lines[-1].text):
            lines[-1] = replace(lines[-1], text=f"{lines[-1].text} {block.text}")
        else:
            lines.append(block)
    return lines


def _opens_with_label(row: Row) -> bool:
    """`기간 | 2024.03`, and not a record whose kind is given as `프로젝트`."""
    first = _text(row[min(row)]) if len(row) > 1 else ""
    return bool(label_field(first)) and (len(row) % 2 == 0 or not section_kind(first))


def _names_section(texts: list[str], is_in_columns: bool) -> bool:
    """A cell at the side of its section, and not the first of a header or of a record."""
    if not section_kind(texts[0]) or (is_in_columns and not is_header(texts[1:])):
        return False
    if is_header(texts):
        fields = [label_field(text) for text in texts[1:]]
        is_name = section_kind(texts[0]) not in ("education", "military", "work", "activity")
        return len(texts) > 3 and (not is_name or "title" in fields)
    return not label_field(texts[0])


def _record(header: dict[int, str], row: Row) -> Iterator[Block]:
    under: dict[str, Cell] = {}
    for column, cell in zip(header if len(row) == len(header) else row, row.values(), strict=True):
        under.setdefault(header[max(start for start in header if start <= column)], []).extend(cell)
    cells = {label: cell for label, cell in under.items() if any(map(str.isalnum, _text(cell)))}
    fields = {label: label_field(label) or "title" * bool(section_kind(label)) for label in cells}
    if "period" in fields.values():  # Beside dates, a column of names holds no person's.
        fields |= {label: "title" for label in cells if header_key(label) in _NAME}
    names = (
        label
        for wanted in (*_NAMING, "")
        for label, cell in cells.items()
        if fields[label] == wanted and len(_text(cell)) <= LONGEST_TITLE and not is_sentence(_text(cell))
    )
    dated = (label for label in cells if label_field(label) == "period")
    if title := next(names, "") or next(dated, "") or next(iter(cells), ""):
        # Among jobs, only its label tells a project from an employer.
        is_project = label_field(title) == "title" and section_hint(title) == "project"
        yield heading(f"{title}: " * is_project + _text(cells.pop(title)), RECORD_LEVEL)
    for label, cell in cells.items():
        yield from _labelled(label, cell)


def _row(cells: list[Cell], is_form: bool) -> Iterator[Block]:
    """In a form, whatever short text stands where the other rows have their labels is one too."""
    texts = [_text(cell) for cell in cells]
    is_paired = is_form and len(cells) % 2 == 0 and all(len(text) <= _LONGEST_LABEL for text in texts[::2])
    if len(cells) > 1 and not is_paired and not any(label_field(text) or is_question(text) for text in texts):
        is_short = all(len(block.text) <= LONGEST_TITLE for cell in cells for block in cell)
        is_even = len({len(cell) for cell in cells}) == 1
        # One line in each cell, or a list of dates with a line beside each.
        if is_short and is_even and (len(cells[0]) == 1 or all(find_period(block.text) for block in cells[0])):
            for line in zip(*cells, strict=True):
                text = " | ".join(block.text for block in line)
                yield replace(line[0], text=text, bold=any(block.bold for block in line))
            return
    if len(cells) > 1 and not is_paired and not split_period(texts[0])[1] and len(cells[1][0].text) <= LONGEST_TITLE:
        # A timeline: the dates belong with the first line beside them.
        name = cells[1][0]
        yield replace(name, kind="paragraph", text=f"{texts[0]} | {name.text}")
        cells = [cell for cell in (cells[1][1:], *cells[2:]) if cell]
        texts = [_text(cell) for cell in cells]
    remaining = zip(texts, cells, strict=True)
    for text, cell in remaining:
        if is_question(text) and len(text) < 500 and not text.rstrip(".").endswith("습니다") and len(cell) <= 3:
            yield replace(cell[0], text=text, bold=True)
        elif (is_paired or label_field(text)) and cell is not cells[-1]:
            yield from _labelled(text, next(remaining)[1])
        elif len(cell) > 1 and (found := find_period(text)) and found[0] == text:
            yield replace(cell[0], text=text)
        else:
            yield from cell


def _labelled(label: str, value: Cell) -> list[Block]:
    is_one_value = label_field(label) not in ("actions", "results", "my_scope") and not is_sentence(_text(value))
    if len(value) == 1 or (is_one_value and len(_text(value)) <= LONGEST_TITLE):
        return [paragraph(f"{label}: {_text(value)}")]
    # Under a line of the cell's own, a list is one deeper.
    under = accumulate(block.kind != "bullet" for block in value)
    lines = (
        replace(it, kind="bullet", level=it.level + bool(above) if it.kind == "bullet" else 1)
        for it, above in zip(value, under, strict=True)
    )
    return [paragraph(f"{label}:"), *lines]


def _text(cell: Cell) -> str:
    return " ".join(block.text for block in cell)
