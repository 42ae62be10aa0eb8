"""The submitted copy, and the interview sheet that is built from it alone."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from geode_tui.exchange import writers
from geode_tui.exchange.answer_export import question_blocks
from geode_tui.exchange.blocks import Block, bullet, heading, paragraph, paragraphs
from geode_tui.exchange.user_files import write_user_file
from geode_tui.model.cards import Card, Fact, PublicFact, Story
from geode_tui.model.finding import Gate
from geode_tui.model.submission import ClaimEvidence, Submission, SubmittedAnswer, SubmittedClaim
from geode_tui.strings import t
from geode_tui.text.privacy.private_terms import generalise
from geode_tui.text.privacy.sensitive import drop_sensitive
from geode_tui.workflow.answers.names import kind_or_title, short_title
from geode_tui.workflow.applications.follow_ups import FollowUp, follow_ups, posting_questions
from geode_tui.workflow.applications.submission import omissions
from geode_tui.workflow.cards.card_edits import field_label
from geode_tui.workflow.cards.card_text import card_lines, describe_result

_SHARE_FIELDS = ("my_role", "my_scope", "contribution", "team_scope")


def copy_blocks(submission: Submission) -> list[Block]:
    """Everything that was frozen: the answers, their cards and the posting."""
    blocks = _opening(submission, "interview_prep.copy_title")
    cards: dict[str, Card] = {}
    for answer in submission.answers:
        blocks += question_blocks(answer.number or _number(answer.id), answer.question) + paragraphs(answer.text)
        cards |= answer.cards()
    if submission.resume:
        blocks += [heading(t("resume.title", company=submission.company), 2), *paragraphs(submission.resume.text)]
    if cards:
        blocks.append(heading(t("interview_prep.evidence"), 2))
    for card in cards.values():
        blocks += [heading(short_title(card), 3), *(bullet(f"{label}: {text}") for label, text in card_lines(card))]
    if submission.posting or submission.posting_source:
        blocks += [
            heading(t("interview_prep.posting"), 2),
            *paragraphs(f"{submission.posting_source}\n\n{submission.posting}"),
        ]
    return blocks


def sheet_blocks(submission: Submission, extra: Mapping[str, Sequence[FollowUp]] | None = None) -> list[Block]:
    """`extra` holds the assistant's questions for each answer's ID."""
    blocks = _opening(submission, "interview_prep.sheet_title")
    for answer in submission.answers:
        blocks += question_blocks(answer.number or _number(answer.id), answer.question) + paragraphs(answer.text)
        # The sheet is taken into the room, so it holds only what may be said there.
        notes = _notes_on(answer, (extra or {}).get(answer.id, ()))
        blocks += [
            replace(note, text=drop_sensitive(generalise(note.text, submission.generalisations))) for note in notes
        ]
    if submission.requirements:
        blocks.append(heading(t("interview_prep.from_posting"), 2))
        blocks += [bullet(follow_up.question) for follow_up in posting_questions(submission)]
    return blocks


def write_sheet(
    blocks: list[Block], out: str | Path, file_format: str, *, force: bool = False
) -> tuple[Path, list[str]]:
    """The file and any warnings. A frozen text cannot be reworded, so a character with no font is replaced."""
    try:
        content, warnings = writers.render(blocks, file_format), []
    except writers.MissingGlyphsError as error:
        table = dict.fromkeys(map(ord, error.characters), "?")
        content = writers.render([replace(block, text=block.text.translate(table)) for block in blocks], file_format)
        warnings = [t("interview_prep.glyphs_replaced", characters=error.named)]
    return write_user_file(out, content, force=force), warnings


def _opening(submission: Submission, title_key: str) -> list[Block]:
    return [
        heading(t(title_key, company=submission.company, position=submission.position)),
        paragraph(
            t("interview_prep.frozen_on", at=f"{submission.frozen_at:%Y-%m-%d %H:%M}", count=len(submission.answers))
        ),
        *map(bullet, omissions(submission, _question_name)),
    ]


def _number(question_id: str) -> str:
    """From the ID alone, since the copy outlasts the question."""
    return question_id.rpartition("Q")[2]


def _question_name(question_id: str) -> str:
    return t("draft.question_name", number=_number(question_id))


def _notes_on(answer: SubmittedAnswer, extra: Sequence[FollowUp]) -> Iterator[Block]:
    questions = follow_ups(answer)
    if answer.claims:
        yield heading(t("interview_prep.claims"), 3)
    for claim in answer.claims:
        sources = _sources(claim, answer.cards()) if claim.supports or not claim.is_plan else []
        yield bullet(claim.sentence)
        yield from (bullet(line, 2) for line in sources)
        for follow_up in (it for it in questions if it.sentence == claim.sentence):
            yield bullet(t("interview_prep.question", question=follow_up.question), 2)
            if not any(follow_up.hint in line for line in ["", *sources]):
                yield bullet(t("interview_prep.hint", hint=follow_up.hint), 2)
    for story in answer.stories:
        yield heading(t("interview_prep.share", story=f"{story.title} ({story.period})".removesuffix(" ()")), 3)
        yield from _share(story)
    for key, others in (("follow_ups", [it for it in questions if not it.sentence]), ("from_assistant", extra)):
        if others:
            yield heading(t(f"interview_prep.{key}"), 3)
        for follow_up in others:
            yield bullet(follow_up.question)
            if follow_up.hint:
                yield bullet(follow_up.hint, 2)


def _sources(claim: SubmittedClaim, cards: dict[str, Card]) -> list[str]:
    """One line for each passage, with the claim's words that rest on it."""
    quotes: dict[str, list[ClaimEvidence]] = {}
    for support in claim.supports:
        if support.card in cards:
            quotes.setdefault(_passage(support, cards[support.card]), []).append(support)
    lines = []
    for passage, supports in quotes.items():
        # Quoting a whole clause would only repeat the sentence above.
        brief = dict.fromkeys(f"“{it.quote}”" for it in supports if it.quote and it.kind != Gate.CLAIM)
        is_traced = any(support.kind for support in supports)
        source = passage if is_traced else t("interview_prep.closest", passage=passage)
        lines.append(f"{', '.join(brief)} ← {source}" if brief else source)
    untraced = [f"“{support.quote}”" for support in claim.supports if not support.card]
    if lines and not untraced:
        return lines
    missing = t("interview_prep.no_passage")
    return [*lines, f"{', '.join(untraced)}: {missing}" if untraced else missing]


def _passage(support: ClaimEvidence, card: Card) -> str:
    text = support.passage
    if isinstance(card, Story):
        text = next((describe_result(result) for result in card.results if result.text == text), text)
        return f"{card.title} · {field_label(support.field)}: {text}"
    details = ", ".join(filter(None, [card.source, card.checked_at])) if isinstance(card, Fact | PublicFact) else ""
    return f"{kind_or_title(card)}: {text} ({details})".removesuffix(" ()")


def _share(story: Story) -> Iterator[Block]:
    for field in _SHARE_FIELDS:
        if (text := getattr(story, field)) or field.endswith("_scope"):
            yield bullet(f"{field_label(field)}: {text or t('interview_prep.not_on_card')}")
    for result in story.results:
        yield bullet(f"{field_label('results')}: {describe_result(result)}")
