"""Drives the real app by keys, for Pilot tests, snapshots and screenshots."""

import asyncio
import inspect
from contextlib import asynccontextmanager
from datetime import datetime
from zoneinfo import ZoneInfo

from textual import events
from textual.geometry import Size
from textual.keys import _character_to_key, key_to_character

from geode_tui.app import GeodeApp

SIZES = {"120x40": (120, 40), "80x24": (80, 24)}
TODAY = datetime(2026, 12, 21, 14, 0, tzinfo=ZoneInfo("Asia/Seoul"))


class Driver:
    def __init__(self, pilot):
        self.pilot, self.app, self.state = pilot, pilot.app, pilot.app.state
        self.keystrokes = 0
        """Keys and pastes, apart from the text typed."""

    async def settle(self):
        """Wait until no thread, debounce or message is pending. A pause that nothing else fills is cut short."""
        runner, was_quiet = self.state.runner, False
        async with asyncio.timeout(120):
            while True:
                await self._pause(0.002 if runner.busy else 0)
                if runner.busy or self._has_messages():
                    was_quiet = False
                elif self._is_drawing():
                    was_quiet = False
                    self.app.screen._on_timer_update()
                elif runner.debounced:
                    was_quiet = False
                    runner.end_pause(min(runner.debounced, key=lambda name: runner.debounced[name][0].when()))
                elif was_quiet:
                    return
                else:
                    was_quiet = True
                    if self.app.is_running:
                        self.app.screen._on_timer_update()

    async def _pause(self, seconds):
        if self.app._exception:  # A crashed app never settles, and the timeout would hide the cause.
            raise self.app._exception
        await asyncio.sleep(seconds)

    def _has_messages(self):
        app = self.app
        return app.is_running and any(map(_is_handling, (app, *app.screen.walk_children(with_self=True))))

    def _is_drawing(self):
        app = self.app
        return app.is_running and (app.screen._callbacks or app.screen._layout_required or app._resize_timer)

    async def until(self, condition):
        """Wait for something that a timer brings about."""
        try:
            async with asyncio.timeout(60):
                while not condition():
                    await self._pause(0.05)
        except TimeoutError:
            raise AssertionError(f"It never came. The screen:\n{self.screen_text()}") from None

    async def press(self, *keys):
        for key in keys:
            self.keystrokes += 1
            # Not `pilot.press`, which sleeps until the process looks idle.
            name = _character_to_key(key) if len(key) == 1 else key
            self.app.post_message(events.Key(name, key_to_character(name)))
            await self.settle()

    async def type(self, text):
        for character in text:
            self.app.post_message(events.Key("enter", "\r") if character == "\n" else events.Key(character, character))
        await self.settle()

    async def paste(self, text):
        self.keystrokes += 1
        self.app.post_message(events.Paste(text))
        await self.settle()

    async def resize(self, width, height):
        # Not `pilot.resize_terminal`, for the same reason as in `press`.
        size = self.app._driver._size = Size(width, height)
        self.app.post_message(events.Resize(size, size))
        await self.settle()

    async def perform(self, action_id):
        self.state.runner.perform(action_id)
        await self.settle()

    async def command(self, line):
        await self.press("ctrl+g")
        await self.type(line)
        await self.press("enter")

    async def follow(self, steps):
        """A step is a key, `!action.id`, `=typed text`, `+pasted text`, `/a command`, or a function of the driver."""
        for step in steps:
            if callable(step):
                if inspect.isawaitable(result := step(self)):
                    await result
                await self.state.reload()  # Or the next poll would, at a moment of its own.
                await self.settle()
            elif len(step) > 1 and step[0] in "!=+/":
                await {"!": self.perform, "=": self.type, "+": self.paste, "/": self.command}[step[0]](step[1:])
            else:
                await self.press(step)

    def screen_text(self):
        strips = self.app.screen._compositor.render_strips()
        return "\n".join(strip.text.rstrip() for strip in strips)

    def messages(self):
        return [notification.message for notification in self.app._notifications]

    async def hold_still(self):
        for widget in self.app.screen.query("Input, TextArea"):
            widget.cursor_blink = False
        await self.settle()


def _is_handling(node):
    """Whether it has a message, or a handler that has begun and not ended. `pilot.pause` would send it one to see."""
    return node.message_queue_size or (node.is_running and not node._message_queue.ready_event._waiters)


@asynccontextmanager
async def running(vault, size=(120, 40)):
    async with GeodeApp(vault).run_test(size=size) as pilot:
        driver = Driver(pilot)
        await driver.settle()
        yield driver
