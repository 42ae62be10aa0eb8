"""DOCX, with its tables, text boxes and content controls."""

import re
from collections.abc import Iterator
from typing import Any

import docx
from docx.oxml.ns import qn

from geode_tui.errors import GeodeError
from geode_tui.exchange.archives import Archive
from geode_tui.exchange.blocks import Block, bullet, heading
from geode_tui.exchange.readers.lines import is_question, line_block, section_kind
from geode_tui.exchange.readers.source import Document
from geode_tui.exchange.readers.tables import table_blocks
from geode_tui.strings import t

_PARAGRAPH, _TABLE, _ROW, _CELL, _RUN = (qn(f"w:{name}") for name in ("p", "tbl", "tr", "tc", "r"))
# An older program's copy of a text box, and text that was deleted or moved with changes tracked.
_UNSEEN = ("{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback", qn("w:del"), qn("w:moveFrom"))


def read(document: Document) -> list[Block]:
    archive = Archive(document.data, document.name)
    file = docx.Document(archive.xml_only())
    document.require_few_lines(sum(1 for _ in file.element.body.iter(_PARAGRAPH)))
    blocks = list(_blocks(file.element.body, {style.style_id: (style.name or "").lower() for style in file.styles}))
    if not blocks and any("/media/" in member for member in archive.names):
        raise GeodeError(t("imports.scanned", path=document.name))
    return blocks


def _nearest(parent: Any, *tags: str) -> Iterator[Any]:
    """The descendants of those kinds that lie within no other."""
    for child in parent:
        if child.tag in tags:
            yield child
        elif child.tag not in _UNSEEN:
            yield from _nearest(child, *tags)


def _blocks(parent: Any, styles: dict[str, str]) -> Iterator[Block]:
    for element in _nearest(parent, _PARAGRAPH, _TABLE):
        if element.tag == _TABLE:
            rows = (_nearest(row, _CELL) for row in _nearest(element, _ROW))
            yield from table_blocks([[list(_blocks(cell, styles)) for cell in row] for row in rows])
        else:
            yield from _paragraph(element, styles.get(element.style or "", ""))
            yield from _blocks(element, styles)


def _paragraph(element: Any, style: str) -> list[Block]:
    runs = list(_nearest(element, _RUN))
    text = "".join(run.text for run in runs)
    if not text.strip():
        return []
    if found := re.fullmatch(r"title|heading (\d)", style):
        return [heading(text, int(found[1] or 1))]
    bold = all(run.rPr is not None and run.rPr.b is not None and run.rPr.b.val for run in runs if run.text.strip())
    numbering = element.pPr.numPr if element.pPr is not None else None
    if numbering is None and not style.startswith(("list bullet", "list number")):
        return [line_block(line, emphasised=bold) for line in text.split("\n") if line.strip()]
    if is_question(text) or section_kind(text):
        return [line_block(text, emphasised=True)]
    depth = numbering.ilvl.val if numbering is not None and numbering.ilvl is not None else style[-1:].isdigit()
    return [bullet(text, 1 + min(max(depth, 0), 8))]
