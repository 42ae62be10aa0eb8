"""Ending the app with nothing lost."""

import atexit
import os
import threading
from contextlib import suppress

from geode_tui.errors import GeodeError
from geode_tui.strings import t
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs.fields import pasted

_SECONDS_FOR_FLOWS = 0.7
_SECONDS_TO_WIND_DOWN = 0.4
_ending = threading.Lock()


def leave(state: AppState) -> None:
    from geode_tui.context.runs import mark_run

    with suppress(GeodeError):
        state.save_typing()
    if state.vault.exists:
        state.vault.session.remember(application=state.application_id, question=state.question_id)
    mark_run(state.vault, "ended")
    state.app.exit()


async def leave_unasked(state: AppState) -> None:
    """The terminal has gone, or the system wants the process to end: take the last keys, save, and go."""
    from geode_tui.workflow.upkeep.unsaved import keep_stray

    with suppress(GeodeError):
        state.save_typing()  # At once, since a kill may follow.
    if stray := (await state.runner.type_ahead.settle(_SECONDS_FOR_FLOWS)).strip():
        keep_stray(state.vault, t("app.unsaved.stray"), pasted(stray))
    with suppress(GeodeError):
        state.save_typing()
    state.next_language = None
    if state.app.is_headless or not (driver := state.app._driver):
        return leave(state)
    # Nothing that follows is worth waiting for, and a busy vault or a terminal that reads nothing can stall it.
    threading.Timer(_SECONDS_TO_WIND_DOWN, _end_process).start()
    leave(state)
    driver.stop_application_mode()
    driver.close()
    return _end_process()


def _end_process() -> None:
    """Python would take down every widget, and wait for a check or a request. The vault is safe against a kill."""
    with _ending:
        atexit._run_exitfuncs()  # These stop the child processes.
        os._exit(0)
