"""DOCX on A4, with a Korean font named for Hangul."""

import io
import re
from datetime import UTC, datetime
from typing import Any

import docx
from docx.oxml.ns import qn
from docx.shared import Mm, Pt, RGBColor

from geode_tui.exchange.blocks import Block

_FONT = "Malgun Gothic"
"""Word has it on Windows and macOS, and other programs substitute a Korean font of their own."""
_SIZES = {"Normal": 10.5, "Heading 1": 17, "Heading 2": 12, "Heading 3": 10.5}
_NOT_XML = re.compile("[\ufffe\uffff]")


def write(blocks: list[Block]) -> bytes:
    document = docx.Document()
    page = document.sections[0]
    page.page_width, page.page_height = Mm(210), Mm(297)
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Mm(22)
    for name, size in _SIZES.items():
        _set_style(document.styles[name], size)
    for block in blocks:
        document.add_paragraph(_NOT_XML.sub("\ufffd", block.text), _style_name(block))
    # The template's own author and dates would show in the employer's file properties.
    properties = document.core_properties
    properties.author = properties.comments = ""
    properties.created = properties.modified = datetime.now(UTC)
    output = io.BytesIO()
    document.save(output)
    return output.getvalue()


def _style_name(block: Block) -> str:
    if block.kind == "heading":
        return f"Heading {min(block.level, 3)}"
    if block.kind == "bullet":
        return "List Bullet" if block.level == 1 else "List Bullet 2"
    return "Normal"


def _set_style(style: Any, size: float) -> None:
    style.font.size, style.font.color.rgb = Pt(size), RGBColor(0, 0, 0)
    style.paragraph_format.space_after, style.paragraph_format.line_spacing = Pt(7), 1.2
    fonts = style.element.get_or_add_rPr().get_or_add_rFonts()
    fonts.attrib.clear()  # A theme font would win over the named one.
    for script in ("ascii", "hAnsi", "eastAsia"):
        fonts.set(qn(f"w:{script}"), _FONT)
    properties = style.element.rPr
    properties.append(properties.makeelement(qn("w:lang"), {qn("w:eastAsia"): "ko-KR"}))
