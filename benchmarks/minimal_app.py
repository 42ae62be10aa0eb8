"""The yardstick: one DataTable and one TextArea, holding the text given as the argument."""

import sys

from textual.app import App, ComposeResult
from textual.widgets import DataTable, TextArea


class Minimal(App[None]):
    AUTO_FOCUS = "TextArea"

    def compose(self) -> ComposeResult:
        yield DataTable()
        yield TextArea(sys.argv[1])

    def on_mount(self) -> None:
        table = self.query_one(DataTable)
        table.add_columns("Company", "Position", "Status")
        table.add_rows((f"가상기업{number:03}", "백엔드", "draft") for number in range(1, 9))
        editor = self.query_one(TextArea)
        editor.move_cursor(editor.document.end)


Minimal().run()
