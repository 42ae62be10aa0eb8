"""Writing, rewriting and shortening. Text that exists is replaced only when the user accepts the difference."""

from textual.app import ComposeResult
from textual.binding import Binding

from geode_tui.assistant.channel import require_key
from geode_tui.assistant.drafting import MOST_REPAIRS, Job, Written, compose
from geode_tui.errors import GeodeError
from geode_tui.strings import t
from geode_tui.text.draft.counting import count
from geode_tui.text.draft.notes import strip_notes
from geode_tui.widgets.assistant.base import WaitingDialog
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs import fields
from geode_tui.widgets.dialogs.form import FormDialog
from geode_tui.widgets.draft.pane import DraftPane
from geode_tui.widgets.draft.verdicts import fresh_verdict
from geode_tui.widgets.draft.wording import styled
from geode_tui.widgets.safekeeping.history import comparison
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.answers.names import answer_name, with_titles
from geode_tui.workflow.answers.questions import describe_limit
from geode_tui.workflow.checking.written import store_written
from geode_tui.workflow.outbound import Outbound
from geode_tui.workflow.sendable import sendable_draft
from geode_tui.workflow.upkeep.versions import compare


class WishForm(FormDialog[dict[str, str]]):
    def hints(self) -> list[tuple[str, str]]:
        return [("Enter", t("talk.job.rewrite"))]


class WritingDialog(WaitingDialog[Written]):
    BINDINGS = [
        Binding("enter,ctrl+s", "accept", priority=True, show=False),
        Binding("tab", "switch_view", priority=True, show=False),
        Binding("down", "turn(1)", show=False),
        Binding("up", "turn(-1)", show=False),
    ]

    def __init__(self, state: AppState, answer: Answer, job: Job, wish: str) -> None:
        super().__init__(state, f"{t(f'talk.job.{job}')}: {answer_name(answer)}")
        self._answer, self._job, self._wish = answer, job, wish
        self._written: Written | None = None
        self._shows_difference = True

    def compose_body(self) -> ComposeResult:
        yield self.pages
        yield self.status

    def hints(self) -> list[tuple[str, str]]:
        view = t("talk.hint.new_text" if self._shows_difference else "talk.hint.difference")
        return [("Enter", t("talk.hint.accept")), ("Tab", view)] if self._written else []

    def on_mount(self) -> None:
        self.call_after_refresh(self.state.runner.background, self._write)

    def action_accept(self) -> None:
        if self._written:
            self.close(self._written)

    def action_switch_view(self) -> None:
        if self._written:
            self._shows_difference = not self._shows_difference
            self._show(self._written)

    async def _write(self) -> None:
        def announce_repair(number: int) -> None:
            self.later(self.end_stream)
            self.later(lambda: self.add(styled(t("assistant.repairing", number=number, most=MOST_REPAIRS), "$warning")))

        try:
            written = await self.wait_for(lambda it: compose(it, self._answer, self._job, self._wish, announce_repair))
        except GeodeError as error:
            self.state.warn(str(error))
            return self.close()
        return self.later(lambda: self._show(written) if self._answer.draft.strip() else self.close(written))

    def _show(self, written: Written) -> None:
        self._written, question, blocks = written, self._answer.question, written.verdict.blocks
        before, after = strip_notes(self._answer.draft), strip_notes(written.text)
        old, new = (count(text, question.count, question.newline) for text in (before, after))
        status = t("talk.writing.blocked", count=len(blocks)) if blocks else t("talk.writing.passes")
        reasons = (f"  {with_titles(it.message, self._answer.cards())}" for it in blocks)
        notes = [f"{'✗' if blocks else '✓'} {status}", *reasons, written.problem]
        pieces = compare(before if self._shows_difference else after, after)
        self.pages.remove_children()
        self.pages.mount(
            fields.Plain(styled("\n".join(filter(None, notes)), "$error" if blocks else "$success")),
            fields.Plain(comparison(pieces)),
        )
        self.pages.scroll_home(animate=False)
        self.status.show(t("talk.writing.length", old=old, new=new, limit=describe_limit(question)))
        self.refresh_hints()


async def write(state: AppState) -> None:
    await _compose(state, "write")


async def rewrite(state: AppState) -> None:
    await _compose(state, "rewrite")


async def shorten(state: AppState) -> None:
    await _compose(state, "shorten")


async def outlined_answer(state: AppState) -> Answer | None:
    """The open answer, once its outline is approved. None if the user leaves that undone."""
    pane = DraftPane.of(state)
    await pane.refresh_from_vault()
    if not pane.current().draft.answer.question.outline.approved:
        await state.runner.run_action("draft.outline")
    answer = pane.current().draft.answer
    return answer if answer.question.outline.approved else None


async def _compose(state: AppState, job: Job) -> None:
    require_key()
    if (answer := await outlined_answer(state)) is None:
        return
    if job != "write":
        sendable_draft(Outbound(state.vault), answer)  # Before asking anything of the user.
    wished: dict[str, str] | None = {"wish": ""}
    if job == "rewrite":
        wish = fields.line("wish", t("talk.writing.wish"), hint=t("talk.writing.wish_hint"))
        wished = await state.runner.ask(WishForm(state, t("talk.action.rewrite"), [wish], dict))
    if wished is None or (written := await state.runner.ask(WritingDialog(state, answer, job, wished["wish"]))) is None:
        return
    pane = DraftPane.of(state)
    if pane.current().draft.id != answer.question.id:
        raise GeodeError(t("draft.pane.text_moved_on"))
    pane.replace_text(written.text)
    store_written(state.vault, answer, written.verdict)
    state.show("draft")
    blocks = (await fresh_verdict(state)).blocks
    status = t("talk.writing.blocked", count=len(blocks)) if blocks else t("talk.writing.passes")
    state.say(" ".join(filter(None, [status, t("talk.writing.undo"), written.problem])), seconds=8)
