"""The Stories pane."""

from geode_tui.widgets.shell.actions import bindings
from geode_tui.widgets.shell.desk import Desk
from geode_tui.widgets.shell.pane import Pane


class StoriesPane(Pane):
    BINDINGS = bindings("stories")

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "stories")

    def redraw(self) -> None:
        pass
