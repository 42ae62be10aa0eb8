"""Okapi BM25, with terms that suit Korean: no analyser is needed."""

import math
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain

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
    """Terms lead to the words as written, and those to the texts, so each distinct word is analysed once."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._texts_with: dict[str, list[int]] = defaultdict(list)
        lengths = []
        for position, text in enumerate(texts):
            words = text.split()
            lengths.append(len(words))
            for word in words:
                self._texts_with[word].append(position)
        self._words_with: dict[str, list[str]] = defaultdict(list)
        for word in self._texts_with:
            for term in terms(word):
                self._words_with[term].append(word)
        self._known_shares: dict[str, dict[int, float]] = {}
        mean = sum(lengths) / max(len(lengths), 1) or 1
        self._damping = [_SATURATION * (1 - _LENGTH_WEIGHT + _LENGTH_WEIGHT * length / mean) for length in lengths]

    def scores(self, query: str) -> dict[int, float]:
        """By position, for the texts that share a term with the query."""
        shares = sorted(map(self._shares, dict.fromkeys(terms(query))), key=len)
        scores = dict(shares.pop()) if shares else {}
        for share in shares:
            for position, score in share.items():
                scores[position] = scores.get(position, 0) + score
        return scores

    def _shares(self, term: str) -> dict[int, float]:
        """What a term adds to each text's score, worked out when it is first asked for."""
        if term not in self._words_with:
            return {}
        if term not in self._known_shares:
            counts = Counter(chain.from_iterable(self._texts_with[word] for word in self._words_with[term]))
            rarity = math.log(1 + (len(self._damping) - len(counts) + 0.5) / (len(counts) + 0.5))
            weight = rarity * (_SATURATION + 1) * (_PAIR_WEIGHT if term.startswith(_PAIR_MARK) else 1)
            self._known_shares[term] = {
                at: weight * count / (count + self._damping[at]) for at, count in counts.items()
            }
        return self._known_shares[term]
