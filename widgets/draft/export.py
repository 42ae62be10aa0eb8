"""Getting an approved answer out: to the clipboard, to a file, or onto the screen."""

import re
from typing import Any

from geode_tui.errors import GeodeError
from geode_tui.exchange.answer_export import Exported, export_answers
from geode_tui.exchange.clipboard import copy_with_tool
from geode_tui.strings import t
from geode_tui.text.notes import strip_notes
from geode_tui.widgets.dialogs import fields
from geode_tui.widgets.dialogs.choice import Choice, ChoiceDialog
from geode_tui.widgets.dialogs.form import FormDialog
from geode_tui.widgets.dialogs.text import TextDialog
from geode_tui.widgets.draft.flows import draft_pane
from geode_tui.widgets.shell.desk import Desk
from geode_tui.workflow.answers import Answer
from geode_tui.workflow.approval import export_text, exportable, mark_exported
from geode_tui.workflow.tally import tally

_READ_SECONDS = 10


async def export(desk: Desk) -> None:
    live = draft_pane(desk).current()
    live.require_saved()
    answer = await desk.work(lambda: exportable(desk.vault, live.draft.id))
    title = t("draft.export.title", company=answer.application.company, id=answer.question.short_id)
    choices = [
        Choice("copy", t("draft.export.copy")),
        Choice("file", t("draft.export.file"), t("draft.export.formats")),
        Choice("show", t("draft.export.show")),
    ]
    intro = t("draft.export.intro", count=tally(answer.draft, answer.question))
    match await desk.ask(ChoiceDialog(title, choices, intro)):
        case "copy":
            # Checked once more: the dialog may have stood open for a while.
            text = await desk.work(lambda: export_text(desk.vault, answer.question.id))
            await copy(desk, text, t("draft.export.file_instead", key=desk.key_of("menu")))
            await desk.work(lambda: mark_exported(desk.vault, answer.question.id, "app"))
        case "file":
            await _to_file(desk, answer, title)
        case "show":
            await desk.ask(TextDialog(title, strip_notes(answer.draft), wide=True))


async def copy(desk: Desk, text: str, if_unsure: str = "") -> None:
    if tool := await desk.work(lambda: copy_with_tool(text)):
        desk.say(t("draft.export.copied", tool=tool))
    else:
        desk.app.copy_to_clipboard(text)
        desk.say(f"{t('draft.export.asked_terminal')} {if_unsure}".strip(), _READ_SECONDS)


async def _to_file(desk: Desk, answer: Answer, title: str) -> None:
    def write(values: dict[str, Any]) -> Exported:
        if not values["path"]:
            raise GeodeError(t("draft.export.needs_path"))
        return export_answers(desk.vault, answer.question.id, values["path"], via="app", force=values["force"])

    company = re.sub(r"\W+", "-", answer.application.company).strip("-")
    form_fields = [
        fields.line("path", t("draft.export.path"), f"~/{company}-{answer.question.short_id}.txt"),
        fields.toggle("force", t("draft.export.overwrite"), False),
    ]
    if exported := await desk.ask(FormDialog(desk, title, form_fields, write, t("draft.export.path_intro"))):
        desk.say(t("commands.written", path=exported.path), _READ_SECONDS)
