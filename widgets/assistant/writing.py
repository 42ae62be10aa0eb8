"""Writing, rewriting and shortening. Text that exists is replaced only when the user accepts the difference."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from geode_tui.assistant.channel import require_key
from geode_tui.assistant.drafting import MOST_REPAIRS, Job, Written, compose
from geode_tui.errors import GeodeError
from geode_tui.strings import t
from geode_tui.text.counting import count
from geode_tui.text.notes import strip_notes
from geode_tui.widgets.assistant.base import WaitingDialog, styled
from geode_tui.widgets.dialogs import fields
from geode_tui.widgets.dialogs.form import FormDialog
from geode_tui.widgets.draft.flows import draft_pane, fresh_verdict
from geode_tui.widgets.shell.desk import Desk
from geode_tui.workflow.answers import Answer
from geode_tui.workflow.outbound import sendable_draft
from geode_tui.workflow.questions import describe_limit
from geode_tui.workflow.versions import compare, marked

_STYLES = {"same": "", "removed": "$error", "added": "$success"}


class WishForm(FormDialog[dict[str, str]]):
    KEEPS_TYPING = False

    def hints(self) -> list[tuple[str, str]]:
        return [("Enter", t("talk.job.rewrite"))]


class WritingDialog(WaitingDialog[Written]):
    BINDINGS = [
        Binding("enter,ctrl+s", "accept", priority=True, show=False),
        Binding("tab", "switch_view", priority=True, show=False),
        Binding("down", "turn(1)", show=False),
        Binding("up", "turn(-1)", show=False),
    ]

    def __init__(self, desk: Desk, answer: Answer, job: Job, wish: str) -> None:
        super().__init__(desk, f"{t(f'talk.job.{job}')}: {answer.application.company} {answer.question.short_id}")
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
        self.call_after_refresh(self.desk.background, self._write)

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
            self.desk.warn(str(error))
            return self.close()
        return self.later(lambda: self._show(written) if self._answer.draft.strip() else self.close(written))

    def _show(self, written: Written) -> None:
        self._written, question, blocks = written, self._answer.question, written.verdict.blocks
        old, new = (
            count(strip_notes(it), question.count, question.newline) for it in (self._answer.draft, written.text)
        )
        state = t("talk.writing.blocked", count=len(blocks)) if blocks else t("talk.writing.passes")
        notes = [f"{'✗' if blocks else '✓'} {state}", *(f"  {it.message}" for it in blocks), written.problem]
        pieces = compare(self._answer.draft.strip() if self._shows_difference else written.text, written.text)
        self.pages.remove_children()
        self.pages.mount(
            fields.Plain(styled("\n".join(filter(None, notes)), "$error" if blocks else "$success")),
            fields.Plain(Content.assemble(*((marked(piece), _STYLES[piece[0]]) for piece in pieces))),
        )
        self.pages.scroll_home(animate=False)
        self.status.show(t("talk.writing.length", old=old, new=new, limit=describe_limit(question)))
        self.refresh_hints()


async def write(desk: Desk) -> None:
    await _compose(desk, "write")


async def rewrite(desk: Desk) -> None:
    await _compose(desk, "rewrite")


async def shorten(desk: Desk) -> None:
    await _compose(desk, "shorten")


async def outlined_answer(desk: Desk) -> Answer | None:
    """The open answer, once its outline is approved. None if the user leaves that undone."""
    pane = draft_pane(desk)
    await pane.refresh_from_vault()
    if not pane.current().draft.answer.question.outline.approved:
        await desk.run_action("draft.outline")
    answer = pane.current().draft.answer
    return answer if answer.question.outline.approved else None


async def _compose(desk: Desk, job: Job) -> None:
    require_key()
    if (answer := await outlined_answer(desk)) is None:
        return
    if job != "write":
        sendable_draft(answer)  # Before asking anything of the user.
    wished: dict[str, str] | None = {"wish": ""}
    if job == "rewrite":
        wish = fields.line("wish", t("talk.writing.wish"), hint=t("talk.writing.wish_hint"))
        wished = await desk.ask(WishForm(desk, t("talk.action.rewrite"), [wish], dict))
    if wished is None or (written := await desk.ask(WritingDialog(desk, answer, job, wished["wish"]))) is None:
        return
    pane = draft_pane(desk)
    if pane.current().draft.id != answer.question.id:
        raise GeodeError(t("draft.pane.text_moved_on"))
    pane.replace_text(written.text)
    desk.vault.journal.record("draft_written", answer.question.id)
    desk.show("draft")
    blocks = (await fresh_verdict(desk)).blocks
    state = t("talk.writing.blocked", count=len(blocks)) if blocks else t("talk.writing.passes")
    desk.say(" ".join(filter(None, [state, t("talk.writing.undo"), written.problem])), seconds=8)
