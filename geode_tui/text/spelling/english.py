"""English slips. A word that no list has is taken for jargon, unless a common word is a slip of the hand away."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import lru_cache
from math import log10
from string import ascii_lowercase

from geode_tui.model.finding import Span
from geode_tui.text import lexicon
from geode_tui.text.sentence.technologies import find_names
from geode_tui.text.spelling.slip import Slip, in_case_of, listed_slips
from geode_tui.text.spelling.word_list import frequency, matching

# Not part of code, a path, an address or a contraction.
_WORD = re.compile(r"(?<![\w./\\@#`'’])[A-Za-z][a-z]{2,24}(?![\w/\\@`(]|[.'’]\w)")
_DOUBLED = re.compile(r"(?<![\w'’-])([A-Za-z][a-z]*) \1(?![\w'’-])", re.IGNORECASE)
_ARTICLE = re.compile(r"(?:^An?|(?<= )an?)(?= ([A-Za-z]+))")
_COMMON = 400_000
"""A correction is at least this frequent, which about 35,000 words are."""
_SHORT, _LONG = 4, 8
_ALIKE, _SWAPPED = 0.8, 0.9
_NUDGE = 0.05
_SHORTEST_PART = 4


def english_slips(text: str) -> Iterator[Slip]:
    yield from listed_slips(text, "en")
    for found in _DOUBLED.finditer(text):
        if not found[0].istitle() and found[1].lower() not in lexicon.words("spelling.en.may_repeat"):
            yield Slip("doubled_word", Span(*found.span()), found[1])
    for found in _ARTICLE.finditer(text):
        if (article := _article_for(found[1])) and article != found[0].lower():
            yield Slip("article", Span(found.start(), found.end(1)), f"{in_case_of(found[0], article)} {found[1]}")
    for found in _WORD.finditer(text):
        is_name = found[0][0].isupper() and (found.start() > 0 or len(found[0]) < _LONG)
        if not is_name and (correction := _correction(found[0].lower())):
            yield Slip("misspelt", Span(*found.span()), in_case_of(found[0], correction), found[0])


def _article_for(word: str) -> str:
    """Empty where it depends on how the writer says the word: a SQL query, an SQL query."""
    if word[:2].isupper():
        return "an" if word[0] in "AEIO" else "a" if word[0] in "BCDGJKPQTUVWYZ" else ""
    word = word.lower()
    if not frequency(word) or word in lexicon.words("spelling.en.either_article") or len(word) < 3:
        return ""
    return "an" if re.match(lexicon.entry("spelling.en.vowel_sound"), word) else "a"


@lru_cache(maxsize=4096)
def _correction(word: str) -> str:
    if _is_word(word) or find_names(word, korean=False, any_case=True):
        return ""
    near = [*_swaps(word), *_sound_alikes(word)]
    # Jargon is mostly made of words, so only the likeliest slips outweigh such a reading.
    if any(frequency(it) >= _COMMON for it in near) or not _is_coined(word):
        near += _one_letter_off(word) if len(word) > _SHORT else []
    common = [it for it in near if frequency(it) >= _COMMON]
    common = [it for it in common if abs(len(it) - len(word)) < 2] or common
    return max(common, key=lambda it: _likeness(word, it) + _odds(word, it), default="")


def _odds(word: str, other: str) -> float:
    """What speaks for a correction, likeness apart: it is frequent, keeps the ending, or restores a lost vowel."""
    restores = any(other[:at] + other[at + 1 :] == word for at, letter in enumerate(other) if letter in "aeiou")
    return _NUDGE * (log10(frequency(other)) + other.endswith(word[-1]) + other.endswith(word[-2:]) + restores)


def _is_word(word: str) -> bool:
    variants = (re.sub(ours, theirs, word) for ours, theirs in lexicon.entry("spelling.en.variants").items())
    jargon = lexicon.words("spelling.en.jargon")
    is_listed = word in lexicon.words("spelling.en.prefixes") or not jargon.isdisjoint([word, *_bases(word)])
    is_plural = bool(re.search("[^sxyh]s$", word) and frequency(word[:-1]))
    return is_listed or is_plural or bool(frequency(word)) or any(map(frequency, variants))


def _bases(word: str) -> Iterator[str]:
    for suffix in lexicon.words("spelling.en.suffixes"):
        if word.endswith(suffix):
            base = word.removesuffix(suffix)
            yield from (base, f"{base}e") if suffix[0] in "aei" else (base,)


def _is_coined(word: str) -> bool:
    """Whether it is a word with a prefix or a suffix, or two words in one: reindexed, mockable, runbook."""
    for form in (word, *_bases(word)):
        for cut in range(2, len(form) - _SHORTEST_PART + 1):
            head, rest = form[:cut], form[cut:]
            is_head = head in lexicon.words("spelling.en.prefixes") or (
                cut >= _SHORTEST_PART and frequency(head) >= 25 * _COMMON
            )
            if is_head and frequency(rest) >= _COMMON:
                return True
    return any(len(base) >= _SHORTEST_PART and frequency(base) for base in _bases(word))


def _swaps(word: str) -> Iterator[str]:
    return (word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(len(word) - 1))


def _sound_alikes(word: str) -> Iterator[str]:
    """Words that differ only in their vowels, or in which letters are doubled."""
    if len(word) <= _SHORT:
        return
    runs = re.findall(r"([aeiouy]+)|(.)\2*", word)
    pattern = "".join("[aeiouy]{1,3}" if vowels else f"{consonant}{{1,2}}" for vowels, consonant in runs)
    close = set(_one_letter_off(word))
    for other in matching(pattern, word[0], range(len(word) - 2, len(word) + 3)):
        if other in close or (len(word) >= _LONG and _likeness(word, other) >= _ALIKE):
            yield other


def _one_letter_off(word: str) -> Iterator[str]:
    """The first letter is rarely the wrong one."""
    for at in range(1, len(word) + 1):
        yield word[:at] + word[at + 1 :]
        for letter in ascii_lowercase:
            yield word[:at] + letter + word[at:]
            yield word[:at] + letter + word[at + 1 :]


def _likeness(word: str, other: str) -> float:
    return max(SequenceMatcher(None, word, other).ratio(), _SWAPPED * (sorted(word) == sorted(other)))
