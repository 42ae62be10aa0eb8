"""Starting from a text that is already written: its evidence notes and its outline, approved in one step."""

from dataclasses import dataclass

from geode_tui.errors import BlockedError, GeodeError
from geode_tui.gates.prose import read_prose
from geode_tui.gates.suggest import apply_suggestions, suggest_notes
from geode_tui.model.base import Via
from geode_tui.model.cards import Card, Story
from geode_tui.model.case import Case
from geode_tui.model.finding import FACT_GATES, Verdict
from geode_tui.model.question import Outline
from geode_tui.strings import t
from geode_tui.text.draft.notes import NO_EVIDENCE, cited_ids, mask_notes, paragraphs
from geode_tui.text.excerpts import opening
from geode_tui.vault.vault import Vault
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.answers.names import kind_or_title
from geode_tui.workflow.answers.outlines import set_outline
from geode_tui.workflow.cards.card_text import card_title
from geode_tui.workflow.checking.analyser import tokenise
from geode_tui.workflow.checking.verdicts import build_case
from geode_tui.workflow.editing.citing import add_to_outline, names_at, remember_guesses, with_cited
from geode_tui.workflow.editing.main_point import main_point

_OPENING_COLUMNS = 70


@dataclass(frozen=True)
class MatchedParagraph:
    opening: str
    cards: list[Card]
    is_plan: bool

    @property
    def evidence(self) -> list[str]:
        """A line for each story, and one for the other cards."""
        stories = [card_title(card) for card in self.cards if isinstance(card, Story)]
        others = ", ".join(dict.fromkeys(kind_or_title(card) for card in self.cards if not isinstance(card, Story)))
        lines = [line for line in (*stories, others) if line]
        return lines or [t("clearing.match.plan" if self.is_plan else "clearing.match.nothing")]


@dataclass(frozen=True)
class EvidenceProposal:
    answer: Answer
    draft: str
    """With a note on every body paragraph. What it cited stays cited."""
    outline: Outline

    @property
    def paragraphs(self) -> list[MatchedParagraph]:
        cards = self.answer.cards()
        return [
            MatchedParagraph(
                opening(block.lines[0].text, _OPENING_COLUMNS),
                [cards[name] for name in block.paragraph.cited if name in cards],
                block.paragraph.names == ["plan"],
            )
            for block in read_prose(self.draft)
        ]

    @property
    def unconfirmed(self) -> int:
        """How many cards were passed over because nobody has confirmed them."""
        return sum(not card.confirmed for card in self.answer.cards().values())


def propose_evidence(vault: Vault, answer: Answer, verdict: Verdict) -> EvidenceProposal:
    """Reads only. What the user has already put in the outline stays, and the text fills the rest."""
    draft = _with_notes(build_case(vault, answer), verdict)
    blocks, own = read_prose(draft), answer.question.outline
    if not blocks:
        raise GeodeError(t("draft.pane.write_first"))
    usable = {card.id for card in answer.cards().values() if card.is_evidence}
    outline = Outline(
        answer=own.answer or main_point(blocks, answer.question.text, answer.application.company),
        paragraphs=own.paragraphs or [opening(block.lines[0].text, _OPENING_COLUMNS) for block in blocks],
        evidence=[name for name in dict.fromkeys([*own.evidence, *cited_ids(draft)]) if name in usable],
    )
    return EvidenceProposal(answer, draft, outline)


def _with_notes(case: Case, verdict: Verdict) -> str:
    """A paragraph with a stop is matched again: the cards or its words may have changed since it got its note."""
    draft, stops = case.draft, [it.span for it in (*verdict.blocks, *verdict.asks) if it.gate in FACT_GATES]
    # Without the outline, which favours its cards and so would find more each time that it had grown.
    afresh = case.model_copy(update={"draft": mask_notes(draft), "outline": None})
    for found in reversed(suggest_notes(afresh, tokenise)):
        noted = names_at(draft, found.span.start)
        if noted and set(found.names) - {*noted, *NO_EVIDENCE} and any(map(found.span.overlaps, stops)):
            draft = with_cited(draft, found.span.start, [*noted, *found.names])
    return apply_suggestions(draft, suggest_notes(case.model_copy(update={"draft": draft}), tokenise))


def approve_evidence(vault: Vault, proposal: EvidenceProposal, via: Via) -> None:
    """Write the notes, unless an editor already has, and approve the outline. An approved one only gains cards."""
    question, plan = proposal.answer.question, proposal.outline
    with vault.store.transaction():
        file = vault.draft(question.id)
        if (stored := file.read()) != proposal.draft:
            if stored != proposal.answer.draft:
                raise BlockedError(t("workflow.changed_meanwhile", id=question.id))
            file.replace(proposal.draft)
        remember_guesses(vault, question.id, _note_keys(proposal.draft) - _note_keys(proposal.answer.draft))
        if question.outline.approved:
            add_to_outline(vault, question.id, plan.evidence)
        else:
            set_outline(vault, question.id, **plan.model_dump(exclude={"confirmation"}), approve_via=via)


def _note_keys(draft: str) -> set[str]:
    return {paragraph.note_key for paragraph in paragraphs(draft) if paragraph.names}
