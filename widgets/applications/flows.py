"""Adding, editing, removing and relinking applications."""

from typing import Any

from geode_tui.errors import GeodeError
from geode_tui.model.application import Application, TrackerRow
from geode_tui.model.question import Prompt
from geode_tui.strings import t
from geode_tui.text.tracker.deadlines import write_deadline
from geode_tui.widgets.applications.pane import ApplicationsPane
from geode_tui.widgets.applications.paste_form import Added, DeadlineForm, PasteForm
from geode_tui.widgets.applications.question_flows import after_adding
from geode_tui.widgets.applications.selection import selected, title_of
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs import fields
from geode_tui.widgets.dialogs.choice import Choice, ChoiceDialog
from geode_tui.widgets.dialogs.fields import Field
from geode_tui.widgets.dialogs.progress import with_progress
from geode_tui.workflow.applications import application_edits, tracking
from geode_tui.workflow.upkeep import removal


async def add(state: AppState) -> None:
    def start(values: dict[str, Any], prompts: list[Prompt]) -> Added:
        started = tracking.start_application(state.vault, values, prompts)
        return Added(started.id, state.vault.questions.ids(started.id))

    # One person applies for much the same role all season.
    attached = state.snapshot.listing.attached
    position = attached[-1].position if attached else state.snapshot.progress.shared.profile.target_role
    blank = Application(row=TrackerRow(company="", position=position))
    if added := await state.runner.ask(PasteForm(state, t("applying.add"), _main_fields(blank), start)):
        await after_adding(state, added)
        for twin in application_edits.twins_of(state.vault, selected(state)):
            state.say(t("applying.twin", name=title_of(twin)))


async def edit(state: AppState) -> None:
    application = selected(state)
    follow_up = application.follow_up.isoformat() if application.follow_up else ""
    form_fields = [
        *_main_fields(application),
        fields.line("url", t("applying.field.url"), application.row.url),
        fields.text("notes", t("applying.field.notes"), application.row.notes),
        fields.line("follow_up", t("applying.field.follow_up"), follow_up, t("applying.follow_up_hint")),
        fields.toggle("blind", t("applying.field.blind"), application.blind),
        fields.words(
            "allowed_names",
            t("applying.field.allowed_names"),
            application.allowed_names,
            t("applying.allowed_names_hint"),
        ),
    ]
    form: DeadlineForm = DeadlineForm(
        state,
        title_of(application),
        form_fields,
        lambda _: tracking.edit_typed(state.vault, application, form.edited_values()),
        subject=application.id,
    )
    await state.runner.ask(form)


async def remove(state: AppState) -> None:
    application = selected(state)
    await state.runner.work(lambda: removal.remove(state.vault, application.id))
    state.say(t("applying.removed", name=application.company, key=state.key_of("application.restore")))


async def undo_removal(state: AppState) -> None:
    latest = next((item for item in state.vault.trash.items() if item.id.startswith("A") and "/" not in item.id), None)
    if latest is None:
        raise GeodeError(t("applying.nothing_removed"))
    await state.runner.work(lambda: removal.restore(state.vault, latest.id))
    await state.reload()
    state.select(application=latest.id)


async def relink(state: AppState) -> None:
    """Give a detached application its row back, or the row that has replaced it."""
    listing = state.snapshot.listing
    if not listing.detached:
        raise GeodeError(t("applying.none_detached"))
    detached = next((found for found in listing.detached if found.id == state.application_id), listing.detached[0])
    newest_first = reversed(listing.attached)
    choices = [
        Choice("", t("applying.restore_row")),
        *(Choice(it.id, t("applying.take_row", company=it.company, position=it.position)) for it in newest_first),
    ]
    intro = t("applying.detached_intro", company=detached.company, position=detached.position)
    row_of = await state.runner.ask(ChoiceDialog(t("applying.relink"), choices, intro, searchable=True))
    if row_of is None:
        return
    await with_progress(
        state,
        t("applying.relink"),
        lambda run: application_edits.relink(run.vault, detached.id, row_of or None, run.ask),
    )
    await state.reload()
    state.select(application=detached.id)


async def open_filter(state: AppState) -> None:
    ApplicationsPane.of(state).open_filter()


async def sort(state: AppState) -> None:
    ApplicationsPane.of(state).next_order()


def _main_fields(application: Application) -> list[Field]:
    deadline = write_deadline(tracking.deadline_of(application))
    position = fields.line("position", t("workflow.column.position"), application.position)
    if isinstance(position.widget, fields.CleanInput) and not application.id:
        position.widget.select_on_focus = True  # It is only a suggestion, so typing replaces it.
    return [
        fields.line("company", t("workflow.column.company"), application.company),
        position,
        fields.line("deadline", t("workflow.column.deadline"), deadline, t("applying.deadline_hint")),
    ]
