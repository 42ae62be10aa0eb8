"""The Draft pane."""

from geode_tui.widgets.shell.actions import bindings
from geode_tui.widgets.shell.desk import Desk
from geode_tui.widgets.shell.pane import Pane


class DraftPane(Pane):
    BINDINGS = bindings("draft")

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "draft")

    def redraw(self) -> None:
        pass
