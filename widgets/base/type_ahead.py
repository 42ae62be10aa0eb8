"""Keys take effect in the order typed.

Textual runs a shortcut at once but queues a letter at its field, and a dialog opens some time after its key. So each
key waits here until the one before it has done all that it does.
"""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Any

from textual import events
from textual.app import App
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Input, TextArea

# Patience is counted in turns of the event loop, so that a busy machine does not use it up.
_TURN_SECONDS = 0.005
_TURNS_FOR_A_FLOW = 1000
_TURNS_FOR_MESSAGES = 60
_TURNS_WITHOUT_SLEEP = 20


class TypeAhead:
    def __init__(self, app: App[None], deliver: Callable[[events.Event], Awaitable[None]]) -> None:
        self._app = app
        self._deliver = deliver
        self._held: deque[events.Event] = deque()
        self._flows: dict[asyncio.Task[Any], Screen[Any] | None] = {}
        self._typing_in: Widget | None = None
        """The field that the last key put a letter in. Further letters queue behind it there, and need not wait."""

    @property
    def waiting(self) -> bool:
        return bool(self._held)

    def hold(self, unless_open: Screen[Any] | None = None) -> None:
        """Keys wait until the calling flow ends, except while its dialog is open."""
        if task := asyncio.current_task():
            self._flows[task] = unless_open
            task.add_done_callback(lambda _: self._flows.pop(task, None))

    def release(self) -> None:
        """For a flow that goes on for long, while the user does something else."""
        if task := asyncio.current_task():
            self._flows.pop(task, None)

    def takes(self, event: events.Event) -> bool:
        is_typed = isinstance(event, events.Key | events.Paste)
        if event.is_forwarded or not (is_typed or (self._held and isinstance(event, events.MouseEvent))):
            return False
        self._held.append(event)
        if len(self._held) == 1:
            self._app.run_worker(self._deliver_held(), group="keys")
        return True

    async def settle(self, seconds_for_flows: float) -> str:
        """Wait until every key so far has taken effect. Gives the text that still waits behind a slow flow."""
        deadline = time.monotonic() + seconds_for_flows
        while True:
            await self._wait_for_messages()
            is_busy = self._is_flow_busy()
            if not (is_busy or self._held) or (is_busy and time.monotonic() > deadline):
                return "".join(map(_text_of, self._held))
            await asyncio.sleep(_TURN_SECONDS)

    async def _deliver_held(self) -> None:
        while self._held:
            event = self._held[0]
            is_letter = isinstance(event, events.Key) and event.is_printable
            if self._is_flow_busy() or not (is_letter and self._typing_in and self._typing_in is self._app.focused):
                await self._wait_for_flows()
            focused = self._app.focused
            self._typing_in = focused if is_letter and isinstance(focused, Input | TextArea) else None
            self._app.call_later(self._deliver, self._held.popleft())

    async def _wait_for_flows(self) -> None:
        for _ in range(_TURNS_FOR_A_FLOW):
            if not self._is_flow_busy():
                await self._wait_for_messages()
                if not self._is_flow_busy():
                    return
            await asyncio.sleep(_TURN_SECONDS)
        self._flows.clear()  # The keyboard must not stay dead behind a flow that is stuck.

    async def _wait_for_messages(self) -> None:
        was_quiet = False
        for turn in range(_TURNS_FOR_MESSAGES):
            is_quiet = self._is_quiet()
            if is_quiet and was_quiet:  # Twice, since a flow that has just been started holds only from its first turn.
                return
            was_quiet = is_quiet
            await asyncio.sleep(0 if is_quiet or turn < _TURNS_WITHOUT_SLEEP else _TURN_SECONDS)

    def _is_flow_busy(self) -> bool:
        return any(dialog not in self._app.screen_stack for dialog in self._flows.values())

    def _is_quiet(self) -> bool:
        screens = self._app.screen_stack[-1:]
        nodes = [self._app, *(node for screen in screens for node in screen.walk_children(with_self=True))]
        return not (any(node.message_queue_size for node in nodes) or any(it._layout_required for it in screens))


def _text_of(event: events.Event) -> str:
    if isinstance(event, events.Paste):
        return event.text
    if isinstance(event, events.Key) and event.is_printable:
        return event.character or ""
    return "\n" if isinstance(event, events.Key) and event.key in ("enter", "tab") else ""
