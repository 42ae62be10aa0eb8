"""A dialog that waits on the model: it shows text as it arrives, and Esc stops the request."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from textual import on
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.message import Message

from geode_tui.assistant.channel import Channel, as_question, first_notice, has_key
from geode_tui.strings import t
from geode_tui.widgets.base.keys import hint_phrases
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs.dialog import Dialog
from geode_tui.widgets.dialogs.fields import Plain
from geode_tui.widgets.dialogs.text import confirm

T = TypeVar("T")
R = TypeVar("R")


@dataclass
class Later(Message):
    """Carries a call from the working thread, which must not touch a widget."""

    call: Callable[[], object]


class WaitingDialog(Dialog[T]):
    DEFAULT_CSS = """
    WaitingDialog #log { height: 1fr; }
    WaitingDialog #log > Plain { margin-bottom: 1; }
    WaitingDialog #status { color: $dim; }
    """
    BINDINGS = [
        Binding("pagedown", "turn(1)", priority=True, show=False),
        Binding("pageup", "turn(-1)", priority=True, show=False),
    ]

    def __init__(self, state: AppState, title: str) -> None:
        super().__init__(title, full=True)
        self.state = state
        self.pages = VerticalScroll(id="log", can_focus=False)
        self.status = Plain(id="status")
        self._stop: threading.Event | None = None
        self._arriving: Plain | None = None
        self.streamed = ""

    @property
    def waiting(self) -> bool:
        return self._stop is not None

    async def wait_for(self, job: Callable[[Channel], R]) -> R:
        """Run `job` in a thread, after the notice that the first request needs."""
        self._stop = stop = threading.Event()
        try:
            notice = first_notice(self.state.vault) if has_key() else ""
            agreed = not notice or await confirm(self.state, self.heading, as_question(notice), default=True)
            self.state.runner.type_ahead.release()
            self.show_error("")
            self.refresh_hints()
            channel = Channel(
                self.state.vault,
                ask=lambda _: agreed,
                progress=lambda line: self.later(lambda: self.status.show(line)),
                stream=lambda piece: self.later(lambda: self._show_piece(piece)),
                cancelled=stop,
            )
            return await self.state.runner.work(lambda: job(channel))
        finally:
            stop.set()  # If the app is quitting, the thread must not hold it up.
            self._stop = None
            if self.is_attached:
                self.status.show("")
                self.refresh_hints()

    def later(self, call: Callable[[], object]) -> None:
        self.post_message(Later(call))

    def add(self, entry: Content) -> Plain:
        line = Plain(entry)
        self.pages.mount(line)
        self.pages.scroll_end(animate=False)
        return line

    def end_stream(self) -> None:
        """Takes away the text that was arriving, once it is complete or has failed."""
        if self._arriving:
            self._arriving.remove()
        self._arriving, self.streamed = None, ""

    def action_turn(self, pages: int) -> None:
        self.pages.scroll_relative(y=pages * (self.pages.size.height - 1), animate=False)

    def action_cancel(self) -> None:
        if self._stop:
            self._stop.set()
            self.status.show(t("app.cancelling"))
        else:
            super().action_cancel()

    @on(Later)
    def _call(self, message: Later) -> None:
        message.call()

    def _show_piece(self, piece: str) -> None:
        self.streamed += piece
        follows = self.pages.is_vertical_scroll_end
        self._arriving = self._arriving or self.add(Content())
        self._arriving.show(self.streamed)
        self.status.show("")
        if follows:
            self.pages.scroll_end(animate=False)

    def _hint_phrases(self) -> list[Content]:
        return hint_phrases([("Esc", t("talk.hint.stop"))]) if self.waiting else super()._hint_phrases()
