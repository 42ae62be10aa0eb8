"""HWP 5 and HWPX, with their tables and text boxes."""

import logging
import warnings
import zlib
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from hwpx import HwpxDocument
from hwpx.hwp5.cfb import CompoundFile
from hwpx.hwp5.fileheader import parse_file_header

from geode_tui.errors import GeodeError
from geode_tui.exchange.archives import MAX_UNPACKED_BYTES, OLE_MAGIC, Archive, too_large
from geode_tui.exchange.blocks import PLAIN_SIZE, Block, bullet
from geode_tui.exchange.readers.lines import line_block, opens_in_bold
from geode_tui.exchange.readers.source import Document
from geode_tui.exchange.readers.tables import Row, table_blocks
from geode_tui.strings import t

_MAX_TEXT_STREAM_BYTES = 10_000_000
_MAX_RECORDS = 80_000
"""A paragraph takes about four."""
_MAX_PICTURE_BYTES = 4 * MAX_UNPACKED_BYTES
_SEPARATORS = {"lineBreak": "\n", "tab": "\t", "nbSpace": " ", "fwSpace": " ", "hyphen": "-"}
_UNSEEN = ("header", "footer", "hiddenComment")

_Looks = dict[str, tuple[float, bool]]
"""The size of each character style, and whether it is bold."""

logging.getLogger("hwpx").setLevel(logging.CRITICAL)  # It would write tracebacks on the screen.


def read(document: Document) -> list[Block]:
    content = _checked_hwp(document) if document.data.startswith(OLE_MAGIC) else _checked_hwpx(document)
    with warnings.catch_warnings(action="ignore"):
        file = HwpxDocument.open(content)
    header = [element for part in file.oxml.headers for element in part.element.iter()]
    looks = {
        it.get("id"): (int(it.get("height", 1000)) / 100, bool(_children(it, "bold")))
        for it in header
        if _name(it) == "charPr"
    }
    listed = {
        it.get("id") for it in header if _name(it) == "paraPr" and any(child.get("type") == "BULLET" for child in it)
    }
    sections = [section.element for section in file.sections]
    document.require_few_lines(sum(_name(element) == "p" for section in sections for element in section.iter()))
    blocks = [block for section in sections for block in _blocks(section, looks, listed)]
    if not blocks and any(_name(element) == "pic" for section in sections for element in section.iter()):
        raise GeodeError(t("imports.scanned", path=document.name))
    return blocks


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


def _blocks(parent: Any, looks: _Looks, listed: set[str]) -> Iterator[Block]:
    for element in parent:
        if _name(element) == "tbl":
            yield from table_blocks([_row(row, looks, listed) for row in _children(element, "tr")])
        elif _name(element) not in _UNSEEN:
            if _name(element) == "p":
                yield from _paragraph(element, looks, listed)
            yield from _blocks(element, looks, listed)


def _row(element: Any, looks: _Looks, listed: set[str]) -> Row:
    cells = _children(element, "tc")
    return {int(_children(cell, "cellAddr")[0].get("colAddr")): list(_blocks(cell, looks, listed)) for cell in cells}


def _paragraph(element: Any, looks: _Looks, listed: set[str]) -> list[Block]:
    runs = [(run.get("charPrIDRef"), "".join(map(_text, _children(run, "t")))) for run in _children(element, "run")]
    text = "".join(piece for _, piece in runs)
    if text.strip() and element.get("paraPrIDRef") in listed:
        return [bullet(text)]
    styled = [(piece, *looks.get(style, (PLAIN_SIZE, False))) for style, piece in runs if piece.strip()]
    bold = opens_in_bold([(piece, is_bold) for piece, _, is_bold in styled])
    return [line_block(line, size=styled[0][1], bold=bold) for line in text.split("\n") if line.strip()]


def _text(element: Any) -> str:
    return (element.text or "") + "".join(_SEPARATORS.get(_name(child), "") + (child.tail or "") for child in element)
