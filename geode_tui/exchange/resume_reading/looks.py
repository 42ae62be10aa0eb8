"""How far each line stands out from the body text, by its size, its weight or its rank."""

from collections import Counter
from dataclasses import dataclass, replace

from geode_tui.exchange.blocks import PLAIN_SIZE, Block
from geode_tui.exchange.readers.lines import LONGEST_TITLE, is_sentence
from geode_tui.exchange.readers.names import label_field, section_kind
from geode_tui.exchange.readers.periods import split_period
from geode_tui.exchange.readers.tables import HEADER_LEVEL, RECORD_LEVEL
from geode_tui.text.tokens import has_hangul

HEADING_WEIGHT = 100
MARKED = 50
"""Only what a file itself marks as a heading weighs more."""
STRONG = 0.5
"""The weight from which a line stands out."""


@dataclass(frozen=True)
class ResumeLine:
    block: Block
    weight: float
    """The body text weighs nothing."""
    number: int
    opens: bool = False
    continues: bool = False
    """Its like elsewhere in the section shows that it begins an entry, or belongs to the head above it."""

    @property
    def look(self) -> tuple[object, ...]:
        block = self.block
        return block.kind, block.level, round(block.size), block.bold, block.italic

    @property
    def text(self) -> str:
        return self.block.text

    @property
    def is_bullet(self) -> bool:
        return self.block.kind == "bullet"

    @property
    def is_record(self) -> bool:
        """It names a row of a table."""
        return self.block.kind == "heading" and self.block.level == RECORD_LEVEL

    @property
    def is_header(self) -> bool:
        """It is a page's running head, or names a table's columns."""
        return self.block.kind == "heading" and self.block.level == HEADER_LEVEL


def weighed(blocks: list[Block]) -> list[ResumeLine]:
    sizes: Counter[float] = Counter({PLAIN_SIZE: 0})
    for block in blocks:
        sizes[block.size or PLAIN_SIZE] += len(block.text) * bool(block.size)
    usual = [size for size, _ in sizes.most_common(30)]
    body = usual[0]
    lines: list[ResumeLine] = []
    levels: dict[float, int] = {}
    for block in blocks:
        is_value = bool(lines) and lines[-1].text.endswith(":") and bool(label_field(lines[-1].text))
        # Fonts that are meant to look alike differ a little.
        size = next((size for size in usual if abs(size - block.size) < 0.03 * size), block.size or body)
        larger = size - body if size > body * 1.1 or block.bold else 0
        weight = max(larger, -0.4) + block.bold + 0.2 * (block.text.isupper() and not has_hangul(block.text))
        if block.kind == "heading":
            weight = 1 if block.level == RECORD_LEVEL else HEADING_WEIGHT - block.level
        if block.kind == "bullet" and size > body * 1.05 and block.level > 1:  # Titles in one type are of one rank.
            block = replace(block, level=min(block.level, levels.get(size, block.level)))
        levels |= {size: block.level} if block.kind == "bullet" else {}
        if block.kind == "bullet" and block.level == 1 and not is_value and _is_marked_title(block, weight, larger):
            # It stands under an unmarked title in the same type.
            block, weight = (
                replace(block, kind="paragraph"),
                weight - 0.2 * (larger > 0 and not section_kind(block.text)),
            )
        lines.append(ResumeLine(block, round(weight, 1), len(lines)))
    return lines


def _is_marked_title(bullet: Block, weight: float, larger: float) -> bool:
    """A mark stands before some headings, and before the dates of a timeline."""
    if kind := section_kind(bullet.text):
        return kind == "project" or (weight >= STRONG and (larger > 0 or not label_field(bullet.text)))
    is_title = larger > 0 and bullet.bold and len(bullet.text) <= LONGEST_TITLE and not is_sentence(bullet.text)
    first, *others = bullet.text.split(" | ")
    return is_title or (bool(others) and not split_period(first)[1])
