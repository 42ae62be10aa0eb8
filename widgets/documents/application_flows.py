"""Exporting a whole application, and reading its submitted copy and interview sheet."""

from textual.app import ComposeResult
from textual.binding import Binding

from geode_tui.assistant.channel import AssistantError, has_key
from geode_tui.errors import BlockedError
from geode_tui.exchange.answer_export import export_answers, exportable_answers
from geode_tui.exchange.blocks import Block
from geode_tui.exchange.interview_prep import copy_blocks, sheet_blocks, write_sheet
from geode_tui.exchange.writers import choose_format
from geode_tui.model.submission import Submission
from geode_tui.strings import t
from geode_tui.widgets.applications.selection import selected
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs.dialog import Dialog
from geode_tui.widgets.dialogs.fields import Plain
from geode_tui.widgets.dialogs.progress import with_progress
from geode_tui.widgets.dialogs.text import confirm
from geode_tui.widgets.documents.saving import Written, save_as
from geode_tui.workflow.answers.names import with_names
from geode_tui.workflow.applications.submission import freeze_missing, submitted_copy, with_answers


class BlocksDialog(Dialog[str]):
    """A document to read. `keys` maps a key to the word that closes the dialog with it."""

    BINDINGS = [Binding(f"ctrl+{key}", f"press('Ctrl+{key.upper()}')", priority=True, show=False) for key in "sa"]
    BODY_TAKES_FOCUS = True

    def __init__(self, blocks: list[Block], keys: dict[str, str]) -> None:
        super().__init__(blocks[0].text, full=True)
        self._blocks, self._keys = blocks[1:], keys

    def compose_body(self) -> ComposeResult:
        for block in self._blocks:
            yield Plain(
                f"- {block.text}" if block.kind == "bullet" else block.text, classes=f"-{block.kind}{block.level}"
            )

    def hints(self) -> list[tuple[str, str]]:
        return [
            *((key, t(f"documents.hint.{word}")) for key, word in self._keys.items()),
            ("PgDn", t("app.hint.scroll")),
        ]

    def action_press(self, key: str) -> None:
        if key in self._keys:
            self.close(self._keys[key])


async def export(state: AppState) -> None:
    application, title = selected(state), t("documents.export_all")
    answers, refusals = await with_progress(state, title, lambda run: exportable_answers(state.vault, application.id))
    if not answers:
        raise BlockedError("\n".join(refusals))
    refusals = [with_names(refusal, state.vault) for refusal in refusals]
    if refusals and not await confirm(state, title, "\n".join([*refusals, "", t("documents.without_them")])):
        return

    def write(path: str, force: bool) -> Written:
        done = export_answers(state.vault, application.id, path, via="app", force=force, approved_only=bool(refusals))
        return done.path, [t("exports.left_out", reason=with_names(reason, state.vault)) for reason in done.left_out]

    name = f"{application.company} {application.position}"
    await save_as(state, title, t("documents.document_formats"), name, "pdf", write)


async def show_submitted(state: AppState) -> None:
    submission = await _copy(state)
    while submission:
        keys = {"Ctrl+A": "freeze"} if submission.left_out else {}
        if not await state.runner.ask(BlocksDialog(copy_blocks(submission), keys)):
            return
        submission = await _freeze(state, submission.id)


async def show_sheet(state: AppState) -> None:
    if (submission := await _copy(state)) is None:
        return
    blocks = sheet_blocks(with_answers(submission))
    keys = {"Ctrl+S": "save"} | ({"Ctrl+A": "sharpen"} if has_key() else {})
    while (wanted := await state.runner.ask(BlocksDialog(blocks, keys))) == "sharpen":
        blocks = await _sharpened(state, submission) or blocks

    def write(path: str, force: bool) -> Written:
        return write_sheet(blocks, path, choose_format(None, path), force=force)

    if wanted == "save":
        title = t("documents.sheet")
        await save_as(state, title, t("documents.document_formats"), f"{submission.company} {title}", "pdf", write)


async def _copy(state: AppState) -> Submission | None:
    application = selected(state)
    if application.status == "draft" or state.vault.submissions.get(application.id):
        return submitted_copy(state.vault, application)
    wanted = await confirm(state, t("documents.submitted"), t("documents.freeze_now"), default=True)
    return await _freeze(state, application.id) if wanted else None


async def _freeze(state: AppState, application_id: str) -> Submission:
    return await with_progress(state, t("documents.submitted"), lambda run: freeze_missing(state.vault, application_id))


async def _sharpened(state: AppState, submission: Submission) -> list[Block] | None:
    from geode_tui.assistant.interview_questions import sharper_questions
    from geode_tui.commands.channel import channel_of

    try:
        extra = await with_progress(
            state, t("documents.sheet"), lambda run: sharper_questions(channel_of(run), submission)
        )
    except (AssistantError, BlockedError) as error:
        state.warn(str(error))
        return None
    return sheet_blocks(submission, extra)
