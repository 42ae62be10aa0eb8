"""Moving on: to a finding, to approval, to another question, to another editor."""

from textual.app import SuspendNotSupported

from geode_tui.errors import GeodeError
from geode_tui.strings import t
from geode_tui.text.excerpts import opening
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs.choice import Choice, ChoiceDialog
from geode_tui.widgets.dialogs.text import TextDialog
from geode_tui.widgets.draft import verifier
from geode_tui.widgets.draft.approval import approve_open_draft
from geode_tui.widgets.draft.clearing import clear_stops
from geode_tui.widgets.draft.pane import DraftPane
from geode_tui.widgets.draft.paste_first import match_evidence
from geode_tui.widgets.draft.verdicts import final_verdict, fresh_verdict
from geode_tui.workflow.answers.names import answer_name, question_name
from geode_tui.workflow.checking.progress import AnswerProgress
from geode_tui.workflow.editing.next_move import Move, next_move
from geode_tui.workflow.editing.outside_editor import edit_outside

_QUESTION_OPENING = 48


async def advance(state: AppState) -> None:
    """Go to whatever stands between this draft and its approval, and on from there as far as the user goes."""
    pane, going_on = DraftPane.of(state), True
    while going_on:
        verdict, draft = await fresh_verdict(state), pane.current().draft
        if (move := next_move(draft.answer, verdict)) in (Move.CLEAR, Move.APPROVE):
            verdict = await final_verdict(state)
            move = next_move(draft.answer, verdict)
        going_on = False
        match move:
            case Move.OUTLINE:
                await state.runner.run_action("draft.outline")
            case Move.WRITE:
                pane.edit_at(None)
            case Move.MATCH:
                going_on = await match_evidence(state, verdict)
            case Move.CLEAR:
                going_on = await match_evidence(state, verdict, only_if_new=True) or await clear_stops(state)
            case Move.FIX if pane.chosen:
                pane.edit_at(pane.chosen)
            case Move.FIX:
                pane.choose(draft.findings()[0])
            case Move.APPROVE:
                await approve_open_draft(state, verdict)


async def install_verifier(state: AppState) -> None:
    await verifier.install(state)
    await DraftPane.of(state).refresh_from_vault()


async def suggest(state: AppState) -> None:
    await match_evidence(state, await fresh_verdict(state))


async def clear(state: AppState) -> None:
    """A text with no evidence yet is matched first, or every sentence of it would be asked about."""
    pane, verdict = DraftPane.of(state), await fresh_verdict(state)
    if next_move(pane.current().draft.answer, verdict) is not Move.MATCH or await match_evidence(state, verdict):
        await clear_stops(state, pane.editor.cursor_index)


async def next_finding(state: AppState) -> None:
    """The one at the cursor or the most urgent; from the checklist, the next."""
    pane = DraftPane.of(state)
    if pane.chosen:
        return pane.checklist.list.action_move(1)
    await fresh_verdict(state)
    draft = pane.current().draft
    if findings := draft.findings():
        here, urgent = draft.finding_at(pane.editor.cursor_index), findings[0]
        # A warning that happens to lie under the cursor must not stand before a block.
        return pane.choose(here if here and (here.blocks, here.asks) == (urgent.blocks, urgent.asks) else urgent)
    return state.say(t("draft.checklist.nothing_found"))


async def choose(state: AppState) -> None:
    answers, index = _siblings(state)
    labels = {
        question.id: f"{question_name(question)}  {opening(question.text, _QUESTION_OPENING)}"
        for question in state.vault.questions.of(state.application_id)
    }
    choices = [
        Choice(
            answer.question_id,
            labels.get(answer.question_id, answer.question_id),
            t(f"draft.stage.{answer.stage}"),
        )
        for answer in answers
    ]
    if chosen := await state.runner.ask(
        ChoiceDialog(t("draft.action.questions"), choices, start=(index + 1) % len(answers))
    ):
        state.select(question=chosen)


async def read_question(state: AppState) -> None:
    answer = DraftPane.of(state).current().draft.answer
    await state.runner.ask(TextDialog(answer_name(answer), answer.question.text.strip()))


async def next_question(state: AppState) -> None:
    _step(state, 1)


async def previous_question(state: AppState) -> None:
    _step(state, -1)


async def save(state: AppState) -> None:
    live = DraftPane.of(state).current()
    live.require_saved()
    live.dismiss_conflict()
    state.say(t("draft.pane.saved"))


async def open_outside(state: AppState) -> None:
    pane = DraftPane.of(state)
    live, failure = pane.current(), None
    live.require_saved()
    try:
        with state.app.suspend():
            try:
                edit_outside(state.vault, live.draft.id)
            except GeodeError as error:  # Textual would not take the terminal back after an exception.
                failure = error
    except SuspendNotSupported as error:
        raise GeodeError(t("draft.cannot_suspend", id=live.draft.id)) from error
    if failure:
        raise failure
    await pane.refresh_from_vault()


async def take_over(state: AppState, words: list[str]) -> bool:
    """`/edit Q` needs the screen to give up the terminal."""
    if len(words) != 2 or words[1].startswith("-"):
        return False
    state.select(question=state.vault.questions.find(words[1]).id)
    state.show("draft")
    await open_outside(state)
    return True


def _siblings(state: AppState) -> tuple[list[AnswerProgress], int]:
    application = state.snapshot.application(state.application_id)
    answers = state.snapshot.progress.of(application) if application else []
    if not answers:
        raise GeodeError(t("draft.pane.open_first"))
    return answers, next((at for at, answer in enumerate(answers) if answer.question_id == state.question_id), 0)


def _step(state: AppState, step: int) -> None:
    answers, index = _siblings(state)
    state.select(question=answers[(index + step) % len(answers)].question_id)
