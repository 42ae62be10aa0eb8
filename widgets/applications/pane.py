"""The Applications pane."""

from geode_tui.widgets.shell.actions import bindings
from geode_tui.widgets.shell.desk import Desk
from geode_tui.widgets.shell.pane import Pane


class ApplicationsPane(Pane):
    BINDINGS = bindings("applications")

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "applications")

    def redraw(self) -> None:
        pass
