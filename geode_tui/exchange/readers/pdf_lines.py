"""From a PDF's placed letters to lines in reading order, a column at a time."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import pairwise
from statistics import median
from typing import NamedTuple, TypeVar

from geode_tui.exchange.readers.lines import BULLET, line_block, opens_in_bold
from geode_tui.exchange.readers.names import section_kind
from geode_tui.exchange.readers.periods import split_period
from geode_tui.text import lexicon
from geode_tui.text.tokens import has_hangul

# Gaps, as shares of the letters' size.
_SPACE, _WIDE_SPACE, _COLUMN_GAP, _CELL_GAP, _BULLET_GAP = 0.13, 0.45, 0.6, 1.3, 4
_SMALL_CAPITALS = re.compile(r"\b(?=(?:i*[A-Z]){3})[A-Z][A-Zi]*i[A-Z]+\b|\biN\b")
"""Some fonts give their small capital I as a lower-case letter: ENGiNEER."""
_FEWEST_COLUMN_LINES = 4
_MOST_GUTTERS, _MOST_DOTS = 12, 300


@dataclass(frozen=True, slots=True)
class Glyph:
    text: str
    left: float
    right: float
    y: float
    """Of its baseline, growing down the page."""
    size: float
    bold: bool
    italic: bool = False


class Rule(NamedTuple):
    """A straight line, level or upright."""

    at: float
    start: float
    end: float


@dataclass
class Page:
    glyphs: list[Glyph] = field(default_factory=list)
    levels: list[Rule] = field(default_factory=list)
    uprights: list[Rule] = field(default_factory=list)
    dots: list[tuple[float, float]] = field(default_factory=list)
    """The left and bottom of each small shape. A browser draws its bullets so."""


class Phrase:
    """Letters on one line with no wide gap among them."""

    def __init__(self, glyphs: list[Glyph], *, writes_spaces: bool) -> None:
        inked = [glyph for glyph in glyphs if glyph.text.strip()]
        worded = [glyph for glyph in inked if glyph.text.isalnum()] or inked
        self.text = _spelled(glyphs, writes_spaces).strip()
        self.ends_in_space = glyphs[-1].text.isspace()
        self.left, self.right, self.y = inked[0].left, inked[-1].right, median(glyph.y for glyph in worded)
        self.is_bullet = BULLET.match(self.text) is not None
        self.text_left = inked[1].left if self.is_bullet and len(inked) > 1 else self.left
        # Small capitals begin with one of full size.
        self.size = round(max(glyph.size for glyph in worded[:3]), 1)
        self.begins_bold, self.ends_bold = worded[0].bold, worded[-1].bold
        self.italic = all(glyph.italic for glyph in worded)
        self.bold = opens_in_bold([(glyph.text, glyph.bold) for glyph in inked])


Line = list[Phrase]
Placed = TypeVar("Placed", Glyph, Phrase)


def phrases_of(page: Page) -> list[Phrase]:
    writes_spaces = sum(glyph.text == " " for glyph in page.glyphs) > len(page.glyphs) / 30
    rows, dots = rows_of(page.glyphs), page.dots[:_MOST_DOTS]
    # A narrow gap parts two phrases too, if it ends where many others begin.
    starts = Counter(round(run[0].left) for row in rows for run in _runs(row, set()))
    stops = {x for x, count in starts.items() if count > _FEWEST_COLUMN_LINES}
    runs = (part for row in rows for run in _runs(row, stops) for part in _parted_at_italics(run, writes_spaces))
    return [Phrase([*_drawn_bullet(run[0], dots), *run], writes_spaces=writes_spaces) for run in runs]


def _runs(row: list[Glyph], stops: set[int]) -> list[list[Glyph]]:
    runs: list[list[Glyph]] = []
    last: Glyph | None = None
    for glyph in row:
        if not glyph.text.strip():
            if last:
                runs[-1].append(glyph)
            continue
        if last and glyph.text == last.text and glyph.left - last.left < (last.right - last.left) / 3:
            continue  # Drawn twice, to look bold.
        is_next_word = last is not None and runs[-1][-1] is not last and glyph.left - runs[-1][-1].right < 1
        widest = _COLUMN_GAP if round(glyph.left) in stops and not is_next_word else _CELL_GAP
        if last and last is runs[-1][0] and BULLET.match(f"{last.text} "):
            widest = _BULLET_GAP
        if last is None or glyph.left - last.right > glyph.size * widest:
            runs.append([])
        runs[-1].append(last := glyph)
    return runs


def _parted_at_italics(run: list[Glyph], writes_spaces: bool) -> list[list[Glyph]]:
    """A title may have only a change of type before its post or its tools."""
    turns = [at for at, glyph in enumerate(run) if glyph.text.isalpha() and glyph.italic]
    if not turns or not turns[0] or any(glyph.text.isalpha() and not glyph.italic for glyph in run[turns[0] :]):
        return [run]
    parts = [run[: turns[0]], run[turns[0] :]]
    name, aside = (_spelled(part, writes_spaces) for part in parts)
    is_title = name[:1].isupper() and aside[0].isupper() and name[-1].isalnum() and len(name + aside) < 90
    return parts if is_title and name.split()[-1] not in lexicon.words("english.stop") else [run]


def _drawn_bullet(first: Glyph, dots: list[tuple[float, float]]) -> list[Glyph]:
    beside = (x for x, y in dots if 0 < first.left - x < 2.2 * first.size and -1 < first.y - y < 0.6 * first.size)
    return [replace(first, text="•", left=x, right=x + 1) for x in beside][:1]


def rows_of(placed: Iterable[Placed]) -> list[list[Placed]]:
    rows: list[list[Placed]] = []
    for item in sorted(placed, key=lambda item: item.y):
        # The smaller of two sizes may be a superscript's.
        small, large = sorted((item.size, rows[-1][0].size if rows else 0))
        if not rows or item.y - rows[-1][0].y > 0.45 * max(min(small * 1.5, large), 8):
            rows.append([])
        rows[-1].append(item)
    return [sorted(row, key=lambda item: item.left) for row in rows]


def split_columns(lines: list[Line], known: float | None) -> tuple[list[list[Line]], float | None]:
    """What stands above, left of, right of and below a gutter, and where that is. `known` is the last page's.

    Dates at the margin and the cells of a table stand side by side too, but only a column has headings or lists.
    """
    starts = [(at, it.left) for at, line in enumerate(lines) for it in line if _may_head_column(it, line)]
    margin = min((line[0].left for line in lines), default=0)
    gutters = {round(x): at for at, x in reversed(starts) if x > margin + 80}
    tried = [(at, x - 4.0) for x, at in sorted(gutters.items())[:_MOST_GUTTERS]]
    best: tuple[list[list[Line]], float | None] = ([lines, [], [], []], None)
    for at, gutter in [(len(lines) // 2, known), *tried] if known else tried:
        crossing = [index for index, line in enumerate(lines) if any(it.left < gutter < it.right for it in line)]
        top = max((index + 1 for index in crossing if index <= at), default=0)
        end = min((index for index in crossing if index > at), default=len(lines))
        band = [phrase for line in lines[top:end] for phrase in line]
        left, right = rows_of(it for it in band if it.left < gutter), rows_of(it for it in band if it.left >= gutter)
        carries_on = gutter == known and not crossing and right
        if (carries_on or _are_columns(left, right)) and len(left + right) > len(best[0][1] + best[0][2]):
            best = [lines[:top], left, right, lines[end:]], gutter
    return best


def _may_head_column(phrase: Phrase, line: Line) -> bool:
    return phrase.is_bullet or (bool(section_kind(phrase.text)) and len(line) <= 3)


def _are_columns(left: list[Line], right: list[Line]) -> bool:
    if min(len(left), len(right)) < _FEWEST_COLUMN_LINES:
        return False
    headings = [sum(len(line) == 1 and bool(section_kind(line[0].text)) for line in side) for side in (left, right)]
    bullets = [sum(line[0].is_bullet for line in side) for side in (left, right)]
    dated = [len(line) == 1 and _is_dateline(line_block(line[0].text).text) for line in left]
    # In a column, dates have their entry's name above or below them. In a timeline it stands beside them.
    bare = [is_date or bool(section_kind(line[0].text)) for is_date, line in zip(dated, left, strict=True)] + [True]
    is_timeline = sum(is_date and bare[at - 1] and bare[at + 1] for at, is_date in enumerate(dated)) > 1
    is_margin = is_timeline or headings[0] + sum(dated) > len(left) / 2 or headings[0] > len(left) / 3
    return not is_margin and (min(bullets) > 1 or (headings[1] > 0 and headings[0] + bullets[0] > 0))


def _is_dateline(text: str) -> bool:
    period, rest = split_period(text)
    return bool(period) and len(rest) < 5


def _is_counter(glyphs: list[Glyph]) -> bool:
    """The 분 of 12분, which belongs to its number however far a justified line sets it apart."""
    return lexicon.cue("resume.cues.counter", korean=True).match("".join(glyph.text for glyph in glyphs)) is not None


def _spelled(glyphs: list[Glyph], writes_spaces: bool) -> str:
    """TeX writes no spaces, only gaps. Word writes them, and also leaves a gap between Latin letters and Hangul."""
    pairs = list(pairwise(glyphs))
    gaps = [glyph.left - before.right for before, glyph in pairs if (before.text + glyph.text).isalnum()]
    tracking = max(median(gaps), 0) if len(gaps) > 2 else 0  # A heading's letters may be set apart.
    pieces = [glyphs[0].text]
    for index, (before, glyph) in enumerate(pairs, 1):
        if before.text.isdigit() and _is_counter(glyphs[index : index + 8]):
            pieces.append(glyph.text)
            continue
        is_padded = has_hangul(glyph.text) and before.text.isdigit()
        is_padded |= (
            writes_spaces and before.text.isalnum() and (has_hangul(before.text + glyph.text) or tracking > 0.3)
        )
        least = tracking + glyph.size * (_WIDE_SPACE if is_padded else _SPACE)
        pieces.append(" " * (glyph.left - before.right > least) + glyph.text)
    return _SMALL_CAPITALS.sub(lambda word: word[0].upper(), " ".join("".join(pieces).split()))
