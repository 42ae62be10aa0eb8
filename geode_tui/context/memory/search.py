"""Finding memories by their words and, where the user has turned it on, by their meaning."""

import heapq
import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from weakref import WeakKeyDictionary

from geode_tui.context.memory import semantic
from geode_tui.context.memory.bm25 import Index, terms
from geode_tui.context.memory.succession import same_subject
from geode_tui.errors import GeodeError
from geode_tui.model.memory import Memory, MemoryType, Scope
from geode_tui.text.privacy.private_tags import without_private
from geode_tui.vault.vault import Vault

_WORDS_BESIDE_MEANING = 0.2
_LONGEST_QUERY = 4_000
_SPARE_HITS = 5
_MOST_COMPARED = 20

_indexes: WeakKeyDictionary[Vault, tuple[tuple[Memory, ...], Index]] = WeakKeyDictionary()


@dataclass(frozen=True, slots=True)
class MemoryHit:
    memory: Memory
    score: float
    """From 0 to 1. It ranks the hits of one search, and says nothing beyond that."""


def search_memories(
    vault: Vault,
    query: str,
    *,
    limit: int = 10,
    scope: Scope | None = None,
    type: MemoryType | None = None,
    application_id: str | None = None,
    problems: list[GeodeError] | None = None,
    progress: Callable[[str], None] | None = None,
) -> list[MemoryHit]:
    """Best first, then newest. If the model cannot be used, words alone decide and `problems` says why."""
    memories = vault.memories.all(problems)
    query = without_private(query)[:_LONGEST_QUERY].strip()
    if not (memories and query and limit):
        return []

    def top(scores: dict[int, float], count: int) -> list[int]:
        wanted: Iterable[int] = scores
        if (scope, type, application_id) != (None, None, None):
            wanted = (at for at in scores if memories[at].is_among(scope, type, application_id))
        return heapq.nlargest(count, sorted(wanted, reverse=True), key=scores.__getitem__)

    by_words = _index(vault, memories).scores(query)
    found = top(by_words, limit + _SPARE_HITS)
    best = by_words[found[0]] if found else math.inf
    scores = {at: by_words[at] / best for at in found}
    try:
        if vault.settings.load().memory.semantic:
            cosines = semantic.similarities(vault, query, [memory.text for memory in memories], progress)
            scores = {at: _blend(cosine, by_words.get(at, 0) / best) for at, cosine in enumerate(cosines)}
    except GeodeError as error:
        if problems is not None:
            problems.append(error)
    scores = _newer_first(query, memories, top(scores, limit + _SPARE_HITS), scores)
    return [MemoryHit(memories[at], round(scores[at], 3)) for at in top(scores, limit)]


def _newer_first(
    query: str, memories: Sequence[Memory], ranked: list[int], scores: dict[int, float]
) -> dict[int, float]:
    """A newer memory on the same subject gets an older one's score, unless the query asks for the older one's words."""
    wanted = set(terms(query))
    matched = {at: wanted.intersection(terms(memories[at].text)) for at in ranked[:_MOST_COMPARED]}
    raised = {at: scores[at] for at in ranked}
    for older, newer in combinations(sorted(matched), 2):
        if (
            raised[older] > raised[newer]
            and matched[older] <= matched[newer]
            and same_subject(memories[older], memories[newer])
        ):
            raised[newer] = raised[older]
    return raised


def _blend(meaning: float, words: float) -> float:
    return (max(meaning, 0) + _WORDS_BESIDE_MEANING * words) / (1 + _WORDS_BESIDE_MEANING)


def _index(vault: Vault, memories: tuple[Memory, ...]) -> Index:
    known = _indexes.get(vault)
    if known is None or known[0] is not memories:
        known = _indexes[vault] = memories, Index([memory.text for memory in memories])
    return known[1]
