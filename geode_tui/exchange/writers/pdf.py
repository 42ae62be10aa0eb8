"""PDF, in one column and in reading order. Each character is set in a font that has it, or the export is refused."""

import io
import unicodedata
from dataclasses import replace
from html import escape
from itertools import groupby
from typing import Any, NamedTuple

from reportlab.lib.colors import HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.platypus import BaseDocTemplate, Frame, HRFlowable, PageTemplate, Paragraph, Table

from geode_tui.exchange.writers import document as design
from geode_tui.exchange.writers.document import StyledDocument, StyledLine
from geode_tui.exchange.writers.fonts import choose_fonts

_ALWAYS_DRAWN = " \u00a0•|0123456789"
_RIGHT_SIZE = 9.2
_GAP = 14
_SMALLER = (0.96, 0.92)
_MOST_PAGES_TO_DRAW_IN = 3
_NO_PADDING = [(f"{side}PADDING", (0, 0), (-1, -1), 0) for side in ("LEFT", "RIGHT", "TOP", "BOTTOM")]


class _File(NamedTuple):
    data: bytes
    pages: int


class _Mark(NamedTuple):
    x: float
    text: str
    font: str
    size: float
    colour: str


def write(document: StyledDocument) -> bytes:
    """A few lines that would spill onto a last page are drawn in by setting everything a little smaller."""
    lines = [
        replace(it, bold=_visible(it.bold), text=_visible(it.text), right=_visible(it.right)) for it in document.lines
    ]
    document = replace(document, lines=lines)
    full = _set(document, 1)
    smaller = (_set(document, scale) for scale in _SMALLER if 1 < full.pages <= _MOST_PAGES_TO_DRAW_IN)
    return next((it for it in smaller if it.pages < full.pages), full).data


def _set(document: StyledDocument, scale: float) -> _File:
    width, height = design.PAGE_SIZES[document.head.paper]
    box = (document.margin, design.TOP_MARGIN, width - 2 * document.margin, height - 2 * design.TOP_MARGIN)
    padding = dict.fromkeys(("leftPadding", "rightPadding", "topPadding", "bottomPadding"), 0)
    frame = Frame(*(length / scale for length in box), **padding)
    setter, output = _Setter(document, frame.width), io.BytesIO()
    page = PageTemplate(
        frames=[frame],
        onPage=lambda canvas, _: canvas.scale(scale, scale),
        onPageEnd=lambda canvas, _: setter.number_page(canvas, width / scale),
    )
    template = BaseDocTemplate(
        output,
        pagesize=(width, height),
        pageTemplates=[page],
        initialFontName=setter.plain,
        title=document.title,
        author=document.head.name,
        lang=document.head.language,
        displayDocTitle=True,
        subject="",
        creator="",
    )
    placed = zip(document.lines, document.stays_with_next(), strict=True)
    template.build([flowable for line, stays in placed for flowable in setter.flowables(line, stays)])
    return _File(output.getvalue(), template.page)


def _visible(text: str) -> str:
    """Composed, with plain spaces, and without the marks that draw nothing."""
    return "".join(
        " " if character.isspace() and character != "\n" else character
        for character in unicodedata.normalize("NFC", text)
        if unicodedata.category(character) != "Cf" and not "\ufe00" <= character <= "\ufe0f"
    )


class _Setter:
    def __init__(self, document: StyledDocument, width: float) -> None:
        used = "".join(line.bold + line.text + line.right + (line.label or "") for line in document.lines)
        self._fonts = choose_fonts(set(used + _ALWAYS_DRAWN) - {"\n"})
        self._document = document
        self.width = width
        self.plain = self._fonts[" "][0]

    def flowables(self, line: StyledLine, stays_with_next: bool) -> list[Any]:
        style = design.STYLES[line.style]
        flow = [self._with_right(line) if line.right else self._paragraph(line)]
        if style.rule:
            colour = HexColor(f"#{design.RULE}")
            flow.append(HRFlowable("100%", style.rule, color=colour, spaceBefore=2, spaceAfter=0))
        for flowable in flow:
            flowable.keepWithNext = stays_with_next
        return flow

    def number_page(self, canvas: Any, page_width: float) -> None:
        if (number := canvas.getPageNumber()) > 1:
            canvas.setFont(self.plain, 8)
            canvas.setFillColor(HexColor(f"#{design.GREY}"))
            canvas.drawCentredString(page_width / 2, design.TOP_MARGIN / 2, str(number))

    def _paragraph(self, line: StyledLine) -> Any:
        style, is_bullet = self._style(line), line.style in ("bullet", "subbullet")
        start = design.STYLES[line.style].indent + (0 if line.label is None else design.LABEL_WIDTH)
        style.leftIndent = start + is_bullet * design.BULLET_WIDTH
        text = self._contacts(line.text) if line.style == "contacts" else self._markup(line.text)
        markup = self._markup(line.bold, bold=True) + text
        return _Hanging(markup, style).with_marks(self._marks(line, start if is_bullet else None))

    def _marks(self, line: StyledLine, bullet_at: float | None) -> list[_Mark]:
        marks = []
        if line.label:
            marks.append(_Mark(0.0, line.label, self._fonts[line.label[0]][1], design.STYLES["note"].size, design.GREY))
        if bullet_at is not None:
            marks.append(_Mark(bullet_at + 1, "•", self._fonts["•"][0], design.STYLES[line.style].size, design.ACCENT))
        return marks

    def _with_right(self, line: StyledLine) -> Any:
        drawn = sum(stringWidth(it, self._fonts[it][0], _RIGHT_SIZE) for it in line.right.replace("\n", ""))
        width = min(drawn + _GAP, self.width / 2)
        style = self._style(line)
        style.alignment = 2
        right = f'<font size="{_RIGHT_SIZE}" color="#{design.GREY}">{self._markup(line.right)}</font>'
        cells = [[self._paragraph(line), Paragraph(right, ParagraphStyle("right", style, leading=_RIGHT_SIZE + 2))]]
        # The smaller text on the right is lowered onto the baseline of the left.
        layout = [
            *_NO_PADDING,
            ("TOPPADDING", (1, 0), (1, 0), style.fontSize - _RIGHT_SIZE),
            ("VALIGN", (0, 0), (-1, -1), "TOP"),
            ("FONTNAME", (0, 0), (-1, -1), self.plain),
        ]
        return Table(cells, [self.width - width, width], style=layout, spaceBefore=style.spaceBefore, splitInRow=1)

    def _style(self, line: StyledLine) -> Any:
        style = design.STYLES[line.style]
        return ParagraphStyle(
            line.style,
            fontName=self.plain,
            fontSize=style.size,
            leading=self._document.leading(style),
            spaceBefore=style.before,
            textColor=HexColor(f"#{style.colour}"),
            allowWidows=0,
        )

    def _contacts(self, text: str) -> str:
        linked = (
            f'<a href="{escape(link)}">{self._markup(it)}</a>' if (link := design.link_of(it)) else self._markup(it)
            for it in text.split(design.CONTACT_SEPARATOR)
        )
        return f' <font color="#{design.RULE}">&nbsp;{self._markup("|")}&nbsp;</font> '.join(linked)

    def _markup(self, text: str, *, bold: bool = False) -> str:
        runs = ((faces, "".join(run)) for faces, run in groupby(text, self._fonts.get))
        return "".join(
            f'<font name="{escape(faces[bold])}">{escape(run, quote=False)}</font>' if faces else "<br/>" * len(run)
            for faces, run in runs
        )


class _Hanging(Paragraph):  # type: ignore[misc]
    """A paragraph with a label and a bullet to the left of its first line."""

    _marks: list[_Mark] = []

    def with_marks(self, marks: list[_Mark]) -> "_Hanging":
        self._marks = marks
        return self

    def split(self, width: float, height: float) -> list[Any]:
        pieces: list[Any] = super().split(width, height)
        if pieces:
            pieces[0].with_marks(self._marks)
        return pieces

    def draw(self) -> None:
        for x, text, font, size, colour in self._marks:
            self.canv.setFont(font, size)
            self.canv.setFillColor(HexColor(f"#{colour}"))
            self.canv.drawString(x, self.height - self.style.fontSize, text)
        super().draw()
