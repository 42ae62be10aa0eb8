"""The shell's own small actions."""

from geode_tui.strings import t
from geode_tui.widgets.dialogs.dialog import Dialog
from geode_tui.widgets.dialogs.text import TextDialog, confirm
from geode_tui.widgets.shell.app import GeodeApp
from geode_tui.widgets.shell.command_line import CommandLine
from geode_tui.widgets.shell.dashboard import Dashboard
from geode_tui.widgets.shell.desk import Desk


def app_of(desk: Desk) -> GeodeApp:
    assert isinstance(desk.app, GeodeApp)
    return desk.app


def dashboard_of(desk: Desk) -> Dashboard:
    return app_of(desk).dashboard


async def show_context(desk: Desk) -> None:
    desk.show("context")


async def show_applications(desk: Desk) -> None:
    desk.show("applications")


async def show_stories(desk: Desk) -> None:
    desk.show("stories")


async def show_draft(desk: Desk) -> None:
    desk.show("draft")


async def zoom(desk: Desk) -> None:
    dashboard_of(desk).toggle_zoom()


async def open_command_line(desk: Desk) -> None:
    dashboard_of(desk).query_one(CommandLine).open()


async def show_problems(desk: Desk) -> None:
    from geode_tui.workflow.validation import validate

    report = await desk.work(lambda: validate(desk.vault))
    lines = [f"✗ {error}" for error in report.errors] + [f"! {note}" for note in report.notes]
    await desk.ask(TextDialog(t("shell.problems"), "\n\n".join(lines) or t("commands.valid")))


async def quit_app(desk: Desk) -> None:
    unsaved = any(screen.unsaved for screen in desk.app.screen_stack if isinstance(screen, Dialog))
    unsaved = unsaved or any(pane.unsaved for pane in dashboard_of(desk).panes.values())
    if not unsaved or await confirm(desk, t("shell.quit"), t("shell.quit_unsaved")):
        app_of(desk).leave()
    else:
        app_of(desk).next_language = None
