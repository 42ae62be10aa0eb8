"""The tracker as a table. Only the rows in sight are worked out, so 600 applications cost what 20 do."""

from collections.abc import Callable
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.binding import Binding
from textual.geometry import Region, Size, Spacing
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from geode_tui.text.excerpts import clipped

_GAP = 2
_NARROWEST = (8, 6, 0, 0, 0, 13)
_TONES = ("draft", "applied", "interview", "offer", "rejected", "dim", "warning", "urgent")


class Cell(NamedTuple):
    text: str
    tone: str = ""


class TrackerTable(ScrollView, can_focus=True):
    COMPONENT_CLASSES = {"tracker--header", "tracker--cursor", *(f"tracker--{tone}" for tone in _TONES)}
    BINDINGS = [
        Binding("down", "move(1)", show=False),
        Binding("up", "move(-1)", show=False),
        Binding("pagedown", "page(1)", show=False),
        Binding("pageup", "page(-1)", show=False),
        Binding("end", "page(1000000)", show=False),
        Binding("home", "page(-1000000)", show=False),
    ]

    class Moved(Message):
        """By the user."""

    class Opened(Message):
        """By a double click."""

    def __init__(self, header: list[str], cells_of: Callable[[str], list[Cell]]) -> None:
        super().__init__()
        self._header = [Cell(name) for name in header]
        self._cells_of = cells_of
        self._keys: list[str] = []
        self._wanted = [cell_len(name) for name in header]
        self._cursor = 0

    @property
    def key(self) -> str:
        return self._keys[self._cursor] if self._keys else ""

    def show(self, keys: list[str], widths: list[int], key: str) -> None:
        """`widths` are what the columns would like. The cursor goes to `key` if there is such a row."""
        before = self.key, self._cursor
        self._keys = keys
        self._wanted = [max(width, cell_len(name.text)) for width, name in zip(widths, self._header, strict=True)]
        self._cursor = keys.index(key) if key in keys else max(min(self._cursor, len(keys) - 1), 0)
        self.virtual_size = Size(0, len(keys) + 1)
        if before != (self.key, self._cursor):
            self.call_after_refresh(self._reveal_cursor)
        self.refresh()

    def render_line(self, y: int) -> Strip:
        index, width = round(self.scroll_y) + y - 1, self.scrollable_content_region.width
        if y and index >= len(self._keys):
            return Strip.blank(width, self.rich_style)
        base = self.rich_style + self._style("header" if y == 0 else "cursor" if index == self._cursor else "")
        cells = self._cells_of(self._keys[index]) if y else self._header
        segments = [Segment(">" if y and index == self._cursor else " ", base)]
        for cell, size in zip(cells, self._fitted(width - 1), strict=True):
            segments.append(
                Segment(set_cell_size(clipped(cell.text, size), size + _GAP), base + self._style(cell.tone))
            )
        return Strip(segments).adjust_cell_length(width, base)

    def action_move(self, step: int) -> None:
        self._cursor = max(min(self._cursor + step, len(self._keys) - 1), 0)
        self._reveal_cursor()
        self.refresh()
        self.post_message(self.Moved())

    def action_page(self, pages: int) -> None:
        self.action_move(pages * max(self.size.height - 2, 1))

    def on_click(self, event: events.Click) -> None:
        index = round(self.scroll_y) + event.y - 1
        if event.y and index < len(self._keys):
            self.action_move(index - self._cursor)
            if event.chain > 1:
                self.post_message(self.Opened())

    def on_resize(self) -> None:
        self._reveal_cursor()

    def _reveal_cursor(self) -> None:
        self.scroll_to_region(Region(0, self._cursor + 1, 1, 1), spacing=Spacing(top=1), animate=False, immediate=True)

    def _fitted(self, width: int) -> list[int]:
        """The widest of the columns that may shrink gives way, a cell at a time."""
        sizes = list(self._wanted)
        while sum(sizes) + _GAP * (len(sizes) - 1) > width:
            spare = [size - least if least else 0 for size, least in zip(sizes, _NARROWEST, strict=True)]
            if max(spare) <= 0:
                break
            sizes[spare.index(max(spare))] -= 1
        sizes[-1] = max(width - sum(sizes[:-1]) - _GAP * (len(sizes) - 1), 1)
        return sizes

    def _style(self, name: str) -> Style:
        if not name:
            return Style()
        return self.get_component_rich_style(f"tracker--{name}", partial=name != "cursor")
