"""Okapi BM25, with terms that suit Korean: no analyser is needed."""

import math
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence

from geode_tui.text.words import stems

_SATURATION = 1.2
_LENGTH_WEIGHT = 0.75
# Pairs of syllables find 근무지 in 희망근무지, but count for less than a whole word.
_PAIR_WEIGHT = 0.4
_PAIR_MARK = "~"
_NUMBER = re.compile(r"[0-9]+(?:\.[0-9]+)?")


def terms(text: str) -> list[str]:
    text = unicodedata.normalize("NFKC", text)
    words = stems(text)
    pairs = [
        _PAIR_MARK + word[start : start + 2]
        for word in words
        if word[0] >= "\u3040"  # Kana, Han and Hangul, whose compounds have no spaces.
        for start in range(len(word) - 1)
    ]
    return words + pairs + _NUMBER.findall(text)


class Index:
    def __init__(self, texts: Sequence[str]) -> None:
        self._postings: dict[str, dict[int, int]] = defaultdict(dict)
        self._lengths = []
        for position, text in enumerate(texts):
            found = terms(text)
            self._lengths.append(len(found))
            for term, count in Counter(found).items():
                self._postings[term][position] = count
        self._mean_length = sum(self._lengths) / max(len(texts), 1)

    def scores(self, query: str) -> dict[int, float]:
        """By position, for the texts that share a term with the query."""
        scores: dict[int, float] = defaultdict(float)
        for term in dict.fromkeys(terms(query)):
            counts = self._postings.get(term, {})
            rarity = math.log(1 + (len(self._lengths) - len(counts) + 0.5) / (len(counts) + 0.5))
            weight = rarity * (_SATURATION + 1) * (_PAIR_WEIGHT if term.startswith(_PAIR_MARK) else 1)
            for position, count in counts.items():
                length = 1 - _LENGTH_WEIGHT + _LENGTH_WEIGHT * self._lengths[position] / self._mean_length
                scores[position] += weight * count / (count + _SATURATION * length)
        return scores
