"""Writing a paragraph's evidence note."""

from collections.abc import Iterable, Sequence

from geode_tui.model.cards import Card
from geode_tui.text.draft.edits import Edit
from geode_tui.text.draft.notes import NO_EVIDENCE, mask_notes, paragraph_at, with_note
from geode_tui.text.sentences import split_sentences
from geode_tui.vault.vault import Vault
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.answers.outlines import offered_evidence, set_outline
from geode_tui.workflow.checking.passages import cards_like


def names_at(draft: str, offset: int) -> list[str]:
    paragraph = paragraph_at(draft, offset)
    return paragraph.names if paragraph else []


def with_cited(draft: str, offset: int, names: Sequence[str]) -> str:
    """The draft with `names` as the note of the paragraph at `offset`. A card displaces `plan` and `opinion`."""
    paragraph = paragraph_at(draft, offset)
    if paragraph is None:
        return draft
    names = [name for name in names if name not in NO_EVIDENCE] or names
    return Edit(paragraph.span, with_note(paragraph.span.of(draft), list(dict.fromkeys(names)))).applied_to(draft)


def citable(answer: Answer, words: str, cited: Sequence[str]) -> list[Card]:
    """The cards to choose from, starting with those most like `words`. The outline's are favoured."""
    planned = answer.question.outline.evidence
    offered = {*planned, *cited, *(card.id for card in offered_evidence(answer))}
    cards = [card for card in answer.cards().values() if card.id in offered and card.is_evidence]
    return cards_like(cards, words, planned)


def add_to_outline(vault: Vault, question_id: str, names: Sequence[str]) -> None:
    """The user has approved these cards, and no more: the rest of the outline stays approved only as it was."""
    with vault.store.lock():
        answer = Answer.load(vault, question_id)
        outline, usable = answer.question.outline, {card.id for card in answer.cards().values() if card.is_evidence}
        if added := [name for name in names if name in usable and name not in outline.evidence]:
            via = outline.confirmation.via if outline.confirmation and outline.approved else None
            # A card that has since gone, or changed, would stand in the way of approving.
            kept = [name for name in outline.evidence if name in usable]
            set_outline(vault, question_id, evidence=[*kept, *added], approve_via=via)


def remember_guesses(vault: Vault, question_id: str, keys: Iterable[str]) -> None:
    """Geode wrote these notes, and the user did not choose them."""
    if keys := list(keys):
        vault.questions.update(question_id, lambda it: it.changed(guessed_notes=sorted({*it.guessed_notes, *keys})))


def sentence_at(draft: str, offset: int) -> str:
    paragraph = paragraph_at(draft, offset)
    text = mask_notes(paragraph.span.of(draft)) if paragraph else ""
    before = [span for span in split_sentences(text) if paragraph and paragraph.span.start + span.start <= offset]
    return before[-1].of(text) if before else ""
