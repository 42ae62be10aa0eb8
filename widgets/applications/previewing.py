"""A list to choose from, with the highlighted entry in full below it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Input, OptionList

from geode_tui.strings import t
from geode_tui.widgets.dialogs.dialog import Dialog
from geode_tui.widgets.dialogs.fields import CleanInput, Plain

T = TypeVar("T")


@dataclass(frozen=True)
class Previewed(Generic[T]):
    value: T
    line: Content
    preview: Callable[[], Content]


class PreviewDialog(Dialog[T]):
    """`find` gives the entries for what is typed. With no `placeholder` there is nothing to type in."""

    BINDINGS = [
        Binding("down", "move(1)", priority=True, show=False),
        Binding("up", "move(-1)", priority=True, show=False),
        Binding("pagedown", "scroll_preview(1)", priority=True, show=False),
        Binding("pageup", "scroll_preview(-1)", priority=True, show=False),
        Binding("enter,ctrl+n", "choose", priority=True, show=False),
    ]

    def __init__(
        self, title: str, find: Callable[[str], Sequence[Previewed[T]]], intro: str = "", placeholder: str = ""
    ) -> None:
        super().__init__(title, full=True)
        self._find, self._intro = find, intro
        self._input = CleanInput(placeholder=placeholder)
        self._input.display = bool(placeholder)
        self._list = OptionList()
        self._list.can_focus = self._input.can_focus = False
        (self._input if placeholder else self._list).can_focus = True
        self._preview = Plain()
        self._entries: Sequence[Previewed[T]] = []
        self._query: str | None = None

    def compose_body(self) -> ComposeResult:
        if self._intro:
            yield Plain(self._intro, classes="intro")
        yield self._input
        yield self._list
        yield VerticalScroll(self._preview, classes="preview", can_focus=False)

    def hints(self) -> list[tuple[str, str]]:
        return [("Enter", t("app.hint.choose")), ("PgDn", t("app.hint.scroll"))]

    def on_mount(self) -> None:
        self._fill()

    def action_move(self, step: int) -> None:
        if self._entries:
            self._list.highlighted = ((self._list.highlighted or 0) + step) % len(self._entries)

    def action_scroll_preview(self, pages: int) -> None:
        box = self.query_one(".preview")
        box.scroll_relative(y=pages * max(box.size.height - 1, 1), animate=False)

    @on(OptionList.OptionSelected)
    def action_choose(self) -> None:
        self._fill()  # Enter may overtake the last letters of a fast typist.
        if self._list.highlighted is not None:
            self.close(self._entries[self._list.highlighted].value)

    @on(Input.Changed)
    def _fill(self) -> None:
        if self._input.value != self._query:
            self._query = self._input.value
            self._entries = self._find(self._query)
            self._list.set_options(entry.line for entry in self._entries)
            self._list.highlighted = 0 if self._entries else None
            self._show_preview()

    @on(OptionList.OptionHighlighted)
    def _show_preview(self) -> None:
        index = self._list.highlighted
        nothing = t("season.no_hits") if self._query else ""
        self._preview.show(nothing if index is None else self._entries[index].preview())
        self.query_one(".preview").scroll_home(animate=False)
