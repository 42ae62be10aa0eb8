"""Showing a proposal to the user, and accepting or rejecting it."""

from dataclasses import dataclass
from difflib import SequenceMatcher

from geode_tui.errors import BlockedError, GeodeError
from geode_tui.model.base import Via, clean
from geode_tui.model.cards import Card
from geode_tui.model.proposal import Proposal
from geode_tui.model.question import Outline
from geode_tui.strings import t
from geode_tui.text.draft.notes import strip_notes
from geode_tui.vault.vault import Vault
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.answers.names import name_of
from geode_tui.workflow.answers.outlines import set_outline
from geode_tui.workflow.applications.application_edits import set_posting
from geode_tui.workflow.cards import card_edits
from geode_tui.workflow.cards.card_text import card_lines, card_title
from geode_tui.workflow.proposals.waiting import drop, waiting_one
from geode_tui.workflow.upkeep import removal


@dataclass(frozen=True)
class ShownProposal:
    """A proposal as the user reads it."""

    proposal: Proposal
    title: str
    before: list[str]
    after: list[str]

    def lines(self) -> list[tuple[str, str]]:
        """Each with `-` if it goes, `+` if it comes, or a space. What replaces nothing has no marks."""
        if not self.before:
            return [("", line) for line in self.after]
        marked = []
        for tag, start, end, new_start, new_end in SequenceMatcher(None, self.before, self.after).get_opcodes():
            marked += [("  " if tag == "equal" else "- ", line) for line in self.before[start:end]]
            marked += [("+ ", line) for line in self.after[new_start:new_end] if tag != "equal"]
        return marked


def review(vault: Vault, proposal_id: str) -> ShownProposal:
    if (proposal := waiting_one(vault, proposal_id)) is None:
        raise GeodeError(t("proposals.not_waiting", id=proposal_id))
    before, after = (clean(text).splitlines() for text in _texts(vault, proposal))
    return ShownProposal(
        proposal, t(f"proposals.title.{proposal.kind}", name=name_of(vault, proposal.subject)), before, after
    )


def accept(vault: Vault, seen: ShownProposal, via: Via) -> None:
    """Confirms a card and approves an outline, exactly as the user read them. A draft is only kept."""
    proposal = seen.proposal
    with vault.store.transaction():
        _take(vault, seen)
        match proposal.kind:
            case "card" | "change":
                card_edits.edit_card(vault, proposal.subject, proposal.fields, confirm_via=via)
            case "posting":
                set_posting(vault, proposal.subject, **proposal.fields)
            case "outline":
                set_outline(vault, proposal.subject, **proposal.fields, approve_via=via)
    vault.journal.record("proposal_accepted", proposal.subject, via)


def reject(vault: Vault, seen: ShownProposal) -> None:
    """A new card goes to the trash, and a draft to the history."""
    proposal = seen.proposal
    with vault.store.transaction():
        _take(vault, seen)
        if proposal.kind == "card":
            removal.remove(vault, proposal.subject)
        elif proposal.kind == "draft":
            vault.draft(proposal.subject).replace(proposal.fields["replaced"])
    vault.journal.record("proposal_rejected", proposal.subject)


def _take(vault: Vault, seen: ShownProposal) -> None:
    if review(vault, seen.proposal.id) != seen:
        raise BlockedError(t("proposals.changed_meanwhile"))
    drop(vault, seen.proposal)


def _texts(vault: Vault, proposal: Proposal) -> tuple[str, str]:
    """The subject without the proposal, and with it."""
    subject, fields = proposal.subject, proposal.fields
    match proposal.kind:
        case "card":
            return "", _card_text(vault, vault.cards.get(subject))
        case "change":
            card = vault.cards.get(subject)
            return _card_text(vault, card), _card_text(vault, card.changed(**fields))
        case "posting":
            return vault.posting(subject).read(), fields["text"]
        case "outline":
            answer = Answer.load(vault, subject)
            return _outline_text(answer, answer.question.outline), _outline_text(answer, Outline(**fields))
        case "draft":
            return strip_notes(fields["replaced"]), strip_notes(vault.draft(subject).read())


def _card_text(vault: Vault, card: Card) -> str:
    return "\n".join(f"{label}: {text}" for label, text in card_lines(card, vault.cards.stories()))


def _outline_text(answer: Answer, outline: Outline) -> str:
    cards = answer.cards()
    titles = (card_title(cards[name]) if name in cards else name for name in outline.evidence)
    jobs = (f"{number}. {job}" for number, job in enumerate(outline.paragraphs, 1))
    return "\n".join(filter(None, [outline.answer, *jobs, *(t("proposals.evidence", title=it) for it in titles)]))
