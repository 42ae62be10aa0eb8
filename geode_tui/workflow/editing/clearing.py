"""Carrying out what the user says of each stop. None of it skips a gate: each changes the text or a record."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from geode_tui.errors import BlockedError, GeodeError
from geode_tui.model.base import now
from geode_tui.model.cards import Background, Card, Fact, PublicFact, Story
from geode_tui.model.finding import Span, Verdict
from geode_tui.strings import t
from geode_tui.text.draft.edits import Edit, deletion
from geode_tui.text.draft.layout import body_span
from geode_tui.text.draft.notes import Paragraph, note_key, paragraphs, strip_notes
from geode_tui.text.excerpts import opening
from geode_tui.text.privacy.sensitive import drop_sensitive
from geode_tui.vault.vault import Vault
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.cards.card_edits import add_card, edit_card
from geode_tui.workflow.checking.asks import sentences_of, state_no_fact
from geode_tui.workflow.editing.citing import add_to_outline, remember_guesses, with_cited
from geode_tui.workflow.editing.open_draft import names_other_employer
from geode_tui.workflow.editing.places import NEW_STORY, Place
from geode_tui.workflow.editing.stops import Stop

_TITLE_COLUMNS = 48


@dataclass(frozen=True)
class Decision:
    """It refuses to be made if it is not allowed."""

    stop: Stop
    kind: Literal["true", "no_fact", "reword", "delete"]
    place: Place = NEW_STORY
    text: str = ""
    """The new wording, or a public fact's source."""

    def __post_init__(self) -> None:
        if self.kind == "no_fact" and self.stop.blocks:
            raise GeodeError(t("clearing.block_is_a_fact"))
        if self.kind == "true" and (names := list(filter(names_other_employer, self.stop.findings))):
            raise GeodeError(t("clearing.other_employer", name=names[0].subject))  # A card would excuse the name.
        if self.kind == "true" and drop_sensitive(self.stop.words) != self.stop.words:
            raise GeodeError(t("clearing.holds_secret"))
        if self.kind == "true" and self.place.kind == "public" and not self.text.strip():
            raise GeodeError(t("clearing.needs_source"))


def carry_out(vault: Vault, answer: Answer, decisions: Sequence[Decision], verdict: Verdict | None = None) -> str:
    """File what is true and record what states no fact. Returns the draft, edited and citing the cards."""
    by_paragraph = groupby(sorted(decisions, key=lambda it: it.stop.span), key=lambda it: it.stop.paragraph)
    groups = [(paragraph, list(group)) for paragraph, group in by_paragraph]
    with vault.store.transaction():
        filed = _file_by_paragraph(vault, answer, dict(groups))
        add_to_outline(vault, answer.question.id, [name for names in filed.values() for name in names])
        guessed = [it for it, names in filed.items() if names and it.note_key in answer.question.guessed_notes]
        remember_guesses(vault, answer.question.id, [note_key([*it.cited, *filed[it]]) for it in guessed])
        no_fact = [found.span for it in decisions if it.kind == "no_fact" for found in it.stop.findings]
        if settled := no_fact + (_borne_out(verdict, decisions) if verdict and any(filed.values()) else []):
            state_no_fact(vault, answer, settled)
    draft = answer.draft
    for paragraph, group in reversed(groups):
        draft = _revised(draft, paragraph, group, filed[paragraph])
    return draft


def _borne_out(verdict: Verdict, decisions: Sequence[Decision]) -> list[Span]:
    """The sentences that the verifier read and let pass. Its scores shift as a card grows, which is no reason to ask.

    An edit may change what its neighbours mean, so its paragraph is judged afresh.
    """
    edited = [it.stop.paragraph.span for it in decisions if it.kind in ("reword", "delete")]
    unsettled = [*edited, *(finding.span for finding in (*verdict.blocks, *verdict.asks))]
    read = sentences_of(verdict.draft) if verdict.verifier else []
    return [span for span, _ in read if not any(map(span.overlaps, unsettled))]


def _file_by_paragraph(
    vault: Vault, answer: Answer, groups: dict[Paragraph, list[Decision]]
) -> dict[Paragraph, list[str]]:
    """Some writers make each sentence a paragraph. A run of those that cite no card is one new story."""
    filed: dict[Paragraph, list[str]] = {}
    sentences, begun = sentences_of(answer.draft), ""
    for paragraph in paragraphs(answer.draft):
        group = groups.get(paragraph, [])
        is_lone = not paragraph.cited and sum(span.overlaps(paragraph.span) for span, _ in sentences) == 1
        is_lone = is_lone and body_span(answer.draft, paragraph) is not None
        is_new = [(it.kind, it.place) for it in group] == [("true", NEW_STORY)]
        begun = begun if is_lone else ""
        if is_new and begun:
            filed[paragraph] = [_extended(vault, begun, group[0].stop.sentences).id]
        elif group:
            filed[paragraph] = _file_all(vault, answer, group)
            begun = filed[paragraph][0] if is_new and is_lone else begun
    return filed


def _file_all(vault: Vault, answer: Answer, decisions: list[Decision]) -> list[str]:
    """One paragraph's."""
    true = [decision for decision in decisions if decision.kind == "true"]
    cards = [_file(vault, answer, decision) for decision in true if decision.place != NEW_STORY]
    for statements in _new_stories([decision.stop for decision in true if decision.place == NEW_STORY]):
        story = Story(title=opening(statements[0], _TITLE_COLUMNS), statements=statements)
        cards.append(add_card(vault, story, confirm_via="app"))
    return [card.id for card in cards]


def _new_stories(stops: list[Stop]) -> list[list[str]]:
    """Each run of sentences is a story, and a lone sentence goes with the one before it."""
    stories: list[list[str]] = []
    for stop in stops:
        if not stories or (len(stop.sentences) > 1 and len(stories[-1]) > 1):
            stories.append([])
        stories[-1] += stop.sentences
    return stories


def _file(vault: Vault, answer: Answer, decision: Decision) -> Card:
    place, words, today = decision.place, decision.stop.words, now().date().isoformat()
    if place.kind == "story":
        return _extended(vault, place.within, decision.stop.sentences)
    card: Card
    if place.kind == "background":
        card = Background(detail=words).changed(kind=place.within)
    elif place.kind == "company":
        card = Fact(text=words, grade="official", checked_at=today)
    else:
        card = PublicFact(text=words, source=decision.text.strip(), checked_at=today)
    return add_card(vault, card, answer.application.id, confirm_via="app")


def _extended(vault: Vault, story_id: str, sentences: Sequence[str]) -> Card:
    story = vault.cards.get(story_id)
    if not (isinstance(story, Story) and story.is_evidence and story.confirmation):
        raise BlockedError(t("clearing.confirm_first", title=story.label))
    statements = list(dict.fromkeys([*story.statements, *sentences]))
    # The user read only these sentences, so the rest stays confirmed only as it was.
    return edit_card(vault, story_id, {"statements": statements}, confirm_via=story.confirmation.via)


def _revised(draft: str, paragraph: Paragraph, decisions: list[Decision], filed: list[str]) -> str:
    """Later paragraphs have been revised already, so this one's offsets still hold."""
    start, text = paragraph.span.start, paragraph.span.of(draft)
    for decision in reversed(decisions):
        span = Span(decision.stop.span.start - start, decision.stop.span.end - start)
        if decision.kind == "delete":
            text = deletion(text, span).applied_to(text)
        elif decision.kind == "reword":
            text = Edit(span, decision.text).applied_to(text)
    if not strip_notes(text):
        before, after = draft[:start], draft[paragraph.span.end :].lstrip()
        return before + after if after else before.rstrip()
    revised = Edit(paragraph.span, text.strip()).applied_to(draft)
    # A subheading on its own takes no note: it is held against the outline's cards.
    return with_cited(revised, start, [*paragraph.names, *filed]) if filed and body_span(draft, paragraph) else revised
