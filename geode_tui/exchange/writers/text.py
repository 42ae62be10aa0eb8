"""Plain UTF-8 text."""

from geode_tui.exchange.blocks import Block, as_text


def write(blocks: list[Block]) -> bytes:
    return as_text(blocks).encode()
