"""Plain text."""

from geode_tui.exchange.blocks import Block
from geode_tui.exchange.readers.lines import blocks_of
from geode_tui.exchange.readers.source import Document


def read(document: Document) -> list[Block]:
    document.plain = document.text()
    return blocks_of(document.plain)
