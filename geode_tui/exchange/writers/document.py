"""A document as styled lines, and the one design that its PDF and its DOCX share."""

import re
from dataclasses import dataclass
from itertools import zip_longest
from typing import Literal

from geode_tui.exchange.blocks import Block
from geode_tui.model.resume import Letterhead

StyleName = Literal[
    "name", "headline", "contacts", "part", "section", "entry", "subentry", "item", "note", "bullet", "subbullet",
    "title", "heading", "subheading", "body", "address",
]  # fmt: skip

INK, GREY, ACCENT, RULE = "1B1F27", "586070", "17457A", "BCC7D6"
PAGE_SIZES = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
SIDE_MARGIN, TOP_MARGIN = 52, 46
PROSE_MARGIN = 64
LABEL_WIDTH = 54
BULLET_WIDTH = 11


@dataclass(frozen=True)
class Style:
    """Sizes are in points."""

    size: float
    leading: float
    before: float = 0
    colour: str = INK
    rule: float = 0
    """The thickness of a line under it."""
    indent: float = 0
    rank: int = 0
    """A heading's, from 1."""


STYLES: dict[StyleName, Style] = {
    "name": Style(25, 31, colour=ACCENT, rank=1),
    "headline": Style(11.5, 17, before=1),
    "contacts": Style(9, 14, before=2, colour=GREY),
    "part": Style(16, 22, before=22, colour=ACCENT, rule=1.2, rank=2),
    "section": Style(12, 16, before=15, colour=ACCENT, rule=0.6, rank=2),
    "entry": Style(10.6, 15, before=9, rank=3),
    "subentry": Style(10, 14.5, before=7, colour=ACCENT, rank=4),
    "item": Style(9.8, 14, before=3.5),
    "note": Style(9.2, 13.5, before=2, colour=GREY),
    "bullet": Style(9.8, 14, before=2.5),
    "subbullet": Style(9.8, 14, before=1, indent=14),
    "title": Style(18, 26, colour=ACCENT, rule=0.6, rank=1),
    "heading": Style(11.5, 17.5, before=18, colour=ACCENT, rank=2),
    "subheading": Style(10.4, 16, before=11, rank=3),
    "body": Style(10.4, 16, before=9),
    "address": Style(10.4, 15.5, before=18),
}
KOREAN_LEADING = 1.1
"""Hangul fills its line, and needs more room between lines than Latin letters do."""

_EMAIL = re.compile(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+", re.ASCII)
_WEB = re.compile(r"(https?://)?(?:[\w-]+\.)+[a-z]{2,}(?:/[\w./@~%-]*)?", re.ASCII)


@dataclass(frozen=True)
class StyledLine:
    style: StyleName
    bold: str = ""
    text: str = ""
    """Follows `bold` on the same line."""
    right: str = ""
    """Set against the right margin, such as a period."""
    label: str | None = None
    """Hangs in a column to the left. An empty one only keeps that column free."""


@dataclass(frozen=True)
class StyledDocument:
    title: str
    lines: list[StyledLine]
    head: Letterhead
    margin: float = PROSE_MARGIN

    def leading(self, style: Style) -> float:
        return style.leading * (KOREAN_LEADING if self.head.language == "ko" else 1)

    def stays_with_next(self) -> list[bool]:
        """For each line. No page ends on a heading, or inside a job or a project."""
        stays, is_in_entry = [], False
        for line, following in zip_longest(self.lines, self.lines[1:]):
            is_heading = bool(STYLES[line.style].rank)
            is_in_entry = line.style in ("entry", "subentry") or (is_in_entry and not is_heading)
            stays.append(is_heading or (is_in_entry and following is not None and not STYLES[following.style].rank))
        return stays


CONTACT_SEPARATOR = " | "


def letterhead_lines(head: Letterhead, unnamed: str, headline: str = "") -> list[StyledLine]:
    lines = [
        StyledLine("name", head.name or unnamed),
        StyledLine("headline", text=headline),
        StyledLine("contacts", text=CONTACT_SEPARATOR.join(head.contacts)),
    ]
    return [line for line in lines if line.bold or line.text]


def block_lines(blocks: list[Block]) -> list[StyledLine]:
    headings: tuple[StyleName, ...] = ("title", "heading", "subheading")
    return [
        StyledLine(headings[min(block.level, 3) - 1], block.text)
        if block.kind == "heading"
        else StyledLine(
            "body" if block.kind == "paragraph" else "bullet" if block.level == 1 else "subbullet", text=block.text
        )
        for block in blocks
    ]


def link_of(contact: str) -> str:
    """Where a contact leads, if it is nothing but an e-mail or web address."""
    if _EMAIL.fullmatch(contact):
        return f"mailto:{contact}"
    found = _WEB.fullmatch(contact)
    return "" if not found else contact if found[1] else f"https://{contact}"
