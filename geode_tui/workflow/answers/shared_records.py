"""The records that all answers share, and the hashes by which an approval locks them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Self

from geode_tui.model.base import fingerprint
from geode_tui.model.cards import Background, Card, PublicFact, Story, Value
from geode_tui.model.profile import Profile
from geode_tui.vault.vault import Vault


@dataclass(frozen=True)
class SharedRecords:
    profile: Profile
    stories: list[Story]
    values: list[Value]
    background: list[Background] = field(default_factory=list)
    public_facts: list[PublicFact] = field(default_factory=list)
    version_with: Callable[[str, str], Card | None] = field(default=lambda _id, _hash: None, compare=False)
    """Finds a card's earlier version by its hash."""

    @classmethod
    def load(cls, vault: Vault, profile: Profile | None = None) -> Self:
        """A broken profile raises, unless one is given: without the privacy rules, nothing can be judged."""
        cards = vault.cards
        profile = profile or vault.profile.load()
        return cls(
            profile, cards.stories(), cards.values(), cards.background(), cards.public_facts(), cards.version_with
        )

    def cards(self) -> list[Card]:
        return [*self.stories, *self.values, *self.background, *self.public_facts]

    def hashes(self) -> dict[str, str]:
        return {"privacy": privacy_hash(self.profile)} | {card.id: card_hash(card) for card in self.cards()}


def card_hash(card: Card | None) -> str:
    return card.facts_hash() if card and card.confirmed else ""


def privacy_hash(profile: Profile) -> str:
    terms = [[rule.term, rule.generalisation] for rule in profile.private_terms]
    return fingerprint([terms, profile.name, profile.schools, profile.contacts])
