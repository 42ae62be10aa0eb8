"""Changing an application's status, and dating its stages."""

from typing import Any

from geode_tui.model.application import STATUSES, Application, Step
from geode_tui.strings import t
from geode_tui.text.deadlines import Deadline, write_deadline
from geode_tui.widgets.applications.selection import selected, title_of
from geode_tui.widgets.dialogs import fields
from geode_tui.widgets.dialogs.choice import Choice, ChoiceDialog
from geode_tui.widgets.dialogs.form import FormDialog
from geode_tui.widgets.dialogs.text import confirm
from geode_tui.widgets.shell.desk import Desk
from geode_tui.workflow import tracking
from geode_tui.workflow.overview import status_word
from geode_tui.workflow.progress import answers_done
from geode_tui.workflow.submission import freeze_report

_REASONS = ("withdrawn", "not_submitted", "no_response")
_TYPED = "typed"


async def change_status(desk: Desk) -> None:
    application = selected(desk)
    now_word = application.closing_reason or application.status
    words = {word: status_word(word) for word in STATUSES} | {
        _TYPED: t("applying.with_stage"),
        **{reason: t(f"workflow.closed.{reason}") for reason in _REASONS},
    }
    notes = dict.fromkeys(_REASONS, t("applying.no_rejection")) | {now_word: t("applying.present")}
    choices = [Choice(word, label, notes.get(word, "")) for word, label in words.items()]
    likely = {"draft": "applied", "applied": "interview", "interview": "offer"}.get(now_word, application.status)
    start = list(words).index(likely) if likely in words else 0
    word = await desk.ask(ChoiceDialog(title_of(application), choices, _unfinished(desk, application), start=start))
    if word == _TYPED:
        form_fields = [
            fields.line("word", t("applying.field.stage"), hint=t("applying.word_hint")),
            fields.line("when", t("applying.field.when"), hint=t("applying.when_hint")),
        ]
        form = FormDialog(
            desk, title_of(application), form_fields, lambda it: tracking.move(desk.vault, application, **it)
        )
        await _report(desk, application, await desk.ask(form))
    elif word:
        await _move(desk, application, word)


async def mark_applied(desk: Desk) -> None:
    application = selected(desk)
    question = " ".join([t("applying.submitted_yet", company=application.company), _unfinished(desk, application)])
    if await confirm(desk, title_of(application), question):
        await _move(desk, application, "applied")


async def add_stage(desk: Desk) -> None:
    await edit_stage(desk, Step())


async def edit_stage(desk: Desk, step: Step) -> None:
    application = selected(desk)
    when = write_deadline(Deadline(step.at, step.hour_known))
    form_fields = [
        fields.line("name", t("applying.field.stage"), step.name, t("applying.stage_hint")),
        fields.line("when", t("applying.field.when"), when, t("applying.when_hint")),
    ]

    def save(values: dict[str, Any]) -> Application:
        return tracking.set_stage(desk.vault, application, **values, replacing=step.name)

    await _report(desk, application, await desk.ask(FormDialog(desk, title_of(application), form_fields, save)))


async def _move(desk: Desk, application: Application, word: str) -> None:
    await _report(desk, application, await desk.work(lambda: tracking.move(desk.vault, application, word)))


async def _report(desk: Desk, before: Application, after: Application | None) -> None:
    if after is None:
        return
    if frozen := freeze_report(desk.vault, before, after):
        desk.say("\n".join(frozen))
    for clash in await desk.work(lambda: tracking.clash_warnings(desk.vault, after)):
        desk.warn(clash)


def _unfinished(desk: Desk, application: Application) -> str:
    answers = desk.board.progress.of(application)
    waiting = len(answers) - answers_done(answers)
    return t("applying.unfinished", count=waiting) if waiting and application.status == "draft" else ""
