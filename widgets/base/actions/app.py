"""Actions on the app as a whole."""

from geode_tui.widgets.base.actions.action import Action

ACTIONS = [
    Action("help", "app.help", "f1", hint_key="app.hint.help"),
    Action("show.context", "app.pane.context", "f2"),
    Action("show.applications", "app.pane.applications", "f3"),
    Action("show.stories", "app.pane.stories", "f4"),
    Action("show.draft", "app.pane.draft", "f5"),
    Action("zoom", "app.zoom", "f8"),
    Action("next", "app.next", "ctrl+n"),
    Action("command", "app.command", "ctrl+g"),
    Action("menu", "app.menu", "ctrl+o", hint_key="app.hint.menu"),
    Action("palette", "app.palette", "ctrl+p", hint_key="app.hint.palette"),
    Action("quit", "app.quit", "ctrl+q"),
    Action("settings", "app.settings"),
    Action("theme", "app.theme"),
    Action("problems", "app.problems"),
]
