"""A saved web page, as HTML or MHTML. Nothing that it links to is fetched."""

import email
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from html import unescape
from html.parser import HTMLParser
from itertools import pairwise
from typing import Any

from geode_tui.errors import GeodeError
from geode_tui.exchange.archives import TooComplexError
from geode_tui.exchange.blocks import Block, bullet, heading
from geode_tui.exchange.readers.lines import line_block, opens_in_bold
from geode_tui.exchange.readers.source import MAX_MARKUP_CHARACTERS, Document
from geode_tui.exchange.readers.tables import table_blocks
from geode_tui.exchange.user_files import decode
from geode_tui.strings import t

_UNSEEN = frozenset({"script", "style", "noscript", "template", "title", "nav", "footer", "svg", "select", "button"})
_INLINE = frozenset({"a", "b", "i", "u", "em", "strong", "span", "font", "code", "mark", "small", "sub", "sup", "wbr"})
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_POSTING_PARTS = ("description", "responsibilities", "qualifications", "experienceRequirements", "skills")
_SAVED_FROM = re.compile(r"saved from url=\(\d+\)(https?://\S+)")
_LABEL_CLASS = re.compile(r"(?:^|[ _-])(?:badge|chip|pill|tag)(?: |$)")
_SHORTEST_POSTING = 200
_MAX_TAGS = 100_000
_MAX_OPEN_COMMENTS = 200


class _Page(HTMLParser):
    def __init__(self, html: str, *, reads_tables: bool = False) -> None:
        super().__init__()
        self.blocks: list[Block] = []
        self.linked_data: list[str] = []
        self.address = ""
        self.has_pictures = False
        self._pieces: list[tuple[str, bool]] = []
        self._is_bold = self._follows_label = False
        self._unseen: list[str] = []
        self._in_linked_data = False
        self._opened = ""
        self._list_depth = 0
        self._reads_tables = reads_tables
        """A site's tables are mostly its layout."""
        self._rows: list[list[int]] = []
        """Of the open table: the block with which each cell begins."""
        # The parser searches to the end of the page again for each comment that is left open.
        if html.count("<") > _MAX_TAGS or html.count("<!", html.rfind("-->") + 1) > _MAX_OPEN_COMMENTS:
            raise TooComplexError
        self.feed(html)
        self.close()
        self._flush()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        self._in_linked_data = attributes.get("type") == "application/ld+json"
        self.has_pictures |= tag in ("img", "iframe")
        if attributes.get("rel") == "canonical" or attributes.get("property") == "og:url":
            self.address = self.address or attributes.get("href") or attributes.get("content") or ""
        self._is_bold |= tag in ("b", "strong")
        # Only their style parts the labels in a row of them.
        is_label = tag in _INLINE and _LABEL_CLASS.search(attributes.get("class") or "") is not None
        if is_label and not self._unseen and any(text.strip() for text, _ in self._pieces):
            self._pieces.append((", " if self._follows_label else " | ", False))
        self._follows_label = is_label or (self._follows_label and tag in _INLINE)
        if tag in _UNSEEN and not (tag == "button" and self._opened in _HEADINGS):
            self._unseen.append(tag)
        elif tag not in _INLINE:
            self._flush()
            self._list_depth += tag in ("ul", "ol")
            self._rows += [[]] * (tag == "tr" and self._reads_tables)
            if tag in ("td", "th") and self._rows:
                self._rows[-1].append(len(self.blocks))
            self._opened = tag if tag == "li" or tag in _HEADINGS else self._opened

    def handle_endtag(self, tag: str) -> None:
        self._is_bold &= tag not in ("b", "strong", "tr", "p", "li")
        if self._unseen[-1:] == [tag]:
            self._unseen.pop()
        elif tag not in _INLINE:
            self._flush()
            self._list_depth -= tag in ("ul", "ol")
            if tag == "table":
                self._close_table()
            self._opened = "" if tag in (self._opened, "ul", "ol") else self._opened

    def handle_data(self, data: str) -> None:
        if not self._unseen:
            self._pieces.append((re.sub(r"\s+", " ", data), self._is_bold))
        elif self._in_linked_data:
            self.linked_data.append(data)

    def handle_comment(self, data: str) -> None:
        if found := _SAVED_FROM.search(data):
            self.address = found[1]

    def _close_table(self) -> None:
        if starts := [start for row in self._rows for start in row]:
            cells = (self.blocks[start:end] for start, end in pairwise([*starts, len(self.blocks)]))
            self.blocks[starts[0] :] = table_blocks([{at: next(cells) for at in range(len(row))} for row in self._rows])
        self._rows = []

    def _flush(self) -> None:
        runs, self._pieces = self._pieces, []
        text = " ".join("".join(piece for piece, _ in runs).split()).replace(" , ", ", ")
        if not text:
            return
        block = line_block(text, bold=opens_in_bold(runs))
        if self._opened in _HEADINGS:
            block = heading(text, _HEADINGS[self._opened])
        elif self._opened:
            block = replace(bullet(text, min(max(self._list_depth, 1), 6)), bold=block.bold)
        self.blocks.append(block)


def html_blocks(html: str, *, reads_tables: bool = False) -> list[Block]:
    return _Page(html, reads_tables=reads_tables).blocks


def read(document: Document) -> list[Block]:
    page = _Page(document.public(_html(document)))
    document.address = document.address or (page.address if page.address.startswith("http") else "")
    stated = max((_posting_blocks(posting) for posting in _postings(page.linked_data)), key=_length, default=[])
    # Many sites state only a summary there, and show the rest.
    blocks = stated if _length(stated) >= min(_SHORTEST_POSTING, _length(page.blocks)) and stated else page.blocks
    if page.has_pictures and not blocks:
        raise GeodeError(t("imports.page_is_picture", path=document.name))
    if page.has_pictures and _length(blocks) < _SHORTEST_POSTING:
        document.warnings.append(t("imports.page_is_thin"))
    return blocks


def _html(document: Document) -> str:
    if not document.name.lower().endswith((".mht", ".mhtml")):
        return document.markup()
    message = email.message_from_bytes(document.data)
    document.address = str(message.get("Snapshot-Content-Location", ""))
    frames = (part.get_payload(decode=True) for part in message.walk() if part.get_content_type() == "text/html")
    html = "\n".join(decode(frame, document.name) for frame in frames if isinstance(frame, bytes))
    document.require_at_most(len(html), MAX_MARKUP_CHARACTERS)
    return html


def _postings(scripts: list[str]) -> Iterator[dict[str, Any]]:
    for script in scripts:
        with suppress(ValueError, RecursionError):
            data = json.loads(script, strict=False)
            entries = data.get("@graph", [data]) if isinstance(data, dict) else data
            if isinstance(entries, list):
                yield from (it for it in entries if isinstance(it, dict) and "JobPosting" in str(it.get("@type")))


def _posting_blocks(posting: dict[str, Any]) -> list[Block]:
    blocks = [heading(unescape(str(posting.get("title", ""))))]
    for text in (posting[part] for part in _POSTING_PARTS if isinstance(posting.get(part), str)):
        html = unescape(text) if "&lt;" in text and "<" not in text else text
        blocks += html_blocks(html if "</" in html else html.replace("\n", "<br>"))
    return blocks


def _length(blocks: list[Block]) -> int:
    return sum(len(block.text) for block in blocks)
