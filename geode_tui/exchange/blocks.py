"""A document as a flat list of blocks: what every reader returns and every writer takes."""

from dataclasses import dataclass, field
from typing import Literal

PLAIN_SIZE = 10.0


@dataclass(frozen=True, slots=True)
class Block:
    kind: Literal["heading", "paragraph", "bullet"]
    text: str
    level: int = 1
    """A heading's rank or a bullet's depth, from 1."""
    size: float = field(default=0, compare=False)
    bold: bool = field(default=False, compare=False)
    """Most files mark their titles only by these two. A size of 0 is not known."""
    is_apart: bool = field(default=False, compare=False)
    """More space stands above it than between most lines."""
    italic: bool = field(default=False, compare=False)
    indent: float = field(default=0, compare=False)
    """In points from its column's margin, where the file tells."""


def heading(text: str, level: int = 1) -> Block:
    return Block("heading", " ".join(text.split()), level)


def paragraph(text: str) -> Block:
    return Block("paragraph", text)


def bullet(text: str, level: int = 1) -> Block:
    return Block("bullet", " ".join(text.split()), level)


def paragraphs(text: str) -> list[Block]:
    return [paragraph(piece.strip("\n")) for piece in text.split("\n\n") if piece.strip()]


def joined(blocks: list[Block], lines: list[str]) -> str:
    """Each block's `lines` entry, with a blank line between blocks but not inside a list."""
    pieces = []
    for index, line in enumerate(lines):
        in_list = blocks[index].kind == blocks[index - 1].kind == "bullet"
        pieces.append(line if index == 0 else f"\n{line}" if in_list else f"\n\n{line}")
    return "".join(pieces)


def as_text(blocks: list[Block]) -> str:
    lines = [f"{'  ' * (block.level - 1)}- {block.text}" if block.kind == "bullet" else block.text for block in blocks]
    return joined(blocks, lines)
