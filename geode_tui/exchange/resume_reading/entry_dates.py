"""An entry's own dates, among all that its lines mention."""

import re
from collections.abc import Iterator
from itertools import groupby

import numpy as np

from geode_tui.exchange.readers.lines import is_dated
from geode_tui.exchange.readers.names import split_label
from geode_tui.exchange.readers.periods import find_period, is_duration
from geode_tui.exchange.resume_reading.phrases import Piece
from geode_tui.exchange.resume_reading.tagger import TaggedLine
from geode_tui.exchange.resume_reading.tagger.tags import WORD_OUTPUTS
from geode_tui.model.finding import Span

_TO = re.compile(r"[~∼～–—]| - |^-|-$| to |(?<=\d\.\d\d)-|(?<=\d{4})-(?!\d\d\b)")
_LIKELY, _FURTHEST_END = 0.38, 3


def find_dates(lines: list[TaggedLine]) -> list[Piece]:
    """The first dates, and their end if that stands apart from their start."""
    found = [(it, it.span.of(lines[it.line].text)) for it in [*_tagged(lines)] or _plain(lines)]
    found = [it for it in found if not is_duration(it[1])] or found
    if len(found) < 2:
        return [piece for piece, _ in found]
    (first, start), (second, end) = found[:2]
    is_pair = second.line - first.line <= _FURTHEST_END and _is_half(start) and _is_half(end)
    return [first, second] if is_pair else [first]


def period_of(lines: list[TaggedLine], pieces: list[Piece]) -> str:
    start, end, *_ = [*(span.of(lines[at].text).replace("| ", "").strip(" |(),") for at, span in pieces), "", ""]
    dash = "" if not end or _TO.search(start) or _TO.match(end) else "–" if re.search("[A-Za-z]", start) else "~"
    return " ".join(filter(None, (start, dash, end)))


def _is_half(dates: str) -> bool:
    """It is one date, or a range that lacks an end."""
    ends, whole = _TO.split(dates), find_period(dates)
    is_broken = dates.endswith("년") or not whole or whole[0] != dates
    return len(ends) < 2 or not all(map(str.strip, ends)) or is_broken


def _tagged(lines: list[TaggedLine]) -> Iterator[Piece]:
    """The tagger may mark only a part of the dates, or a word beside them."""
    has_start = False
    for at, line in enumerate(lines):
        chances = np.exp(line.scores["name"][1:, WORD_OUTPUTS["name"].index("dates")])
        written, end = find_period(line.text), 0
        for is_date, run in groupby(zip(line.words[1:], chances, strict=True), key=lambda it: it[1] > _LIKELY):
            words = [word for word, _ in run]
            span = Span(words[0].start, words[-1].end)
            if written and span.overlaps(Span(*written.span())):
                is_longer = _TO.search(line.text, written.end(), span.end) or _TO.search(written[0][-1])
                span = Span(written.start(), max(written.end(), span.end * bool(is_longer)))
            text = span.of(line.text)
            if is_date and span.start >= end and any(map(str.isalnum if has_start else str.isdigit, text)):
                end, has_start = span.end, True
                yield Piece(at, span)


def _plain(lines: list[TaggedLine]) -> Iterator[Piece]:
    for at, line in enumerate(lines):
        is_own = (line.part != "body" and is_dated(line.text)) or split_label(line.text)[0] == "period"
        if is_own and (written := find_period(line.text)):
            yield Piece(at, Span(*written.span()))
