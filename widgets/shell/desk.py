"""What the panes and flows share: the vault, the board, the selection, and the means to act on them."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from importlib import import_module
from typing import Any, TypeVar
from weakref import WeakSet

from textual.app import App
from textual.screen import Screen
from textual.timer import Timer

from geode_tui.context.usage import Usage
from geode_tui.errors import GeodeError
from geode_tui.model.base import clean
from geode_tui.strings import t
from geode_tui.vault.vault import Vault
from geode_tui.widgets.shell.actions import ACTIONS
from geode_tui.widgets.shell.keys import key_name
from geode_tui.widgets.shell.type_ahead import TypeAhead
from geode_tui.workflow.board import Board

T = TypeVar("T")


class Desk:
    def __init__(self, app: App[None], vault: Vault) -> None:
        self.app = app
        self.vault = vault
        self.first_run = not vault.exists
        self.board = Board.load(vault)
        self.application_id = vault.session.bookmark("application")
        """The selected application."""
        self.question_id = vault.session.bookmark("question")
        """The question open in the Draft pane."""
        self.card_id = ""
        """The selected story or value."""
        self.usage = Usage()
        """How far the assistant's conversation has come. Call `redraw` after setting it."""
        self.listeners: list[Callable[[], None]] = []
        """Called when the board or the selection has changed."""
        self.savers: list[Callable[[], None]] = []
        """Each saves unsaved typing at once. Called before any action, and before the app ends."""
        self.show: Callable[[str], None] = lambda pane: None
        """Brings a pane into view by its ID, and focuses it."""
        self.type_ahead = TypeAhead(app, lambda event: App.on_event(app, event))
        self._answers: WeakSet[asyncio.Future[Any]] = WeakSet()
        self._timers: dict[str, Timer] = {}
        self._reloading = asyncio.Lock()

    @property
    def busy(self) -> bool:
        """Whether anything is under way that is not waiting for the user. Tests wait on this."""
        running = sum(not worker.is_finished for worker in self.app.workers)
        asking = sum(not answer.done() for answer in self._answers)
        return bool(running > asking or self._timers or self.type_ahead.waiting)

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
        for saver in self.savers:
            saver()

    async def reload(self, load: Callable[[Board], Board] | None = None) -> None:
        """Read the vault again. Every flow ends with this, so call it only to see a change sooner."""
        async with self._reloading:
            old = self.board
            self.board = await self.work(lambda: load(old) if load else Board.load(self.vault).completed())
        if self.board is not old and self.app.is_running:
            self.redraw()

    async def work(self, job: Callable[[], T]) -> T:
        """Run `job` in a thread: anything that writes, runs the gates or may be slow."""
        return await asyncio.to_thread(job)

    async def ask(self, dialog: Screen[T]) -> T:
        """Show a dialog and wait for its result. Only inside a flow."""
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        await self.app.push_screen(dialog, answer.set_result)  # type: ignore[arg-type]
        dialog.call_after_refresh(self.type_ahead.release)
        self._answers.add(answer)
        return await asyncio.shield(answer)

    def debounce(self, name: str, seconds: float, callback: Callable[[], object]) -> None:
        """Call back once `seconds` have passed without another call of this name."""

        def fire() -> None:
            if self._timers.get(name) is timer:
                del self._timers[name]
                callback()

        if earlier := self._timers.get(name):
            earlier.stop()
        timer = self._timers[name] = self.app.set_timer(seconds, fire)

    def perform(self, action_id: str) -> None:
        self.start(lambda: self.run_action(action_id))

    async def run_action(self, action_id: str) -> None:
        """Run an action as a step of the current flow."""
        module, _, name = ACTIONS[action_id].flow.rpartition(".")
        await getattr(import_module(f"geode_tui.widgets.{module}"), name)(self)

    def start(self, flow: Callable[[], Awaitable[object]]) -> None:
        """Run a flow: it may wait on dialogs and threads, and its `GeodeError` is shown to the user."""

        async def guarded() -> None:
            try:
                self.save_typing()
                await flow()
            except GeodeError as error:
                self.warn(str(error))
            with suppress(GeodeError):  # An unreadable folder: the last board stays.
                await self.reload(lambda board: board.refreshed(list(board.application_stamps)))
            self.app.call_after_refresh(self.type_ahead.release)

        self.background(guarded)

    def background(self, job: Callable[[], Coroutine[Any, Any, None]]) -> None:
        self.app.run_worker(job, group="flows")  # type: ignore[arg-type]

    def key_of(self, action_id: str) -> str:
        """The action's key as the user has mapped it, or empty."""
        keys = ACTIONS[action_id].keys
        return key_name(self.board.settings.keys.get(action_id, keys)) if keys else ""

    def say(self, message: str, seconds: float = 4) -> None:
        self.app.notify(clean(message), markup=False, timeout=seconds)

    def warn(self, message: str) -> None:
        self.app.notify(clean(message), title=t("shell.warning"), severity="error", markup=False, timeout=10)
