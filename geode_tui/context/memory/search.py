"""Finding memories by their words and, where the user has turned it on, by their meaning."""

import heapq
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from geode_tui.context.memory import semantic
from geode_tui.context.memory.bm25 import Index
from geode_tui.context.memory.keeping import list_memories
from geode_tui.errors import GeodeError
from geode_tui.model.memory import Memory, MemoryType, Scope
from geode_tui.text.private_tags import without_private
from geode_tui.vault.vault import Vault

_WORDS_BESIDE_MEANING = 0.2
_LONGEST_QUERY = 4_000


@dataclass(frozen=True, slots=True)
class Hit:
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
) -> list[Hit]:
    """Best first, then newest. If the model cannot be used, words alone decide and `problems` says why."""
    memories = list_memories(vault, scope=scope, type=type, application_id=application_id, problems=problems)
    query = without_private(query)[:_LONGEST_QUERY].strip()
    if not (memories and query and limit):
        return []
    texts = tuple(memory.text for memory in memories)
    by_words = _index(texts).scores(query)
    best = max(by_words.values(), default=1)
    scores = {position: score / best for position, score in by_words.items()}
    try:
        if vault.settings.load().memory.semantic:
            scores = {
                position: (max(cosine, 0) + _WORDS_BESIDE_MEANING * scores.get(position, 0))
                / (1 + _WORDS_BESIDE_MEANING)
                for position, cosine in enumerate(semantic.similarities(vault, query, texts, progress))
            }
    except GeodeError as error:
        if problems is not None:
            problems.append(error)
    top = heapq.nlargest(limit, scores, key=lambda position: (scores[position], -position))
    return [Hit(memories[position], round(scores[position], 3)) for position in top]


@lru_cache(maxsize=1)
def _index(texts: tuple[str, ...]) -> Index:
    return Index(texts)
