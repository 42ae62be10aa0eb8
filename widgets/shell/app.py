"""The Textual application: start, watching the vault, and a safe end."""

import asyncio
import gc
import signal
import traceback
from contextlib import suppress

from rich.text import Text
from textual import events
from textual.app import App
from textual.binding import Binding

from geode_tui.errors import GeodeError
from geode_tui.model.base import clean
from geode_tui.strings import Language, t
from geode_tui.styles.sheets import FIRST_FRAME_SHEETS
from geode_tui.styles.themes import DARK, LIGHT
from geode_tui.vault.vault import Vault
from geode_tui.widgets.shell.actions import ACTIONS
from geode_tui.widgets.shell.dashboard import Dashboard
from geode_tui.widgets.shell.desk import Desk
from geode_tui.workflow.unsaved import forms_with_typing

_POLL_SECONDS = 1.0
_APPLICATIONS_PER_POLL = 20


class GeodeApp(App[None], inherit_bindings=False):
    TITLE = "Geode"
    CSS_PATH = list(FIRST_FRAME_SHEETS)
    ENABLE_COMMAND_PALETTE = False
    BINDINGS = [
        Binding(ACTIONS["quit"].keys, "perform('quit')", id="quit", priority=True, show=False),
        Binding("ctrl+c", "help_quit", show=False),
    ]

    def __init__(self, vault: Vault) -> None:
        super().__init__()
        self.desk = Desk(self, vault)
        self.animation_level = "none"
        self.next_language: Language | None = None
        """Set to have the app opened again in another language."""
        self._polls = 0
        for theme in (DARK, LIGHT):
            self.register_theme(theme)
        # Assigning `theme` would parse and apply every stylesheet a second time before the first frame.
        self.set_reactive(App.theme, f"geode-{self.desk.board.settings.theme}")
        self.stylesheet.set_variables(self.get_css_variables())
        self.update_classes({"-dark-mode": self.current_theme.dark, "-light-mode": not self.current_theme.dark})

    @property
    def dashboard(self) -> Dashboard:
        return next(screen for screen in self.screen_stack if isinstance(screen, Dashboard))

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return DARK.variables

    def get_default_screen(self) -> Dashboard:
        return Dashboard(self.desk)

    def on_mount(self) -> None:
        if keymap := self.desk.board.settings.keys:
            self.set_keymap(keymap)
        # Closing the terminal sends SIGHUP. Windows has neither the signal nor these handlers.
        with suppress(NotImplementedError, AttributeError, RuntimeError):
            for number in (signal.SIGTERM, signal.SIGHUP):
                asyncio.get_running_loop().add_signal_handler(number, self.leave)

    async def on_ready(self) -> None:
        await self.dashboard.add_other_panes()
        if not gc.isenabled():  # The command line turned it off until now.
            gc.freeze()  # What start-up made stays for good, so no collection need look at it while the user types.
            gc.enable()
        self.desk.start(self._finish_starting)
        self.set_interval(_POLL_SECONDS, self._poll)

    def action_perform(self, action_id: str) -> None:
        self.desk.type_ahead.hold()
        self.desk.perform(action_id)

    async def on_event(self, event: events.Event) -> None:
        if not self.desk.type_ahead.takes(event):
            await super().on_event(event)

    def action_help_quit(self) -> None:
        self.desk.say(t("shell.how_to_quit", key=self.desk.key_of("quit")))

    def leave(self) -> None:
        from geode_tui.context.runs import mark_run

        desk = self.desk
        with suppress(GeodeError):
            desk.save_typing()
        if desk.vault.exists:
            desk.vault.session.remember(application=desk.application_id, question=desk.question_id)
        mark_run(desk.vault, "ended")
        self.exit()

    async def _finish_starting(self) -> None:
        from geode_tui.context.runs import mark_run

        desk = self.desk
        await desk.reload(lambda board: board.completed())
        if unknown := desk.board.settings.keys.keys() - {action.id for action in ACTIONS.values() if action.keys}:
            desk.warn(t("shell.unknown_keys", ids=", ".join(sorted(unknown))))
        if forms := forms_with_typing(desk.vault):
            desk.say(t("shell.typing_kept", forms=", ".join(forms)), seconds=15)
        if desk.first_run:
            await desk.run_action("wizard")
        await desk.work(lambda: mark_run(desk.vault, "started"))

    async def _look_for_outside_edits(self) -> None:
        """The applications in use each time, and the others in turn, so that idling costs next to nothing."""
        desk = self.desk
        known = list(desk.board.application_stamps)
        start = self._polls * _APPLICATIONS_PER_POLL % max(len(known), 1)
        watched = [desk.application_id, desk.question_id.partition("/")[0], *known[start:][:_APPLICATIONS_PER_POLL]]
        with suppress(GeodeError):  # An unreadable folder: the last board stays.
            await desk.reload(lambda board: board.refreshed(watched))

    def _poll(self) -> None:
        self._polls += 1
        self.desk.background(self._look_for_outside_edits)
        if self._polls % 60 == 0:
            self.desk.redraw()  # Deadlines move even when no file does.

    def _handle_exception(self, error: Exception) -> None:
        """Textual's own report prints local variables, which could be a draft or an API key."""
        with suppress(Exception):
            self.desk.save_typing()
        self._return_code = 1
        if self._exception is None:
            self._exception = error
            self._exception_event.set()
        self.panic(Text(crash_report(getattr(error, "error", error))))


def crash_report(error: BaseException) -> str:
    """Where it failed and the error's type. Even its message is left out: it may quote the user's text."""
    places = "".join(traceback.format_tb(error.__traceback__))
    return clean(f"{places}{type(error).__name__}\n\n{t('shell.crashed')}")
