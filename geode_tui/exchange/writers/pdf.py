"""PDF on A4. Each character is set in a font that has it, or the export is refused."""

import io
import unicodedata
from html import escape
from itertools import groupby
from typing import Any

from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.platypus import Paragraph, SimpleDocTemplate

from geode_tui.exchange.blocks import Block
from geode_tui.exchange.writers import MissingGlyphsError
from geode_tui.exchange.writers.fonts import choose_fonts

_HEADING_SIZES = {1: 17, 2: 12}
_BODY_SIZE = 10.5
_MARGIN = 20 * mm


def write(blocks: list[Block]) -> bytes:
    texts = [_visible(block.text) for block in blocks]
    fonts = {}
    for bold in (False, True):
        used = "".join(text for block, text in zip(blocks, texts, strict=True) if (block.kind == "heading") == bold)
        characters = set(used) - {"\n"}
        fonts[bold] = choose_fonts(characters, bold=bold)
        if missing := sorted(characters - fonts[bold].keys()):
            raise MissingGlyphsError(missing)
    flow = [
        Paragraph(
            _markup(text, fonts[block.kind == "heading"]),
            _style(block),
            bulletText=("•" if block.level == 1 else "–") if block.kind == "bullet" else None,
        )
        for block, text in zip(blocks, texts, strict=True)
    ]
    output = io.BytesIO()
    margins = dict.fromkeys(("leftMargin", "rightMargin", "topMargin", "bottomMargin"), _MARGIN)
    title = texts[0] if blocks and blocks[0].kind == "heading" else ""
    document = SimpleDocTemplate(output, pagesize=A4, title=title, author="", subject="", creator="", **margins)
    document.build(flow, onLaterPages=_number_page)
    return output.getvalue()


def _visible(text: str) -> str:
    """Composed, with plain spaces, and without the marks that draw nothing."""
    return "".join(
        " " if character.isspace() and character != "\n" else character
        for character in unicodedata.normalize("NFC", text)
        if unicodedata.category(character) != "Cf" and not "\ufe00" <= character <= "\ufe0f"
    )


def _markup(text: str, fonts: dict[str, str]) -> str:
    runs = ((font, "".join(run)) for font, run in groupby(text, fonts.get))
    return "".join(
        f'<font name="{escape(font)}">{escape(run, quote=False)}</font>' if font else "<br/>" * len(run)
        for font, run in runs
    )


def _style(block: Block) -> ParagraphStyle:
    if block.kind == "heading":
        size = _HEADING_SIZES.get(block.level, _BODY_SIZE)
        return ParagraphStyle(
            "heading", fontSize=size, leading=size * 1.5, spaceBefore=14, spaceAfter=6, keepWithNext=1
        )
    style = ParagraphStyle("body", fontSize=_BODY_SIZE, leading=_BODY_SIZE * 1.65, spaceAfter=8)
    if block.kind == "bullet":
        style.leftIndent, style.bulletIndent, style.spaceAfter = 14 * block.level, 14 * block.level - 11, 2
    return style


def _number_page(canvas: Any, document: Any) -> None:
    canvas.setFont("Helvetica", 8)
    canvas.drawCentredString(A4[0] / 2, _MARGIN / 2, str(document.page))
