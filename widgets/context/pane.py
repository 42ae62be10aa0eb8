"""The Context pane: the six layers, a line each."""

from textual import on
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import OptionList

from geode_tui.context.layers import Context, Layer
from geode_tui.model.base import clean
from geode_tui.widgets.dialogs.lists import SteadyList
from geode_tui.widgets.shell.actions import bindings
from geode_tui.widgets.shell.desk import Desk
from geode_tui.widgets.shell.pane import Pane


class ContextPane(Pane):
    BINDINGS = bindings("context")

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "context")
        self._list = SteadyList()

    def compose(self) -> ComposeResult:
        yield self._list

    def redraw(self) -> None:
        self._list.show({layer.KEY: _line(layer) for layer in self._layers()})

    def selected_layer(self) -> Layer:
        return self._layers()[self._list.highlighted or 0]

    @on(OptionList.OptionSelected)
    def _open(self) -> None:
        self.desk.perform("context.open")

    def _layers(self) -> list[Layer]:
        desk = self.desk
        return Context(desk.vault, desk.board.application(desk.application_id), desk.usage).layers()


def _line(layer: Layer) -> Content:
    summary = clean(layer.summary)
    return Content.assemble((f"{layer.NAME:9}", "$dim"), (summary, "$error" if layer.problem else ""))
