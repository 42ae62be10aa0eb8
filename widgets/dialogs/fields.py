"""Widgets in which text stays text, and the fields of a form."""

import unicodedata
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, runtime_checkable

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget
from textual.widgets import Input, Static, TextArea

from geode_tui.model.base import clean
from geode_tui.strings import t
from geode_tui.widgets.base.keys import wrap_phrases

ESSAY_FROM = 150
"""A paste of this many characters is no name or phrase."""


def pasted(text: str) -> str:
    """Composed, since the cursor goes astray in decomposed Hangul."""
    return unicodedata.normalize("NFC", clean(text))


@runtime_checkable
class PasteTaker(Protocol):
    """A pane or dialog that may want a paste before its focused field gets it."""

    def takes_paste(self, text: str) -> bool: ...


def _offer_paste(field: Widget, event: events.Paste) -> None:
    if any(isinstance(owner, PasteTaker) and owner.takes_paste(event.text) for owner in field.ancestors):
        event.prevent_default().stop()


class Plain(Static):
    """A `Static` that reads no markup and passes no escape."""

    def __init__(self, content: str | Content = "", *, id: str | None = None, classes: str | None = None) -> None:
        self._shown = _as_content(content)
        super().__init__(self._shown, id=id, classes=classes, markup=False)

    def show(self, content: str | Content) -> None:
        """Showing the same again costs nothing."""
        content = _as_content(content)
        if not content.is_same(self._shown):
            self._shown = content
            self.update(content)


def _as_content(content: str | Content) -> Content:
    return Content(clean(content)) if isinstance(content, str) else content


class Phrases(Plain):
    """Short phrases side by side, each kept whole."""

    def __init__(self, phrases: Sequence[Content] = (), *, classes: str | None = None) -> None:
        super().__init__(wrap_phrases(phrases, 0), classes=classes)
        self._phrases = phrases

    def show_phrases(self, phrases: Sequence[Content]) -> None:
        self._phrases = phrases
        self.show(wrap_phrases(phrases, self.size.width))

    def on_resize(self) -> None:
        self.show_phrases(self._phrases)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        """For the lines that this width will give, so that the first layout is already right."""
        return wrap_phrases(self._phrases, width).get_height(self.styles.get_rules(), width) if width else 0


class CleanInput(Input):
    BINDINGS = [
        Binding("ctrl+a", "select_all", show=False),
        Binding("ctrl+backspace,alt+backspace", "delete_left_word", show=False),
        Binding("alt+left", "cursor_left_word", show=False),  # macOS keeps Ctrl with an arrow for itself.
        Binding("alt+right", "cursor_right_word", show=False),
    ]

    def __init__(self, value: str = "", placeholder: str = "", *, id: str | None = None) -> None:
        super().__init__(clean(value), placeholder, id=id, compact=True, select_on_focus=False)

    @property
    def kept(self) -> str:
        return self.value

    @kept.setter
    def kept(self, text: str) -> None:
        self.value = clean(text).partition("\n")[0]
        self.cursor_position = len(self.value)

    def _on_paste(self, event: events.Paste) -> None:
        _offer_paste(self, event)
        # Input's own handler runs next, and would keep only the first line.
        event.text = " ".join(pasted(event.text).strip("\n").splitlines())


class CleanTextArea(TextArea):
    BINDINGS = [
        Binding("ctrl+a", "select_all", show=False),
        Binding("shift+enter,ctrl+enter", "break_line", show=False),
        Binding("alt+left", "cursor_word_left", show=False),
        Binding("alt+right", "cursor_word_right", show=False),
    ]

    def __init__(self, text: str = "", placeholder: str = "", *, id: str | None = None) -> None:
        super().__init__(
            clean(text), id=id, placeholder=Content(placeholder), compact=True, highlight_cursor_line=False
        )

    @property
    def kept(self) -> str:
        return self.text

    @kept.setter
    def kept(self, text: str) -> None:
        self.load_text(clean(text))
        self.move_cursor(self.document.end)

    def action_break_line(self) -> None:
        self._replace_via_keyboard("\n", *self.selection)

    async def _on_paste(self, event: events.Paste) -> None:
        _offer_paste(self, event)
        # TextArea's own handler runs next.
        event.text = pasted(event.text)

    def _recompute_cursor_offset(self) -> None:
        # Undo and redo drop the scrollbar, which looks for the cursor, before they move it out of the removed text.
        self._cursor_offset = self.wrapped_document.location_to_offset(self.clamp_visitable(self.cursor_location))


class _FormTextArea(CleanTextArea):
    """Up and Down go on to the next field at the text's ends."""

    def action_cursor_up(self, select: bool = False) -> None:
        if not select and self.navigator.is_first_wrapped_line(self.cursor_location):
            self.screen.focus_previous()
        else:
            super().action_cursor_up(select)

    def action_cursor_down(self, select: bool = False) -> None:
        if not select and self.navigator.is_last_wrapped_line(self.cursor_location):
            self.screen.focus_next()
        else:
            super().action_cursor_down(select)


class Picker(Phrases, can_focus=True):
    """One of a few options, all in sight. Left, Right and Space move the tick."""

    BINDINGS = [Binding("left", "move(-1)", show=False), Binding("right,space", "move(1)", show=False)]

    def __init__(self, options: Mapping[Any, str], value: object) -> None:
        super().__init__()
        self._options = options
        self.value = value if value in options else next(iter(options))
        self.action_move(0)

    @property
    def kept(self) -> str:
        return str(self.value)

    @kept.setter
    def kept(self, text: str) -> None:
        self.value = next((value for value in self._options if str(value) == text), self.value)
        self.action_move(0)

    def action_move(self, step: int) -> None:
        values = list(self._options)
        self.value = values[(values.index(self.value) + step) % len(values)]
        self.show_phrases(
            [
                Content.styled(f"✓ {label}", "bold") if value == self.value else Content.styled(f"  {label}", "$dim")
                for value, label in self._options.items()
            ]
        )

    def on_click(self) -> None:
        self.action_move(1)


class Field(NamedTuple):
    name: str
    label: str
    widget: Widget
    read: Callable[[], Any]


class FieldRow(Horizontal):
    def __init__(self, field: Field) -> None:
        super().__init__()
        self.field = field

    def compose(self) -> ComposeResult:
        yield Plain(self.field.label, classes="label")
        yield self.field.widget


def line(name: str, label: str, value: str = "", hint: str = "") -> Field:
    """One line of text."""
    widget = CleanInput(value, hint)
    return Field(name, label, widget, lambda: widget.value.strip())


def words(name: str, label: str, value: list[str], hint: str = "") -> Field:
    """A list typed on one line, with commas."""
    widget = CleanInput(", ".join(value), hint)
    initial = widget.value
    return Field(name, label, widget, lambda: value if widget.value == initial else _split(widget.value, ","))


def text(name: str, label: str, value: str = "", hint: str = "") -> Field:
    """Text that wraps and may hold line breaks."""
    widget = _FormTextArea(value, hint)
    widget.move_cursor(widget.document.end)
    return Field(name, label, widget, lambda: widget.text.strip())


def items(name: str, label: str, value: list[str], hint: str = "", separator: str = "\n") -> Field:
    """A list with one item a line."""
    joined = text(name, label, separator.join(value), hint)
    initial = joined.read()
    return Field(
        name, label, joined.widget, lambda: value if joined.read() == initial else _split(joined.read(), separator)
    )


def pick(name: str, label: str, options: Mapping[Any, str], value: object) -> Field:
    widget = Picker(options, value)
    return Field(name, label, widget, lambda: widget.value)


def ticks(name: str, label: str, options: Mapping[str, str], value: list[str]) -> Field:
    """Any number of the options."""
    from geode_tui.widgets.dialogs.lists import TickList  # The first frame needs no list.

    widget = TickList(options, value)
    return Field(name, label, widget, lambda: list(widget.ticked))


def toggle(name: str, label: str, value: bool) -> Field:
    return pick(name, label, {False: t("app.no"), True: t("app.yes")}, value)


def _split(typed: str, separator: str) -> list[str]:
    return [item.strip() for item in typed.split(separator) if item.strip()]
