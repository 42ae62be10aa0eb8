"""Finding any action by its name."""

from geode_tui.strings import t
from geode_tui.widgets.app.dashboard import dashboard_of
from geode_tui.widgets.base.actions import ACTIONS, Action
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs.choice import Choice, ChoiceDialog

_KEY_COLUMNS = 9
_WITH_OTHER_NAMES = (
    "settings", "theme", "quit", "trash", "profile.edit", "application.edit", "question.add", "draft.export",
    "draft.history", "memories",
)  # fmt: skip
"""Actions that people look for by words that their titles lack."""


async def open_palette(state: AppState) -> None:
    current = dashboard_of(state).current.id
    actions = sorted(ACTIONS.values(), key=lambda action: (action.pane != current, not action.keys))
    await _choose(state, t("app.palette"), [action for action in actions if action.id != "palette"])


async def open_pane_menu(state: AppState) -> None:
    """It leads on to every other action, for terminals that keep the palette's key or the function keys."""
    current = dashboard_of(state).current.id
    own = [action for action in ACTIONS.values() if action.pane == current]
    general = [action for action in ACTIONS.values() if action.keys and not action.pane and action.id != "menu"]
    await _choose(state, t(f"app.pane.{current}"), [*own, *general])


async def _choose(state: AppState, title: str, actions: list[Action]) -> None:
    choices = [Choice(action, action.title, _note(state, action), _keywords(action)) for action in actions]
    if chosen := await state.runner.ask(ChoiceDialog(title, choices, searchable=True)):
        if chosen.pane:
            state.show(chosen.pane)
        await state.runner.run_action(chosen.id)


def _keywords(action: Action) -> str:
    """The ID is searched too, so that English words find actions in the Korean interface."""
    others = t(f"app.also.{action.id.replace('.', '_')}") if action.id in _WITH_OTHER_NAMES else ""
    return f"{action.id} {others}"


def _note(state: AppState, action: Action) -> str:
    pane = t(f"app.pane.{action.pane}") if action.pane and action.pane != dashboard_of(state).current.id else ""
    return f"{state.key_of(action.id):{_KEY_COLUMNS}} {pane}".rstrip()
