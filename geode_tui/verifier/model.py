"""From texts to readings."""

import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from geode_tui.verifier.files import ADAPTERS, TOKENIZER, WEIGHTS
from geode_tui.verifier.layout import KINDS, TOP_TOKENS, Integers, Reader
from geode_tui.verifier.network import Floats, Network
from geode_tui.verifier.reading import Reading

_UNDERLINE_WITHIN, _ALWAYS_UNDERLINED = 2.0, 0.0
"""A token is underlined when its logit is this close to the highest, or this high."""
_WORD = re.compile(r"\w(?:\S*\w)?%?")


class Model:
    def __init__(self, folder: Path) -> None:
        self._network = Network(folder / WEIGHTS.name, ADAPTERS)
        self._reader = Reader(folder / TOKENIZER.name)
        self._memory = lru_cache(2)(lambda evidence: self._network.remember(self._reader.evidence(evidence)))

    def read(self, evidence: str, texts: Sequence[str]) -> list[Reading]:
        sentences = self._reader.sentences(texts, evidence)
        logits = self._network.logits(sentences, self._memory(evidence))
        rows = (sentences.owners == index for index in range(len(texts)))
        return [reading_of(text, logits[own], sentences.offsets[own]) for text, own in zip(texts, rows, strict=True)]


def reading_of(text: str, logits: Floats, offsets: Integers) -> Reading:
    unsupported = logits[:, 0]
    doubtful = unsupported >= min(unsupported.max() - _UNDERLINE_WITHIN, _ALWAYS_UNDERLINED)
    start, end = int(offsets[doubtful, 0].min()), int(offsets[doubtful, 1].max())
    words = [word for word in _WORD.finditer(text) if word.start() < end and start < word.end()]
    start, end = (words[0].start(), words[-1].end()) if words else (0, len(text))
    score = sorted(unsupported.tolist())[-TOP_TOKENS:]
    return Reading(round(sum(score) / len(score), 3), KINDS[logits[doubtful, 1:].mean(axis=0).argmax()], start, end)
