"""What the panes and flows share: the vault, its snapshot and the selection."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from textual.app import App

from geode_tui.context.usage import Usage
from geode_tui.errors import GeodeError
from geode_tui.model.base import clean
from geode_tui.strings import Language, t
from geode_tui.vault.vault import Vault
from geode_tui.widgets.base.actions import ACTIONS
from geode_tui.widgets.base.keys import key_name
from geode_tui.widgets.base.runner import FlowRunner
from geode_tui.workflow.answers.names import with_names
from geode_tui.workflow.dashboard.snapshot import VaultSnapshot

Flow = Callable[["AppState"], Awaitable[None]]


class AppState:
    def __init__(self, app: App[None], vault: Vault, flow_of: Callable[[str], Flow]) -> None:
        self.app = app
        self.vault = vault
        self.first_run = not vault.exists
        self.snapshot = VaultSnapshot.load(vault)
        self.application_id = vault.session.bookmark("application")
        """The selected application."""
        self.question_id = vault.session.bookmark("question")
        """The question open in the Draft pane."""
        self.card_id = ""
        """The selected story or value."""
        self.usage = Usage()
        """How far the assistant's conversation has come. Call `redraw` after setting it."""
        self.listeners: list[Callable[[], None]] = []
        """Called when the snapshot or the selection has changed."""
        self.savers: list[Callable[[], None]] = []
        """Each saves unsaved typing at once. Called before any action, and before the app ends."""
        self.show: Callable[[str], None] = lambda pane: None
        """Brings a pane into view by its ID, and focuses it."""
        self.next_language: Language | None = None
        """Set to have the app opened again in another language."""
        self.runner = FlowRunner(app, lambda action_id: flow_of(action_id)(self), self._run_flow)
        self._reloading = asyncio.Lock()

    def select(self, *, application: str | None = None, question: str | None = None, card: str | None = None) -> None:
        """Selecting a question selects its application too."""
        before = self.application_id, self.question_id, self.card_id
        if question is not None:
            self.question_id = question
            application = application or question.partition("/")[0] or None
        self.application_id = self.application_id if application is None else application
        self.card_id = self.card_id if card is None else card
        if before != (self.application_id, self.question_id, self.card_id):
            self.redraw()

    def redraw(self) -> None:
        for listener in self.listeners:
            listener()

    def save_typing(self) -> None:
        for saver in list(self.savers):
            saver()

    async def reload(self, load: Callable[[VaultSnapshot], VaultSnapshot] | None = None) -> None:
        """Read the vault again. Every flow ends with this, so call it only to see a change sooner."""
        async with self._reloading:
            old = self.snapshot
            self.snapshot = await self.runner.work(
                lambda: load(old) if load else VaultSnapshot.load(self.vault).completed()
            )
        if self.snapshot is not old and self.app.is_running:
            self.redraw()

    def key_of(self, action_id: str) -> str:
        """The action's key as the user has mapped it, or empty."""
        return key_name(self.snapshot.settings.keys.get(action_id, ACTIONS[action_id].keys))

    def say(self, message: str, seconds: float = 4) -> None:
        self.app.notify(clean(message), markup=False, timeout=seconds)

    def warn(self, message: str, *, keep_ids: bool = False) -> None:
        message = message if keep_ids else with_names(message, self.vault)
        self.app.notify(clean(message), title=t("app.warning"), severity="error", markup=False, timeout=10)

    async def _run_flow(self, flow: Callable[[], Awaitable[object]]) -> None:
        try:
            self.save_typing()
            await flow()
        except GeodeError as error:
            self.warn(str(error))
        with suppress(GeodeError):  # An unreadable folder: the last snapshot stays.
            await self.reload(lambda snapshot: snapshot.refreshed(list(snapshot.application_stamps)))
