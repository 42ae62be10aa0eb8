"""One question's answer, with everything that it rests on, read at one moment."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Self

from geode_tui.model.application import Application
from geode_tui.model.base import content_hash, fingerprint
from geode_tui.model.cards import Background, Card, Fact, PublicFact, Story, Value, posting_fact
from geode_tui.model.profile import Profile
from geode_tui.model.question import Question
from geode_tui.text.draft.notes import cited_ids
from geode_tui.vault.files import BrokenFileError
from geode_tui.vault.vault import Vault
from geode_tui.workflow.answers.changes import FIXED_PARTS, OutlineChange


@dataclass(frozen=True)
class SharedRecords:
    """What all answers share."""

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
        return {"privacy": _privacy_hash(self.profile)} | {card.id: _card_hash(card) for card in self.cards()}


@dataclass(frozen=True)
class Answer:
    application: Application
    question: Question
    draft: str
    facts: list[Fact]
    """About the employer, the posting among them."""
    shared: SharedRecords

    @classmethod
    def load(cls, vault: Vault, question_id: str, draft: str | None = None) -> Self:
        """Afresh from the files, with `draft` in place of the stored text if given."""
        question = vault.questions.get(question_id)
        application = vault.applications.get(question.application_id)
        text = vault.draft(question_id).read() if draft is None else draft
        return cls(application, question, text, employer_facts(vault, application.id), SharedRecords.load(vault))

    def cards(self) -> dict[str, Card]:
        return {card.id: card for card in (*self.shared.cards(), *self.facts)}

    def hashes(self) -> dict[str, str]:
        """What an approval locks. Approvals store these, so the recipes are part of the vault format."""
        application, cards = self.application, self.cards()
        outline = self.question.outline
        return {
            "draft": fingerprint(self.draft.strip()),
            "question": content_hash(self.question.prompt_only(), without=set()),
            "outline": fingerprint([outline.plan_hash(), outline.approved]),
            "employer": fingerprint([application.company, application.position, application.blind]),
            "privacy": _privacy_hash(self.shared.profile),
        } | {card_id: _card_hash(cards.get(card_id)) for card_id in cited_ids(self.draft)}

    def changes(self) -> list[OutlineChange]:
        """What has changed since approval. A confirmed card that was only added to has not."""
        if self.question.approval is None:
            return []
        locked, cards = self.question.approval.hashes, self.cards()
        current = {key: _card_hash(cards.get(key)) for key in locked} | self.hashes()
        if not self.application.blind and locked.get("privacy") in _before_the_letterhead(self.shared.profile):
            current["privacy"] = locked["privacy"]
        changes = [
            OutlineChange(part, cards.get(part), self.shared.version_with(part, locked.get(part, "")))
            for part in dict.fromkeys([*FIXED_PARTS, *locked])
            if locked.get(part) != current[part]
        ]
        return [change for change in changes if not change.only_adds]


def employer_facts(vault: Vault, application_id: str) -> list[Fact]:
    """The facts that the user added, then the posting. A broken posting costs only the answers that cite it."""
    facts = vault.cards.facts(application_id)
    with suppress(BrokenFileError):
        if posting := posting_fact(vault.posting(application_id).read()):
            facts.append(posting)
    return facts


def _card_hash(card: Card | None) -> str:
    return card.facts_hash() if card and card.confirmed else ""


def _before_the_letterhead(profile: Profile) -> set[str]:
    """The privacy hashes from before the name, or the last contacts, were filled in to head a letter."""
    return {
        _privacy_hash(profile.model_copy(update={"name": name, "contacts": profile.contacts[:count]}))
        for name in ("", profile.name)
        for count in range(len(profile.contacts) + 1)
    }


def _privacy_hash(profile: Profile) -> str:
    terms = [[rule.term, rule.generalisation] for rule in profile.private_terms]
    return fingerprint([terms, profile.name, profile.schools, profile.contacts])
