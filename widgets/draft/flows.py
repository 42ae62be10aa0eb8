"""Moving on: to a finding, to approval, to another question, to another editor."""

from textual.app import SuspendNotSupported

from geode_tui.errors import GeodeError
from geode_tui.model.finding import Verdict
from geode_tui.strings import t
from geode_tui.widgets.dialogs.choice import Choice, ChoiceDialog
from geode_tui.widgets.dialogs.text import TextDialog
from geode_tui.widgets.draft.pane import DraftPane
from geode_tui.widgets.shell.desk import Desk
from geode_tui.widgets.shell.flows import dashboard_of
from geode_tui.workflow.open_draft import is_missing_note
from geode_tui.workflow.outside_editor import edit_outside
from geode_tui.workflow.progress import AnswerProgress

_QUESTION_OPENING = 44


def draft_pane(desk: Desk) -> DraftPane:
    pane = dashboard_of(desk).panes["draft"]
    assert isinstance(pane, DraftPane)
    return pane


async def fresh_verdict(desk: Desk) -> Verdict:
    """On the open draft and the records as they are now. If the gates cannot run, it raises why."""
    pane = draft_pane(desk)
    await pane.refresh_from_vault()
    checked = await pane.current().check()
    if checked.verdict is None:
        raise GeodeError(checked.error)
    return checked.verdict


async def advance(desk: Desk) -> None:
    """Go to whatever stands between this draft and its approval."""
    pane, verdict = draft_pane(desk), await fresh_verdict(desk)
    draft = pane.current().draft
    if not draft.answer.question.outline.approved:
        await desk.run_action("draft.outline")
    elif not draft.text.strip():
        pane.edit_at(None)
    elif verdict.passed:
        from geode_tui.widgets.draft.approval import approve_open_draft

        await approve_open_draft(desk, verdict)
    elif pane.chosen:
        pane.edit_at(pane.chosen)
    elif any(map(is_missing_note, verdict.blocks)):
        await desk.run_action("draft.suggest")
    else:
        pane.choose(draft.findings()[0])


async def next_finding(desk: Desk) -> None:
    """The one at the cursor or the most urgent; from the checklist, the next."""
    pane = draft_pane(desk)
    if pane.chosen:
        return pane.checklist.list.action_move(1)
    await fresh_verdict(desk)
    draft = pane.current().draft
    if findings := draft.findings():
        here, urgent = draft.finding_at(pane.editor.cursor_index), findings[0]
        # A warning that happens to lie under the cursor must not stand before a block.
        return pane.choose(here if here and here.blocks == urgent.blocks else urgent)
    return desk.say(t("draft.checklist.nothing_found"))


async def choose(desk: Desk) -> None:
    answers, index = _siblings(desk)
    texts = {question.id: " ".join(question.text.split()) for question in desk.vault.questions.of(desk.application_id)}
    choices = [
        Choice(
            answer.question_id,
            f"{answer.question_id.partition('/')[2]} {texts.get(answer.question_id, '')[:_QUESTION_OPENING]}",
            t(f"draft.stage.{answer.stage}"),
        )
        for answer in answers
    ]
    if chosen := await desk.ask(ChoiceDialog(t("draft.action.questions"), choices, start=(index + 1) % len(answers))):
        desk.select(question=chosen)


async def read_question(desk: Desk) -> None:
    answer = draft_pane(desk).current().draft.answer
    await desk.ask(TextDialog(f"{answer.application.company} {answer.question.short_id}", answer.question.text.strip()))


async def next_question(desk: Desk) -> None:
    _step(desk, 1)


async def previous_question(desk: Desk) -> None:
    _step(desk, -1)


async def save(desk: Desk) -> None:
    live = draft_pane(desk).current()
    live.require_saved()
    live.dismiss_conflict()
    desk.say(t("draft.pane.saved"))


async def open_outside(desk: Desk) -> None:
    pane = draft_pane(desk)
    live, failure = pane.current(), None
    live.require_saved()
    try:
        with desk.app.suspend():
            try:
                edit_outside(desk.vault, live.draft.id)
            except GeodeError as error:  # Textual would not take the terminal back after an exception.
                failure = error
    except SuspendNotSupported as error:
        raise GeodeError(t("draft.cannot_suspend", id=live.draft.id)) from error
    if failure:
        raise failure
    await pane.refresh_from_vault()


async def take_over(desk: Desk, words: list[str]) -> bool:
    """`/edit Q` needs the screen to give up the terminal."""
    if len(words) != 2 or words[1].startswith("-"):
        return False
    desk.select(question=desk.vault.questions.find(words[1]).id)
    desk.show("draft")
    await open_outside(desk)
    return True


def _siblings(desk: Desk) -> tuple[list[AnswerProgress], int]:
    application = desk.board.application(desk.application_id)
    answers = desk.board.progress.of(application) if application else []
    if not answers:
        raise GeodeError(t("draft.pane.open_first"))
    return answers, next((at for at, answer in enumerate(answers) if answer.question_id == desk.question_id), 0)


def _step(desk: Desk, step: int) -> None:
    answers, index = _siblings(desk)
    desk.select(question=answers[(index + step) % len(answers)].question_id)
