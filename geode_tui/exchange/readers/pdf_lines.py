"""From a PDF's placed letters to phrases, and from those to lines."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import dropwhile, groupby, pairwise
from statistics import median
from typing import NamedTuple, Protocol, TypeVar

from geode_tui.exchange.readers.lines import BULLET, is_dated, is_dateline, is_sentence, opens_in_bold
from geode_tui.text import lexicon
from geode_tui.text.tokens import has_hangul

ICON = "\uf8fe"
"""Stands for a small picture among the letters."""
# Gaps, as shares of the letters' size.
_SPACE, _WIDE_SPACE, _COLUMN_GAP, _CELL_GAP, _BULLET_GAP = 0.13, 0.45, 0.6, 1.3, 4
_SMALL_CAPITALS = re.compile(r"\b(?=(?:i*[A-Z]){3})[A-Z][A-Zi]*i[A-Z]+\b|\biN\b")
"""Some fonts give their small capital I as a lower-case letter: ENGiNEER."""
_NUMBER = re.compile(r"\(?\d{1,2}[.)]")
_FEWEST_ALIGNED = 5
_LONGEST_INSERT = 20
_MOST_DOTS = 300


class Face(NamedTuple):
    bold: bool = False
    italic: bool = False
    colour: str = ""


@dataclass(frozen=True, slots=True)
class Glyph:
    text: str
    left: float
    right: float
    y: float
    """Of its baseline, growing down the page."""
    size: float
    face: Face = field(default_factory=Face)
    is_traced: bool = False
    """Its shape was drawn too: by a browser for a bold that the font lacks, or by a design tool for every letter."""
    order: int = 0
    """In which the file draws it. Most programs finish one box or cell before they begin the next."""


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
    turned: str = ""
    """Text that runs up or down the page."""


class Phrase:
    """Letters on one line with no wide gap among them."""

    def __init__(self, glyphs: list[Glyph], *, writes_spaces: bool) -> None:
        inked = [glyph for glyph in glyphs if glyph.text.strip()]
        worded = [glyph for glyph in inked if glyph.text.isalnum()] or inked
        self.text = _spelled(glyphs, writes_spaces)
        self.ends_in_space = glyphs[-1].text[-1].isspace()
        self.ends_paragraph = glyphs[-1].text[-1] == "\n"  # Figma puts a line break in with the last letter.
        self.left, self.right, self.y = inked[0].left, inked[-1].right, median(glyph.y for glyph in worded)
        self.is_bullet = BULLET.match(self.text) is not None
        self.text_left = inked[1].left if self.is_bullet and len(inked) > 1 else self.left
        # Small capitals begin with one of full size.
        self.size = round(max(glyph.size for glyph in worded[:3]), 1)
        self.first, self.last = worded[0], worded[-1]
        self.order = self.first.order
        self.italic = all(glyph.face.italic for glyph in worded)
        self.bold = opens_in_bold([(f"{_spelled(run, writes_spaces)} ", bold) for bold, run in _by_weight(glyphs)])


class _Placed(Protocol):
    @property
    def left(self) -> float: ...
    @property
    def y(self) -> float: ...
    @property
    def size(self) -> float: ...


Line = list[Phrase]
Placed = TypeVar("Placed", bound=_Placed)


def line_text(line: Line) -> str:
    return " | ".join(phrase.text for phrase in line)


def _by_weight(glyphs: list[Glyph]) -> Iterator[tuple[bool, list[Glyph]]]:
    return ((bold, list(run)) for bold, run in groupby(glyphs, lambda glyph: glyph.face.bold))


def numbered(page: Page) -> Page:
    """With each letter once, in its turn. One that is traced, or drawn again a little aside, looks bold."""
    traces_bold = sum(glyph.is_traced for glyph in page.glyphs) < len(page.glyphs) / 3
    kept: list[Glyph] = []
    places: dict[tuple[str, int, int], int] = {}
    for glyph in page.glyphs:
        x, y, is_bold = round(glyph.left), round(glyph.y), glyph.face.bold or (traces_bold and glyph.is_traced)
        at = max(places.get((glyph.text, x + across, y + down), -1) for across in (0, -1, 1) for down in (0, -1, 1))
        if at >= 0 and abs(glyph.left - kept[at].left) < (glyph.right - glyph.left) / 3:
            glyph, is_bold = kept[at], kept[at].face.bold or glyph.left != kept[at].left
        else:
            at = places[glyph.text, x, y] = len(kept)
        # A browser may not name a font's space.
        text = " " if glyph.text == "\0" and glyph.right - glyph.left < 0.34 * glyph.size else glyph.text
        kept[at : at + 1] = [replace(glyph, text=text, face=glyph.face._replace(bold=is_bold), order=at)]
    return replace(page, glyphs=kept)


def lines_of(page: Page) -> list[Line]:
    writes_spaces = sum(one.text == " " and one.y == it.y for one, it in pairwise(page.glyphs)) > len(page.glyphs) / 30
    spans = {span[0]: span for span in _spans(page.glyphs)}
    rows = [[spans[first] for first in row] for row in rows_of(spans)]
    # A narrow gap parts two phrases too, if it ends where many others begin.
    starts = Counter(round(run[0].left) for row in rows for run in _runs(row, set()))
    stops = {x for x, count in starts.items() if count >= _FEWEST_ALIGNED}
    worded = filter(None, (_without_icons(run) for row in rows for run in _runs(row, stops)))
    runs = (part for run in worded for part in _parted_by_type(run, writes_spaces))
    dots = page.dots[:_MOST_DOTS]
    return rows_of(Phrase([*_drawn_bullet(run, dots), *run], writes_spaces=writes_spaces) for run in runs)


def _spans(glyphs: list[Glyph]) -> list[list[Glyph]]:
    """Letters that were drawn one beside the other. Sorted by place alone, two texts that overlap would mingle."""
    spans: list[list[Glyph]] = []
    last: Glyph | None = None
    for glyph in glyphs:
        is_level = last is not None and abs(glyph.y - last.y) < 0.5 * max(glyph.size, last.size)
        if not glyph.text.strip():
            if is_level:
                spans[-1].append(glyph)
            continue
        if not last or not is_level or not last.left - glyph.size / 2 < glyph.left < last.right + glyph.size * _SPACE:
            spans.append([])
        elif glyph.size < last.size * 0.8 and len(spans[-1]) == 1:
            spans.append([])  # A large mark may sit off the line.
        spans[-1].append(last := glyph)
    return spans


def _runs(row: list[list[Glyph]], stops: set[int]) -> list[list[Glyph]]:
    runs: list[list[Glyph]] = []
    for span in row:
        first, before = span[0], runs[-1] if runs else []
        last = next((glyph for glyph in reversed(before) if glyph.text.strip()), None)
        is_next_word = last is not None and before[-1] is not last and first.left - before[-1].right < 1
        is_other_box = last is not None and abs(first.order - before[-1].order) > _LONGEST_INSERT
        widest = _COLUMN_GAP if is_other_box or (round(first.left) in stops and not is_next_word) else _CELL_GAP
        mark = "".join(glyph.text for glyph in before[:9]).strip()
        if len(mark) < 5 and (BULLET.fullmatch(f"{mark} ") or _NUMBER.fullmatch(mark)):
            widest = _BULLET_GAP
        if last is None or not -2 * first.size < first.left - last.right <= first.size * widest:
            runs.append([])
        runs[-1] += span
    return runs


def _without_icons(run: list[Glyph]) -> list[Glyph]:
    """One before a sentence is its bullet. Any other adorns a heading, dates or an address."""
    if all(glyph.text != ICON for glyph in run):
        return run
    rest = list(dropwhile(lambda glyph: glyph.text.isspace(), (glyph for glyph in run if glyph.text != ICON)))
    text = _spelled(rest, True) if rest else ""
    is_item = run[0].text == ICON and (is_sentence(text) or text.count(" ") > 5) and not is_dated(text)
    return [replace(run[0], text="•"), *rest] if is_item else rest


def _parted_by_type(run: list[Glyph], writes_spaces: bool) -> list[list[Glyph]]:
    """A title may have only a change of type before its post or its tools: to italics, or to smaller letters."""
    worded = [at for at, glyph in enumerate(run) if glyph.text.isalnum()]
    looks = [(run[at].face.italic, run[at].size < run[worded[0]].size * 0.93) for at in worded]
    turn = next((index for index, look in enumerate(looks) if look != looks[0]), 0)
    if turn < 2 or not any(looks[turn]) or looks[0] in looks[turn:]:
        return [run]
    parts = [run[: worded[turn]], run[worded[turn] :]]
    name, aside = (_spelled(part, writes_spaces) for part in parts)
    is_word = run[worded[turn]].left - run[worded[turn - 1]].right > _SPACE * run[0].size
    is_name = run[0].face.bold or not name[0].islower()
    is_title = name[0].isalnum() and is_name and not aside[0].islower() and len(name + aside) < 90
    is_whole = (name[-1].isalnum() or name[-1] == ")") and name.split()[-1] not in lexicon.words("english.stop")
    return parts if is_word and is_title and is_whole else [run]


def _drawn_bullet(run: list[Glyph], dots: list[tuple[float, float]]) -> Iterator[Glyph]:
    """A dot before dates is a timeline's."""
    first = run[0]
    beside = [x for x, y in dots if 0 < first.left - x < 2.2 * first.size and -1 < first.y - y < 0.6 * first.size]
    if beside and not is_dateline(text := _spelled(run, True)) and not BULLET.match(text):
        yield replace(first, text="•", left=beside[0], right=beside[0] + 1)


def rows_of(placed: Iterable[Placed]) -> list[list[Placed]]:
    rows: list[list[Placed]] = []
    for item in sorted(placed, key=lambda item: item.y):
        # The smaller of two sizes may be a superscript's.
        small, large = sorted((item.size, rows[-1][0].size if rows else 0))
        if not rows or item.y - rows[-1][0].y > 0.45 * max(min(small * 1.5, large), 8):
            rows.append([])
        rows[-1].append(item)
    return [sorted(row, key=lambda item: item.left) for row in rows]


def _is_counter(glyphs: list[Glyph]) -> bool:
    """The 분 of 12분, which belongs to its number however far a justified line sets it apart."""
    return lexicon.cue("resume.cues.counter", korean=True).match("".join(glyph.text for glyph in glyphs)) is not None


def _spelled(glyphs: list[Glyph], writes_spaces: bool) -> str:
    """TeX writes no spaces, only gaps. Word writes them, and also leaves a gap between Latin letters and Hangul."""
    pairs = list(pairwise(glyphs))
    gaps = sorted(glyph.left - before.right for before, glyph in pairs if (before.text + glyph.text).isalnum())
    tracking = max(gaps[len(gaps) // 4], 0) if len(gaps) > 2 else 0  # A heading's letters may be set apart.
    pieces = [glyphs[0].text]
    for index, (before, glyph) in enumerate(pairs, 1):
        if before.text.isdigit() and _is_counter(glyphs[index : index + 8]):
            pieces.append(glyph.text)
            continue
        is_korean = has_hangul(before.text) + has_hangul(glyph.text)
        is_padded = writes_spaces and (before.text + glyph.text).isalnum() and (is_korean == 1 or tracking > 0.3)
        is_padded &= before.face.bold <= glyph.face.bold
        least = tracking + glyph.size * (_WIDE_SPACE if is_padded else _SPACE * (1 + is_korean / 4))
        pieces.append(" " * (glyph.left - before.right > least) + glyph.text)
    return _SMALL_CAPITALS.sub(lambda word: word[0].upper(), " ".join("".join(pieces).split()))
