"""PDF. It holds lines, not paragraphs, so headings and wrapping are told from sizes and widths."""

import io
import logging
import math
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from typing import Any

import pypdf

from geode_tui.errors import GeodeError
from geode_tui.exchange.archives import too_large
from geode_tui.exchange.blocks import Block
from geode_tui.exchange.readers.lines import is_sentence, line_block, opens_block, width
from geode_tui.exchange.readers.source import Document
from geode_tui.strings import t

MAX_PAGES = 200
_MAX_DRAWING_BYTES = 10_000_000
_MAX_OPERATIONS = 1_000_000
_PAGE_NUMBER = re.compile(r"[-–\s]*(?:page )?\d{1,3}(?: ?(?:/|of) ?\d{1,3})?[-–\s]*", re.IGNORECASE)
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}

logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # It would write on the screen.


@dataclass
class _Line:
    text: str = ""
    size: float = 0
    bold: bool = True

    @property
    def reach(self) -> float:
        return width(self.text.strip()) * self.size


class _Reading:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._operations = self._drawing_bytes = self._characters = 0
        self._measured: set[int] = set()

    def lines_of(self, page: Any, progress: str) -> list[_Line]:
        lines = [_Line()]

        def on_text(text: str, matrix: list[float], text_matrix: list[float], font: Any, size: float) -> None:
            self._characters += len(text)
            self._document.require_at_most(self._characters)
            for index, piece in enumerate(text.translate(_LIGATURES).split("\n")):
                lines.extend([_Line()] if index else [])
                lines[-1].text += piece
                if any(map(str.isalnum, piece)):
                    scale = math.hypot(*matrix[2:4]) * math.hypot(*text_matrix[2:4])
                    lines[-1].size = max(lines[-1].size, round(size * scale, 1))
                    lines[-1].bold &= "bold" in str((font or {}).get("/BaseFont", "")).lower()

        def on_operation(*_: object) -> None:
            self._operations += 1
            if self._operations > _MAX_OPERATIONS:
                raise too_large(self._document.name)
            if self._operations % 2_000 == 0:
                self._document.step(progress)

        self._document.step(progress)
        self._measure(page, page.get_contents())
        page.extract_text(visitor_text=on_text, visitor_operand_before=on_operation)
        lines = [line for line in lines if line.text.strip()]
        edges = {0, len(lines) - 1}
        return [
            line for index, line in enumerate(lines) if index not in edges or not _PAGE_NUMBER.fullmatch(line.text[:40])
        ]

    def _measure(self, owner: Any, drawing: Any) -> None:
        """The library parses a whole drawing before it can be interrupted."""
        self._drawing_bytes += len(drawing.get_data()) if drawing is not None else 0
        if self._drawing_bytes > _MAX_DRAWING_BYTES:
            raise too_large(self._document.name)
        for form in _objects(owner):
            if form.get("/Subtype") == "/Form" and id(form) not in self._measured:
                self._measured.add(id(form))
                self._measure(form, form)


def read(document: Document) -> list[Block]:
    try:
        file = pypdf.PdfReader(io.BytesIO(document.data))
        if file.is_encrypted and not file.decrypt(""):
            raise GeodeError(t("imports.encrypted", path=document.name))
        if len(file.pages) > MAX_PAGES:
            raise GeodeError(t("imports.too_many_pages", path=document.name, limit=MAX_PAGES))
        reading, total = _Reading(document), len(file.pages)
        pages = [
            reading.lines_of(page, t("imports.page", number=at, total=total)) for at, page in enumerate(file.pages, 1)
        ]
    except pypdf.errors.DependencyError as error:
        raise GeodeError(t("imports.encrypted", path=document.name)) from error
    except pypdf.errors.LimitReachedError as error:
        raise too_large(document.name) from error
    lines = [line for page in pages for line in page]
    if not lines:
        raise GeodeError(t("imports.scanned", path=document.name))
    text = "".join(line.text for line in lines)
    if sum(unicodedata.category(char) in ("Cc", "Co", "Cn") or char == "\ufffd" for char in text) > len(text) / 5:
        raise GeodeError(t("imports.garbled", path=document.name))
    if scans := [str(at + 1) for at, page in enumerate(pages) if not page and _objects(file.pages[at])]:
        document.warnings.append(t("imports.scanned_pages", pages=", ".join(scans)))
    return _blocks(lines)


def _objects(owner: Any) -> list[Any]:
    """The pictures and forms that a page or a form draws."""
    for key in ("/Resources", "/XObject"):
        owner = owner[key] if key in owner else {}  # noqa: SIM401 - `get` would not follow a reference
    return [found.get_object() for found in owner.values()]


def _blocks(lines: list[_Line]) -> list[Block]:
    sizes: Counter[float] = Counter()
    for line in lines:
        sizes[line.size] += len(line.text)
    body_size = sizes.most_common(1)[0][0]
    # No line of a sparse page is full, however it compares with the others.
    full = max(0.8 * max(line.reach for line in lines), 600)
    # Where a wrapped line keeps its last space, one without it was broken inside a Korean word.
    keeps_spaces = any(line.text.endswith(" ") and line.reach >= full for line in lines)
    joined: list[_Line] = []
    for previous, line in zip([_Line(), *lines], lines, strict=False):
        same_style = (previous.size, previous.bold) == (line.size, line.bold)
        wrapped = previous.reach >= full and same_style and not opens_block(line.text)
        if joined and not joined[-1].size:  # A bullet's glyph, drawn apart from its text.
            joined[-1] = _Line(f"{joined[-1].text} {line.text}", line.size, line.bold)
        elif wrapped and not (is_sentence(previous.text.strip()) and line_block(joined[-1].text).kind != "paragraph"):
            mid_word = keeps_spaces and re.fullmatch("[가-힣]{2}", previous.text[-1:] + line.text[:1])
            joined[-1].text = joined[-1].text.rstrip() + ("" if mid_word else " ") + line.text.lstrip()
        else:
            joined.append(_Line(line.text, line.size, line.bold))
    return [line_block(line.text.strip(), emphasised=line.bold or line.size > body_size * 1.1) for line in joined]
