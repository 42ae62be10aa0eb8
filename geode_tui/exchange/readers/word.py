"""DOCX, with its tables, text boxes and content controls."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any
from zipfile import ZipFile

from docx.oxml.ns import qn
from docx.oxml.parser import parse_xml

from geode_tui.errors import GeodeError
from geode_tui.exchange.archives import Archive
from geode_tui.exchange.blocks import PLAIN_SIZE, Block, heading
from geode_tui.exchange.readers.lines import LONGEST_TITLE, is_dated, is_question, line_block, opens_in_bold
from geode_tui.exchange.readers.names import section_kind
from geode_tui.exchange.readers.source import Document
from geode_tui.exchange.readers.tables import Row, table_blocks
from geode_tui.strings import t

_STYLES = "word/styles.xml"
_PARAGRAPH, _TABLE, _ROW, _CELL, _RUN = (qn(f"w:{name}") for name in ("p", "tbl", "tr", "tc", "r"))
# An older program's copy of a text box, and text that was deleted or moved with changes tracked.
_UNSEEN = ("{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback", qn("w:del"), qn("w:moveFrom"))


@dataclass(frozen=True)
class _Style:
    name: str = ""
    size: float = PLAIN_SIZE
    bold: bool = False
    is_listed: bool = False


def read(document: Document) -> list[Block]:
    archive = Archive(document.data, document.name)
    # The two parts are parsed alone, since python-docx refuses a whole file for one picture that it cannot find.
    with ZipFile(archive.xml_only()) as parts:
        main = min(member for member in archive.names if re.fullmatch(r"word/document\d?\.xml", member))
        body = parse_xml(parts.read(main)).body
        styles = _styles(parse_xml(parts.read(_STYLES))) if _STYLES in archive.names else {"": _Style()}
    document.require_few_lines(sum(1 for _ in body.iter(_PARAGRAPH)))
    blocks = list(_blocks(body, styles))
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


def _blocks(parent: Any, styles: dict[str, _Style]) -> Iterator[Block]:
    is_apart = False
    for element in _nearest(parent, _PARAGRAPH, _TABLE):
        if element.tag == _TABLE:
            yield from table_blocks([_row(row, styles) for row in _nearest(element, _ROW)])
        else:
            lines = _paragraph(element, styles.get(element.style, styles[""]))
            yield from (*(replace(first, is_apart=is_apart) for first in lines[:1]), *lines[1:])
            yield from _blocks(element, styles)
            is_apart = not lines


def _row(element: Any, styles: dict[str, _Style]) -> Row:
    row, column = {}, 0
    for cell in _nearest(element, _CELL):
        row[column] = list(_blocks(cell, styles))
        span = "".join(cell.xpath("w:tcPr/w:gridSpan/@w:val"))
        column += max(int(span), 1) if span.isdecimal() else 1
    return row


def _paragraph(element: Any, style: _Style) -> list[Block]:
    runs = list(_nearest(element, _RUN))
    text = "".join(run.text for run in runs)
    if not text.strip():
        return []
    numbering = element.pPr.numPr if element.pPr is not None else None
    # People turn a heading into a bullet or a sentence, and its style stays.
    is_text = len(text) > (LONGEST_TITLE if numbering is None else LONGEST_TITLE / 2) and not is_dated(text)
    if (found := re.fullmatch(r"title|heading (\d)", style.name)) and (not is_text or is_question(text)):
        title, *rest = (line_block(line).text for line in text.strip().split("\n"))
        return [heading(title, int(found[1] or 1)), *map(line_block, rest)]
    looks = [(run.text, _look(run.rPr, style)) for run in runs]
    size = next((look.size for words, look in looks if any(map(str.isalnum, words))), style.size)
    bold = opens_in_bold([(words, look.bold) for words, look in looks])
    if numbering is None and not style.is_listed:
        first, *rest = text.strip("\n").split("\n")
        return [line_block(first, size=size, bold=bold), *(line_block(line, size=size) for line in rest)]
    if is_question(text) or (bold and section_kind(text)):
        return [line_block(text, size=size, bold=True)]
    depth = numbering.ilvl.val if numbering is not None and numbering.ilvl is not None else style.name[-1:].isdigit()
    return [replace(line_block(f"- {text}", size=size, bold=bold), level=1 + min(max(depth, 0), 8))]


def _look(properties: Any, inherited: _Style) -> _Style:
    if properties is None:
        return inherited
    points = properties.sz.get(qn("w:val"), "") if properties.sz is not None else ""
    bold = inherited.bold if properties.b is None else properties.b.val
    return replace(inherited, size=int(points) / 2 if points.isdecimal() else inherited.size, bold=bold)


def _styles(root: Any) -> dict[str, _Style]:
    """By ID. The empty ID is for a paragraph that names none."""
    plain = _look(next(iter(root.xpath("w:docDefaults//w:rPr")), None), _Style())
    plain = _look(next(iter(root.xpath("w:style[@w:type='paragraph'][@w:default]/w:rPr")), None), plain)
    styles = {"": plain}
    for style in root.style_lst:
        name = (style.name_val or "").lower()
        is_listed = name.startswith(("list bullet", "list number")) or bool(style.xpath("w:pPr/w:numPr"))
        styles[style.styleId] = replace(_look(style.rPr, plain), name=name, is_listed=is_listed)
    return styles
