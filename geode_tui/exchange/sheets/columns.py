"""Which row is the header, and which column holds which field."""

import re
from functools import cache
from itertools import pairwise, starmap
from typing import Literal, get_args

from geode_tui.exchange.labels import header_key
from geode_tui.exchange.sheets.outcomes import names_outcome
from geode_tui.exchange.sheets.table import Row, Table
from geode_tui.model.application import Term
from geode_tui.text import lexicon

MainField = Literal["company", "position", "status", "result", "applied_at", "deadline", "url", "notes", "follow_up"]
Detail = Literal[Term, "contacts", "contact_role", "contact_reach", "referrer", "interview_notes"]
Field = Literal[MainField, Detail]
FIELDS: tuple[Field, ...] = get_args(Field)
DETAILS: tuple[Field, ...] = get_args(Detail)
HEADER_SEARCH_ROWS = 20
OWN_MARK = "geode_id"
"""The header by which Geode knows its own export."""


def guess_columns(headers: list[str]) -> dict[Field, int]:
    """For each field, the column whose header names it best."""
    best: dict[Field, tuple[int, int]] = {}
    for column, header in enumerate(headers):
        # 마감일(KST), 회사 / Company, Company + Link
        for part, text in enumerate([header, *re.split(r"[(\[/\n+&]| and | 및 ", header[:200])]):
            if known := _names().get(header_key(text)):
                field, rank = known[0], (known[0] != "notes") * known[1] + (100 if part else 0)
                best[field] = min(best.get(field, (rank, column)), (rank, column))
                break
    return {field: best[field][1] for field in FIELDS if field in best}


def find_header(table: Table) -> Row:
    """The row that names most fields, or failing that the first of the widest."""
    rows = table.rows[:HEADER_SEARCH_ROWS]
    named = max(rows, key=lambda row: len(guess_columns(row.cells)))
    if len(guess_columns(named.cells)) >= 2:
        at = rows.index(named)
        pairs = pairwise(rows[max(at - 1, 0) : at + 2])
        return next(filter(None, starmap(_two_tiers, pairs)), named)
    return max(rows, key=lambda row: sum(1 for cell in row.cells if cell.strip()))


def _two_tiers(upper: Row, lower: Row) -> Row | None:
    """One header from 전형 결과 above 서류, 필기 and 면접. The other headers span both rows."""
    company = guess_columns(upper.cells).get("company")
    below = [cell for at, cell in enumerate(lower.cells) if cell.strip() and cell != upper.cell(at)]
    named = sum(bool(guess_columns([cell]) or names_outcome(cell)) for cell in below)
    is_spanned = any(cell.strip() and not upper.cell(at).strip() for at, cell in enumerate(lower.cells))
    if company is None or lower.cell(company) not in ("", upper.cell(company)) or not is_spanned or named < 2:
        return None
    width = max(len(upper.cells), len(lower.cells))
    return Row(lower.number, [lower.cell(at).strip() or upper.cell(at) for at in range(width)])


def source_of(headers: list[str]) -> str:
    """`geode`, `career_ops` or `linkedin`, if the headers are that program's."""
    keys = set(map(header_key, headers))
    if header_key(OWN_MARK) in keys:
        return "geode"
    sources = lexicon.entry("columns.sources")
    return next((name for name, marks in sources.items() if keys >= set(map(header_key, marks.split()))), "")


def own_headers(name: str) -> list[str]:
    """The English and the Korean header that Geode's export gives a field."""
    korean = lexicon.entry("columns.own").get(name)
    return [name, korean] if korean else []


@cache
def _names() -> dict[str, tuple[Field, int]]:
    return {
        header_key(name): (field, rank)
        for field in FIELDS
        for rank, name in enumerate(lexicon.entry(f"columns.headers.{field}").split())
    }
