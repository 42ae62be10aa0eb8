"""The outline: proposed by code, corrected and approved by the user."""

from typing import Any

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList

from geode_tui.model.question import Outline
from geode_tui.strings import t
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs import fields
from geode_tui.widgets.dialogs.choice import Choice, ChoiceDialog
from geode_tui.widgets.dialogs.fields import FieldRow, Plain
from geode_tui.widgets.dialogs.form import FormDialog
from geode_tui.widgets.draft.live_text import LiveLines
from geode_tui.widgets.draft.pane import DraftPane
from geode_tui.widgets.draft.wording import styled
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.answers.names import answer_name, with_titles
from geode_tui.workflow.answers.outline_proposal import OutlineProposal, propose_outline
from geode_tui.workflow.answers.outlines import offered_evidence, set_outline
from geode_tui.workflow.answers.questions import describe_limit
from geode_tui.workflow.cards.card_edits import confirmation_word
from geode_tui.workflow.cards.card_text import card_title


class OutlineDialog(FormDialog[Outline]):
    BINDINGS = [Binding("enter", "approve", priority=True, show=False)]

    def __init__(self, state: AppState, answer: Answer, proposal: OutlineProposal) -> None:
        question, own = answer.question, answer.question.outline
        plan = own if own.confirmation or own.answer or own.evidence or own.paragraphs else proposal.outline
        options = _evidence_options(answer, plan, proposal)
        self._reasons = {entry.story.id: entry.reasons for entry in proposal.ranking}
        self._answer, self._has_cards = answer, bool(options)
        self._lacks = proposal.lacks if plan is proposal.outline else ""
        self._left_out = [name for name in plan.evidence if name not in options]
        jobs = [with_titles(job, answer.cards()) for job in plan.paragraphs]
        self._jobs = fields.items("paragraphs", t("draft.outline.paragraphs"), jobs, t("draft.outline.paragraphs_hint"))
        ticked = [name for name in plan.evidence if name in options]
        form_fields = [
            *([fields.ticks("evidence", t("draft.outline.evidence"), options, ticked)] if options else []),
            fields.text("answer", t("draft.outline.answer"), plan.answer),
            self._jobs,
        ]

        def approve(values: dict[str, Any]) -> Outline:
            parts = {"evidence": [], **values}
            return set_outline(state.vault, question.id, **parts, approve_via="app", requirements=proposal.requirements)

        title = t("draft.outline.title", answer=answer_name(answer))
        super().__init__(state, title, form_fields, approve, subject=question.id)

    def compose_body(self) -> ComposeResult:
        question = self._answer.question
        yield Plain(Content.assemble((question.text.strip(), "bold"), (f"  {describe_limit(question)}", "$dim")))
        if self._left_out:
            titles = with_titles(", ".join(self._left_out), self._answer.cards())
            yield Plain(styled(f"! {t('draft.outline.left_out', ids=titles)}", "$warning"))
        if self._lacks:
            yield Plain(styled(f"! {self._lacks}", "$warning"))
        elif not self._has_cards:
            yield Plain(styled(f"! {t('draft.outline.no_cards')}", "$warning"))
        for field in self.fields:
            yield FieldRow(field)
            if field.name == "evidence":
                yield LiveLines(id="reasons")

    @on(OptionList.OptionHighlighted)
    def _say_why(self, event: OptionList.OptionHighlighted) -> None:
        self.query_one("#reasons", LiveLines).show(
            styled("; ".join(self._reasons.get(str(event.option_id), ())), "$dim")
        )

    def hints(self) -> list[tuple[str, str]]:
        key = "Ctrl+S" if self.focused is self._jobs.widget else "Enter"
        return [(key, t("draft.hint.approve")), ("Space", t("draft.hint.tick")), ("Tab", t("app.hint.next_field"))]

    def on_descendant_focus(self) -> None:
        self.refresh_hints()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "approve" or self.focused is not self._jobs.widget  # There, Enter starts a line.

    def action_approve(self) -> None:
        self.action_save()


async def edit_outline(state: AppState) -> None:
    pane = DraftPane.of(state)
    await pane.refresh_from_vault()
    answer = pane.current().draft.answer
    proposal = await state.runner.work(lambda: propose_outline(state.vault, answer.question.id))
    is_new = answer.question.outline == Outline()
    if is_new and proposal.wants_story and proposal.ranking and await _wants_interview(state, proposal):
        await state.runner.run_action("assistant.interview")
    else:
        await approve_outline(state, answer, proposal)


async def _wants_interview(state: AppState, proposal: OutlineProposal) -> bool:
    choices = [Choice(True, t("outline_proposal.start_interview")), Choice(False, t("outline_proposal.choose_myself"))]
    dialog = ChoiceDialog(t("outline_proposal.none_fits"), choices, proposal.lacks)
    return bool(await state.runner.ask(dialog))


async def approve_outline(state: AppState, answer: Answer, proposal: OutlineProposal) -> None:
    if await state.runner.ask(OutlineDialog(state, answer, proposal)):
        await DraftPane.of(state).refresh_from_vault()
        state.show("draft")


def _evidence_options(answer: Answer, plan: Outline, proposal: OutlineProposal) -> dict[str, str]:
    """The plan's own cards, then stories from the best fitting down, then the rest."""
    cards, ranked = answer.cards(), [entry.story.id for entry in proposal.ranking]
    ids = dict.fromkeys([*plan.evidence, *ranked, *(card.id for card in offered_evidence(answer))])
    options = {}
    for card in (cards[name] for name in ids if name in cards and cards[name].is_evidence):
        by_shell = f"({confirmation_word(card)}) " if card.confirmation and card.confirmation.via == "shell" else ""
        options[card.id] = f"{by_shell}{card_title(card)}"
    return options
