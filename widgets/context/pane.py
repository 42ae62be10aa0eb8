"""The Context pane: the six layers, a line each, and the gist of the selected one."""

from rich.cells import cell_len, set_cell_size
from textual import events, on
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import OptionList

from geode_tui.context.layers import Context, Layer
from geode_tui.model.base import clean
from geode_tui.widgets.base.actions import bindings
from geode_tui.widgets.base.layout import show_last_in
from geode_tui.widgets.base.pane import Pane
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs.fields import Plain
from geode_tui.widgets.dialogs.lists import SteadyList


class ContextPane(Pane):
    BINDINGS = bindings("context")

    def __init__(self, state: AppState) -> None:
        super().__init__(state, "context")
        self._list = SteadyList()
        self._gist = Plain()
        self._below = VerticalScroll(self._gist, can_focus=False)

    def compose(self) -> ComposeResult:
        yield self._list

    def redraw(self) -> None:
        layers = self._layers()
        width = max(cell_len(layer.title) for layer in layers)
        self._list.show({layer.KEY: _line(layer, width) for layer in layers})
        self._show_gist()

    def selected_layer(self) -> Layer:
        return self._layers()[self._list.highlighted or 0]

    @on(OptionList.OptionHighlighted)
    @on(events.DescendantFocus)
    @on(events.DescendantBlur)
    def _show_gist(self) -> None:
        """Only with the focus, since a layer's detail reads more of the vault."""
        show_last_in(self, self._below, self.has_focus_within)
        if self._below.display:
            self._gist.show(self.selected_layer().detail.partition("\n\n")[0])

    @on(OptionList.OptionSelected)
    def _open(self) -> None:
        self.state.runner.perform("context.open")

    def _layers(self) -> list[Layer]:
        state = self.state
        return Context(state.vault, state.snapshot.application(state.application_id), state.usage).layers()


def _line(layer: Layer, width: int) -> Content:
    summary = clean(layer.summary)
    return Content.assemble(
        (set_cell_size(layer.title, width + 2), "$dim"), (summary, "$error" if layer.problem else "")
    )
