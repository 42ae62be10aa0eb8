"""The `geode>` line: the shell's commands, with completion and recall."""

import os
from typing import TYPE_CHECKING

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import Input

from geode_tui.errors import GeodeError
from geode_tui.widgets.base.layout import show_last_in
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs.fields import CleanInput, Plain

if TYPE_CHECKING:
    from geode_tui.widgets.dialogs.recovery import Recovery
    from geode_tui.workflow.upkeep.unsaved import Texts


class CommandLine(Horizontal):
    BINDINGS = [
        Binding("escape", "close", show=False),
        Binding("tab", "complete", show=False),
        Binding("up", "recall(-1)", show=False),
        Binding("down", "recall(1)", show=False),
    ]

    def __init__(self, state: AppState) -> None:
        super().__init__()
        self.state = state
        self._input = CleanInput()
        self._input.can_focus = False  # Tab moves between panes, and must not get caught here.
        self._choices = Plain(id="choices")
        self._came_from: Widget | None = None
        self._earlier: list[str] = []
        self._recalled = 0
        self.recovery: Recovery | None = None

    def compose(self) -> ComposeResult:
        yield Plain("geode>", id="prompt")

    def open(self) -> None:
        """A line that was left unfinished is selected, so that a new command replaces it."""
        from geode_tui.widgets.dialogs.recovery import Recovery

        show_last_in(self, self._input)
        show_last_in(self, self._choices)
        if not self._input.has_focus:
            self._came_from = self.screen.focused
        self.recovery = self.recovery or Recovery(
            self.state, self, "geode>", "command", self._typing, self._show_typing
        )
        self._input.select_all()
        self._recalled = len(self._earlier)
        self._input.can_focus = True
        self.screen.set_focus(self._input)

    def on_click(self) -> None:
        if not self._input.has_focus:
            self.open()

    def action_close(self) -> None:
        if self.recovery:
            self.recovery.end(keep=False)
            self.recovery = None
        self._set("")
        self.screen.set_focus(self._came_from)
        self._input.can_focus = False

    def action_complete(self) -> None:
        lines = self._completions()
        if lines:
            self._set(f"{lines[0]} " if len(lines) == 1 else os.path.commonprefix(lines) or self._input.value)  # noqa: RUF071

    def action_recall(self, step: int) -> None:
        self._recalled = min(max(self._recalled + step, 0), len(self._earlier))
        self._set([*self._earlier, ""][self._recalled])

    @on(Input.Changed)
    def _offer(self) -> None:
        typed = self._input.value
        stem = typed.rfind(" ") + 1
        self._choices.show("  ".join(line[stem:] for line in self._completions()[:12]) if typed else "")

    @on(Input.Submitted)
    def _submit(self) -> None:
        from geode_tui.widgets.app.run_command import run_command

        line = self._input.value
        self.action_close()
        if not line.strip(" /"):
            return
        self._earlier.append(line)

        async def run() -> None:
            try:
                await run_command(self.state, line)
            except GeodeError as error:
                # The line comes back for correction. Commands take IDs, so the message keeps them.
                self.open()
                self._set(line)
                self.state.warn(str(error), keep_ids=True)

        self.state.runner.start(run)

    def _typing(self) -> "Texts":
        """What is about to be purged must not be written anywhere."""
        return {"line": "" if "purge" in self._input.value else self._input.kept}

    def _show_typing(self, texts: "Texts") -> None:
        self._input.kept = texts["line"]

    def _completions(self) -> list[str]:
        from geode_tui.commands.completion import complete

        return complete(self.state.vault, self._input.value)

    def _set(self, line: str) -> None:
        self._input.value = line
        self._input.cursor_position = len(line)
