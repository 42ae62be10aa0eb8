"""The checklist's rows. They change with every key, and an `OptionList` would lay the screen out again each time."""

from functools import lru_cache

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from geode_tui.model.finding import Finding
from geode_tui.strings import t
from geode_tui.widgets.draft.wording import marked, one_line, styled

_WIDTH = 24
_MESSAGE_ROWS = 3
_MOST_LISTED = 200
_MOST_WAYS = 6


class FindingList(Widget, can_focus=True):
    """Digits serve as keys, since a Korean input method leaves them alone."""

    ALLOW_SELECT = False
    COMPONENT_CLASSES = {"finding--chosen"}
    BINDINGS = [
        *(Binding(str(index + 1), f"way_out({index})", show=False) for index in range(_MOST_WAYS)),
        Binding("down", "move(1)", show=False),
        Binding("up", "move(-1)", show=False),
        Binding("pagedown", "slide(8)", show=False),
        Binding("pageup", "slide(-8)", show=False),
        Binding("enter", "edit", show=False),
        Binding("escape", "app.perform('show.draft')", show=False),
    ]

    class Moved(Message):
        """Another finding is chosen."""

    class EditWanted(Message):
        """The user wants to mend the chosen finding by hand."""

    class WayChosen(Message):
        def __init__(self, finding: Finding, index: int) -> None:
            super().__init__()
            self.finding, self.index = finding, index

    def __init__(self) -> None:
        super().__init__()
        self._findings: list[Finding] = []
        self._rows: list[tuple[Content, int | None]] = []
        """Each row, with the index of the finding that it belongs to."""
        self._index = self._top = 0

    @property
    def chosen(self) -> Finding | None:
        return self._findings[self._index] if self._findings and self.screen.focused is self else None

    def show(self, findings: list[Finding], below: list[Content]) -> None:
        self._findings = findings[:_MOST_LISTED]
        self._index = max(0, min(self._index, len(self._findings) - 1))
        rows: list[tuple[Content, int | None]] = [
            (row, index) for index, finding in enumerate(self._findings) for row in _rows_of(finding)
        ]
        rows += [(row, None) for line in below for row in (line.wrap(_WIDTH) if line.cell_length > _WIDTH else [line])]
        if rows != self._rows:
            self._rows = rows
            self.action_slide(0)

    def choose(self, finding: Finding) -> None:
        self._go(self._findings.index(finding) if finding in self._findings else 0)

    def action_move(self, step: int) -> None:
        if self._findings:
            self._go((self._index + step) % len(self._findings))
        else:
            self.action_slide(step)

    def action_slide(self, rows: int) -> None:
        self._top = max(0, min(self._top + rows, len(self._rows) - self.size.height))
        self.refresh()

    def action_edit(self) -> None:
        self.post_message(self.EditWanted())

    def action_way_out(self, index: int) -> None:
        if finding := self.chosen:
            self.post_message(self.WayChosen(finding, index))

    def on_click(self, event: events.Click) -> None:
        at = self._top + event.y
        if at < len(self._rows) and (index := self._rows[at][1]) is not None:
            self._go(index)

    def on_mouse_scroll_down(self) -> None:
        self.action_slide(2)

    def on_mouse_scroll_up(self) -> None:
        self.action_slide(-2)

    def on_resize(self) -> None:
        self.action_slide(0)

    def on_blur(self) -> None:
        self.action_slide(-self._top)

    def render_line(self, y: int) -> Strip:
        at, style = self._top + y, self.visual_style
        row, index = self._rows[at] if at < len(self._rows) else (Content(), None)
        if y == self.size.height - 1 and at < len(self._rows) - 1:
            row, index = styled(t("draft.checklist.more"), "$dim"), None
        if index == self._index and self.has_focus:
            style = self.get_visual_style("finding--chosen")
        segments = row.truncate(self.size.width, pad=True).render_segments(style)
        return Strip(segments, self.size.width)

    def _go(self, index: int) -> None:
        self._index = index
        own = [at for at, (_, owner) in enumerate(self._rows) if owner == index] or [0]
        self._top = min(own[0], max(self._top, own[-1] + 2 - self.size.height))
        self.action_slide(0)
        self.post_message(self.Moved())


def _rows_of(finding: Finding) -> list[Content]:
    return [marked(finding, t(f"draft.gate.{finding.gate}")), *_opening_rows(finding.message)]


@lru_cache(maxsize=256)
def _opening_rows(message: str) -> list[Content]:
    """The whole message shows under the text once its finding is chosen."""
    width = _WIDTH - 2
    rows = one_line(message[: 2 * width * _MESSAGE_ROWS]).wrap(width)
    if len(rows) > _MESSAGE_ROWS:
        rows[_MESSAGE_ROWS - 1 :] = [rows[_MESSAGE_ROWS - 1].rstrip().truncate(width - 1) + "…"]
    return [Content("  ") + row for row in rows]
