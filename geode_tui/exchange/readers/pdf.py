"""PDF. pdfminer says where each letter stands; pypdf, which can stop unpacking, measures the file first."""

import io
import logging
import math
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

import pypdf
from pdfminer.pdfdevice import PDFTextDevice
from pdfminer.pdffont import PDFFont
from pdfminer.pdfinterp import PDFGraphicState, PDFPageInterpreter
from pdfminer.pdfpage import PDFPage
from pdfminer.utils import Matrix, PathSegment, Point, apply_matrix_pt, decode_text

from geode_tui.errors import GeodeError
from geode_tui.exchange.archives import too_large
from geode_tui.exchange.blocks import Block
from geode_tui.exchange.readers.pdf_fonts import SPELLED, Fonts, is_bold, is_italic
from geode_tui.exchange.readers.pdf_layout import page_blocks
from geode_tui.exchange.readers.pdf_lines import ICON, Face, Glyph, Page, Rule
from geode_tui.exchange.readers.source import Document
from geode_tui.strings import t

MAX_PAGES = 200
_MAX_DRAWING_BYTES = 10_000_000
_MAX_STREAM_BYTES = 100_000_000
"""With the fonts, which a Korean file may embed whole."""
_MAX_SHAPES = 1_000_000
_THICKEST_RULE, _WIDEST_DOT, _MOST_DOT_POINTS = 2.5, 8, 10

for library in ("pypdf", "pdfminer"):
    logging.getLogger(library).setLevel(logging.CRITICAL)  # They would write on the screen.


class _Collector(PDFTextDevice):
    """Keeps each page's letters, ruled lines and dots."""

    def __init__(self, document: Document, total: int) -> None:
        self._fonts = Fonts()
        super().__init__(self._fonts)
        self.pages: list[Page] = []
        self._document, self._total = document, total
        self._characters = self._shapes = 0
        self._traced: Rule | None = None
        """The baseline of the letters that were just drawn as shapes."""
        self._turned_to = 0.0
        self._face = Face()
        self._marked: list[tuple[int, object]] = []

    def begin_page(self, page: PDFPage, ctm: Matrix) -> None:
        self.pages.append(Page())
        self._report()

    def begin_tag(self, tag: Any, props: Any = None) -> None:
        self._marked.append((len(self.pages[-1].glyphs), props.get("ActualText") if isinstance(props, dict) else None))

    def end_tag(self) -> None:
        """A file may say what a run of glyphs stands for, where its font does not."""
        start, actual = self._marked.pop() if self._marked else (0, None)
        glyphs = self.pages[-1].glyphs
        if isinstance(actual, bytes) and (run := glyphs[start:]) and abs(run[0].y - run[-1].y) < 1:
            text = decode_text(actual).translate(SPELLED)
            self._count_characters(len(text))
            drawn = "".join(glyph.text for glyph in run)
            if text != drawn and ICON not in drawn and (text.startswith(drawn) or any(map(_is_unknown, drawn))):
                glyphs[start:] = [replace(run[0], text=text, right=run[-1].right)] if text.strip() else []

    def begin_figure(self, *_: Any) -> None:
        self._count_shape()

    def render_string(self, textstate: Any, *rest: Any) -> None:
        is_stroked = textstate.render == 2  # For a font with no bold face.
        self._face = Face(is_stroked or is_bold(textstate.font), is_italic(textstate.font), str(rest[-1].ncolor))
        super().render_string(textstate, *rest)

    def render_char(
        self, matrix: Matrix, font: PDFFont, fontsize: float, scaling: float, rise: float, cid: int, *_: Any
    ) -> float:
        text = self._fonts.text(font, cid)
        self._count_characters(1)
        self._count_shape()
        advance = font.char_width(cid) * fontsize * scaling
        x, y = matrix[4:]
        size = abs(fontsize) * math.hypot(*matrix[2:4])
        traced, page = self._traced, self.pages[-1]
        is_traced = traced is not None and abs(traced.at + y) < size / 2 and traced.start - size < x < traced.end
        if abs(matrix[1]) > abs(matrix[0]):
            page.turned += " " * (abs(y - self._turned_to) > size / 5) + text
            self._turned_to = y + advance * matrix[1]
        elif text:
            page.glyphs.append(Glyph(text, x, x + advance * matrix[0], -y, size, self._face, is_traced))
        return advance

    def paint_path(self, _: PDFGraphicState, stroke: bool, *rest: Any) -> None:
        self._count_shape()
        path: Sequence[PathSegment] = rest[-1]
        shapes: list[list[Point]] = [[]]
        for segment in path:
            shapes += [[]] * (segment[0] == "m")
            end: Any = segment[-2:]
            x, y = apply_matrix_pt(self.ctm or (1, 0, 0, 1, 0, 0), end) if len(segment) > 2 else (0, 0)
            shapes[-1] += [(x, -y)] if len(segment) > 2 else shapes[-1][:1]
        shapes = [points for points in shapes if len(points) > 1]
        self._traced = None
        if not stroke and sum(len(points) > _MOST_DOT_POINTS for points in shapes) > 1:
            xs = [x for points in shapes for x, _ in points]
            self._traced = Rule(max(y for _, y in shapes[0]), min(xs), max(xs))
            return
        for points in shapes:
            self._add_shape(points, stroke, is_alone=len(shapes) < 3)

    def _add_shape(self, points: list[Point], stroke: bool, *, is_alone: bool) -> None:
        page, (xs, ys) = self.pages[-1], zip(*points, strict=True)
        across, down = max(xs) - min(xs), max(ys) - min(ys)
        is_mark = abs(across - down) < 1 < across or (down < 1.5 and across > 2.5)  # A dot or a dash.
        if is_alone and len(points) > 3 and is_mark and across < _WIDEST_DOT:
            page.dots.append((min(xs), max(ys)))
        elif stroke or min(across, down) < _THICKEST_RULE:  # Any other filled shape is a background.
            for (x, y), (next_x, next_y) in pairwise(points):
                if abs(y - next_y) < 1 < abs(x - next_x):
                    page.levels.append(Rule(y, *sorted((x, next_x))))
                elif abs(x - next_x) < 1 < abs(y - next_y):
                    page.uprights.append(Rule(x, *sorted((y, next_y))))

    def _count_characters(self, count: int) -> None:
        self._characters += count
        self._document.require_at_most(self._characters)

    def _count_shape(self) -> None:
        self._shapes += 1
        if self._shapes > _MAX_SHAPES:
            raise too_large(self._document.name)
        if self._shapes % 2_000 == 0:
            self._report()

    def _report(self) -> None:
        self._document.step(t("imports.page", number=len(self.pages), total=self._total))


def read(document: Document) -> list[Block]:
    file = _opened(document)
    resources: list[Any] = [page["/Resources"] for page in file.pages if "/Resources" in page]
    has_pictures = ["/XObject" in found and bool(found["/XObject"]) for found in resources]
    collector = _Collector(document, len(has_pictures))
    interpreter = PDFPageInterpreter(collector.rsrcmgr, collector)
    for page in PDFPage.get_pages(_rewritten(file), maxpages=MAX_PAGES):
        interpreter.process_page(page)
    texts = ["".join(glyph.text for glyph in page.glyphs).strip() + page.turned for page in collector.pages]
    if not (text := "".join(texts)):
        raise GeodeError(t("imports.scanned", path=document.name))
    if sum(map(_is_unknown, text)) > len(text) / 5:
        raise GeodeError(t("imports.garbled", path=document.name))
    pages = enumerate(zip(texts, has_pictures, strict=False), 1)
    if scans := [str(number) for number, (words, has_picture) in pages if has_picture and not words]:
        document.warnings.append(t("imports.scanned_pages", pages=", ".join(scans)))
    return page_blocks(collector.pages)


def _is_unknown(char: str) -> bool:
    return unicodedata.category(char) in ("Cc", "Co", "Cn") or char == "\ufffd"


def _opened(document: Document) -> pypdf.PdfReader:
    """Refuse what is locked or too large."""
    try:
        file = pypdf.PdfReader(io.BytesIO(document.data))
        if file.is_encrypted and not file.decrypt(""):
            raise GeodeError(t("imports.encrypted", path=document.name))
        if len(file.pages) > MAX_PAGES:
            raise GeodeError(t("imports.too_many_pages", path=document.name, limit=MAX_PAGES))
        _require_small_streams(file, document.name)
    except pypdf.errors.LimitReachedError as error:
        raise too_large(document.name) from error
    return file


def _rewritten(file: pypdf.PdfReader) -> io.BytesIO:
    """Like a viewer, pypdf finds the pages of a file whose index is wrong. pdfminer finds none."""
    writer, output = pypdf.PdfWriter(), io.BytesIO()
    for page in file.pages:
        writer.add_page(page, excluded_keys=["/Annots"])
    writer.write(output)
    return output


def _require_small_streams(file: pypdf.PdfReader, name: str) -> None:
    waiting: list[tuple[Any, bool]] = [
        (page.get(key), key == "/Contents") for page in file.pages for key in ("/Contents", "/Resources")
    ]
    seen: dict[int, object] = {}
    drawing = total = 0
    while waiting:
        reference, is_content = waiting.pop()
        found = reference.get_object() if isinstance(reference, pypdf.generic.PdfObject) else None
        if not isinstance(found, dict | list) or id(found) in seen:
            continue
        seen[id(found)] = found
        waiting += [(child, is_content) for child in (found.values() if isinstance(found, dict) else found)]
        if isinstance(found, pypdf.generic.StreamObject) and found.get("/Subtype") != "/Image":
            total += (size := len(found.get_data()))
            drawing += size if is_content or found.get("/Subtype") == "/Form" else 0
            if drawing > _MAX_DRAWING_BYTES or total > _MAX_STREAM_BYTES:
                raise too_large(name)
