"""A labelled choice among more options than fit on a line."""

from collections.abc import Mapping
from typing import Any

from rich.cells import set_cell_size
from textual.binding import Binding
from textual.content import Content
from textual.message import Message

from geode_tui.model.base import clean
from geode_tui.widgets.dialogs.fields import Plain

_LABEL_WIDTH = 11


class Spinner(Plain, can_focus=True):
    BINDINGS = [
        Binding("left", "move(-1)", show=False),
        Binding("right,space", "move(1)", show=False),
        Binding("down,enter", "app.focus_next", show=False),
        Binding("up", "app.focus_previous", show=False),
    ]

    class Moved(Message):
        def __init__(self, name: str, value: object) -> None:
            super().__init__()
            self.name, self.value = name, value

    def __init__(self, name: str) -> None:
        super().__init__(id=name)
        self._label = ""
        self._options: Mapping[Any, str] = {}
        self._value: object = None

    def offer(self, label: str, options: Mapping[Any, str], value: object) -> None:
        self._label, self._options, self._value = label, options, value
        shown = clean(options.get(value, str(value)))
        self.show(Content.assemble((set_cell_size(clean(label), _LABEL_WIDTH), "$dim"), f"< {shown} >"))

    def action_move(self, step: int) -> None:
        values = list(self._options)
        index = values.index(self._value) if self._value in values else 0
        self.offer(self._label, self._options, values[(index + step) % len(values)])
        self.post_message(self.Moved(str(self.id), self._value))

    def on_click(self) -> None:
        self.action_move(1)
