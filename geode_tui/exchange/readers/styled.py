"""A word processor's paragraphs as blocks. People nest, continue and space them by hand as often as by style."""

from dataclasses import replace
from typing import NamedTuple

from rich.cells import cell_len

from geode_tui.exchange.blocks import PLAIN_SIZE, Block, heading
from geode_tui.exchange.readers.lines import (
    BULLET,
    Nesting,
    is_dated,
    is_question,
    is_sentence,
    is_unfinished,
    line_block,
    opens_block,
    opens_in_bold,
)
from geode_tui.exchange.readers.names import section_kind
from geode_tui.exchange.readers.tables import HEADER_LEVEL

_TAB = 36
_SHORTEST_WRAPPED = 60


class Run(NamedTuple):
    text: str
    size: float = PLAIN_SIZE
    bold: bool = False
    italic: bool = False


def split_lines(runs: list[Run]) -> list[list[Run]]:
    lines: list[list[Run]] = [[]]
    for run in runs:
        first, *rest = (run._replace(text=text) for text in run.text.split("\n"))
        lines[-1].append(first)
        lines += [[piece] for piece in rest]
    return lines


def styled_block(runs: list[Run], mark: str = "") -> Block:
    """One line, with the look of its first word."""
    worded = [run for run in runs if any(map(str.isalpha, run.text))] or [*runs, Run("")]
    bold = opens_in_bold([(run.text, run.bold) for run in runs])
    block = line_block(mark + "".join(run.text for run in runs), size=worded[0].size, bold=bold)
    return replace(block, italic=all(run.italic for run in worded))


def running_heads(blocks: list[Block]) -> list[Block]:
    """A page's header and footer, which often hold the writer's name and contacts. A page's number is dropped."""
    texts = (block.text for block in blocks if any(map(str.isalpha, block.text)))
    return [heading(text, HEADER_LEVEL) for text in dict.fromkeys(texts)]


class Paragraphs:
    """Those of a page, a cell or a text box."""

    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self._nesting = Nesting()
        self._is_apart = False
        self._title_indent = 0.0
        self._item_indent: float | None = None

    def add_blocks(self, blocks: list[Block]) -> None:
        if blocks:
            self.blocks += [replace(blocks[0], is_apart=self._is_apart or blocks[0].is_apart), *blocks[1:]]
            self._nesting, self._is_apart, self._item_indent, self._title_indent = Nesting(), False, None, 0

    def add(self, runs: list[Run], indent: float = 0, mark: str = "") -> None:
        """`mark` is that of the list which the program keeps it in, if any."""
        has_item = False
        for line in split_lines(runs):
            text = "".join(run.text for run in line)
            lead = text[: len(text) - len(text.lstrip())]
            block = styled_block(line, "- " * bool(mark and not has_item))
            if not (block.text and text.strip()):
                self._is_apart = True
                continue
            if mark and not has_item and (is_question(text) or (block.bold and section_kind(text))):
                block = replace(block, kind="paragraph", bold=True)
            name, _, rest = block.text.partition(" | ")
            if rest and block.kind == "paragraph" and name.isupper() and section_kind(name) and not section_kind(rest):
                # A section's name in the margin, beside its first line.
                self.add_blocks([replace(block, text=name, bold=any(it.bold for it in line if name[:2] in it.text))])
                block = replace(block, text=rest, bold=any(it.bold for it in line if rest[:4] in it.text))
            left = indent + lead.count("\t") * _TAB + cell_len(lead.replace("\t", "")) * block.size / 2
            typed = found[0].strip() if (found := BULLET.match(text.strip())) else ""
            self._place(replace(block, is_apart=self._is_apart, indent=round(left)), typed or mark, has_item)
            self._is_apart, has_item = False, has_item or block.kind == "bullet"

    def _place(self, block: Block, mark: str, is_in_item: bool) -> None:
        item, last = self._item_indent, self.blocks[-1] if self.blocks else block
        hangs = item is not None and (is_in_item or item - 3 < block.indent > self._title_indent + 3)
        if block.kind == "bullet":
            block, self._item_indent = replace(block, level=self._nesting.enter(block.indent, mark)), block.indent
        elif hangs and not (block.bold or block.is_apart or section_kind(block.text)):
            is_open = cell_len(last.text) >= _SHORTEST_WRAPPED and not is_sentence(last.text) and not last.bold
            if (is_open or is_unfinished(last.text)) and not (opens_block(block.text) or is_dated(block.text)):
                self.blocks[-1] = replace(last, text=f"{last.text} {block.text}")
                return
            block = replace(block, kind="bullet", level=self._nesting.depth + 1)
        else:
            self._nesting.leave(block.indent)
            self._item_indent, self._title_indent = None, block.indent
        self.blocks.append(block)
