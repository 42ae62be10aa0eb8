"""Writing a paragraph's evidence note, and showing what it cites."""

from collections.abc import Sequence

from geode_tui.model.cards import Card
from geode_tui.model.finding import Source, Span
from geode_tui.text.edits import Edit
from geode_tui.text.notes import NO_EVIDENCE, Paragraph, mask_notes, paragraph_at, with_note
from geode_tui.text.sentences import split_sentences
from geode_tui.vault.vault import Vault
from geode_tui.workflow.answers import Answer
from geode_tui.workflow.outlines import offered_evidence, set_outline


def names_at(draft: str, offset: int) -> list[str]:
    paragraph = paragraph_at(draft, offset)
    return paragraph.names if paragraph else []


def with_names(draft: str, offset: int, names: Sequence[str]) -> str:
    """The draft with `names` as the note of the paragraph at `offset`. A card displaces `plan` and `opinion`."""
    paragraph = paragraph_at(draft, offset)
    if paragraph is None:
        return draft
    names = [name for name in names if name not in NO_EVIDENCE] or names
    return Edit(paragraph.span, with_note(paragraph.span.of(draft), list(dict.fromkeys(names)))).applied_to(draft)


def citable(answer: Answer, first: Sequence[str] = ()) -> list[Card]:
    """The cards to choose from: those in `first`, then the outline's, then the rest."""
    cards = answer.cards()
    ids = [*first, *answer.question.outline.evidence, *(card.id for card in offered_evidence(answer))]
    return [cards[card_id] for card_id in dict.fromkeys(ids) if card_id in cards and cards[card_id].is_evidence]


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


def passages_near(answer: Answer, paragraph: Paragraph, offset: int) -> list[Source]:
    """The passages of the paragraph's cards, starting with those most like the words around `offset`."""
    cards = answer.cards()
    sources = [
        Source(card_id, field, text)
        for card_id in paragraph.cited
        if card_id in cards
        for field, text in cards[card_id].passages()
    ]
    around = _pairs(_sentence_around(answer.draft, paragraph.span, offset))
    return sorted(sources, key=lambda source: -len(around & _pairs(source.text)) / (len(source.text) + 20))


def _sentence_around(draft: str, paragraph: Span, offset: int) -> str:
    text = mask_notes(paragraph.of(draft))
    before = [span for span in split_sentences(text) if span.start <= offset - paragraph.start]
    return before[-1].of(text) if before else text


def _pairs(text: str) -> set[str]:
    """Neighbouring letters: a likeness that works in both languages, with no analyser to wait for."""
    return {word[index : index + 2] for word in text.lower().split() for index in range(len(word) - 1)}
