"""Getting an approved answer out: to the clipboard, to a file, or onto the screen."""

from geode_tui.exchange.answer_export import export_answers
from geode_tui.exchange.letter_layout import is_letter
from geode_tui.strings import t
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs.choice import Choice, ChoiceDialog
from geode_tui.widgets.dialogs.text import TextDialog
from geode_tui.widgets.documents.saving import Written, save_as
from geode_tui.widgets.draft.copying import copy
from geode_tui.widgets.draft.pane import DraftPane
from geode_tui.widgets.tailoring.letterhead import complete_letterhead
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.answers.answer_length import answer_length
from geode_tui.workflow.answers.names import answer_name, question_name
from geode_tui.workflow.checking.approval import exportable
from geode_tui.workflow.tailoring.letterhead import file_name, language_of


async def export(state: AppState) -> None:
    live = DraftPane.of(state).current()
    live.require_saved()
    answer = await state.runner.work(lambda: exportable(state.vault, live.draft.id))
    title = t("draft.export.title", company=answer.application.company, id=question_name(answer.question))
    choices = [
        Choice("copy", t("draft.export.copy")),
        Choice("file", t("draft.export.file"), t("draft.export.formats")),
        Choice("show", t("draft.export.show")),
    ]
    intro = t("draft.export.intro", count=answer_length(answer.draft, answer.question))
    wanted = await state.runner.ask(ChoiceDialog(title, choices, intro))
    if wanted == "file":
        await _to_file(state, answer, title)
    elif wanted:
        # Checked once more: the dialog may have stood open for a while.
        done = await state.runner.work(lambda: export_answers(state.vault, answer.question.id, via="app"))
        if wanted == "copy":
            await copy(state, done.text, t("draft.export.file_instead", key=state.key_of("menu")))
        else:
            await state.runner.ask(TextDialog(title, done.text, wide=True))


async def _to_file(state: AppState, answer: Answer, title: str) -> None:
    def write(path: str, force: bool) -> Written:
        return export_answers(state.vault, answer.question.id, path, via="app", force=force).path, []

    name, suffix = answer_name(answer), "txt"
    if is_letter(answer.question.text, answer.draft):
        if not await complete_letterhead(state, answer.application):
            return
        name, suffix = file_name(state.vault, answer.application, "letter", language_of(answer.draft)), "pdf"
    await save_as(state, title, t("draft.export.path_intro"), name, suffix, write)
