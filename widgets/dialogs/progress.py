"""Long work: it shows how far it is, and Esc cancels it."""

import asyncio
from collections.abc import Callable
from queue import SimpleQueue
from typing import TypeVar

from textual.app import ComposeResult

from geode_tui.commands.spec import Run
from geode_tui.strings import t
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs.dialog import Dialog
from geode_tui.widgets.dialogs.fields import Plain
from geode_tui.widgets.dialogs.text import confirm, wide_text_width

T = TypeVar("T")

_SHOW_AFTER_SECONDS = 0.4


class ProgressDialog(Dialog[None]):
    def __init__(self, title: str, run: Run) -> None:
        super().__init__(title)
        self._run = run
        self.line = t("app.working")

    def compose_body(self) -> ComposeResult:
        yield Plain(self.line, id="progress")

    def on_mount(self) -> None:
        # Polled, so that the working thread never touches a widget.
        self.set_interval(0.1, lambda: self.query_one("#progress", Plain).show(self.line))

    def action_cancel(self) -> None:
        self._run.cancelled.set()
        self.line = t("app.cancelling")


async def with_progress(state: AppState, title: str, job: Callable[[Run], T]) -> T:
    """Run `job` in a thread. It reports through `run.progress`, and stops at `run.stop_if_cancelled`."""
    run = Run(via="app", width=wide_text_width(state))
    run.vault, run.usage = state.vault, state.usage
    dialog = ProgressDialog(title, run)
    run.progress = lambda line: setattr(dialog, "line", line)
    questions: SimpleQueue[str] = SimpleQueue()
    answers: SimpleQueue[bool] = SimpleQueue()

    def ask(question: str) -> bool:
        questions.put(question)
        answer = answers.get()
        run.stop_if_cancelled()
        return answer

    run.ask = ask
    task = asyncio.ensure_future(state.runner.work(lambda: job(run)))
    shown = False
    try:
        while not (await asyncio.wait([task], timeout=_SHOW_AFTER_SECONDS))[0]:
            if not questions.empty():
                answers.put(await confirm(state, title, questions.get(), default=True))
            elif not shown:
                await state.app.push_screen(dialog)
                shown = True
                state.runner.type_ahead.hold(unless_open=dialog)
        return task.result()
    finally:
        # If the app is quitting, the thread must not hold it up.
        run.cancelled.set()
        answers.put(False)
        if shown:
            dialog.close()
