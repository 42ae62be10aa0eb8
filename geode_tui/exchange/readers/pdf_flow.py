"""From a PDF's lines to blocks: which line carries on the one above, and how deep each bullet is."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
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
from geode_tui.exchange.readers.names import label_field, section_kind, split_label
from geode_tui.exchange.readers.pdf_columns import Column
from geode_tui.exchange.readers.pdf_lines import Line, Phrase

_WORD_ENDING = re.compile(r"(?:(?:[였했었았]?습)?니)?다\.|(?:[을를는]|으로|에서|하[고여며는]) ")
_RUNS_ON = re.compile(r"[a-z]+[ ,.)]|[a-z]+$")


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
        self.keeps_spaces = sum(above.ends_in_space for above, _, _ in wraps) > len(wraps) / 4
        korean = [
            edge - it.right < 1.5 * it.size for it, below, edge in wraps if _is_hangul(it.text[-1] + below.text[0])
        ]
        self._breaks_words = sum(korean) > len(korean) * 0.6
        text = "\n".join(it.text for column in columns for line in column.lines for it in line)
        self._seen = Counter(text[at : at + length] for length in (1, 2, 3) for at in range(len(text)))
        self._joined = Counter(
            key for one, other in pairwise(text) if _is_hangul(one + other) for key in (f"{one}_", f"_{other}")
        )

    def joined(self, before: str, rest: str, *, has_space: bool) -> str:
        """A Korean line may end inside a word, and TeX hyphenates."""
        joint = before[-2:] + rest[:1]
        if re.fullmatch(r"[a-z]-[a-z]", joint) and not self.keeps_spaces:
            return before[:-1] + rest
        if self.keeps_spaces or has_space:
            is_one = not has_space and bool(re.search(r"[\d가-힣][가-힣]$", joint))
        else:
            is_one = self._breaks_words and _is_hangul(joint[-2:]) and self._is_inside_word(before, rest)
        is_one |= bool(_WORD_ENDING.match(rest) or (not has_space and re.fullmatch(r"\w-\w", joint)))
        return before + " " * (not is_one) + rest

    def _is_inside_word(self, before: str, rest: str) -> bool:
        """By how the file spaces these two syllables elsewhere. Few words have only one."""
        seen, joined, one, other = self._seen, self._joined, before[-1], rest[0]
        odds = (seen[one + other] + 0.2) / (seen[f"{one} {other}"] + 0.2)
        odds *= (joined[f"{one}_"] + 1) / (seen[f"{one} "] + 0.5)
        odds *= (joined[f"_{other}"] + 1) / (seen[f" {other}"] + 0.5)
        return odds * 8.0 ** sum(not "가" <= char <= "힣" for char in (before[-2:-1], rest[1:2])) > 4


class Flow:
    """Blocks, built a line at a time."""

    def __init__(self, setting: Setting) -> None:
        self.blocks: list[Block] = []
        self._setting = setting
        self._first: Line = []
        self._last: Line = []
        self._texts: list[str] = []
        """Of the open block: its first line, the latest phrase under each phrase of that, and the text of each."""
        self._y = 0.0
        self._bullet: Phrase | None = None
        self._edges: list[float] = []
        self._nesting = Nesting()

    def add_blocks(self, blocks: list[Block]) -> None:
        self.blocks += blocks
        self._first, self._bullet = [], None

    def add_column(self, column: Column, margin: float) -> None:
        edges = _edges(column)
        for line in column.lines:
            edge = edges.get(_kind(line[-1]), column.edge)
            if len(line) > 1 and _is_margin_heading(line):
                self._open(line[:1], edge, margin)
                self._open(line[1:], edge, margin)
            elif (at := self._carried_on(line)) is not None:
                last = self._last[at]
                # A line with room for one more syllable was not broken inside a word.
                has_space = last.ends_in_space or (
                    last.right + 2 * last.size < self._edges[at] and last.text[-1] != "-"
                )
                self._texts[at] = self._setting.joined(self._texts[at], line[0].text, has_space=has_space)
                self._texts += [phrase.text for phrase in line[1:]]
                self._last[at] = line[0]
                self._edges[at] = min(edge, self._edges[at], max(last.right, line[0].right) + 2 * last.size)
                self.blocks[-1] = replace(self.blocks[-1], text=line_block(" | ".join(self._texts)).text)
            else:
                self._open(line, edge, margin)
            self._y = line[0].y

    def _open(self, line: Line, edge: float, margin: float) -> None:
        first = line[0]
        name = next((it for it in line if any(map(str.isalpha, it.text)) and not is_dateline(it.text)), first)
        self._texts = [phrase.text for phrase in line]
        block = line_block(" | ".join(self._texts), size=name.size, bold=name.bold or first.bold)
        if self._is_under_bullet(line) and not opens_block(first.text):
            block = replace(block, kind="bullet", level=self._nesting.depth + 1)
        elif block.kind == "bullet":
            block = replace(block, level=self._nesting.enter(first.left, first.text[0]))
        else:
            self._nesting.leave(0 if section_kind(block.text) and not label_field(block.text) else first.left)
        is_apart = bool(self._first) and not 0 < first.y - self._y < 1.25 * self._setting.step
        self.blocks.append(replace(block, is_apart=is_apart, italic=name.italic, indent=round(first.left - margin)))
        self._bullet = first if first.is_bullet else self._bullet if block.kind == "bullet" else None
        self._first, self._last = line, [*line]
        self._edges = [
            *(after.left - after.size if after.left > it.left else edge for it, after in pairwise(line)),
            edge,
        ]

    def _is_under_bullet(self, line: Line) -> bool:
        """A plain line of its own, set in as far as a bullet's text, tells more of that."""
        phrase, bullet = line[0], self._bullet
        is_near = 0 < phrase.y - self._y < max(2.4 * phrase.size, 1.25 * self._setting.step)
        is_plain = (
            len(line) == 1 and not section_kind(phrase.text) and (not phrase.bold or all(split_label(phrase.text)))
        )
        return bullet is not None and is_near and is_plain and _hangs(phrase, bullet) and phrase.size <= bullet.size

    def _carried_on(self, line: Line) -> int | None:
        """Which phrase of the open block's first line this one goes on with."""
        phrase = line[0]
        if not self._first or len(line) > 1 or opens_block(phrase.text) or section_kind(self.blocks[-1].text):
            return None
        under = [at for at, it in enumerate(self._first) if it.left - 2 * it.size < phrase.left < it.right]
        at = max(under, key=lambda at: self._first[at].left, default=None)
        return at if at is not None and self._carries_on(at, phrase) else None

    def _carries_on(self, at: int, phrase: Phrase) -> bool:
        first, last, text = self._first[at], self._last[at], self._texts[at]
        sizes = {last.size, last.last.size}
        step = (phrase.y - last.y) / max(phrase.size, 1)
        if all(abs(size - other) > 0.7 for size in sizes for other in (phrase.size, phrase.first.size)):
            return False
        if step > max(2.4, 1.15 * self._setting.leading):
            return False
        is_full, is_close = _is_full(last, phrase.text, self._edges[at]), step < 1.25 * self._setting.leading
        # Beside a picture, a paragraph shows its own edge: its lines end together.
        is_full |= abs(last.right - phrase.right) < last.size and last.right - last.left > 20 * last.size
        is_open, is_alike = not is_sentence(last.text) and cell_len(last.text) > 30, last.last.face == phrase.first.face
        runs_on = is_unfinished(last.text) or (_RUNS_ON.match(phrase.text) is not None and " " in last.text[-15:])
        if is_open and is_close and runs_on and (is_full or (is_alike and not is_dated(text + phrase.text))):
            return True
        was_bold, is_bold = last.last.face.bold, phrase.first.face.bold
        if first.is_bullet and _hangs(phrase, first):
            is_broken = is_alike and is_open and is_close and not first.bold and not is_dated(text + phrase.text)
            return (is_full and (is_close or is_alike)) or is_broken or is_unfinished(last.text)
        is_cell = at < len(self._first) - 1 and last.right + 3 * last.size < self._edges[at]
        if len(self._first) > 1 and (not is_alike or is_dateline(text) or (is_cell and not (runs_on or is_bold))):
            return False
        is_new = bool(section_kind(phrase.text)) or is_dated(phrase.text) or (phrase.bold and not was_bold)
        is_new |= was_bold and not is_bold and (first.bold or not is_open)
        is_new |= phrase.first.face.colour not in (last.first.face.colour, last.last.face.colour)
        # In a narrow list, most items nearly fill their line.
        is_item = not runs_on and (cell_len(last.text) < (25 if len(self._first) > 1 else 19) or " " not in last.text)
        is_closed = is_dated(text) or (first.is_bullet and is_sentence(last.text))
        return is_full and is_close and not (is_new or is_item or is_closed)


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
    return all("가" <= char <= "힣" for char in text)


def _is_margin_heading(line: Line) -> bool:
    name = line[0].text
    if len(line) > 2 and section_kind(line[1].text):
        return False
    return bool(section_kind(name)) and (not label_field(name) or line[0].size > line[1].size * 1.1 or name.isupper())
