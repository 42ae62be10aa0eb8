"""Sentence boundaries in Korean and English, without the analyser."""

import re

from geode_tui.model.finding import Span

_BOUNDARY = re.compile(
    r"""
    (?<![.!?…]) [.!?…]++ ["'”’)\]]*+ (?=\s|\Z)
    | (?<=[다요죠까]) [.!?] (?=[가-힣A-Z])     # no space after the stop
    | [。！？]
    | (?:(?<=[습합입됩]니다)|(?<=[았었했였]다)) (?=[ ]+(?!고|라|는|며|하|해|싶|보)[가-힣])   # no stop at all
    | \n
    """,
    re.VERBOSE,
)
_ABBREVIATION = re.compile(
    r"(?:\b(?:mr|mrs|ms|dr|prof|sr|jr|st|vs|e\.g|i\.e|approx|ph\.d|dept|cf|fig|incl|excl|esp|avg|est|[ap]\.m)|\b(?-i:[A-Z]\.[A-Z]))\.\Z",
    re.I,
)
_OPEN_DATE_OR_LIST = re.compile(
    r"\b(?:19|20)\d\d\.(?:(?: \d\d?\.){2}|(?: ?\d\d?\.){0,2}(?= ?[\d~–-]))|^ {0,4}\d\d?\.", re.MULTILINE
)
_CONTINUES = re.compile(r" *(?:[a-z]+\b(?![가-힣.\d-])|이?라[고는며]\s|하고\s)")
_WRAPPED_LINE = re.compile(r"[a-z,;] *\n *[a-z]|, *\n *[A-Z0-9]|(?:[,을를은는이가의에와과고며]|에서|으로) *\n *[가-힣]")


def split_sentences(text: str) -> list[Span]:
    """Each sentence, without the space around it. A line break ends one, unless the line was plainly wrapped."""
    inner_stops = {at for found in _OPEN_DATE_OR_LIST.finditer(text) for at in range(*found.span())}
    spans = []
    start = 0
    for boundary in _BOUNDARY.finditer(text):
        if boundary.start() not in inner_stops and _ends_sentence(text, boundary):
            spans.append(trimmed(text, start, boundary.end()))
            start = boundary.end()
    spans.append(trimmed(text, start, len(text)))
    return [span for span in spans if span.start < span.end]


def trimmed(text: str, start: int, end: int) -> Span:
    piece = text[start:end]
    start += len(piece) - len(piece.lstrip())
    return Span(start, start + len(piece.strip()))


def _ends_sentence(text: str, boundary: re.Match[str]) -> bool:
    start, end = boundary.span()
    if boundary[0] == "\n":
        line = text[max(0, start - 40) : start]
        is_long = len(line) == 40 and "\n" not in line
        return not (is_long and _WRAPPED_LINE.search(text, start - 3, end + 3))
    if boundary[0] == "." and (short := _ABBREVIATION.search(text, max(0, end - 8), end)):
        return short[0].lower().endswith("m.") and text[end + 1 : end + 2].isupper()
    # Notes often start in lower case after a full stop; a quotation or a question may sit inside a sentence.
    return boundary[0] == "." or not _CONTINUES.match(text, end)
