"""Everything that the user can do on the screen. Keys, help, hints and the palette all come from this table.

No action depends on a bare letter: with a Korean input method on, the A key sends ㅁ.
"""

from dataclasses import dataclass

from textual.binding import Binding, BindingType

from geode_tui.strings import t


@dataclass(frozen=True, slots=True)
class Action:
    id: str
    """Its name under `[keys]` in `settings.toml`."""
    flow: str
    """An `async def flow(desk)` below `widgets/`, imported on first use."""
    title_key: str
    keys: str = ""
    pane: str = ""
    """The pane in which the keys work, or empty for everywhere. The palette offers it everywhere."""
    hint_key: str = ""
    """A short word, for the few actions that the bottom line shows."""

    @property
    def title(self) -> str:
        return t(self.title_key)


_ACTIONS = [
    Action("help", "shell.help.show_help", "shell.help", "f1", hint_key="shell.hint.help"),
    Action("show.context", "shell.flows.show_context", "shell.pane.context", "f2"),
    Action("show.applications", "shell.flows.show_applications", "shell.pane.applications", "f3"),
    Action("show.stories", "shell.flows.show_stories", "shell.pane.stories", "f4"),
    Action("show.draft", "shell.flows.show_draft", "shell.pane.draft", "f5"),
    Action("zoom", "shell.flows.zoom", "shell.zoom", "f8"),
    Action("next", "shell.next_step.do_next", "shell.next", "ctrl+n"),
    Action("command", "shell.flows.open_command_line", "shell.command", "ctrl+g"),
    Action("menu", "shell.palette.open_pane_menu", "shell.menu", "ctrl+o", hint_key="shell.hint.menu"),
    Action("palette", "shell.palette.open_palette", "shell.palette", "ctrl+p", hint_key="shell.hint.palette"),
    Action("quit", "shell.flows.quit_app", "shell.quit", "ctrl+q"),
    Action("settings", "shell.settings.edit_settings", "shell.settings"),
    Action("theme", "shell.settings.switch_theme", "shell.theme"),
    Action("problems", "shell.flows.show_problems", "shell.problems"),
    # Context and the profile
    # Stories
    # Applications
    # Draft
    # Assistant and memory
    # Import and export
    # History, trash and backup
]

ACTIONS = {action.id: action for action in _ACTIONS}


def bindings(pane: str = "") -> list[BindingType]:
    """They outrank the focused widget's own keys, so pick none that a text field needs."""
    return [
        Binding(action.keys, f"app.perform({action.id!r})", id=action.id, priority=True, show=False)
        for action in _ACTIONS
        if action.keys and action.pane == pane
    ]
