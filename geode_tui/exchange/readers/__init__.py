"""Reading a document into blocks. A format is a module here with `read(document) -> list[Block]`, and a line below."""

import re
import unicodedata
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from geode_tui.errors import GeodeError
from geode_tui.exchange.archives import OLE_MAGIC, ZIP_MAGIC, Archive, reading, refuse_old_office
from geode_tui.exchange.readers.source import Document, Step
from geode_tui.exchange.user_files import read_user_bytes
from geode_tui.model.base import clean
from geode_tui.strings import t

READERS = {
    ".pdf": "pdf",
    ".docx": "word",
    ".hwp": "hancom",
    ".hwpx": "hancom",
    ".md": "markdown",
    ".markdown": "markdown",
    ".txt": "text",
    ".zip": "notion",
    ".json": "json_resume",
    ".html": "web_page",
    ".htm": "web_page",
    ".mhtml": "web_page",
    ".mht": "web_page",
}
_SHEETS = (".csv", ".tsv", ".xlsx", ".xls")
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"II*\0", b"MM\0*", b"RIFF")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u2060\ufeff\u00ad")) | {0xA0: " ", 0x2010: "-", 0x2011: "-"}


def read_document(name: str, step: Step = lambda line: None) -> Document:
    step(t("imports.reading", name=Path(name).name))
    data = read_user_bytes(name)
    return _read(Document(name, data, step), _true_suffix(data, name))


def read_pasted(text: str, step: Step = lambda line: None) -> Document:
    is_markdown = re.search(r"(?m)^(?:#{1,6} |\*\*)", text)
    return _read(Document(t("imports.pasted"), text.encode(), step), ".md" if is_markdown else ".txt")


def _read(document: Document, suffix: str) -> Document:
    name = document.name
    with reading(name, suffix[1:].upper()):
        blocks = import_module(f"{__name__}.{READERS[suffix]}").read(document)
    document.require_few_lines(len(blocks))
    document.require_at_most(sum(len(block.text) for block in blocks))
    # A private part may begin in one block and end in another. `_tidy` leaves no NUL in the text itself.
    numbered = "".join(f"\0{index}\0{_tidy(block.text)}" for index, block in enumerate(blocks))
    kept = re.findall(r"\0(\d+)\0([^\0]*)", document.public(numbered))
    document.blocks = [replace(blocks[int(index)], text=text.strip()) for index, text in kept if text.strip()]
    if not document.blocks:
        raise GeodeError(t("imports.no_text", path=name))
    return document


def _true_suffix(data: bytes, name: str) -> str:
    """By content where it tells, since files get renamed. A file of any other name is tried as text."""
    suffix = Path(name).suffix.lower()
    if not data:
        raise GeodeError(t("imports.empty", path=name))
    if suffix in _SHEETS:
        raise GeodeError(t("imports.is_sheet", path=name))
    if data.startswith(_PICTURES):
        raise GeodeError(t("imports.scanned", path=name))
    if data.lstrip().startswith(b"%PDF-"):
        return ".pdf"
    if data.startswith(OLE_MAGIC) and (suffix == ".hwp" or b"HWP Document File" in data):
        return ".hwp"
    refuse_old_office(data, name)
    if data.startswith((b"{\\rtf", b"HWP Document File")):
        raise GeodeError(t("imports.old_office", path=name))
    if data.startswith(ZIP_MAGIC):
        with reading(name, suffix[1:].upper() or "ZIP"):
            members = Archive(data, name).names
        if any(re.fullmatch(r"word/document\d?\.xml", member) for member in members):
            return ".docx"
        return ".hwpx" if "Contents/section0.xml" in members else ".zip"
    return suffix if suffix in READERS else ".txt"


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFC", clean(text).translate(_INVISIBLE)).strip()
