"""What the four panes have in common."""

from typing import Self

from textual.containers import Vertical

from geode_tui.strings import t
from geode_tui.widgets.base.actions import ACTIONS
from geode_tui.widgets.base.state import AppState
from geode_tui.workflow.dashboard.next_step import NextStep


class Pane(Vertical):
    """A subclass sets `BINDINGS = bindings(its ID)`."""

    def __init__(self, state: AppState, pane_id: str, *, boxed: bool = True) -> None:
        super().__init__(id=pane_id, classes="box" if boxed else "")
        self.state = state
        self.border_title = f"{state.key_of(f'show.{pane_id}')} {t(f'app.pane.{pane_id}')}"

    @classmethod
    def of(cls, state: AppState) -> Self:
        """The dashboard's pane of this kind, whatever dialog is open."""
        return state.app.screen_stack[0].query_one(cls)

    @property
    def unsaved(self) -> bool:
        """Whether quitting now would lose typing that could not be saved."""
        return False

    def redraw(self) -> None:
        """Show `state.snapshot` and the selection. Called on every change, so leave alone what is the same."""
        raise NotImplementedError

    def take_focus(self) -> None:
        target = next((child for child in self.query("*") if child.can_focus and child.display), None)
        self.can_focus = target is None
        self.screen.set_focus(target or self)

    def hints(self) -> list[tuple[str, str]]:
        """(key, meaning) for the bottom line, most useful first."""
        own = (action for action in ACTIONS.values() if action.pane == self.id and action.hint_key)
        return [(self.state.key_of(action.id), t(action.hint_key)) for action in own]

    def next_text(self, step: NextStep) -> str:
        """The Next line while this pane is current. A pane that knows more can say more."""
        return step.text
