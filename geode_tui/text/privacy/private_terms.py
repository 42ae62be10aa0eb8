"""Finding and generalising the user's private terms, however they are cased, spaced or encoded."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from geode_tui.model.finding import Span
from geode_tui.text.overlaps import TakenSpans
from geode_tui.text.spelling.word_list import frequency
from geode_tui.text.substitution import substitution
from geode_tui.text.words import english_stem

_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
_DOMAIN = re.compile(r"(?:\.[a-z]{2,12}){1,3}(?![A-Za-z])")
_MID_SENTENCE = re.compile(r"[a-z가-힣,] ")
_LONGEST_WORD = 40
# How many letters a term needs before it seldom stands by chance inside any word, and inside a name or an address.
_RARE_BY_CHANCE = 6
_RARE_IN_NAMES = 4
_SHORTEST_PART = 3
# What products' names are made with, apart from longer English words.
_NAME_PART = re.compile("|my|go|ai|api|cli|db|dev|hq|io|js|ml|os|py|sdk|ui")


@dataclass(frozen=True, slots=True)
class Mention:
    term: str
    span: Span


def find_terms(text: str, terms: Iterable[str], *, inside_words: bool = False) -> list[Mention]:
    """Each mention of a term, in order. Where two overlap, the longer term wins.

    With `inside_words`, a name that is made from a term is a mention as a whole: NightjarDB, nightjarhq.com.
    """
    keys = sorted(((key, term) for term in terms if (key := fold(term)[0])), key=lambda pair: -len(pair[0]))
    if not keys:
        return []
    folded, offsets = fold(text)
    taken = TakenSpans(text)
    found = []
    for key, term in keys:
        for match in re.finditer(f"(?={re.escape(key)})", folded):
            span = Span(offsets[match.start()], offsets[match.start() + len(key) - 1] + 1)
            ends_letter = match.start() + len(key) == len(folded) or offsets[match.start() + len(key)] >= span.end
            if not ends_letter or _is_pieced_together(text, span, term):
                continue
            if _is_in_word(text, span):
                if not (inside_words and (name := _name_around(text, span, term))):
                    continue
                span = name if taken.is_free(name) else span
            if taken.take(span):
                found.append(Mention(term, span))
    return sorted(found, key=lambda mention: mention.span)


def generalise(text: str, generalisations: Mapping[str, str], fallback: str = "[private]") -> str:
    """`text` with each term replaced by its generalisation, or by `fallback` where that is empty."""
    for mention in reversed(find_terms(text, generalisations, inside_words=True)):
        span, replacement = substitution(text, mention.span, generalisations[mention.term] or fallback)
        text = text[: span.start] + replacement + text[span.end :]
    return text


@lru_cache(maxsize=64)
def fold(text: str) -> tuple[str, tuple[int, ...]]:
    """The letters and digits, decomposed and in lower case, with the offset that each came from."""
    pieces = [_fold_character(character) for character in text]
    return "".join(pieces), tuple(offset for offset, piece in enumerate(pieces) for _ in piece)


@lru_cache(maxsize=4096)
def _fold_character(character: str) -> str:
    return "".join(part for part in unicodedata.normalize("NFKD", character).casefold() if part.isalnum())


def _is_pieced_together(text: str, span: Span, term: str) -> bool:
    """From a part of a syllable, or from the ends of neighbouring words."""
    quote, before, after = span.of(text), text[span.start - 1 : span.start], text[span.end : span.end + 1]
    if "\u11a8" <= after <= "\u11ff" or len(quote) > 3 * len(unicodedata.normalize("NFD", term)):
        return True
    if _breaks(quote) <= _breaks(term):
        return False
    is_short = len(unicodedata.normalize("NFC", term)) < 3
    return is_short or before.isalpha() or _is_in_word(text, span) or bool(re.search(r"[.,!?]\s", quote))


def _is_in_word(text: str, span: Span) -> bool:
    """Part of a longer Latin word, other than its own plural."""
    quote, before, after = span.of(text), text[span.start - 1 : span.start], text[span.end : span.end + 2]
    return _continues(before, quote[0]) or (_continues(after[:1], quote[-1]) and not re.fullmatch(r"s\W?", after))


def _name_around(text: str, span: Span, term: str) -> Span | None:
    """The longer word, unless it may be an ordinary one that holds the term by chance, as place holds Ace."""
    head = re.split("[^A-Za-z]", text[max(span.start - _LONGEST_WORD, 0) : span.start])[-1]
    tail = re.split("[^A-Za-z]", text[span.end : span.end + _LONGEST_WORD])[0]
    quote, start, end = span.of(text), span.start - len(head), span.end + len(tail)
    word, letters, domain = text[start:end], len(fold(term)[0]), _DOMAIN.match(text, end)
    humps = {0, len(word), *(hump.start() for hump in _HUMP.finditer(word))}
    is_set_off = {len(head), len(word) - len(tail)} <= humps
    in_address = domain or text[start - 1 : start] in ("@", "/", "#")
    is_proper = not head and word[0].isupper() and _MID_SENTENCE.fullmatch(text[max(start - 2, 0) : start])
    is_plain = letters >= _RARE_BY_CHANCE or (letters >= _RARE_IN_NAMES and (in_address or is_proper))
    is_plain = is_plain or (letters >= _SHORTEST_PART and _is_coined(word.lower(), head.lower(), tail.lower()))
    is_inflected = not domain and english_stem(word.lower()) == english_stem(quote.lower())
    return Span(start, domain.end() if domain else end) if is_set_off or (is_plain and not is_inflected) else None


def _is_coined(word: str, *other_parts: str) -> bool:
    """No English word, but made of words: tosspay and acedb, unlike palace and namespace."""
    are_words = (
        _NAME_PART.fullmatch(part) or (len(part) >= _SHORTEST_PART and frequency(part)) for part in other_parts
    )
    return all(are_words) and not frequency(word)


def _continues(neighbour: str, edge: str) -> bool:
    return (neighbour + edge).isascii() and neighbour.isalnum() and neighbour.isalpha() == edge.isalpha()


def _breaks(text: str) -> int:
    return len(re.findall(r"[\s.,!?]+", text.strip()))
