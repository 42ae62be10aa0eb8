"""The app's own small actions."""

from geode_tui.strings import t
from geode_tui.widgets.app.command_line import CommandLine
from geode_tui.widgets.app.dashboard import dashboard_of
from geode_tui.widgets.app.leaving import leave
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs.dialog import Dialog
from geode_tui.widgets.dialogs.text import TextDialog, confirm


async def show_context(state: AppState) -> None:
    state.show("context")


async def show_applications(state: AppState) -> None:
    state.show("applications")


async def show_stories(state: AppState) -> None:
    state.show("stories")


async def show_draft(state: AppState) -> None:
    state.show("draft")


async def zoom(state: AppState) -> None:
    dashboard_of(state).toggle_zoom()


async def open_command_line(state: AppState) -> None:
    dashboard_of(state).query_one(CommandLine).open()


async def show_problems(state: AppState) -> None:
    from geode_tui.workflow.upkeep.validation import validate

    report = await state.runner.work(lambda: validate(state.vault))
    lines = [f"✗ {error}" for error in report.errors] + [f"! {note}" for note in report.notes]
    await state.runner.ask(TextDialog(t("app.problems"), "\n\n".join(lines) or t("commands.valid")))


async def quit_app(state: AppState) -> None:
    from geode_tui.workflow.upkeep.unsaved import drop_typing

    dialogs = [screen for screen in state.app.screen_stack if isinstance(screen, Dialog) and screen.unsaved]
    has_unsaved_draft = any(pane.unsaved for pane in dashboard_of(state).panes.values())
    if (dialogs or has_unsaved_draft) and not await confirm(state, t("app.quit"), t("app.quit_unsaved")):
        state.next_language = None
        return
    for dialog in dialogs:
        dialog.discard_typing()
    leave(state)
    if has_unsaved_draft:
        drop_typing(state.vault, state.question_id)
