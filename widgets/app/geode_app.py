"""The Textual application: start, watching the vault, and a safe end."""

import os
import traceback
from contextlib import suppress
from pathlib import Path

from rich.text import Text
from textual import events
from textual.app import App
from textual.binding import Binding
from textual.filter import ANSIToTruecolor, LineFilter

from geode_tui.errors import GeodeError
from geode_tui.model.base import clean
from geode_tui.strings import t
from geode_tui.styles.themes import DARK, LIGHT
from geode_tui.vault.vault import Vault
from geode_tui.widgets.app.dashboard import Dashboard, dashboard_of
from geode_tui.widgets.app.leaving import leave_unasked
from geode_tui.widgets.app.router import flow_of
from geode_tui.widgets.base.actions import ACTIONS
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.terminal import TerminalDriver

_POLL_SECONDS = 1.0
_APPLICATIONS_PER_POLL = 20


class GeodeApp(App[None], inherit_bindings=False):
    TITLE = "Geode"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS = [
        Binding(ACTIONS["quit"].keys, "perform('quit')", id="quit", priority=True, show=False),
        Binding("ctrl+c", "help_quit", show=False),
    ]

    def __init__(self, vault: Vault) -> None:
        super().__init__(driver_class=TerminalDriver)
        self.state = AppState(self, vault, flow_of)
        self.animation_level = "none"
        self._polls = 0
        self._is_leaving = False
        self._conflicts: set[Path] = set()
        for theme in (DARK, LIGHT):
            self.register_theme(theme)
        self.theme = f"geode-{self.state.snapshot.settings.theme}"

    @property
    def dashboard(self) -> Dashboard:
        return dashboard_of(self.state)

    def get_default_screen(self) -> Dashboard:
        return Dashboard(self.state)

    def get_line_filters(self) -> list[LineFilter]:
        """The themes use no ANSI colour, so translating those would only copy every line that is drawn."""
        return [it for it in super().get_line_filters() if not isinstance(it, ANSIToTruecolor)]

    def on_mount(self) -> None:
        if keymap := self.state.snapshot.settings.keys:
            self.set_keymap(keymap)

    def on_terminal_closed(self) -> None:
        if not self._is_leaving:  # The signal and the end of input both say so.
            self._is_leaving = True
            self.state.runner.background(lambda: leave_unasked(self.state))

    def on_ready(self) -> None:
        self.state.runner.start(self._finish_starting)
        self.set_interval(_POLL_SECONDS, self._poll)

    def action_perform(self, action_id: str) -> None:
        self.state.runner.perform(action_id)

    async def on_event(self, event: events.Event) -> None:
        if not self.state.runner.type_ahead.takes(event):
            await super().on_event(event)

    def action_help_quit(self) -> None:
        self.state.say(t("app.how_to_quit", key=self.state.key_of("quit")))

    async def _finish_starting(self) -> None:
        from geode_tui.context.runs import mark_run
        from geode_tui.workflow.upkeep.unsaved import kept_typing

        state = self.state
        if not state.first_run:
            state.runner.type_ahead.release()
        await state.reload(lambda snapshot: snapshot.completed())
        if unknown := state.snapshot.settings.keys.keys() - ACTIONS.keys():
            state.warn(t("app.unknown_keys", ids=", ".join(sorted(unknown))))
        if os.environ.get("TERM_PROGRAM") == "vscode" and not self.is_headless:
            state.say(t("app.in_vs_code", key=state.key_of("menu")), seconds=8)
        if titles := [entry.title for entry in kept_typing(state.vault).values()]:
            state.say(t("app.typing_kept", forms=", ".join(titles), key=state.key_of("palette")), seconds=15)
        state.runner.background(self._look_for_conflicts)
        if state.first_run:
            await state.runner.run_action("wizard")
        await state.runner.work(lambda: mark_run(state.vault, "started"))

    async def _look_for_outside_edits(self) -> None:
        """The applications in use each time, and the others in turn, so that idling costs next to nothing."""
        state = self.state
        known = list(state.snapshot.application_stamps)
        start = self._polls * _APPLICATIONS_PER_POLL % max(len(known), 1)
        watched = [state.application_id, state.question_id.partition("/")[0], *known[start:][:_APPLICATIONS_PER_POLL]]
        with suppress(GeodeError):  # An unreadable folder: the last snapshot stays.
            await state.reload(lambda snapshot: snapshot.refreshed(watched))

    async def _look_for_conflicts(self) -> None:
        from geode_tui.vault.conflicts import all_conflicts

        state = self.state
        with suppress(GeodeError):  # An unreadable folder is reported elsewhere.
            found = await state.runner.work(lambda: all_conflicts(state.vault))
            known, self._conflicts = self._conflicts, {conflict.copy for conflict in found}
            if names := sorted(copy.name for copy in self._conflicts - known):
                state.warn(t("conflicts.found", files=", ".join(names[:3]), key=state.key_of("palette")))

    def _poll(self) -> None:
        self._polls += 1
        self.state.runner.background(self._look_for_outside_edits)
        if self._polls % 60 == 0:
            self.state.redraw()  # Deadlines move even when no file does.
            self.state.runner.background(self._look_for_conflicts)

    def _handle_exception(self, error: Exception) -> None:
        """Textual's own report prints local variables, which could be a draft or an API key."""
        with suppress(Exception):
            self.state.save_typing()
        self._return_code = 1
        if self._exception is None:
            self._exception = error
            self._exception_event.set()
        self.panic(Text(crash_report(getattr(error, "error", error))))


def crash_report(error: BaseException) -> str:
    """Where it failed and the error's type. Even its message is left out: it may quote the user's text."""
    places = "".join(traceback.format_tb(error.__traceback__))
    return clean(f"{places}{type(error).__name__}\n\n{t('app.crashed')}")
