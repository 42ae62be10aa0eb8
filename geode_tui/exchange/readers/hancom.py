"""HWP 5 and HWPX, with their tables and text boxes."""

import logging
import warnings
import zlib
from contextlib import suppress
from typing import Any, NamedTuple

from hwpx import HwpxDocument
from hwpx.hwp5.cfb import CompoundFile
from hwpx.hwp5.fileheader import parse_file_header

from geode_tui.errors import GeodeError
from geode_tui.exchange.archives import MAX_UNPACKED_BYTES, OLE_MAGIC, Archive, too_large
from geode_tui.exchange.blocks import Block
from geode_tui.exchange.readers.source import Document
from geode_tui.exchange.readers.styled import Paragraphs, Run, running_heads
from geode_tui.exchange.readers.tables import Row, table_blocks
from geode_tui.strings import t

_MAX_TEXT_STREAM_BYTES = 10_000_000
_MAX_RECORDS = 80_000
"""A paragraph takes about four."""
_MAX_PICTURE_BYTES = 4 * MAX_UNPACKED_BYTES
_SEPARATORS = {"lineBreak": "\n", "tab": "\t", "nbSpace": " ", "fwSpace": " ", "hyphen": "-"}
_MARGINS = ("header", "footer")


class _Styles(NamedTuple):
    letters: dict[str, Run]
    paragraphs: dict[str, tuple[float, str]]
    """The indent of each, and the mark of its list."""


logging.getLogger("hwpx").setLevel(logging.CRITICAL)  # It would write tracebacks on the screen.


def read(document: Document) -> list[Block]:
    content = _checked_hwp(document) if document.data.startswith(OLE_MAGIC) else _checked_hwpx(document)
    with warnings.catch_warnings(action="ignore"):
        file = HwpxDocument.open(content)
    header = [element for part in file.oxml.headers for element in part.element.iter()]
    styles = _Styles(
        {it.get("id"): _look(it) for it in header if _name(it) == "charPr"},
        {it.get("id"): _place(it) for it in header if _name(it) == "paraPr"},
    )
    elements = [element for section in file.sections for element in section.element.iter()]
    document.require_few_lines(sum(_name(element) == "p" for element in elements))
    blocks = [block for section in file.sections for block in _blocks(section.element, styles)]
    if not blocks and any(_name(element) == "pic" for element in elements):
        raise GeodeError(t("imports.scanned", path=document.name))
    margins = [block for it in elements if _name(it) in _MARGINS for block in _blocks(it, styles)]
    return [*running_heads(margins), *blocks]


def _checked_hwp(document: Document) -> bytes:
    container = CompoundFile(document.data)
    header = parse_file_header(container.read("FileHeader"))
    if any(word in flag for flag in header.flag_names for word in ("password", "distribution", "drm", "encrypt")):
        raise GeodeError(t("imports.encrypted", path=document.name))
    # The library would inflate each stream to 256 MB.
    room = {False: _MAX_TEXT_STREAM_BYTES, True: _MAX_PICTURE_BYTES}
    records = 0
    for path in container.stream_paths():
        is_picture, content = path.startswith(("BinData", "PrvImage")), container.read(path)
        with suppress(zlib.error):
            content = (
                zlib.decompressobj(-15).decompress(content, room[is_picture] + 1) if header.compressed else content
            )
        room[is_picture] -= len(content)
        records += _count_records(content) if path.startswith(("BodyText", "DocInfo")) else 0
        if room[is_picture] < 0 or records > _MAX_RECORDS:
            raise too_large(document.name)
    return document.data


def _count_records(stream: bytes) -> int:
    """A record's first four bytes end in its size, or say that the next four hold it."""
    count = position = 0
    while position < len(stream) and count <= _MAX_RECORDS:
        size = int.from_bytes(stream[position : position + 4], "little") >> 20
        position += 4 + (4 + int.from_bytes(stream[position + 4 : position + 8], "little") if size == 0xFFF else size)
        count += 1
    return count


def _checked_hwpx(document: Document) -> bytes:
    archive, manifest = Archive(document.data, document.name), "META-INF/manifest.xml"
    if manifest in archive.names and b"encryption-data" in archive.read(manifest):
        raise GeodeError(t("imports.encrypted", path=document.name))
    return archive.xml_only().getvalue()


def _name(element: Any) -> str:
    return str(element.tag).rpartition("}")[2]


def _children(parent: Any, name: str) -> list[Any]:
    return [child for child in parent if _name(child) == name]


def _look(style: Any) -> Run:
    return Run("", int(style.get("height", 1000)) / 100, *(bool(_children(style, it)) for it in ("bold", "italic")))


def _place(style: Any) -> tuple[float, str]:
    left = next((it.get("value", "0") for it in style.iter() if _name(it) == "left"), "0")
    marks = (chr(0x21 + int(it.get("idRef", 0)) % 90) for it in style if it.get("type") == "BULLET")
    return int(left) / 100, next(marks, "")


def _blocks(parent: Any, styles: _Styles) -> list[Block]:
    paragraphs = Paragraphs()
    for element in parent:
        if _name(element) == "p":
            _add_paragraph(paragraphs, element, styles)
        else:
            paragraphs.add_blocks(_inside(element, styles))
    return paragraphs.blocks


def _inside(element: Any, styles: _Styles) -> list[Block]:
    if _name(element) == "tbl":
        return table_blocks([_row(row, styles) for row in _children(element, "tr")])
    return [] if _name(element) in (*_MARGINS, "hiddenComment") else _blocks(element, styles)


def _row(element: Any, styles: _Styles) -> Row:
    cells = _children(element, "tc")
    return {int(_children(cell, "cellAddr")[0].get("colAddr")): _blocks(cell, styles) for cell in cells}


def _add_paragraph(paragraphs: Paragraphs, element: Any, styles: _Styles) -> None:
    """A table may stand in a paragraph like a letter, with a heading before it and the next one after it."""
    place = styles.paragraphs.get(element.get("paraPrIDRef"), (0, ""))
    runs: list[Run] = []
    floating: list[Block] = []
    for run in _children(element, "run"):
        for child in run:
            if _name(child) == "t":
                runs.append(styles.letters.get(run.get("charPrIDRef"), Run(""))._replace(text=_text(child)))
            elif (inside := _inside(child, styles)) and any(it.get("treatAsChar") == "1" for it in child):
                paragraphs.add(runs, *place)
                paragraphs.add_blocks(inside)
                runs = []
            else:
                floating += inside
    paragraphs.add(runs, *place)
    paragraphs.add_blocks(floating)


def _text(element: Any) -> str:
    return (element.text or "") + "".join(_SEPARATORS.get(_name(child), "") + (child.tail or "") for child in element)
