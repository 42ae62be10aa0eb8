"""The pane's lines of text, styled."""

from collections.abc import Mapping

from textual.content import Content

from geode_tui.model.base import clean
from geode_tui.model.cards import Card
from geode_tui.model.finding import Finding, Source
from geode_tui.strings import t
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.answers.answer_length import AnswerLength
from geode_tui.workflow.answers.changes import OutlineChange, describe_changes
from geode_tui.workflow.answers.names import kind_or_title, with_titles
from geode_tui.workflow.answers.stages import Stage

_STAGE_STYLES = {Stage.VERIFIED: "$success", Stage.USER_APPROVED: "bold $success", Stage.NEEDS_RECHECK: "bold $warning"}


def styled(text: str, style: str = "") -> Content:
    return Content.styled(clean(text), style) if style else Content(clean(text))


def one_line(text: str, style: str = "") -> Content:
    return styled(" ".join(text.split()), style)


def wrapped(text: Content, width: int, most: int) -> list[Content]:
    """At most so many rows, with an ellipsis if that is not all."""
    rows = text.wrap(width) if text and width and most > 0 else []
    if rows[most:]:
        rows[most - 1 :] = [rows[most - 1].rstrip().truncate(width - 1) + styled("…", "$dim")]
    return rows


def mark_of(finding: Finding) -> Content:
    return styled("✗" if finding.blocks else "?" if finding.asks else "!", style_of(finding))


def style_of(finding: Finding) -> str:
    return "bold $error" if finding.blocks else "$warning" if finding.asks else ""


def explanation(finding: Finding, answer: Answer, *, with_fix: bool = True) -> Content:
    cards = answer.cards()
    message = mark_of(finding) + " " + one_line(with_titles(finding.message, cards), style_of(finding))
    lines = [message, nearest_line(finding, answer), fix_line(finding, answer) if with_fix else Content()]
    return Content("\n").join(line for line in lines if line)


def fix_line(finding: Finding, answer: Answer) -> Content:
    return one_line(with_titles(finding.fix, answer.cards()))


def nearest_line(finding: Finding, answer: Answer) -> Content:
    """Empty if there is no such passage, or if the finding's message quotes it."""
    from geode_tui.workflow.checking.passages import nearest_passage

    source = nearest_passage(finding, answer.draft, answer.cards().values())
    if source is None or source.text in finding.message:
        return Content()
    return styled(f"{t('draft.margin.nearest')} ", "$dim") + passage_line(source, answer.cards())


def passage_line(source: Source, cards: Mapping[str, Card], *, named: bool = True) -> Content:
    """The passage, then the card that it stands on. A card of one line is called by its kind."""
    from geode_tui.workflow.checking.report_lines import describe_source

    card = cards.get(source.card_id)
    text = describe_source(source, card).partition(": ")[2]
    return one_line(text) + (styled(f" [{kind_or_title(card)}]", "$dim") if card and named else "")


def outline_line(answer: Answer) -> Content:
    outline = answer.question.outline
    if not (outline.approved and outline.confirmation):
        return styled(t("draft.pane.no_outline"), "$dim")
    label = t("draft.pane.outline_shell" if outline.confirmation.via == "shell" else "draft.pane.outline")
    summary = outline.answer or with_titles(", ".join(outline.evidence), answer.cards())
    return styled("✓ ", "$success") + one_line(f"{label}: {summary}", "$dim")


def approval_line(answer: Answer) -> Content:
    approval = answer.question.approval
    if approval is None:
        return Content()
    if changes := answer.changes():
        return recheck_line(answer, changes)
    key = "draft.pane.approved_shell" if approval.via == "shell" else "draft.pane.approved"
    exported = t("draft.pane.exported", at=f"{approval.exported_at:%m-%d %H:%M}") if approval.exported_at else ""
    unasked = t("draft.pane.unasked", count=len(approval.unasked)) if approval.unasked else ""
    return one_line(f"✓ {t(key, at=f'{approval.at:%m-%d %H:%M}')} {unasked} {exported}", "$success")


def recheck_line(answer: Answer, changes: list[OutlineChange]) -> Content:
    named = with_titles(describe_changes(changes), answer.cards())
    return styled(f"! {t('draft.pane.recheck', changes=named)}", "$warning")


def count_line(length: AnswerLength) -> Content:
    unit = styled(str(length).removeprefix(length.figures), "$dim")
    if length.excess:
        return styled(f"✗ +{length.excess} {length.figures}", "bold $error") + unit
    return styled(length.figures, "bold") + unit


def stage_word(stage: Stage) -> Content:
    return styled(t(f"draft.stage.{stage}"), _STAGE_STYLES.get(stage, "$dim"))
