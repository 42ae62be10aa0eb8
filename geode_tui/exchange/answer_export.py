"""Exporting one answer, or a whole application, in any format. Every answer passes `approval.exportable` first."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from geode_tui.errors import BlockedError, GeodeError
from geode_tui.exchange import writers
from geode_tui.exchange.blocks import Block, heading, paragraph, paragraphs
from geode_tui.exchange.letter_layout import is_letter, letter_document
from geode_tui.exchange.user_files import write_user_file
from geode_tui.exchange.writers.document import StyledDocument, StyledLine, block_lines
from geode_tui.model.application import Application
from geode_tui.model.base import Via
from geode_tui.strings import t
from geode_tui.text.draft.notes import strip_notes
from geode_tui.vault.vault import Vault
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.answers.names import question_number
from geode_tui.workflow.checking import approval
from geode_tui.workflow.tailoring.letterhead import lacks_letterhead, language_of, letterhead

_LONGEST_HEADING = 300


@dataclass(frozen=True)
class Exported:
    ids: list[str]
    text: str
    """As Markdown when that was asked for, and otherwise as plain text."""
    path: Path | None
    left_out: list[str]
    """Why each answer that is missing was left out."""
    notes: list[str]


def export_answers(
    vault: Vault,
    target: str,
    out: str | Path | None = None,
    file_format: str | None = None,
    *,
    via: Via,
    force: bool = False,
    approved_only: bool = False,
) -> Exported:
    """Export `A001/Q1` as its text alone, or `A001` with its title and questions.

    Without `file_format`, the suffix of `out` decides. It blocks while the gates run.
    """
    file_format = writers.choose_format(file_format, out)
    left_out: list[str] = []
    if "/" in target:
        answers = [approval.exportable(vault, target)]
        blocks = paragraphs(strip_notes(answers[0].draft))
    else:
        answers, left_out = exportable_answers(vault, target)
        if left_out and not (approved_only and answers):
            way_out = [t("exports.approved_only_hint")] if answers else []
            raise BlockedError("\n".join([*left_out, *way_out]))
        blocks = _application_blocks(answers)
    document = None if file_format in writers.PRINTABLE else _document(vault, answers, blocks)
    path = write_user_file(out, writers.render(blocks, file_format, document), force=force) if out else None
    for answer in answers:
        approval.mark_exported(vault, answer.question.id, via)
    text = writers.render(blocks, "md" if file_format == "md" else "txt").decode().removesuffix("\n")
    has_letter = document and any(is_letter(answer.question.text, strip_notes(answer.draft)) for answer in answers)
    is_unheaded = has_letter and lacks_letterhead(answers[0].shared.profile, answers[0].application)
    notes = [t("resume.note.no_name")] if is_unheaded else []
    return Exported([answer.question.id for answer in answers], text, path, left_out, notes)


def question_blocks(number: str, text: str) -> list[Block]:
    """A question as a heading. Its sub-questions and instructions follow as plain text."""
    first, _, rest = text.strip().partition("\n")
    if len(first) > _LONGEST_HEADING:
        return [heading(t("draft.question_name", number=number), 2), paragraph(text.strip())]
    return [heading(f"{number}. {first}", 2), *paragraphs(rest)]


def exportable_answers(vault: Vault, application_id: str) -> tuple[list[Answer], list[str]]:
    """The answers that may be exported, and why each of the others may not."""
    question_ids = vault.questions.ids(application_id)
    if not question_ids:
        raise GeodeError(t("exports.no_questions", id=application_id))
    answers, refusals = [], []
    for question_id in question_ids:
        try:
            answers.append(approval.exportable(vault, question_id))
        except BlockedError as error:
            refusals.append(str(error))
    return answers, refusals


def _document(vault: Vault, answers: Sequence[Answer], blocks: list[Block]) -> StyledDocument:
    """A letter opens the file as a letter, with no question above it."""
    application, texts = answers[0].application, [strip_notes(answer.draft) for answer in answers]
    head = letterhead(vault, application, language_of(" ".join(texts)))
    for answer, text in zip(answers, texts, strict=True):
        if is_letter(answer.question.text, text):
            letter = letter_document(text, head, application, date.today())
            others = [other for other in answers if other is not answer]
            rest = (
                [StyledLine("part", _title(application)), *block_lines(_application_blocks(others)[1:])]
                if others
                else []
            )
            return replace(letter, lines=letter.lines + rest)
    return StyledDocument(_title(application), block_lines(blocks), head)


def _title(application: Application) -> str:
    return f"{application.company} · {application.position}"


def _application_blocks(answers: Sequence[Answer]) -> list[Block]:
    blocks = [heading(_title(answers[0].application))]
    for answer in answers:
        blocks += question_blocks(question_number(answer.question), answer.question.text) + paragraphs(
            strip_notes(answer.draft)
        )
    return blocks
