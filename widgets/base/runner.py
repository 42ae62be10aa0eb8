"""Runs flows: coroutines that ask in dialogs, work in threads, and tell the user."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, TypeVar
from weakref import WeakSet

from textual.app import App
from textual.screen import Screen

from geode_tui.widgets.base.type_ahead import TypeAhead

T = TypeVar("T")


class FlowRunner:
    def __init__(
        self,
        app: App[None],
        run_action: Callable[[str], Awaitable[None]],
        run_flow: Callable[[Callable[[], Awaitable[object]]], Awaitable[None]],
    ) -> None:
        self.app = app
        self.run_action = run_action
        """Runs an action, by its ID, as a step of the current flow."""
        self.type_ahead = TypeAhead(app, lambda event: App.on_event(app, event))
        self.debounced: dict[str, tuple[asyncio.TimerHandle, Callable[[], object]]] = {}
        """The calls that are waiting for their pause, by name."""
        self._run_flow = run_flow
        self._answers: WeakSet[asyncio.Future[Any]] = WeakSet()

    @property
    def busy(self) -> bool:
        """Whether anything is under way that is not waiting for the user or for a pause. Tests wait on this."""
        running = sum(not worker.is_finished for worker in self.app.workers)
        asking = sum(not answer.done() for answer in self._answers)
        return running > asking or self.type_ahead.waiting

    async def work(self, job: Callable[[], T]) -> T:
        """Run `job` in a thread: anything that writes, runs the gates or may be slow."""
        return await asyncio.to_thread(job)

    async def ask(self, dialog: Screen[T]) -> T:
        """Show a dialog and wait for its result. Only inside a flow."""
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        await self.app.push_screen(dialog, answer.set_result)  # type: ignore[arg-type]
        self.type_ahead.hold(unless_open=dialog)
        self._answers.add(answer)
        return await asyncio.shield(answer)

    def debounce(self, name: str, seconds: float, callback: Callable[[], object]) -> None:
        """Call back once `seconds` have passed without another call of this name."""
        if name in self.debounced:
            self.debounced[name][0].cancel()
        self.debounced[name] = asyncio.get_running_loop().call_later(seconds, self.end_pause, name), callback

    def end_pause(self, name: str) -> None:
        timer, callback = self.debounced.pop(name)
        timer.cancel()
        self.app.call_later(callback)

    def perform(self, action_id: str) -> None:
        self.start(lambda: self.run_action(action_id))

    def start(self, flow: Callable[[], Awaitable[object]]) -> None:
        """Run a flow: it may wait on dialogs and threads, and its `GeodeError` is shown to the user.

        Keys wait while it works. Long work belongs in `with_progress`, or after `type_ahead.release()`.
        """

        async def guarded() -> None:
            self.type_ahead.hold()
            await self._run_flow(flow)

        self.background(guarded)

    def background(self, job: Callable[[], Coroutine[Any, Any, None]]) -> None:
        async def run() -> None:  # Textual refuses a plain function, even one that gives a coroutine.
            await job()

        self.app.run_worker(run, group="flows")  # type: ignore[arg-type]
