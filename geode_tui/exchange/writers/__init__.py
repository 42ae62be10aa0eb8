"""Writing a file. A format is a line in `FORMATS` and a module here, whose `write` gives the bytes.

A `PRINTABLE` format's `write` takes blocks, and any other's a `StyledDocument`.
"""

from importlib import import_module
from pathlib import Path

from geode_tui.errors import GeodeError
from geode_tui.exchange.blocks import Block
from geode_tui.exchange.writers.document import StyledDocument, block_lines
from geode_tui.model.resume import Letterhead
from geode_tui.strings import t
from geode_tui.text.tokens import has_hangul

FORMATS = {"txt": "text", "md": "markdown", "docx": "word", "pdf": "pdf"}
"""Each format's name, which is also its suffix, and its module."""
PRINTABLE = ("txt", "md")

_OTHER_NAMES = {"text": "txt", "markdown": "md"}
# Plain text under one of these names would not open.
_UNWRITABLE = ("doc", "hwp", "hwpx", "odt", "pages", "rtf", "xls", "xlsx", "pptx")


def choose_format(named: str | None, out: str | Path | None) -> str:
    """The format that is named, else the one that the file's suffix stands for, else text."""
    wanted = (named or Path(out or "").suffix).lower().removeprefix(".")
    wanted = _OTHER_NAMES.get(wanted, wanted)
    if wanted not in FORMATS and (named or wanted in _UNWRITABLE):
        raise GeodeError(t("exports.unknown_format", name=wanted, choices=", ".join(FORMATS)))
    if wanted in FORMATS and wanted not in PRINTABLE and not out:
        raise GeodeError(t("exports.needs_out", format=wanted))
    return wanted if wanted in FORMATS else "txt"


def render(blocks: list[Block], file_format: str, document: StyledDocument | None = None) -> bytes:
    """`document` is the same content laid out for paper, where the blocks' own plain layout will not do."""
    content = blocks if file_format in PRINTABLE else document or _plain_document(blocks)
    data: bytes = import_module(f"{__name__}.{FORMATS[file_format]}").write(content)
    return data


def _plain_document(blocks: list[Block]) -> StyledDocument:
    head = Letterhead(language="ko" if any(has_hangul(block.text) for block in blocks) else "en")
    return StyledDocument(blocks[0].text if blocks and blocks[0].kind == "heading" else "", block_lines(blocks), head)


class MissingGlyphsError(GeodeError):
    """No font at hand can draw these characters, and leaving them out would change the text."""

    def __init__(self, characters: list[str]) -> None:
        self.characters = characters
        self.named = ", ".join(f"{character} (U+{ord(character):04X})" for character in characters[:8])
        super().__init__(t("exports.missing_glyphs", characters=self.named))
