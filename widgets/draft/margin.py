"""What stands under the text: the evidence at the cursor."""

from textual.content import Content

from geode_tui.model.cards import Card
from geode_tui.strings import t
from geode_tui.text.draft.layout import body_paragraphs, body_span, frame_lines
from geode_tui.text.draft.notes import paragraph_at
from geode_tui.widgets.draft.wording import passage_line, styled
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.answers.names import short_title, with_titles
from geode_tui.workflow.cards.card_edits import confirmation_word
from geode_tui.workflow.checking.passages import passages_like
from geode_tui.workflow.editing.citing import sentence_at

_MOST_PASSAGES = 6


def paragraph_job(answer: Answer, offset: int) -> str:
    """What the outline gives the paragraph at `offset` to do. After a blank line, that is the next one's job."""
    bodies = [paragraph.span for paragraph, _ in body_paragraphs(answer.draft) if paragraph.span.start <= offset]
    starts_next = not bodies or answer.draft.count("\n", bodies[-1].end, offset) > 1
    number, jobs = len(bodies) + starts_next, answer.question.outline.paragraphs
    closings = (line.span.start for line in frame_lines(answer.draft) if line.kind == "sign_off")
    if number > len(jobs) or (bodies and any(bodies[-1].end <= start <= offset for start in closings)):
        return t("draft.margin.evidence")
    return t("draft.margin.job", number=number, job=with_titles(jobs[number - 1], answer.cards()))


def evidence_at(answer: Answer, offset: int, note_key: str) -> Content:
    """Before a paragraph has its note, the outline's cards stand in: they are what there is to write from."""
    paragraph, known = paragraph_at(answer.draft, offset), answer.cards()
    if paragraph and answer.draft.count("\n", paragraph.span.end, offset) > 1:
        paragraph = None
    lines = []
    if paragraph and paragraph.names and not paragraph.cited:
        return styled(t(f"draft.margin.{paragraph.names[0]}", key=note_key), "$dim")
    if paragraph and not paragraph.names and body_span(answer.draft, paragraph):
        lines.append(styled(t("draft.margin.no_note"), "$dim"))
    ids = paragraph.cited if paragraph and paragraph.cited else answer.question.outline.evidence
    cards = [known[card_id] for card_id in ids if card_id in known]
    lines += [
        styled(f"! {short_title(card)}: {confirmation_word(card)}", "$warning")
        for card in cards
        if not card.confirmed or (card.confirmation and card.confirmation.via == "shell")
    ]
    if not cards and not lines:
        return styled("" if answer.question.outline.approved else t("draft.margin.no_outline"), "$dim")
    words = sentence_at(answer.draft, offset) if paragraph else ""
    return Content("\n").join([*lines, *passage_lines(cards, words)])


def passage_lines(cards: list[Card], words: str) -> list[Content]:
    """A card is named once for each run of its passages."""
    by_id, sources = {card.id: card for card in cards}, passages_like(cards, words)[:_MOST_PASSAGES]
    return [
        styled("· ", "$dim") + passage_line(source, by_id, named=not at or source.card_id != sources[at - 1].card_id)
        for at, source in enumerate(sources)
    ]
