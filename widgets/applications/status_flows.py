"""Changing an application's status, and dating its stages."""

from typing import Any

from geode_tui.model.application import STATUSES, Application, Step
from geode_tui.strings import t
from geode_tui.text.tracker.deadlines import Deadline, write_deadline
from geode_tui.widgets.applications.selection import selected, title_of
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs import fields
from geode_tui.widgets.dialogs.choice import Choice, ChoiceDialog
from geode_tui.widgets.dialogs.form import FormDialog
from geode_tui.widgets.dialogs.text import confirm
from geode_tui.workflow.answers.names import with_names
from geode_tui.workflow.applications import tracking
from geode_tui.workflow.applications.submission import freeze_report
from geode_tui.workflow.checking.progress import answers_done
from geode_tui.workflow.dashboard.overview import status_word

_REASONS = ("withdrawn", "not_submitted", "no_response")
_TYPED = "typed"


async def change_status(state: AppState) -> None:
    application = selected(state)
    now_word = application.closing_reason or application.status
    words = {word: status_word(word) for word in STATUSES} | {
        _TYPED: t("applying.with_stage"),
        **{reason: t(f"workflow.closed.{reason}") for reason in _REASONS},
    }
    notes = dict.fromkeys(_REASONS, t("applying.no_rejection")) | {now_word: t("applying.present")}
    choices = [Choice(word, label, notes.get(word, "")) for word, label in words.items()]
    likely = {"draft": "applied", "applied": "interview", "interview": "offer"}.get(now_word, application.status)
    start = list(words).index(likely) if likely in words else 0
    word = await state.runner.ask(
        ChoiceDialog(title_of(application), choices, _unfinished(state, application), start=start)
    )
    if word == _TYPED:
        form_fields = [
            fields.line("word", t("applying.field.stage"), hint=t("applying.word_hint")),
            fields.line("when", t("applying.field.when"), hint=t("applying.when_hint")),
        ]
        form = FormDialog(
            state,
            title_of(application),
            form_fields,
            lambda it: tracking.move(state.vault, application, **it),
            subject=application.id,
        )
        await _report(state, application, await state.runner.ask(form))
    elif word:
        await _move(state, application, word)


async def mark_applied(state: AppState) -> None:
    application = selected(state)
    question = " ".join([t("applying.submitted_yet", company=application.company), _unfinished(state, application)])
    if await confirm(state, title_of(application), question):
        await _move(state, application, "applied")


async def add_stage(state: AppState) -> None:
    await edit_stage(state, Step())


async def edit_stage(state: AppState, step: Step) -> None:
    application = selected(state)
    when = write_deadline(Deadline(step.at, step.hour_known))
    form_fields = [
        fields.line("name", t("applying.field.stage"), step.name, t("applying.stage_hint")),
        fields.line("when", t("applying.field.when"), when, t("applying.when_hint")),
        fields.text("notes", t("applying.field.notes"), step.notes, t("applying.stage_notes_hint")),
    ]

    def save(values: dict[str, Any]) -> Application:
        return tracking.set_stage(state.vault, application, **values, replacing=step.name)

    form = FormDialog(state, title_of(application), form_fields, save, subject=f"{application.id}/{step.name}")
    await _report(state, application, await state.runner.ask(form))


async def _move(state: AppState, application: Application, word: str) -> None:
    await _report(state, application, await state.runner.work(lambda: tracking.move(state.vault, application, word)))


async def _report(state: AppState, before: Application, after: Application | None) -> None:
    if after is None:
        return
    if frozen := freeze_report(state.vault, before, after):
        state.say(with_names("\n".join(frozen), state.vault))
    for clash in await state.runner.work(lambda: tracking.clash_warnings(state.vault, after)):
        state.warn(clash)


def _unfinished(state: AppState, application: Application) -> str:
    answers = state.snapshot.progress.of(application)
    waiting = len(answers) - answers_done(answers)
    return t("applying.unfinished", count=waiting) if waiting and application.status == "draft" else ""
