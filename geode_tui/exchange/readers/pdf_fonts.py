"""What a PDF's fonts say of their letters, and what they leave out."""

import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress

from pdfminer.pdffont import PDFFont, PDFUnicodeNotDefined
from pdfminer.pdfinterp import PDFResourceManager
from pdfminer.pdftypes import dict_value, num_value, stream_value

from geode_tui.exchange.readers.pdf_lines import ICON

SPELLED = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}  # Ligatures.
SPELLED |= {0x200B: "", 0x01: " ", 0xAD: "-", 0x2010: "-", 0x2011: "-"}
_BOLD = re.compile(
    r"bold|black|heavy|demi|(?:cm|sf|ec)(?:bx|ssbx|sx|rb|bi|xc|b\d)|-medi(?:ital)?$|-bd|nanum(?:mj|gt)b"
    r"|(?-i:[a-z](?:OTF|O)?E?B$)",
    re.IGNORECASE,
)
_ITALIC = re.compile(r"ital|oblique|slant|(?:cm|sf)(?:ti|sl|bi|bxti)|-it$", re.IGNORECASE)
_ICONS = re.compile(r"awesome|icons|materialsymbols", re.IGNORECASE)
"""These spell a picture by its name, or as any letter."""
_DINGBATS = re.compile(r"dingbats|wingdings", re.IGNORECASE)
_INTER = re.compile(r"(?:\w{6}\+)?Inter(?![a-z])")
_INTER_FORMS = dict(enumerate("0123456789", 0xE071)) | dict(enumerate("()[]{}@-–‒—•", 0xE081))
_INTER_FORMS |= {0xE092: ":", 0xE094: ".", 0xE097: "<", 0xE098: ">", 0xE09B: "=", 0xE09D: "+", 0xE09F: "×", 0xE0A3: "~"}
"""Notion's font keeps the signs that it sets beside capitals and digits in the private use area."""
_MEASURES = re.compile(rb"(?:-?\d\.\d+ |0 ){6}(?=d1)")


def is_bold(font: PDFFont) -> bool:
    """A variable font has one name for all its weights."""
    return _BOLD.search(str(font.fontname)) is not None or num_value(font.descriptor.get("FontWeight", 0)) >= 600


def is_italic(font: PDFFont) -> bool:
    return _ITALIC.search(str(font.fontname)) is not None


class Fonts(PDFResourceManager):
    """Figma gives no text for a list's bullet or its item's last letter. That letter's measures tell which it is."""

    def __init__(self) -> None:
        super().__init__()
        self._measures: dict[PDFFont, dict[int, bytes]] = {}
        self._letters: dict[bytes, str] = {}

    def get_font(self, objid: object, spec: Mapping[str, object]) -> PDFFont:
        font = super().get_font(objid, spec)
        if font not in self._measures:
            self._measures[font] = {}
            for name, shape in dict_value(spec.get("CharProcs", {})).items():
                if re.fullmatch(r"C\d{1,3}", name) and (found := _MEASURES.match(stream_value(shape).get_data())):
                    self._measures[font][int(name[1:])] = found[0]
                    with suppress(PDFUnicodeNotDefined):
                        if letter := font.to_unichr(int(name[1:])).strip():
                            self._letters[found[0]] = letter
        return font

    def text(self, font: PDFFont, cid: int) -> str:
        if _ICONS.search(name := str(font.fontname)):
            return ICON
        try:
            text = font.to_unichr(cid)
        except PDFUnicodeNotDefined:
            return "\ufffd"
        if _DINGBATS.search(name) and text.isascii() and text.isalpha():
            return "•"
        if not text and (measures := self._measures[font].get(cid)):
            *_, bottom, _, top = map(float, measures.split())
            return "•" if 0.1 < bottom < top < 0.6 else self._letters.get(measures, "\ufffd") + "\n"
        return text.translate(SPELLED).translate(_INTER_FORMS) if _INTER.match(name) else text.translate(SPELLED)
