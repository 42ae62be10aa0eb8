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
from geode_tui.exchange.blocks import Block, heading
from geode_tui.exchange.readers.lines import LONGEST_TITLE, is_dated, is_question
from geode_tui.exchange.readers.source import Document
from geode_tui.exchange.readers.styled import Paragraphs, Run, running_heads, split_lines, styled_block
from geode_tui.exchange.readers.tables import Row, table_blocks
from geode_tui.strings import t

_PARAGRAPH, _TABLE, _ROW, _CELL, _RUN = (qn(f"w:{name}") for name in ("p", "tbl", "tr", "tc", "r"))
# An older program's copy of a text box, and text that was deleted or moved with changes tracked.
_UNSEEN = ("{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback", qn("w:del"), qn("w:moveFrom"))


_SIDES = (qn("w:left"), qn("w:start"))
_LEVEL_INDENT = 18


@dataclass(frozen=True)
class _Style:
    name: str = ""
    look: Run = Run("")  # noqa: RUF009  (It is immutable.)
    indent: float | None = None
    list_id: str = "0"
    list_level: str = "0"


class _Styles:
    """A paragraph's own settings lie over its style's, and those over the ones of the style that it is based on."""

    def __init__(self, styles: Any, numbering: Any) -> None:
        self._elements = {it.get(qn("w:styleId")): it for it in styles.iter(qn("w:style"))}
        plain = _changed(_Style(), None, styles.find(f".//{qn('w:rPrDefault')}/{qn('w:rPr')}"))
        for it in self._elements.values():
            if it.get(qn("w:default")) and it.get(qn("w:type")) == "paragraph":
                plain = _changed(plain, None, it.find(qn("w:rPr")))
        self._plain = plain
        self._known: dict[tuple[str | None, _Style], _Style] = {}
        kinds = {it.get(qn("w:abstractNumId")): it for it in numbering.iter(qn("w:abstractNum"))}
        self._levels = {
            (it.get(qn("w:numId")), level.get(qn("w:ilvl"))): level
            for it in numbering.iter(qn("w:num"))
            for level in kinds.get(_value(it, "abstractNumId"), [])[:20]
        }

    def of_paragraph(self, element: Any) -> _Style:
        return _changed(self._named(element.style, self._plain), element.pPr, None)

    def of_run(self, run: Any, style: _Style) -> Run:
        return _changed(self._named(run.style, style), None, run.rPr).look._replace(text=run.text)

    def place(self, style: _Style) -> tuple[float, str]:
        """Its indent, and its list's mark if it is in one."""
        if style.list_id == "0":
            return style.indent or 0, ""
        level = self._levels.get((style.list_id, style.list_level))
        depth = int(style.list_level) if style.list_level.isdecimal() else 0
        listed = _indent(None if level is None else level.find(qn("w:pPr")))
        indent = next(it for it in (style.indent, listed, _LEVEL_INDENT * (1 + depth)) if it is not None)
        return indent, (_value(level, "lvlText") or "•")[0]

    def _named(self, name: str | None, style: _Style) -> _Style:
        if (key := (name, style)) not in self._known:
            chain: list[Any] = []
            while name in self._elements and len(chain) < 10:
                chain.append(self._elements[name])
                name = _value(chain[-1], "basedOn")
            for it in reversed(chain):
                style = _changed(style, it.find(qn("w:pPr")), it.find(qn("w:rPr")))
            self._known[key] = replace(style, name=(_value(chain[0], "name") or "").lower()) if chain else style
        return self._known[key]


def read(document: Document) -> list[Block]:
    archive = Archive(document.data, document.name)
    # The parts are parsed alone, since python-docx refuses a whole file for one picture that it cannot find.
    with ZipFile(archive.xml_only()) as file:

        def parts(kind: str) -> list[Any]:
            return [parse_xml(file.read(it)) for it in sorted(archive.names) if re.fullmatch(rf"word/{kind}\.xml", it)]

        body, margins = parts(r"document\d?")[0].body, parts(r"(?:head|foot)er\d{0,2}")
        styles = _Styles(*((parts(kind) or [parse_xml("<none/>")])[0] for kind in ("styles", "numbering")))
    document.require_few_lines(sum(1 for part in (body, *margins) for _ in part.iter(_PARAGRAPH)))
    blocks = _blocks(body, styles)
    if not blocks and any("/media/" in member for member in archive.names):
        raise GeodeError(t("imports.scanned", path=document.name))
    return [*running_heads([block for part in margins for block in _blocks(part, styles)]), *blocks]


def _nearest(parent: Any, *tags: str) -> Iterator[Any]:
    """The descendants of those kinds that lie within no other."""
    for child in parent:
        if child.tag in tags:
            yield child
        elif child.tag not in _UNSEEN:
            yield from _nearest(child, *tags)


def _blocks(parent: Any, styles: _Styles) -> list[Block]:
    paragraphs = Paragraphs()
    for element in _nearest(parent, _PARAGRAPH, _TABLE):
        if element.tag == _TABLE:
            paragraphs.add_blocks(table_blocks([_row(row, styles) for row in _nearest(element, _ROW)]))
        else:
            _add_paragraph(paragraphs, element, styles)
            paragraphs.add_blocks(_blocks(element, styles))
    return paragraphs.blocks


def _row(element: Any, styles: _Styles) -> Row:
    row, column = {}, 0
    for cell in _nearest(element, _CELL):
        row[column] = _blocks(cell, styles)
        span = _value(cell.find(qn("w:tcPr")), "gridSpan") or ""
        column += max(int(span), 1) if span.isdecimal() else 1
    return row


def _add_paragraph(paragraphs: Paragraphs, element: Any, styles: _Styles) -> None:
    style = styles.of_paragraph(element)
    runs = [styles.of_run(run, style) for run in _nearest(element, _RUN)]
    text, (indent, mark) = "".join(run.text for run in runs).strip(), styles.place(style)
    # People turn a heading into a bullet or a sentence, and its style stays.
    is_text = len(text) > (LONGEST_TITLE / 2 if mark else LONGEST_TITLE) and not is_dated(text)
    if text and (found := re.fullmatch(r"title|heading (\d)", style.name)) and (not is_text or is_question(text)):
        title, *rest = [block for block in map(styled_block, split_lines(runs)) if block.text] or [heading("")]
        paragraphs.add_blocks([heading(title.text, int(found[1] or 1)), *(replace(it, bold=False) for it in rest)])
    else:
        paragraphs.add(runs, indent, mark)


def _value(parent: Any, name: str) -> str | None:
    """Of a child. One that is there with no value is switched on."""
    child = None if parent is None else parent.find(qn(f"w:{name}"))
    return None if child is None else str(child.get(qn("w:val"), "1"))


def _indent(properties: Any) -> float | None:
    element = None if properties is None else properties.find(qn("w:ind"))
    lefts = [element.get(side, "") for side in _SIDES] if element is not None else []
    return next((int(left) / 20 for left in lefts if re.fullmatch(r"-?\d{1,6}", left)), None)


def _changed(style: _Style, paragraph: Any, letters: Any) -> _Style:
    size, look = _value(letters, "sz") or "", style.look
    bold, italic = (
        old if (value := _value(letters, tag)) is None else value not in ("0", "false", "off")
        for tag, old in (("b", look.bold), ("i", look.italic))
    )
    look = Run("", int(size) / 2 if size.isdecimal() else look.size, bold, italic)
    listing, indent = None if paragraph is None else paragraph.find(qn("w:numPr")), _indent(paragraph)
    list_id = _value(listing, "numId")
    # A list's own indent outranks that of the style under it.
    indent = style.indent if indent is None and list_id in (None, "0") else indent
    return _Style(style.name, look, indent, list_id or style.list_id, _value(listing, "ilvl") or style.list_level)
