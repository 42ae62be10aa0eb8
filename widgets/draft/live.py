"""Keeps an open draft saved and checked, in threads, so that typing never waits."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from geode_tui.errors import GeodeError
from geode_tui.strings import t
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.draft import verifier
from geode_tui.workflow.answers.answer import Answer
from geode_tui.workflow.answers.names import answer_name
from geode_tui.workflow.editing.open_draft import Checked, OpenDraft

if TYPE_CHECKING:
    from geode_tui.gates.advice.quality import Quality

_SAVE_WITHIN_SECONDS = 0.5
_RETRY_AFTER_SECONDS = 2.0
_CHECK_AFTER_SECONDS = 0.015
_BURST_GAP_SECONDS = 0.1
_VERIFY_AFTER_SECONDS = 0.35
_ASSESS_AFTER_SECONDS = 0.6


class LiveDraft:
    def __init__(
        self, state: AppState, question_id: str, on_news: Callable[[], None], on_progress: Callable[[], None]
    ) -> None:
        self.draft = OpenDraft(state.vault, question_id)
        self.quality: Quality | None = None
        self.cursor = 0
        """Where the verifier starts reading."""
        self.verifier_progress: tuple[int, int] | None = None
        self.save_error = ""
        self.had_conflict = False
        self._app_state = state
        self._on_news, self._on_progress = on_news, on_progress
        self._typed_at = 0.0
        self._save_is_due = False
        self._checking, self._verifying, self._reloading = asyncio.Lock(), asyncio.Lock(), asyncio.Lock()
        self._check_is_waiting = False

    def typed(self, text: str) -> None:
        if text == self.draft.text:
            return
        self.draft.text = text
        gap, self._typed_at = time.monotonic() - self._typed_at, time.monotonic()
        # A check shares the interpreter with the screen, so in a burst of keys it waits for the burst to end.
        self.check_soon(_CHECK_AFTER_SECONDS + (1.25 * gap if gap < _BURST_GAP_SECONDS else 0))
        # Not put off by further keys, or steady typing would never be saved.
        if not self._save_is_due:
            self._save_is_due = True
            self._later(f"draft.save.{self.draft.id}", _SAVE_WITHIN_SECONDS, self._autosave)

    def save_now(self) -> None:
        self._report_save(*self._try_saving())

    def require_saved(self) -> None:
        self.save_now()
        if self.save_error:
            raise GeodeError(self.save_error)

    def dismiss_conflict(self) -> None:
        self.had_conflict = False
        self._on_news()

    async def reload_records(self) -> None:
        draft = self.draft
        async with self._reloading:  # Or an older reading could arrive last.
            draft.take_records(
                await self._app_state.runner.work(lambda: Answer.load(self._app_state.vault, draft.id, ""))
            )

    def check_soon(self, seconds: float = _CHECK_AFTER_SECONDS) -> None:
        self._later("draft.check", seconds, self._check_in_turn)

    async def check(self) -> Checked:
        """The gates' word on the text as it stands when this returns."""
        await self._check_once()
        while (checked := self.draft.checked) is None:
            await self._check_once()
        return checked

    async def _check_in_turn(self) -> None:
        """One check may wait behind the running one, and will see the newest text."""
        if not self._check_is_waiting:
            self._check_is_waiting = True
            await self._check_once()

    async def _check_once(self) -> None:
        async with self._checking:
            self._check_is_waiting = False
            checked = await self._app_state.runner.work(self.draft.check)
        self._on_news()
        if checked.awaits_verifier:
            self._later("draft.verify", _VERIFY_AFTER_SECONDS, self._verify)
        else:
            self._later("draft.assess", _ASSESS_AFTER_SECONDS, self._assess)

    async def _verify(self) -> None:
        """Apart from the rules' check, which must not wait for it."""
        state, loop = self._app_state, asyncio.get_running_loop()

        def progress(done: int, total: int) -> None:
            before, self.verifier_progress = self.verifier_progress, (done, total)
            if before:  # An edited sentence takes one step, and the writer is still typing.
                loop.call_soon_threadsafe(self._on_progress)

        def is_out_of_date() -> bool:
            return self.draft.checked is None or state.question_id != self.draft.id or not state.app.is_running

        async with self._verifying:
            await state.runner.work(lambda: self.draft.verify(self.cursor, progress, is_out_of_date))
            self.verifier_progress = None
        self._on_news()
        self._later("draft.assess", _ASSESS_AFTER_SECONDS, self._assess)

    async def _assess(self) -> None:
        if checked := self.draft.checked:
            with suppress(Exception):  # Only advice: not worth closing the editor for.
                self.quality = await self._app_state.runner.work(lambda: self.draft.assess(checked))
            if self._app_state.app.is_running:
                self._app_state.redraw()  # The score, and the Next line, which now knows the verdict.
            if checked.answer.draft.strip() and len(self._app_state.app.screen_stack) == 1:  # Not behind a dialog.
                await verifier.offer(self._app_state)
            with suppress(GeodeError):  # An unreadable folder: the last snapshot stays.
                await self._app_state.reload(lambda snapshot: snapshot.refreshed([checked.answer.application.id]))

    async def _autosave(self) -> None:
        self._save_is_due = False
        self._report_save(*await self._app_state.runner.work(self._try_saving))

    def _try_saving(self) -> tuple[bool, str]:
        try:
            return self.draft.save(), ""
        except GeodeError as error:
            return False, str(error)

    def _report_save(self, conflict: bool, error: str) -> None:
        from geode_tui.workflow.upkeep.unsaved import drop_typing, keep_draft

        state, draft = self._app_state, self.draft
        if error:
            title = t("app.unsaved.draft", company=draft.answer.application.company)
            keep_draft(state.vault, draft.id, title, draft.text)
            if not self._save_is_due:
                self._save_is_due = True
                state.app.set_timer(_RETRY_AFTER_SECONDS, lambda: state.runner.background(self._autosave))
        elif self.save_error:
            drop_typing(state.vault, draft.id)
        if conflict:
            self.had_conflict = True
            state.warn(t("draft.pane.conflict", id=answer_name(draft.answer)))
        if conflict or error != self.save_error:
            self.save_error = error
            self._on_news()

    def _later(self, name: str, seconds: float, job: Callable[[], Coroutine[Any, Any, None]]) -> None:
        self._app_state.runner.debounce(name, seconds, lambda: self._app_state.runner.background(job))
