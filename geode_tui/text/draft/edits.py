"""Changes to a draft, and where a place in the old text lies in the new one."""

import re
from typing import NamedTuple, Self

from geode_tui.model.finding import Span

_ARTICLE = re.compile(r"\b([Aa])n? \Z")
_EIGHT_OR_ELEVEN = r"8|1[18](?:,\d{3})*(?![\d,])"


class Edit(NamedTuple):
    span: Span
    text: str

    @classmethod
    def between(cls, old: str, new: str) -> Self:
        """The one replacement that turns `old` into `new`, leaving out what they share at both ends."""
        head = _shared_start(old, new)
        tail = _shared_start(old[head:][::-1], new[head:][::-1])
        return cls(Span(head, len(old) - tail), new[head : len(new) - tail])

    def applied_to(self, text: str) -> str:
        return text[: self.span.start] + self.text + text[self.span.end :]

    def moved(self, span: Span) -> Span | None:
        """Where the same words stand after the edit, or None if the edit touches them."""
        if span.end < self.span.start or (self.span.start == self.span.end and not self.text):
            return span
        if span.start <= self.span.end:
            return None
        shift = len(self.text) - (self.span.end - self.span.start)
        return Span(span.start + shift, span.end + shift)


def replacing(text: str, span: Span, words: str) -> Edit:
    """Puts `words` at `span`, and mends the Korean particle after them or the "a" or "an" before."""
    # Imported here, since the first frame needs `Edit` and no word list.
    from geode_tui.text import lexicon
    from geode_tui.text.substitution import substitution

    if article := _ARTICLE.search(text, max(0, span.start - 3), span.start):
        is_vowel = re.match(f"{lexicon.entry('spelling.en.vowel_sound')}|{_EIGHT_OR_ELEVEN}", words.lower())
        fitting = f"{article[1]}{'n' if is_vowel else ''} "
        if fitting != article[0]:
            return Edit(Span(article.start(), span.end), fitting + words)
    wider, mended = substitution(text, span, words)
    is_needed = mended != text[wider.start : span.start] + words + text[span.end : wider.end]
    return Edit(wider, mended) if is_needed else Edit(span, words)


def deletion(text: str, span: Span) -> Edit:
    """Removes `span`, and the space that it would leave doubled or dangling."""
    start, end = span
    before, after = text[start - 1 : start], text[end : end + 1]
    if after == " " and before in ("", " ", "\n"):
        end += 1
    elif before == " " and after in ("", "\n", ".", ","):
        start -= 1
    return Edit(Span(start, end), "")


def _shared_start(first: str, second: str) -> int:
    # Halving keeps the comparing in C: this runs on every key.
    low, high = 0, min(len(first), len(second))
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if first[low:middle] == second[low:middle] else (low, middle - 1)
    return low
