"""The last gate: reading each answer in full, and the six confirmations."""

from collections.abc import Sequence

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content

from geode_tui.commands.checks import reading_progress
from geode_tui.errors import BlockedError
from geode_tui.model.finding import Verdict
from geode_tui.strings import t
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs.dialog import Dialog
from geode_tui.widgets.dialogs.fields import Plain
from geode_tui.widgets.dialogs.progress import with_progress
from geode_tui.widgets.draft.pane import DraftPane
from geode_tui.widgets.draft.wording import recheck_line, styled
from geode_tui.workflow.answers.answer_length import answer_length
from geode_tui.workflow.answers.names import question_name
from geode_tui.workflow.checking.approval import CONFIRMATIONS, approve, confirmation_texts
from geode_tui.workflow.editing.read_through import ReadThrough, awaiting_approval


class ApprovalDialog(Dialog[bool]):
    BINDINGS = [
        *(Binding(str(index + 1), f"tick({index})", show=False) for index in range(len(CONFIRMATIONS))),
        Binding("ctrl+a", "tick_all", priority=True, show=False),
        Binding("enter,ctrl+n", "approve", priority=True, show=False),
    ]

    def __init__(self, readings: Sequence[ReadThrough], left_out: Sequence[str] = ()) -> None:
        company = readings[0].answer.application.company
        super().__init__(t("draft.approval.title", company=company, ids=_names(readings)), full=True)
        self._readings, self._left_out = readings, left_out
        self._ticked: set[int] = set()
        self._confirmations = Plain(id="confirmations")

    def compose_body(self) -> ComposeResult:
        notices = [styled(f"! {t('draft.approval.left_out', ids=', '.join(self._left_out))}", "$warning")]
        parts = [*(notices if self._left_out else []), *map(_in_full, self._readings)]
        yield VerticalScroll(Plain(Content("\n\n").join(parts)), id="reading")
        self._confirmations.border_title = t("draft.approval.not_proof")
        self._draw()
        yield self._confirmations

    def hints(self) -> list[tuple[str, str]]:
        ticking = [("1-6", t("draft.hint.tick_one")), ("Ctrl+A", t("draft.hint.tick_all"))]
        return [*ticking, ("Enter", t("draft.hint.approve")), ("PgDn", t("app.hint.scroll"))]

    def on_click(self, event: events.Click) -> None:
        if event.widget is self._confirmations and (place := event.get_content_offset(self._confirmations)):
            self.action_tick(place.y)

    def action_tick(self, index: int) -> None:
        self._ticked ^= {index}
        self._draw()

    def action_tick_all(self) -> None:
        self._ticked = set(range(len(CONFIRMATIONS)))
        self._draw()
        self.show_error("")

    def action_approve(self) -> None:
        if self._ticked.issuperset(range(len(CONFIRMATIONS))):
            self.close(True)
        else:
            self.show_error(t("draft.approval.tick_first"))

    def _draw(self) -> None:
        lines = (
            Content.assemble((f"{index + 1} ", "$primary"), ("[✓]", "bold $success") if ticked else "[ ]", f" {text}")
            for index, text in enumerate(confirmation_texts())
            for ticked in [index in self._ticked]
        )
        self._confirmations.show(Content("\n").join(lines))


async def approve_open_draft(state: AppState, verdict: Verdict) -> None:
    """Export follows at once: it is why an answer is approved."""
    live = DraftPane.of(state).current()
    live.require_saved()
    if await _approve(state, [ReadThrough(live.draft.answer, verdict)]):
        await state.runner.run_action("draft.export")


async def approve_all(state: AppState) -> None:
    live = DraftPane.of(state).current()
    live.require_saved()
    application_id = live.draft.answer.application.id
    readings, left_out = await with_progress(
        state,
        t("draft.checklist.checking"),
        lambda run: awaiting_approval(state.vault, application_id, reading_progress(run)),
    )
    if not readings:
        raise BlockedError(t("draft.approval.none_ready"))
    if await _approve(state, readings, left_out):
        state.say(t("draft.approval.done", ids=_names(readings)))


async def _approve(state: AppState, readings: Sequence[ReadThrough], left_out: Sequence[str] = ()) -> bool:
    if not await state.runner.ask(ApprovalDialog(readings, left_out)):
        return False
    await state.runner.work(lambda: approve(state.vault, [reading.answer for reading in readings], "app"))
    await state.reload()
    return True


def _names(readings: Sequence[ReadThrough]) -> str:
    return ", ".join(question_name(reading.answer.question) for reading in readings)


def _in_full(reading: ReadThrough) -> Content:
    answer, question = reading.answer, reading.answer.question
    heading = styled(f"{question_name(question)}  {question.text.strip()}", "bold $primary")
    checked_by = t("draft.checklist.by_both" if reading.verdict.verifier else "draft.checklist.by_rules")
    lines = [heading, styled(f"{answer_length(answer.draft, question)}, {checked_by}", "$dim")]
    if changes := answer.changes():
        lines.append(recheck_line(answer, changes))
    if parts := reading.confirmed_in_shell:
        lines.append(styled(f"! {t('draft.approval.by_shell', parts=', '.join(parts))}", "$warning"))
    if slips := reading.slips:
        lines.append(styled(f"! {t('draft.approval.slips', words=', '.join(slips))}", "$warning"))
    return Content("\n").join([*lines, Content(), styled(reading.text)])
