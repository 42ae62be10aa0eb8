"""The words of an entry that the tagger takes for its title, its employer or its role."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

import numpy as np

from geode_tui.exchange.readers.lines import is_sentence, without_number
from geode_tui.exchange.readers.names import label_field, split_label
from geode_tui.exchange.readers.periods import find_period
from geode_tui.exchange.resume_reading.cues import has, is_link, is_place
from geode_tui.exchange.resume_reading.looks import MARKED
from geode_tui.exchange.resume_reading.tagger import TaggedLine
from geode_tui.exchange.resume_reading.tagger.tags import EDGES
from geode_tui.exchange.resume_reading.tools import is_tool_list
from geode_tui.model.finding import Span

_DECORATION = re.compile(r"[\U0001F000-\U0001FAFF☀-➓\ufe0f\u200d\ufffd\ue000-\uf8ff]|https?://\S+")
_MARKS_AT_ENDS = re.compile(r"^(?:[ #,/·•:;|@–—~*]|-(?!\d))+|[ ,/·•:;|@–—~*-]+$")
_BRACKETS = ("()", "[]", "<>", "【】", "〈〉", "《》", "“”", "‘’", '""', "''")
_PAIRS = (("(", ")"), ("[", "]"))
_OPENS_PHRASE = re.compile(r"(?:^|[|:(\[<“\"‘@–—]|[,)\]] |\d[.)] ?| [-/·•] | at ) ?$")
_ENDS_PHRASE = re.compile(r" ?(?:$|[|:,()\[\]>”\"@–—])|\.(?: |$)| [-/·•] |- | at ")
_HALF_BEFORE = re.compile(r"(?:^|\| )([^|–—:]+?)(?: [–—-]|:) $")
_HALF_AFTER = re.compile(r" [–—-] ([^|–—:()]+?)(?= ?[|(]|$)")
_MOST_WORDS, _MOST_STARTS, _LONGEST_TITLE = 40, 6, 70

# What it costs a name's log odds to stop inside a phrase, inside a word, or only on the next line.
_INSIDE_PHRASE = {"title": 5.0, "org": 2.5, "role": 1.5}
_INSIDE_WORD = _NEXT_LINE = 4.0
# And to stand in the description with no label: for each line down, and for a title, below a marked heading.
_PER_LINE, _BELOW_HEADING = 0.5, 8.0


class Piece(NamedTuple):
    line: int
    span: Span


def likeliest_phrase(lines: list[TaggedLine], name: str, lean: float, taken: list[Piece]) -> list[Piece]:
    """A piece for each of its one or two lines, or none. `lean` is added to the log odds that there is one."""
    words = [Piece(at, span) for at, line in enumerate(lines) for span in line.words]
    edges = np.concatenate([line.scores["edges"] for line in lines])
    costs = np.array([cost for line in lines for cost in _break_costs(line, _INSIDE_PHRASE[name])], float)
    below_heading = _BELOW_HEADING * (name == "title" and lines[0].line.weight > MARKED)
    is_told = [line.part == "body" and not split_label(line.text)[0] for line in lines]
    costs += np.array([[(_PER_LINE * at + below_heading) * is_told[at], 0] for at, _ in words])
    starts, ends = (edges[:, [EDGES.index(f"{name} start"), EDGES.index(f"{name} end")]] - costs).T.tolist()
    best: list[Piece] = []
    most = starts[0] + ends[0] - lean
    likeliest = sorted((at for at, word in enumerate(words) if word.span.end), key=lambda at: -starts[at])
    for first in likeliest[:_MOST_STARTS]:
        for last in range(first, min(first + _MOST_WORDS, len(words))):
            at, span = words[last]
            if at > words[first].line + 1 or span.of(lines[at].text) == "|" or overlap([words[last]], taken):
                break
            total = starts[first] + ends[last] - _NEXT_LINE * (at > words[first].line)
            if span.end and total > most:
                best, most = [it for it in words[first : last + 1] if it.span.end], total
    by_line = ((at, [piece.span for piece in pieces]) for at, pieces in groupby(best, key=lambda it: it.line))
    return [Piece(at, _whole(lines[at].text, Span(spans[0].start, spans[-1].end))) for at, spans in by_line]


def with_subtitle(lines: list[TaggedLine], title: list[Piece], taken: list[Piece]) -> list[Piece]:
    """In `자리요 - 열람실 좌석 예약`, either half may be the one that the writer knows it by."""
    if len(title) != 1 or lines[title[0].line].part == "body":
        return title
    ((at, (start, end)),) = title
    before = _HALF_BEFORE.search(lines[at].text, 0, start)
    after = _HALF_AFTER.match(lines[at].text, end) if lines[1:] else None  # On its only line, that tells the story.
    for half in filter(None, (before, after)):
        whole, text = Span(min(start, half.start(1)), max(end, half.end(1))), tidied(half[1])
        is_aside = has("team_size", text) or any(
            test(text) for test in (label_field, is_tool_list, is_link, is_place, is_sentence)
        )
        is_taken = overlap([Piece(at, Span(*half.span(1)))], taken)
        if len(text) > 2 and whole.end - whole.start <= _LONGEST_TITLE and not is_aside and not is_taken:
            return [Piece(at, whole)]
    return title


def overlap(some: list[Piece], others: list[Piece]) -> bool:
    return any(one.line == other.line and one.span.overlaps(other.span) for one in some for other in others)


def text_of(lines: list[TaggedLine], pieces: list[Piece]) -> str:
    text = tidied(" ".join(span.of(lines[at].text) for at, span in pieces))
    return text if any(map(str.isalnum, text)) else ""


def tidied(text: str) -> str:
    """Without its number, icons, the marks at its ends, brackets around the whole, or half a pair of them."""
    text = _MARKS_AT_ENDS.sub("", " ".join(_DECORATION.sub("", without_number(text.strip())).split()))
    if text[:1] + text[-1:] in _BRACKETS and text[-1] not in text[1:-1]:
        text = text[1:-1]
    for opening, closing in _PAIRS:
        if text.count(opening) > text.count(closing):
            text = " ".join(text.rsplit(opening, 1))
        elif text.count(opening) < text.count(closing):
            text = " ".join(text.split(closing, 1))
    return _MARKS_AT_ENDS.sub("", " ".join(text.split()))


def _break_costs(line: TaggedLine, inside_phrase: float) -> Iterator[tuple[float, float]]:
    """For each word, what it costs a name to start with it and to end with it. Most names are whole phrases."""
    text = _DECORATION.sub(lambda it: "|" * len(it[0]), line.text)
    if dates := find_period(text):
        text = text[: dates.start()] + "|" * len(dates[0]) + text[dates.end() :]
    yield 0, 0
    for start, end in line.words[1:]:
        before, after = text[max(0, start - 5) : start], text[end : end + 5]
        to_start = inside_phrase + _INSIDE_WORD * bool(re.search(r"[\w.+#&'’-]$", before))
        to_end = inside_phrase + _INSIDE_WORD * bool(re.match(r"[\w+#&]|[.'’-]\w", after))
        yield to_start * (not _OPENS_PHRASE.search(before)), to_end * (not _ENDS_PHRASE.match(after))


def _whole(text: str, span: Span) -> Span:
    """To the ends of the Latin words that it cuts, and of a short bracket that it opens or closes."""
    start, end = span
    while start and _is_one_word(text[start - 1 : start + 1]):
        start -= 1
    while end < len(text) and _is_one_word(text[end - 1 : end + 1]):
        end += 1
    for opening, closing in _PAIRS:
        unclosed = text.count(opening, start, end) - text.count(closing, start, end)
        if unclosed > 0 and closing in text[end : end + 4]:
            end = text.index(closing, end) + 1
        elif unclosed < 0 and text[start - 1 : start] == opening:
            start -= 1
    return Span(start, end)


def _is_one_word(pair: str) -> bool:
    return pair.isascii() and pair.isalnum()
