"""From a PDF's lines to blocks: which line carries on the one above, and how deep each bullet is."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import median

from rich.cells import cell_len

from geode_tui.exchange.blocks import Block
from geode_tui.exchange.readers.lines import (
    Nesting,
    is_dated,
    is_dateline,
    is_sentence,
    is_unfinished,
    line_block,
    opens_block,
)
from geode_tui.exchange.readers.names import STORY_SECTIONS, label_field, section_kind, split_label
from geode_tui.exchange.readers.pdf_columns import Column
from geode_tui.exchange.readers.pdf_lines import Line, Phrase, line_text
from geode_tui.exchange.readers.periods import find_period, split_period
from geode_tui.exchange.readers.spacing import space_odds

_WORD_ENDING = re.compile(r"(?:(?:[였했었았]?습)?니)?다\.|(?:[을를는]|으로|에서|하[고여며는]) ")
_LONGEST_PARAGRAPH = 20_000
_INSIDE_WORD, _SURELY_INSIDE_WORD = -1, -4.5
_LABELLED = re.compile(r"[\w-]{2,15}(?: [\w-]{1,15})? ?: ")
_PROSE = re.compile(r"[가-힣]\.(?: |$)")
_LOWER_CASE = re.compile(r"[a-z]+[ ,.)]|[a-z]+$")


@dataclass
class _Cell:
    """A phrase with the lines that have gone on from it."""

    first: Phrase
    last: Phrase
    text: str
    edge: float
    is_alone: bool

    def room(self) -> float:
        """For how many more syllables."""
        return (self.edge - self.last.right) / max(self.last.size, 1)


class Setting:
    """How this file sets its lines."""

    def __init__(self, columns: list[Column]) -> None:
        pairs = [(above[-1], below[0], it.edge) for it in columns for above, below in pairwise(it.lines)]
        self.step = median([below.y - above.y for above, below, _ in pairs] or [0])
        wraps = [(above, below, edge) for above, below, edge in pairs if _is_full(above, below.text, edge)]
        wraps = [it for it in wraps if len(it[0].text) > 20 and not (opens_block(it[1].text) or is_dated(it[0].text))]
        steps = sorted((below.y - above.y) / max(above.size, 1) for above, below, _ in wraps)
        self.leading = steps[len(steps) // 3] if len(steps) > 2 else 1.8
        """The step between two lines of one paragraph, as a share of their size."""
        self._keeps_spaces = sum(above.ends_in_space for above, _, _ in wraps) > len(wraps) / 4

    def joined(self, cell: _Cell, rest: str) -> str:
        """A Korean line may end inside a word, and TeX hyphenates."""
        before, joint = cell.text, cell.text[-2:] + rest[0]
        if re.fullmatch(r"[a-z]-[a-z]", joint) and not self._keeps_spaces:
            return before[:-1] + rest
        if (
            _WORD_ENDING.match(rest)
            or re.search(r"\S·\S", joint + rest[1:2])
            or (len(rest) == 1 and _is_hangul(joint[-2:]))
        ):
            is_one = True
        elif re.fullmatch(r"\w-\w", joint) or (self._keeps_spaces and re.search(r"[\d가-힣][가-힣]$", joint)):
            is_one = not cell.last.ends_in_space and (cell.room() < 2 or "-" in joint)
        else:
            is_one = _is_hangul(joint[-2:]) and space_odds(before, rest) < _INSIDE_WORD
        return before + " " * (not is_one) + rest


class Flow:
    """Blocks, built a line at a time."""

    def __init__(self, setting: Setting) -> None:
        self.blocks: list[Block] = []
        self._setting, self._nesting = setting, Nesting()
        self._cells: list[_Cell] = []
        """Those of the last block."""
        self._bullet: Phrase | None = None
        self._y = 0.0

    def add_blocks(self, blocks: list[Block]) -> None:
        self.blocks += blocks
        self._cells, self._bullet = [], None

    def add_column(self, column: Column) -> None:
        edges = _edges(column)
        for line in column.lines:
            phrase, edge = line[0], edges.get(_kind(line[-1]), column.edge)
            if len(line) > 1 and _is_margin_heading(line):
                self._open(line[:1], edge, column.margin)
                self._open(line[1:], edge, column.margin)
            elif (
                (cell := self._cell_above(phrase)) and _may_follow(cell, line) and _goes_on(cell, phrase, self._setting)
            ):
                cell.text = self._setting.joined(cell, phrase.text)
                cell.edge = min(edge, cell.edge, max(cell.last.right, phrase.right) + 2 * phrase.size)
                cell.last = phrase
                self._cells += [_Cell(it, it, it.text, edge, is_alone=False) for it in line[1:]]
                text = line_block(" | ".join(it.text for it in self._cells)).text
                self.blocks[-1] = replace(self.blocks[-1], text=text)
            else:
                self._open(line, edge, column.margin)
            self._y = phrase.y

    def _open(self, line: Line, edge: float, margin: float) -> None:
        first = line[0]
        name = next((it for it in line if any(map(str.isalpha, it.text)) and not is_dateline(it.text)), first)
        block = line_block(line_text(line), size=name.size, bold=name.bold or first.bold)
        if len(line) == 1 and self._is_under_bullet(first):
            block = replace(block, kind="bullet", level=self._nesting.depth + 1)
        elif block.kind == "bullet":
            block, self._bullet = replace(block, level=self._nesting.enter(first.left, first.text[0])), first
        else:
            self._nesting.leave(0 if section_kind(block.text) and not label_field(block.text) else first.left)
            self._bullet = None
        is_apart = bool(self._cells) and not 0 < first.y - self._y < 1.25 * self._setting.step
        self.blocks.append(replace(block, is_apart=is_apart, italic=name.italic, indent=round(first.left - margin)))
        edges = [*(after.left - after.size if after.left > it.left else edge for it, after in pairwise(line)), edge]
        self._cells = [_Cell(it, it, it.text, end, len(line) == 1) for it, end in zip(line, edges, strict=True)]

    def _is_under_bullet(self, phrase: Phrase) -> bool:
        """A plain line of its own, set in as far as a bullet's text, tells more of that."""
        if not self._bullet or not _hangs(phrase, self._bullet) or phrase.size > self._bullet.size:
            return False
        is_plain = all(split_label(phrase.text)) or not (phrase.bold or opens_block(phrase.text))
        is_near = 0 < phrase.y - self._y < max(2.4 * phrase.size, 1.25 * self._setting.step)
        return is_plain and is_near and not (phrase.is_bullet or section_kind(phrase.text))

    def _cell_above(self, phrase: Phrase) -> _Cell | None:
        text = self.blocks[-1].text if self._cells else ""
        # A middle dot that joins words may come first on a line.
        is_joint = re.match(r"·\S", phrase.text) and "·" in text and self._cells[0].text[0] != "·"
        if not 0 < len(text) < _LONGEST_PARAGRAPH or (opens_block(phrase.text) and not is_joint) or section_kind(text):
            return None
        above = (it for it in self._cells if it.first.left - 2 * it.first.size < phrase.left < it.first.right)
        return max(above, key=lambda it: it.first.left, default=None)


def _may_follow(cell: _Cell, line: Line) -> bool:
    """A title that wraps may have its dates beside its last words."""
    is_title = cell.is_alone and cell.last.bold and line[0].bold and cell_len(cell.text) > 50
    return len(line) == 1 or (is_title and len(line) == 2 and is_dated(line[1].text))


def _goes_on(cell: _Cell, phrase: Phrase, setting: Setting) -> bool:
    last, step = cell.last, (phrase.y - cell.last.y) / max(phrase.size, 1)
    gaps = (abs(size - other) for size in (last.size, last.last.size) for other in (phrase.size, phrase.first.size))
    if min(gaps) > 0.7 or step > max(2.4, 1.15 * setting.leading):
        return False
    if last.ends_paragraph and not (is_unfinished(last.text) or _PROSE.search(f"{cell.text} {phrase.text}")):
        return False
    is_alike, is_close = last.last.face == phrase.first.face, step < 1.25 * setting.leading
    is_open = cell_len(last.text) > 30 and not is_sentence(last.text)
    is_broken = is_alike and is_open and is_close and not is_dated(cell.text + phrase.text)
    # Beside a picture, a paragraph shows its own edge: its lines end together.
    is_level = abs(last.right - phrase.right) < last.size and last.right - last.left > 20 * last.size
    is_full = is_level or _is_full(last, phrase.text, cell.edge)
    if is_full and is_alike and _completes_dates(last.text, phrase.text):
        return True
    is_korean = _is_hangul(last.text[-1])
    is_lower = _LOWER_CASE.match(phrase.text) and " " in last.text[-15:] and (is_full or not is_korean)
    if (is_lower or is_unfinished(last.text)) and (is_broken or (is_open and is_close and is_full)):
        return True
    is_korean_joint = is_korean and is_alike and is_close and len(last.text) > 2 and _is_hangul(phrase.text[0])
    if is_korean_joint and (len(phrase.text) == 1 or space_odds(last.text, phrase.text) < _SURELY_INSIDE_WORD):
        return True
    if cell.first.bold and (dates := find_period(cell.text)) and dates.end() > len(cell.text) - 2:
        return False  # A title, though it may have a bullet.
    if cell.first.is_bullet and _hangs(phrase, cell.first):
        return (is_full and (is_close or is_alike)) or (is_broken and not cell.first.bold) or is_unfinished(last.text)
    is_close |= is_korean and is_alike and is_open and len(last.text) > 40 and cell.room() < 2
    return is_full and is_close and not _looks_new(cell, phrase, is_open)


def _looks_new(cell: _Cell, phrase: Phrase, is_open: bool) -> bool:
    """Though the line above is full."""
    last, was, face = cell.last, cell.last.last.face, phrase.first.face
    if cell.is_alone:
        # In a narrow list, most items nearly fill their line.
        is_item = cell_len(last.text) < (11 if was.bold and face.bold else 19) or " " not in last.text
    else:
        is_item = was != face or cell_len(last.text) < 25 or (cell.room() > 3 and not face.bold and not is_open)
    return any(
        (
            is_item and not is_unfinished(last.text),
            section_kind(phrase.text) or is_dated(phrase.text) or is_dated(cell.text),
            phrase.bold and not was.bold,
            was.bold and not face.bold and (cell.first.bold or not is_open),
            face.colour not in (last.first.face.colour, was.colour),
            _LABELLED.match(phrase.text) and (_LABELLED.match(cell.text) or not is_unfinished(last.text)),
            is_sentence(last.text) and cell_len(phrase.text) < 20 and not is_sentence(phrase.text),
            is_sentence(last.text) and (cell.first.is_bullet or cell_len(last.text) < 40),
        )
    )


def _completes_dates(above: str, below: str) -> bool:
    whole, *parts = (split_period(text)[0] for text in (f"{above} {below}", above, below))
    return len(whole) > max(map(len, parts))


def _hangs(phrase: Phrase, bullet: Phrase) -> bool:
    return phrase.left > bullet.left + 2 and bullet.text_left - 2 <= phrase.left < bullet.text_left + 12 * phrase.size


def _kind(phrase: Phrase) -> tuple[int, int]:
    return round(phrase.text_left / 20), round(phrase.size)


def _edges(column: Column) -> dict[tuple[int, int], float]:
    """Text may wrap short of its column's edge, which dates or a heading reach. Several lines then end together."""
    alike: dict[tuple[int, int], list[Phrase]] = defaultdict(list)
    for line in column.lines:
        alike[_kind(line[-1])].append(line[-1])
    edges = {}
    for kind, phrases in alike.items():
        widest = max(phrases, key=lambda it: it.right)
        is_wide = widest.right - widest.left > 0.7 * (column.edge - widest.left)
        if is_wide and sum(widest.right - it.right < 1.5 * it.size and not is_sentence(it.text) for it in phrases) > 2:
            edges[kind] = widest.right
    return edges


def _is_full(phrase: Phrase, following: str, edge: float) -> bool:
    """Whether the next word would not have fitted. Its width is a guess, and a wide one unless it has a capital."""
    width = cell_len(following.split()[0]) * 0.6 + (
        0.6 if following[0].isupper() and not (phrase.is_bullet or phrase.bold) else 2
    )
    return phrase.right + width * phrase.size > edge


def _is_hangul(text: str) -> bool:
    return bool(text) and all("가" <= char <= "힣" for char in text)


def _is_margin_heading(line: Line) -> bool:
    name = line[0].text
    if len(line) > 2 and section_kind(line[1].text):
        return False
    is_larger = line[0].size > line[1].size * (1 if section_kind(name) in STORY_SECTIONS else 1.1)
    return bool(section_kind(name)) and (not label_field(name) or is_larger or name.isupper())
