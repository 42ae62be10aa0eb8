"""Markdown."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from geode_tui.exchange.blocks import Block, bullet, heading, paragraph
from geode_tui.exchange.readers.lines import blocks_of, is_question, line_block, section_kind
from geode_tui.exchange.readers.source import Document
from geode_tui.exchange.readers.tables import table_blocks
from geode_tui.exchange.readers.web_page import html_blocks

_FRONT_MATTER = re.compile(r"\A---\n(?:[\w-]+:.*\n|[ \t-].*\n){1,50}?---\n")
_HTML_TAG = re.compile(r"</?(?:a|b|i|u|p|em|strong|span|div|img|sub|sup|font|code|kbd|mark|small|center)\b|<!--")


def read(document: Document) -> list[Block]:
    return markdown_blocks(document.text())


def markdown_blocks(text: str) -> list[Block]:
    # Indented text in a resume is a layout, not code.
    parser = MarkdownIt("commonmark").enable("table").disable("code")
    return list(_blocks(SyntaxTreeNode(parser.parse(_FRONT_MATTER.sub("", text))), 0))


def _blocks(parent: SyntaxTreeNode, depth: int) -> Iterator[Block]:
    for node in parent.children:
        if node.type == "heading" and "\n" not in _text(node):
            yield heading(_text(node), int(node.tag[1]))
        elif node.type in ("paragraph", "heading"):
            yield from _paragraph(node, depth)
        elif node.type == "table":
            rows = [row.children for part in node.children for row in part.children]
            yield from table_blocks([[blocks_of(_text(cell)) for cell in row] for row in rows])
        elif node.type == "html_block":
            yield from html_blocks(node.content)
        elif node.type == "fence":
            yield paragraph(node.content)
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
            yield bullet(text, depth)
        return
    parts = [child for child in node.children[0].children if child.type != "text" or child.content]
    if parts and parts[0].type == "strong" and (len(parts) == 1 or parts[1].type.endswith("break")):
        first, _, text = text.partition("\n")
        yield line_block(first, emphasised=True)
    yield from blocks_of(text)


def _text(node: SyntaxTreeNode) -> str:
    if node.type in ("softbreak", "hardbreak") or (node.type == "html_inline" and node.content.startswith("<br")):
        return "\n"
    # Anything else in angle brackets, such as List<String>, is the writer's text.
    if node.type == "image" or (node.type == "html_inline" and _HTML_TAG.match(node.content)):
        return ""
    return (
        "".join(map(_text, node.children)) if node.children or node.type == "inline" or not node.token else node.content
    )
