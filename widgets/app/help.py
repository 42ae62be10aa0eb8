"""F1: the keys, from the real bindings, and the commands, from the real table."""

from textual.content import Content

from geode_tui.commands import table
from geode_tui.strings import t
from geode_tui.widgets.app.dashboard import dashboard_of
from geode_tui.widgets.base.actions import ACTIONS
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs.text import TextDialog


async def show_help(state: AppState) -> None:
    dashboard = dashboard_of(state)
    current = str(dashboard.current.id)
    sections = [Content(t("app.about"))]
    for pane in dict.fromkeys([current, "", *dashboard.panes]):
        keys = [(state.key_of(a.id), a.title) for a in ACTIONS.values() if a.pane == pane and state.key_of(a.id)]
        if keys:
            sections.append(_section(t(f"app.pane.{pane}" if pane else "app.everywhere"), keys))
    commands = await state.runner.work(lambda: [(f"/{name}", t(table.load(name).help_key)) for name in table.COMMANDS])
    sections.append(_section(t("app.commands", key=state.key_of("command")), commands))
    await state.runner.ask(TextDialog(t("app.help"), Content("\n\n").join(sections)))


def _section(heading: str, rows: list[tuple[str, str]]) -> Content:
    width = max(11, *(len(name) for name, _ in rows))
    lines = [Content.assemble((f"  {name:{width}} ", "bold"), meaning) for name, meaning in rows]
    return Content("\n").join([Content.styled(heading, "bold $primary"), *lines])
