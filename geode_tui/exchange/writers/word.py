"""DOCX with real headings, lists and tab stops, so that it stays easy to edit."""

import io
import re
from datetime import UTC, datetime
from typing import Any

import docx
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_LINE_SPACING, WD_TAB_ALIGNMENT
from docx.oxml.ns import qn
from docx.shared import Pt, RGBColor

from geode_tui.exchange.writers import document as design
from geode_tui.exchange.writers.document import StyledDocument, StyledLine, StyleName

# Word has both on Windows and macOS, and other programs substitute their own.
_LATIN_FONT, _KOREAN_FONT = "Calibri", "Malgun Gothic"
_LATIN_SCALE = 1.08
"""Calibri is small for its size."""
_NOT_XML = re.compile("[\ufffe\uffff]")
_BUILT_IN: dict[StyleName, str] = {
    "name": "Title", "part": "Heading 1", "section": "Heading 2", "entry": "Heading 3", "subentry": "Heading 4",
    "title": "Heading 1", "heading": "Heading 2", "subheading": "Heading 3",
    "bullet": "List Bullet", "subbullet": "List Bullet 2", "body": "Normal",
}  # fmt: skip


def write(document: StyledDocument) -> bytes:
    file = docx.Document()
    page, (width, height) = file.sections[0], design.PAGE_SIZES[document.head.paper]
    page.page_width, page.page_height = Pt(width), Pt(height)
    page.left_margin = page.right_margin = Pt(document.margin)
    page.top_margin = page.bottom_margin = Pt(design.TOP_MARGIN)
    used = [name for name in design.STYLES if name == "item" or any(line.style == name for line in document.lines)]
    styles = {name: _style(file, name, document) for name in used}
    for line, stays in zip(document.lines, document.stays_with_next(), strict=True):
        # Word would put a list's bullet before the label, so a labelled list types its own.
        style = styles["item" if line.label is not None and line.style == "bullet" else line.style]
        paragraph = file.add_paragraph(style=style)
        paragraph.paragraph_format.keep_with_next = stays
        _fill(paragraph, line, width - 2 * document.margin)
    # The template's own author and dates would show in the employer's file properties.
    properties = file.core_properties
    properties.title, properties.author = (_NOT_XML.sub("", it)[:255] for it in (document.title, document.head.name))
    properties.comments = ""
    properties.created = properties.modified = datetime.now(UTC)
    output = io.BytesIO()
    file.save(output)
    return output.getvalue()


def _fill(paragraph: Any, line: StyledLine, width: float) -> None:
    layout, small = paragraph.paragraph_format, design.STYLES["note"]
    bullet_width = design.BULLET_WIDTH * (line.style == "bullet")
    if line.label is not None:
        layout.left_indent = Pt(design.LABEL_WIDTH + bullet_width)
        layout.first_line_indent = Pt(-bullet_width - design.LABEL_WIDTH * bool(line.label))
        layout.tab_stops.add_tab_stop(Pt(design.LABEL_WIDTH))
        _run(paragraph, line.label and f"{line.label}\t", small, bold=True)
        _run(paragraph, "•  " if bullet_width else "")
    _run(paragraph, line.bold, bold=True)
    _run(paragraph, line.text)
    if line.right:
        layout.tab_stops.add_tab_stop(Pt(width), WD_TAB_ALIGNMENT.RIGHT)
        _run(paragraph, f"\t{line.right}", small)


def _run(paragraph: Any, text: str, style: design.Style | None = None, *, bold: bool = False) -> None:
    if text:
        font = paragraph.add_run(_NOT_XML.sub("\ufffd", text)).font
        font.bold = bold
        if style:
            font.size, font.color.rgb = Pt(style.size), RGBColor.from_string(style.colour)


def _style(file: Any, name: StyleName, document: StyledDocument) -> Any:
    wanted, is_korean = design.STYLES[name], document.head.language == "ko"
    style = (
        file.styles[_BUILT_IN[name]]
        if name in _BUILT_IN
        else file.styles.add_style(name.title(), WD_STYLE_TYPE.PARAGRAPH)
    )
    # The template's own borders, spacing and theme fonts would win over these.
    for unwanted in style.element.xpath("w:rPr | w:pPr/w:pBdr | w:pPr/w:contextualSpacing"):
        unwanted.getparent().remove(unwanted)
    style.font.name = _KOREAN_FONT if is_korean else _LATIN_FONT
    style.font.size = Pt(round(2 * wanted.size * (1 if is_korean else _LATIN_SCALE)) / 2)
    style.font.color.rgb = RGBColor.from_string(wanted.colour)
    fonts = style.element.rPr
    fonts.rFonts.set(qn("w:eastAsia"), _KOREAN_FONT)
    fonts.append(fonts.makeelement(qn("w:lang"), {qn("w:eastAsia"): "ko-KR"}))
    layout = style.paragraph_format
    layout.space_before, layout.space_after = Pt(wanted.before), Pt(0)
    layout.line_spacing, layout.line_spacing_rule = Pt(document.leading(wanted)), WD_LINE_SPACING.EXACTLY
    if name in ("bullet", "subbullet"):
        layout.left_indent, layout.first_line_indent = Pt(wanted.indent + design.BULLET_WIDTH), Pt(-design.BULLET_WIDTH)
        layout.tab_stops.add_tab_stop(layout.left_indent)
    _add_paragraph_settings(style.element.pPr, wanted)
    return style


def _add_paragraph_settings(settings: Any, wanted: design.Style) -> None:
    """What python-docx has no setter for. Word insists on the order of these elements."""
    if wanted.rule:
        sides = {"val": "single", "sz": str(round(wanted.rule * 8)), "space": "2", "color": design.RULE}
        borders = settings.makeelement(qn("w:pBdr"), {})
        borders.append(borders.makeelement(qn("w:bottom"), {qn(f"w:{key}"): value for key, value in sides.items()}))
        settings.insert_element_before(borders, "w:tabs", "w:spacing")
    # By default a gap opens between Hangul and a digit or a Latin letter: 42 분, Java 를.
    for name in ("w:autoSpaceDE", "w:autoSpaceDN"):
        settings.insert_element_before(settings.makeelement(qn(name), {qn("w:val"): "0"}), "w:spacing")
