"""Markdown in which the user's text stays text."""

import re

from geode_tui.exchange.blocks import Block, joined

# Only what would change the rendering, so that the file still reads well unrendered.
_INLINE = re.compile(r"[\\`*]|(?<![^\W_])_|_(?![^\W_])|<(?=\S)|\](?=[(:])|&(?=#?\w{1,32};)|(?<=\s)#(?=#*$)")
_LINE_START = re.compile(r"^(\d{1,9}(?=[.)](?:\s|$))|(?=[#>=|~+-]))")


def write(blocks: list[Block]) -> bytes:
    return (joined(blocks, [_line(block) for block in blocks]) + "\n").encode()


def _line(block: Block) -> str:
    text = _INLINE.sub(r"\\\g<0>", block.text)
    if block.kind != "heading":
        text = "  \n".join(_LINE_START.sub(r"\1\\", line.strip()) for line in text.split("\n"))
    if text.count("~") > 1:  # Two ranges in a paragraph would strike out what lies between them.
        text = re.sub(r"(?<!^\\)~", r"\\~", text, flags=re.MULTILINE)
    prefixes = {"heading": "#" * block.level + " ", "bullet": "  " * (block.level - 1) + "- ", "paragraph": ""}
    return prefixes[block.kind] + text
