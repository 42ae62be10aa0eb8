"""Beginning with a text that is already written: a question to put it under, then its evidence and outline."""

from typing import Any

from textual.content import Content

from geode_tui.model.finding import Verdict
from geode_tui.strings import t
from geode_tui.text.draft.addressee import position_in
from geode_tui.text.excerpts import opening
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs import fields
from geode_tui.widgets.dialogs.form import FormDialog
from geode_tui.widgets.dialogs.text import ProposalDialog
from geode_tui.widgets.draft.pane import DraftPane
from geode_tui.widgets.draft.wording import one_line, styled
from geode_tui.workflow.answers.names import answer_name
from geode_tui.workflow.editing.evidence_proposal import (
    EvidenceProposal,
    MatchedParagraph,
    approve_evidence,
    propose_evidence,
)
from geode_tui.workflow.editing.pasted_answer import guessed_employer, start_answer

_OPENING = 56


async def take_paste(state: AppState, pasted: str) -> None:
    """For text pasted where nothing else takes it. A draft that has text is left alone, and another answer begins."""
    pane, text = DraftPane.of(state), fields.pasted(pasted).strip()
    if not text:
        return
    if pane.live and not pane.text.strip():
        pane.replace_text(text)
    elif not await _start_answer(state, text, is_first=not pane.live):
        state.say(t(f"clearing.paste.{'into_draft' if pane.live else 'dropped'}", key=state.key_of("show.draft")))
        return
    state.show("draft")
    await state.runner.run_action("draft.advance")


async def _start_answer(state: AppState, text: str, *, is_first: bool) -> bool:
    """The first answer of the selected application is surely for that employer. A later one may be for another."""
    application = state.snapshot.application(state.application_id)
    company, position = (application.company, application.position) if application else ("", "")
    role = position or state.snapshot.progress.shared.profile.target_role
    employer = [_guessed("company", guessed_employer(text) or company), _guessed("position", position_in(text) or role)]
    form_fields = [
        *([] if application and is_first else employer),
        fields.line("question", t("clearing.paste.question"), hint=t("clearing.paste.question_hint")),
        fields.text("posting", t("draft.paste.posting"), hint=t("draft.paste.posting_hint")),
    ]

    def start(values: dict[str, Any]) -> str:
        return start_answer(state.vault, text, application, **{"company": company, "position": position, **values})

    intro = t("clearing.paste.intro", opening=opening(text, _OPENING))
    form = FormDialog(state, t("clearing.paste.title"), form_fields, start, intro)
    if question_id := await state.runner.ask(form):
        await state.reload()
        state.select(question=question_id)
    return bool(question_id)


def _guessed(name: str, guess: str) -> fields.Field:
    """Typing replaces the guess."""
    widget = fields.CleanInput(guess)
    widget.select_on_focus = True
    return fields.Field(name, t(f"commands.column.{name}"), widget, lambda: widget.value.strip())


async def match_evidence(state: AppState, verdict: Verdict, *, only_if_new: bool = False) -> bool:
    """True if the user approved the notes and the outline."""
    pane = DraftPane.of(state)
    pane.current().require_saved()
    answer = pane.current().draft.answer
    proposal = await state.runner.work(lambda: propose_evidence(state.vault, answer, verdict))
    if only_if_new and proposal.draft == answer.draft:
        return False
    title = t("clearing.match.title", answer=answer_name(answer))
    if not await state.runner.ask(ProposalDialog(title, _listing(state, proposal), t("clearing.match.approve"))):
        return False
    pane.change_text(proposal.draft, based_on=answer)
    await state.runner.work(lambda: approve_evidence(state.vault, proposal, "app"))
    await pane.refresh_from_vault()
    return True


def _listing(state: AppState, proposal: EvidenceProposal) -> Content:
    parts = [
        styled(t("clearing.match.only_guesses", key=state.key_of("draft.note")), "$dim"),
        styled(f"{t('draft.outline.answer')}: ", "bold") + one_line(proposal.outline.answer),
        Content("\n").join(_paragraph(number, it) for number, it in enumerate(proposal.paragraphs, 1)),
    ]
    if count := proposal.unconfirmed:
        warning = t("clearing.match.unconfirmed", count=count, key=state.key_of("show.stories"))
        parts.insert(0, styled(f"! {warning}", "$warning"))
    return Content("\n\n").join(parts)


def _paragraph(number: int, paragraph: MatchedParagraph) -> Content:
    evidence = (one_line(line, "$success" if paragraph.cards else "$dim") for line in paragraph.evidence)
    return Content("\n  ").join([styled(f"{number} ", "bold $primary") + one_line(paragraph.opening), *evidence])
