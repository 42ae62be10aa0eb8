"""Asking for a file to read: by its path, or among the likely ones."""

from collections.abc import Collection
from pathlib import Path

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Input, OptionList

from geode_tui.exchange.file_search import likely_files, shown_path, typed_path
from geode_tui.model.base import clean
from geode_tui.strings import t
from geode_tui.widgets.dialogs.dialog import Dialog
from geode_tui.widgets.dialogs.fields import CleanInput, Plain


class FileDialog(Dialog[str]):
    BINDINGS = [
        Binding("down", "move(1)", priority=True, show=False),
        Binding("up", "move(-1)", priority=True, show=False),
        Binding("enter,tab,ctrl+n,ctrl+s", "choose", priority=True, show=False),
    ]

    def __init__(self, title: str, intro: str, suffixes: Collection[str]) -> None:
        super().__init__(title)
        self._intro, self._suffixes = intro, suffixes
        self._input = CleanInput(placeholder=t("documents.file_hint"))
        self._list = OptionList()
        self._list.can_focus = False
        self._typed: str | None = None
        self._found: list[Path] = []

    def compose_body(self) -> ComposeResult:
        yield Plain(self._intro, classes="intro")
        yield self._input
        yield self._list

    def hints(self) -> list[tuple[str, str]]:
        return [("Enter", t("app.hint.choose"))]

    def on_mount(self) -> None:
        self._fill()

    def action_move(self, step: int) -> None:
        if self._found:
            self._list.highlighted = ((self._list.highlighted or 0) + step) % len(self._found)

    @on(OptionList.OptionSelected)
    def action_choose(self) -> None:
        self._fill()  # Enter may overtake the last letters of a fast typist.
        if self._list.highlighted is None:
            self.show_error(t("documents.no_such_file"))
        elif (path := self._found[self._list.highlighted]).is_dir():
            self._input.value = f"{shown_path(path)}/"
            self._input.action_end()
        else:
            self.close(str(path))

    @on(Input.Changed)
    def _fill(self) -> None:
        if self._input.value != self._typed:
            self._typed = self._input.value
            self._found = likely_files(typed_path(self._typed), self._suffixes)
            self._list.set_options(Content(clean(shown_path(path)) + "/" * path.is_dir()) for path in self._found)
            self._list.highlighted = 0 if self._found else None
            self.show_error("")
