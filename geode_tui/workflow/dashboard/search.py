"""Search over cards, applications, postings, questions and drafts."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal

from geode_tui.errors import GeodeError
from geode_tui.model.application import Application
from geode_tui.model.cards import Background, Card, PublicFact, Story, Value
from geode_tui.text.draft.notes import strip_notes
from geode_tui.text.words import stems
from geode_tui.vault.vault import Vault

Kind = Literal["story", "value", "background", "public", "application", "posting", "fact", "question", "draft"]

_CARD_KINDS: dict[type[Card], Kind] = {Story: "story", Value: "value", Background: "background", PublicFact: "public"}
_LONGEST_QUERY = 200
_BEFORE, _AFTER = 20, 70


@dataclass(slots=True)
class SearchEntry:
    kind: Kind
    id: str
    title: str
    text: str
    application_id: str = ""
    lines: str = field(init=False)
    """The text with its line breaks."""
    folded: str = field(init=False)

    def __post_init__(self) -> None:
        self.lines = unicodedata.normalize("NFC", self.text).strip()
        self.text = " ".join(self.lines.split())
        self.folded = _fold(self.text)


@dataclass(frozen=True, slots=True)
class SearchHit:
    entry: SearchEntry
    excerpt: str


def read_entries(vault: Vault) -> list[SearchEntry]:
    """Everything that can be found. A broken file costs only itself."""
    entries = [
        SearchEntry(_CARD_KINDS[type(card)], card.id, card.label, "\n".join(it for _, it in card.passages()))
        for card in vault.cards.shared()
    ]
    listing = vault.applications.listing()
    return entries + [entry for found in listing.attached + listing.detached for entry in _entries_of(vault, found)]


def search(entries: list[SearchEntry], query: str) -> list[SearchHit]:
    """Entries that hold every word, or its stem: 인덱스를 finds 인덱스가. Exact wording and titles come first."""
    query = _fold(" ".join(query[:_LONGEST_QUERY].split()))
    terms = [(word, *(stem for stem in stems(word) if _stands_for(stem, word))) for word in query.split()]
    found = [entry for entry in entries if terms and all(_holds(entry, forms) for forms in terms)]
    found.sort(key=lambda entry: (query not in entry.folded, query not in _fold(entry.title)))
    return [SearchHit(entry, _excerpt(entry.text, (query, *terms[0]))) for entry in found]


def _entries_of(vault: Vault, application: Application) -> Iterator[SearchEntry]:
    key, row, title = application.id, application.row, f"{application.company} ({application.position})"
    own = [title, row.notes, row.url, *(step.name for step in application.steps), *application.extra.values()]
    yield SearchEntry("application", key, title, "\n".join(filter(None, own)), key)
    with suppress(GeodeError):
        yield SearchEntry("posting", key, title, vault.posting(key).read(), key)
    for fact in vault.cards.facts(key):
        yield SearchEntry("fact", fact.id, title, fact.text, key)
    for question in vault.questions.of(key):
        yield SearchEntry("question", question.id, title, question.text, key)
        with suppress(GeodeError):
            yield SearchEntry("draft", question.id, title, strip_notes(vault.draft(question.id).read()), key)


def _holds(entry: SearchEntry, forms: tuple[str, ...]) -> bool:
    """A card or an application is also found by its ID."""
    is_named = entry.kind != "posting" and forms[0] == _fold(entry.id)
    return is_named or any(form in entry.folded for form in forms)


def _stands_for(stem: str, word: str) -> bool:
    """The stem of E001 is "e", which would find everything."""
    return word.isalpha() and len(stem) >= (3 if stem.isascii() else 2) and word.startswith(stem)


def _fold(text: str) -> str:
    return unicodedata.normalize("NFC", text).casefold()


def _excerpt(text: str, forms: tuple[str, ...]) -> str:
    at = next((found.start() for form in forms if (found := re.search(re.escape(form), text, re.IGNORECASE))), 0)
    start = max(at - _BEFORE, 0)
    return "…" * bool(start) + text[start : at + _AFTER] + "…" * (at + _AFTER < len(text))
