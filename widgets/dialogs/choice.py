"""Choosing one thing from a list."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from rich.cells import cell_len
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Input, OptionList
from textual.widgets.option_list import Option

from geode_tui.model.base import clean
from geode_tui.strings import t
from geode_tui.widgets.dialogs.dialog import Dialog
from geode_tui.widgets.dialogs.fields import CleanInput, Plain

T = TypeVar("T")

_WIDEST_ALIGNED = 50


@dataclass(frozen=True)
class Choice(Generic[T]):
    value: T
    label: str
    note: str = ""
    """Dim, after the label."""
    keywords: str = ""
    """Searched, but not shown."""

    def matches(self, query: str) -> bool:
        haystack = f"{self.label} {self.note} {self.keywords}".casefold()
        return all(word in haystack for word in query.casefold().split())


class ChoiceDialog(Dialog[T]):
    BINDINGS = [
        Binding("down", "move(1)", priority=True, show=False),
        Binding("up", "move(-1)", priority=True, show=False),
        Binding("enter,ctrl+n", "choose", priority=True, show=False),
    ]

    def __init__(
        self, title: str, choices: Sequence[Choice[T]], intro: str = "", *, start: int = 0, searchable: bool = False
    ) -> None:
        super().__init__(title)
        self._choices = self._shown = choices
        self._intro = intro
        self._searchable = searchable
        self._list = OptionList()
        self._list.can_focus = not searchable
        self._fill(start)

    def compose_body(self) -> ComposeResult:
        if self._intro:
            yield Plain(self._intro, classes="intro")
        if self._searchable:
            yield CleanInput(placeholder=t("app.type_to_search"))
        yield self._list

    def hints(self) -> list[tuple[str, str]]:
        return [("Enter", t("app.hint.choose"))]

    def action_move(self, step: int) -> None:
        if self._shown:
            self._list.highlighted = ((self._list.highlighted or 0) + step) % len(self._shown)

    @on(OptionList.OptionSelected)
    def action_choose(self) -> None:
        if self._list.highlighted is not None:
            self.close(self._shown[self._list.highlighted].value)

    @on(Input.Changed)
    def _filter(self) -> None:
        query = self.query_one(Input).value if self._searchable else ""
        matching = [choice for choice in self._choices if choice.matches(query)]
        matching.sort(key=lambda choice: not replace(choice, keywords="").matches(query))  # Visible matches first.
        if matching != list(self._shown):
            self._shown = matching
            self._fill(0)

    def _fill(self, start: int) -> None:
        widths = (cell_len(clean(choice.label)) for choice in self._choices if choice.note)
        column = max((width for width in widths if width <= _WIDEST_ALIGNED), default=0)
        self._list.set_options(_row(choice, column) for choice in self._shown)
        if self._searchable and not self._shown:
            self._list.add_option(Option(Content.styled(t("app.no_match"), "$dim"), disabled=True))
        self._list.highlighted = start if self._shown else None


def _row(choice: Choice[T], column: int) -> Content:
    label = Content(clean(choice.label))
    gap = " " * max(column - label.cell_length, 0)
    return label + Content.styled(f"{gap}  {clean(choice.note)}", "$dim") if choice.note else label
