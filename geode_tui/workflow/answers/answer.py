"""One question's answer, with everything that it rests on, read at one moment."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from geode_tui.model.application import Application
from geode_tui.model.base import content_hash, fingerprint
from geode_tui.model.cards import Card, Fact, posting_fact
from geode_tui.model.profile import Profile
from geode_tui.model.question import Question
from geode_tui.text.draft.notes import cited_ids
from geode_tui.vault.files import BrokenFileError
from geode_tui.vault.vault import Vault
from geode_tui.workflow.answers.changes import FIXED_PARTS, OutlineChange
from geode_tui.workflow.answers.shared_records import SharedRecords, card_hash, privacy_hash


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
            "privacy": privacy_hash(self.shared.profile),
        } | {card_id: card_hash(cards.get(card_id)) for card_id in cited_ids(self.draft)}

    def changes(self) -> list[OutlineChange]:
        """What has changed since approval. A confirmed card that was only added to has not."""
        if self.question.approval is None:
            return []
        locked, cards = self.question.approval.hashes, self.cards()
        current = {key: card_hash(cards.get(key)) for key in locked} | self.hashes()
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


def _before_the_letterhead(profile: Profile) -> set[str]:
    """The privacy hashes from before the name, or the last contacts, were filled in to head a letter."""
    return {
        privacy_hash(profile.model_copy(update={"name": name, "contacts": profile.contacts[:count]}))
        for name in ("", profile.name)
        for count in range(len(profile.contacts) + 1)
    }
