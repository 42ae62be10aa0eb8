"""The order in which to read lines that stand side by side: a page's columns, boxes, and notes in a margin."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, groupby, pairwise

from rich.cells import cell_len

from geode_tui.exchange.readers.lines import is_dated, is_dateline, is_sentence, line_block
from geode_tui.exchange.readers.names import label_field, section_kind, split_label
from geode_tui.exchange.readers.pdf_lines import Line, Rule, line_text, rows_of
from geode_tui.exchange.readers.periods import split_period

_FEWEST_COLUMN_LINES, _MOST_NOTE_LINES = 4, 8
_MOST_GUTTERS, _DEEPEST, _MOST_TURNS = 24, 4, 3
_NARROWEST_COLUMN, _OVERHANG = 25, 14
_PADDING = 30
"""In points: the most that a box's full lines end short of what stands beside it."""


@dataclass
class Column:
    lines: list[Line]
    edge: float
    """Where its lines wrap."""
    margin: float = 0


class Band:
    """Lines that an upright gap runs through."""

    def __init__(self, lines: list[Line], gutter: float, start: int = 0) -> None:
        self.lines, self.gutter, self.start, self.end = lines, gutter, start, start + len(lines)
        self.left = rows_of(it for line in lines for it in line if it.left < gutter)
        self.right = rows_of(it for line in lines for it in line if it.left >= gutter)

    @cached_property
    def turns(self) -> int:
        """How often the file goes from one side to the other."""
        drawn = sorted((it.order, it.left < self.gutter) for line in self.lines for it in line)
        return sum(one[1] != other[1] for one, other in pairwise(drawn))

    @cached_property
    def openings(self) -> list[Line]:
        """The lines on the right that are surely not in the middle of a paragraph."""
        later = (it for above, it in pairwise(self.right) if it[0].y - above[0].y > 1.9 * it[0].size or it[0].bold)
        return [*self.right[:1], *later]

    def sides(self, edge: float) -> tuple[Column, Column]:
        beside = min((line[0].left for line in self.right), default=self.gutter)
        return Column(self.left, max([beside - _PADDING, *(it[-1].right for it in self.left)])), Column(
            self.right, edge
        )

    def tiers(self) -> Iterator["Band"]:
        """Its parts, cut wherever all above was drawn before all below. Rows that only go on with the right stay."""
        latest = list(accumulate((max(it.order for it in line) for line in self.lines), max))
        earliest = list(accumulate((min(it.order for it in line) for line in reversed(self.lines)), min))[::-1]
        cuts = [at for at in range(1, len(latest)) if latest[at - 1] < earliest[at]]
        cuts = [at for at in cuts if self.lines[at][0].left < self.gutter]
        for start, end in pairwise([0, *cuts, len(latest)]):
            yield Band(self.lines[start:end], self.gutter, self.start + start)


def _bands(lines: list[Line], rules: list[Rule], gutters: list[float] | None = None) -> Iterator[Band]:
    """A ruled line across the gap ends a band, as text across it does."""
    margin = min((line[0].left for line in lines), default=0)
    starts = Counter(round(it.left) for line in lines for it in line if it.left > margin + _NARROWEST_COLUMN)
    for gutter in gutters or sorted(x - 2.0 for x, _ in starts.most_common(_MOST_GUTTERS)):
        across = _across(rules, gutter)
        places = [
            -1 if any(it.left < gutter < it.right - _OVERHANG for it in line) else bisect(across, line[0].y)
            for line in lines
        ]
        for place, run in groupby(range(len(lines)), places.__getitem__):
            at = list(run)
            if place >= 0 and len(at) > 1 and (band := Band(lines[at[0] : at[-1] + 1], gutter, at[0])).right:
                yield band


def page_columns(lines: list[Line], known: float | None, rules: list[Rule]) -> Band | None:
    """The two columns of a page, with what stands above and below them left out. `known` is the last page's gutter."""
    for band in _bands(lines, [], [known]) if known else ():
        is_timeline = band.turns > 2 and _are_keys(band.left)
        if band.start == 0 and not is_timeline and (band.end == len(lines) or min(len(band.left), len(band.right)) > 2):
            return band
    found = [band for whole in _bands(lines, []) if _are_columns(band := _trimmed(whole)) and not _is_cut(band, rules)]
    return max(found, key=lambda it: len(it.left + it.right) * (1.5 if it.turns <= _MOST_TURNS else 1), default=None)


def _is_cut(band: Band, rules: list[Rule]) -> bool:
    """Sections that are ruled off across the gap are read one by one, unless the file draws each side whole."""
    cuts = {round(at / 9) for at in _across(rules, band.gutter) if band.lines[1][0].y < at < band.lines[-1][0].y}
    return band.turns > 1 and len(cuts) > 1


def _across(rules: list[Rule], gutter: float) -> list[float]:
    return sorted(it.at for it in rules if it.start < gutter - _NARROWEST_COLUMN and it.end > gutter + 60)


def _trimmed(band: Band) -> Band:
    """Where the file draws one side and then the other, the rows that it draws before or after both are neither's."""
    tallest = max(band.tiers(), key=lambda tier: min(len(tier.left), len(tier.right)))
    is_most = min(len(tallest.left), len(tallest.right)) >= max(_FEWEST_COLUMN_LINES, len(band.left) / 2)
    return tallest if is_most and len(tallest.lines) > 0.6 * len(band.lines) else band


def _is_heading(line: Line) -> bool:
    return len(line) == 1 and section_kind(line[0].text) not in ("", "whole")


def _is_key(line: Line) -> bool:
    """Dates, a label or a section's name, which says nothing without what stands beside it."""
    text = line_text(line)
    return is_dateline(line_block(text).text) or bool(section_kind(text) or label_field(text)) or text.endswith(":")


def _are_keys(side: list[Line]) -> bool:
    return sum(map(_is_key, side)) * 2 >= len(side)


def _are_columns(band: Band) -> bool:
    """Dates at the margin and the cells of a table stand side by side too, but only a column has headings."""
    shorter = min(len(band.left), len(band.right))
    if shorter < _FEWEST_COLUMN_LINES or _are_asides(band.right):
        return False
    left, right = (sum(map(_is_heading, side)) for side in (band.left, band.right))
    dated = [len(line) == 1 and is_dateline(line[0].text) for line in band.left]
    # In a column, dates have their entry's name above or below them. In a timeline it stands beside them.
    bare = [is_date or _is_heading(line) for is_date, line in zip(dated, band.left, strict=True)] + [True]
    is_timeline = sum(is_date and bare[at - 1] and bare[at + 1] for at, is_date in enumerate(dated)) > 1
    if is_timeline or left + sum(dated) > len(band.left) / 2 or left > len(band.left) / 3:
        return False
    bullets = [sum(line[0].is_bullet for line in side) for side in (band.left, band.right)]
    names = [_is_heading(line) and not label_field(line[0].text) for line in band.right]
    is_drawn_apart = band.turns <= _MOST_TURNS
    if left + bullets[0] > 0 and (any(names[:2]) or sum(names) > (not is_drawn_apart)):
        return True
    return is_drawn_apart and (right * left > 0 or (shorter > _MOST_NOTE_LINES and min(bullets) > 1))


def _are_asides(side: list[Line]) -> bool:
    """Dates and places at the right of the lines that they belong to."""
    side = [line for line in side if len(side) > 3 or not _is_heading(line)]  # A heading may be centred.
    texts = list(map(line_text, side))
    if not side or any(line[0].is_bullet or _is_heading(line) for line in side) or max(map(cell_len, texts)) > 50:
        return not side
    is_flush = max(line[-1].right for line in side) - min(line[-1].right for line in side) < 3
    return is_flush or sum(map(is_dated, texts)) * 3 >= len(side)


def in_order(column: Column, rules: list[Rule], depth: int = 0) -> Iterator[Column]:
    """The column in parts, with each of its boxes whole."""
    bands = _bands(column.lines, rules) if depth < _DEEPEST else ()
    found: list[tuple[Band, list[list[Line]]]] = []
    for band in (band for band in bands if band.left and not _are_asides(band.right)):
        notes = _margin_notes(band)
        found += [(band, notes)] if notes else [(box, []) for box in _boxes(band)]
    taken: list[tuple[Band, list[list[Line]]]] = []
    # Of the gaps in a row of boxes, the one between two boxes is crossed least often.
    for band, notes in sorted(found, key=lambda it: (not _is_tall_pair(it[0]), -len(it[0].lines), it[0].turns)):
        if all(band.end <= other.start or other.end <= band.start for other, _ in taken):
            taken.append((band, notes))
    done = 0
    for band, notes in sorted(taken, key=lambda it: it[0].start):
        yield Column(column.lines[done : band.start], column.edge)
        if notes:
            yield from _beside_notes(band, notes, column.edge, rules, depth + 1)
        else:
            yield from (part for side in band.sides(column.edge) for part in in_order(side, rules, depth + 1))
        done = band.end
    yield Column(column.lines[done:], column.edge)


def _is_tall_pair(band: Band) -> bool:
    return band.turns < 2 and min(len(band.left), len(band.right)) > _MOST_NOTE_LINES


def _boxes(band: Band) -> list[Band]:
    """Two stacks of lines that the file draws one after the other, or two lists abreast."""
    stacks = [
        tier
        for tier in band.tiers()
        if min(len(tier.left), len(tier.right)) > 1
        and tier.turns < 3
        and not (_are_asides(tier.right) or _is_grid(tier))
    ]
    is_listed = all(sum(line[0].is_bullet for line in side) > 1 for side in (band.left, band.right))
    is_abreast = sum(line[0].left < band.gutter < line[-1].left for line in band.lines) > 1
    return stacks or [band] * (is_listed and is_abreast)


def _is_grid(band: Band) -> bool:
    """Each line on the left has its value beside it, though a design tool draws each side as one text."""
    is_narrow = _are_keys(band.left) or _width(band.left) < _width(band.right) / 3
    return is_narrow and all(_is_beside(line, band.right) for line in band.left)


def _is_beside(line: Line, side: list[Line]) -> bool:
    return any(abs(other[0].y - line[0].y) < 0.45 * line[0].size for other in side)


def _width(side: list[Line]) -> float:
    return max(line[-1].right for line in side) - min(line[0].left for line in side)


def _margin_notes(band: Band) -> list[list[Line]]:
    """The short stacks in a narrow left side, such as an entry's dates or employer. None if it holds anything else."""
    is_list = sum(line[0].is_bullet and not is_dated(line[0].text) for line in band.left) > len(band.left) / 2
    is_narrow = _width(band.left) < 0.7 * _width(band.right) or (len(band.left) < 3 and _is_key(band.left[0]))
    if is_list or not is_narrow:
        return []
    drawn = sorted(line[0].order for line in band.right)
    notes = [[band.left[0]]]
    for above, line in pairwise(band.left):
        is_same_box = bisect(drawn, above[0].order) == bisect(drawn, line[0].order)
        if not _goes_on(notes[-1], line, is_same_box, band):
            notes.append([])
        notes[-1].append(line)
    is_telling = any(len(note) > 1 or not _is_beside(note[0], band.right) for note in notes)
    # A sidebar's stacks have nothing to do with the lines that they happen to stand by.
    is_tied = band.turns > max(2, len(notes) - 1) or all(
        any(map(_is_key, it)) or _is_beside(it[0], band.openings) for it in notes[1:]
    )
    return notes if is_telling and is_tied and max(map(len, notes)) <= _MOST_NOTE_LINES else []


def _goes_on(note: list[Line], line: Line, is_same_box: bool, band: Band) -> bool:
    above, texts, text = note[-1][0], list(map(line_text, note)), line_text(line)
    is_near = line[0].y - above.y < 2.3 * max(line[0].size, above.size)
    if _is_one_phrase([*note[-1:], line]) or _is_one_phrase([*note[-2:], line]):
        return is_near and (is_same_box or not (_is_key(line) and _is_key(note[-1])) or is_dated(texts[-1]))
    if section_kind(" ".join(texts)) or _is_heading(line) or (is_dated(text) and any(map(is_dated, texts))):
        return False
    if (label_field(text) or label_field(texts[-1])) and _is_beside(line, band.right):
        return False
    if is_same_box:
        return is_near or not _is_beside(line, band.openings)
    return is_near and is_dateline(texts[0])


def _is_one_phrase(lines: list[Line]) -> bool:
    """Dates or a section's name that wrapped in the margin."""
    text = " ".join(map(line_text, lines))
    if section_kind(text):
        return len({(line[0].size, line[0].bold, len(line)) for line in lines}) == 1
    period, rest = split_period(text)
    return not rest and len(period) > len(line_text(lines[0]))


def _beside_notes(band: Band, notes: list[list[Line]], edge: float, rules: list[Rule], depth: int) -> Iterator[Column]:
    """Each note, and then what stands beside it. Dates and a label share the first line of that."""
    heights, tops = [line[0].y for line in band.right], [0]
    for note in notes:
        start = note[0][0]
        top = max(bisect(heights, start.y - 0.8 * start.size), tops[-1])
        # A note may be centred on its entry, which was then drawn after it.
        is_in_turn = len(tops) == 1 or (top > tops[-1] and band.right[tops[-1]][0].order < start.order)
        is_in_turn &= len(notes) < 2 or band.turns > 1
        while is_in_turn and top > tops[-1] and band.right[top - 1][0].order > start.order:
            top -= 1
        tops.append(top)
    for whole, (top, end) in zip([[], *notes], pairwise([*tops, len(heights)]), strict=True):
        parts = [part for part in in_order(Column(band.right[top:end], edge), rules, depth) if part.lines]
        note, first = _mended(whole), parts[0].lines[0] if parts else []
        is_name = bool(note and first) and not first[0].is_bullet and first[0].y < whole[-1][0].y + first[0].size
        is_name = is_name and not (all(split_label(first[0].text)) and is_dated(line_text(note[0])))
        is_dates = is_name and len(note) < 4 and is_dateline(line_text(note[0])) and not is_sentence(line_text(first))
        if is_dates or (is_name and len(note) == 1):
            parts[0].lines[0] = [*note[0], *first, *(it for line in note[1:] for it in line)]
        else:
            yield Column(note, band.sides(edge)[0].edge)
        yield from parts


def _mended(note: list[Line]) -> list[Line]:
    for start, end in ((start, start + count) for start in range(len(note)) for count in (3, 2)):
        if end <= len(note) and _is_one_phrase(note[start:end]):
            whole = copy(note[start][0])
            whole.text = " ".join(map(line_text, note[start:end]))
            return [*note[:start], [whole], *note[end:]]
    return note
