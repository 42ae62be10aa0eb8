"""Markdown."""

import re
from collections.abc import Iterator
from itertools import groupby

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from geode_tui.exchange.blocks import Block, bullet, heading, paragraph
from geode_tui.exchange.readers.lines import blocks_of, is_question, is_sentence, line_block
from geode_tui.exchange.readers.names import label_field, section_kind
from geode_tui.exchange.readers.source import Document
from geode_tui.exchange.readers.tables import table_blocks
from geode_tui.exchange.readers.web_page import html_blocks

_FRONT_MATTER = re.compile(r"\A---\n(?:[\w-]+:.*\n|[ \t-].*\n){1,50}?---\n")
_ATTRIBUTES = re.compile(r"\{(?::[^{}\n]{1,60}|[#.][\w .#-]{1,60})\}[ \t]*$", re.MULTILINE)
"""Styling for a site generator: `{:.no_toc}`, `{#top}`."""
_CODE = re.compile(r"[{};]$|^#| = ", re.MULTILINE)
_HTML_TAG = re.compile(r"</?(?:a|b|i|u|p|em|strong|span|div|img|sub|sup|font|code|kbd|mark|small|center)\b|<!--")


def read(document: Document) -> list[Block]:
    return markdown_blocks(document.text())


def markdown_blocks(text: str) -> list[Block]:
    # Indented text in a resume is a layout, not code.
    parser = MarkdownIt("commonmark").enable("table").disable("code")
    return list(_blocks(SyntaxTreeNode(parser.parse(_ATTRIBUTES.sub("", _FRONT_MATTER.sub("", text)))), 0))


def _blocks(parent: SyntaxTreeNode, depth: int) -> Iterator[Block]:
    for node in parent.children:
        if node.type == "heading" and depth > 1:
            yield bullet(_text(node), depth)
        elif node.type == "heading" and "\n" not in _text(node):
            yield heading(_text(node), int(node.tag[1]))
        elif node.type in ("paragraph", "heading"):
            yield from _paragraph(node, depth)
        elif node.type == "table":
            rows = [row.children for part in node.children for row in part.children]
            yield from table_blocks([{at: blocks_of(_text(cell)) for at, cell in enumerate(row)} for row in rows])
        elif node.type == "html_block":
            yield from html_blocks(node.content)
        elif node.type == "fence":
            is_code = node.info.strip() not in ("", "text", "txt") or _CODE.search(node.content)
            yield from [paragraph(node.content)] if is_code else blocks_of(node.content)
        else:
            yield from _blocks(node, depth + (node.type == "list_item"))


def _paragraph(node: SyntaxTreeNode, depth: int) -> Iterator[Block]:
    text = _text(node)
    item = node.parent
    if item and item.type == "list_item" and item.children[0] is node:
        first, _, rest = text.partition("\n")
        # `1. 지원 동기를 쓰세요` is a question above its answer, not an item of a list.
        if item.info and depth == 1 and (is_question(first) or section_kind(first)):
            yield from blocks_of(f"{item.info}. {first}\n\n{rest}")
        else:
            # A line of its own under an item may hold the item's dates or a label.
            lines = "\n  ".join(line for line, _ in _lines(node.children[0]))
            yield from (bullet(it.text, depth + bool(at)) for at, it in enumerate(blocks_of(f"- {lines}")))
        return
    plain: list[str] = []
    for line, lead in _lines(node.children[0]):
        if lead and ":" not in line[: len(lead) + 2] and (line == lead or not is_sentence(line)):
            yield from blocks_of("\n".join(plain))
            yield line_block(line, bold=True)
            plain = []
        else:
            plain.append(line)
    yield from blocks_of("\n".join(plain))


def _lines(inline: SyntaxTreeNode) -> Iterator[tuple[str, str]]:
    """Each line with the bold words that open it. A label in bold gets the colon that it does without."""
    for is_break, nodes in groupby(inline.children, lambda node: _text(node) == "\n"):
        parts = [node for node in nodes if _text(node)]
        if parts and not is_break:
            lead = _text(parts[0]) if parts[0].type == "strong" else ""
            line = "".join(map(_text, parts))
            rest = line[len(lead) :].lstrip(" :：|")
            yield f"{lead.rstrip(':： ')}: {rest}" if label_field(lead) and rest else line.removeprefix(": "), lead


def _text(node: SyntaxTreeNode) -> str:
    if node.type in ("softbreak", "hardbreak") or (node.type == "html_inline" and node.content.startswith("<br")):
        return "\n"
    # Anything else in angle brackets, such as List<String>, is the writer's text.
    if node.type == "image" or (node.type == "html_inline" and _HTML_TAG.match(node.content)):
        return ""
    return (
        "".join(map(_text, node.children)) if node.children or node.type == "inline" or not node.token else node.content
    )
