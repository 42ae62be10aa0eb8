"""The Context pane."""

from geode_tui.widgets.shell.actions import bindings
from geode_tui.widgets.shell.desk import Desk
from geode_tui.widgets.shell.pane import Pane


class ContextPane(Pane):
    BINDINGS = bindings("context")

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "context")

    def redraw(self) -> None:
        pass
