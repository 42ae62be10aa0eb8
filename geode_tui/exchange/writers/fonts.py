"""Finding fonts for a PDF, and the one that can draw each character."""

import os
import tomllib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFont

from geode_tui.errors import GeodeError
from geode_tui.strings import t

_CID_FONT = "HYGothic-Medium"


@dataclass(frozen=True)
class Font:
    name: str
    draws: Callable[[str], bool]


def choose_fonts(characters: set[str], *, bold: bool) -> dict[str, str]:
    """The registered font for each character that one can draw. A font is loaded only while some are left."""
    chosen: dict[str, str] = {}
    for font in _candidates(bold):
        chosen |= {character: font.name for character in characters - chosen.keys() if font.draws(character)}
        if len(chosen) == len(characters):
            break
    return chosen


def installed_fonts() -> dict[str, Path]:
    """Each font file, by its name in lower case."""
    return {
        name.lower(): Path(folder, name)
        for root in _known()["folders"]
        for folder, _, names in os.walk(Path(root).expanduser())
        for name in names
    }


def _candidates(bold: bool) -> Iterator[Font]:
    if named := os.environ.get("GEODE_PDF_FONT"):
        if (font := _embedded(Path(named).expanduser())) is None:
            raise GeodeError(t("exports.bad_font", path=named))
        yield font
    installed = installed_fonts()
    for group in ("korean", "other"):
        for faces in _known()[group]:
            paths = [installed[name.lower()] for name in faces if name.lower() in installed]
            if paths and (font := _embedded(paths[-1 if bold else 0])):
                yield font
    # These two are not embedded: the PDF viewer supplies them.
    yield Font("Helvetica-Bold" if bold else "Helvetica", lambda character: _encodes(character, "cp1252"))
    pdfmetrics.registerFont(UnicodeCIDFont(_CID_FONT))
    yield Font(_CID_FONT, lambda character: _encodes(character, "cp949"))


@cache
def _embedded(path: Path) -> Font | None:
    try:
        font = TTFont(str(path), str(path))
    except Exception:  # A damaged font, or one whose licence forbids embedding, fails in many ways.
        return None
    pdfmetrics.registerFont(font)
    return Font(font.fontName, lambda character: bool(font.face.charToGlyph.get(ord(character))))


@cache
def _known() -> dict[str, list[str]]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def _encodes(character: str, encoding: str) -> bool:
    return bool(character.encode(encoding, errors="ignore"))
