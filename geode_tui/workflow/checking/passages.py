"""Finding the passage of a card that is most like some words, for showing beside them."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import lru_cache
from typing import TypeVar

from geode_tui.model.cards import Card
from geode_tui.model.finding import FACT_GATES, Finding, Gate, Source
from geode_tui.text.sentence.synonyms import stems_of
from geode_tui.text.sentences import split_sentences
from geode_tui.text.tokens import has_hangul
from geode_tui.text.words import stems
from geode_tui.workflow.checking.asks import words_at

C = TypeVar("C", bound=Card)

_FAVOUR = 0.1
_LONG_PASSAGE = 120
_NAME_THEIR_PASSAGE = (Gate.ROLE, Gate.OWNERSHIP, Gate.EVIDENCE)
"""These show what a card says instead, in whatever words."""


def passages_of(cards: Iterable[Card]) -> list[Source]:
    return [part for card in cards for field, text in card.passages() for part in _parts(Source(card.id, field, text))]


def passages_like(cards: Iterable[Card], words: str) -> list[Source]:
    """Starting with those most like `words`. Titles come last, since each passage is shown with its card's."""
    return sorted(passages_of(cards), key=lambda source: (source.field == "title", -likeness(words, source.text)))


def cards_like(cards: Iterable[C], words: str, favoured: Collection[str] = ()) -> list[C]:
    """Starting with those whose best passage is most like `words`."""

    def fit(card: Card) -> float:
        best = max((likeness(words, text) for _, text in card.passages()), default=0)
        return best + _FAVOUR * (card.id in favoured)

    return sorted(cards, key=fit, reverse=True)


def likest_part(source: Source, words: str) -> Source:
    return max(_parts(source), key=lambda part: likeness(words, part.text), default=source)


def nearest_passage(finding: Finding, draft: str, cards: Iterable[Card]) -> Source | None:
    """The gate's own choice, unless that was only the least unlike. Then any passage that is much like the sentence."""
    words = words_at(draft, finding.span)
    if finding.nearest:
        nearest = likest_part(finding.nearest, words)
        if finding.gate in _NAME_THEIR_PASSAGE or nearest.text in finding.message or _in_common(words, nearest):
            return nearest
    usable = [card for card in cards if card.is_evidence and finding.gate in FACT_GATES]
    likest = next(iter(passages_like(usable, words)), None)
    return likest if likest and _in_common(words, likest) > 1 else None


def _in_common(words: str, passage: Source) -> int:
    """Across two languages the gate's choice is all there is."""
    if has_hangul(words) != has_hangul(passage.text) and len(passage.text.split()) > 3:
        return 1
    return len((set(stems(words)) & set(stems(passage.text))) - stems_of("plain.words"))


def likeness(words: str, passage: str) -> float:
    """By neighbouring letters, which works in both languages with no analyser to wait for."""
    return len(_pairs(words) & _pairs(passage)) / (len(passage) + 20)


def _parts(source: Source) -> list[Source]:
    """A long passage, such as the posting, is taken a sentence at a time."""
    if len(source.text) <= _LONG_PASSAGE:
        return [source]
    return [replace(source, text=span.of(source.text)) for span in split_sentences(source.text)]


@lru_cache(maxsize=1024)
def _pairs(text: str) -> frozenset[str]:
    return frozenset(word[index : index + 2] for word in text.lower().split() for index in range(len(word) - 1))
