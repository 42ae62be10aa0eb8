"""The text being written, with its findings underlined and its evidence notes out of sight."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rich.text import Text
from textual.binding import Binding
from textual.geometry import Offset, Region
from textual.message import Message
from textual.strip import Strip
from textual.widgets.text_area import Edit as AreaEdit
from textual.widgets.text_area import EditHistory, EditResult, Location, Selection

from geode_tui.model.base import clean
from geode_tui.model.finding import Finding, Span
from geode_tui.text.draft.edits import Edit
from geode_tui.widgets.dialogs.fields import CleanTextArea
from geode_tui.workflow.editing.open_draft import follow, is_missing_note
from geode_tui.workflow.editing.shown_text import ShownText

Mark = tuple[int, int, str]
"""Two columns of a line, and the component class that styles what lies between."""

# TextArea breaks lines at these too, which would put its text out of step with the file's.
_OTHER_BREAKS = re.compile("[\u2028\u2029]")
_CACHED_ROWS = 120


class DraftEditor(CleanTextArea):
    COMPONENT_CLASSES = {"draft--block", "draft--ask", "draft--advice", "draft--chosen"}
    BINDINGS = [Binding("ctrl+home", "go_to_start", show=False), Binding("ctrl+end", "go_to_end", show=False)]

    class Copied(Message):
        """The selection was copied, so far only by asking the terminal."""

    def __init__(self, placeholder: str) -> None:
        self._findings: list[Finding] = []
        self._chosen: list[Finding] = []
        self._last_shown = ShownText()
        self._known: dict[str, ShownText] = {}
        """Texts that undo or redo may bring back, whose notes could not be worked out from the edit."""
        self._marked_text = ""
        self._marks: dict[int, list[Mark]] = {}
        self._rows: dict[object, Strip] = {}
        super().__init__(placeholder=placeholder)
        self.history = EditHistory(max_checkpoints=500, checkpoint_timer=2.0, checkpoint_max_characters=100)
        self.match_cursor_bracket = False
        self.cursor_blink = False  # An idle app draws nothing.

    @property
    def draft(self) -> str:
        """The text with its evidence notes, as in the file. Every offset that comes in or goes out is into this."""
        return self._shown().draft

    @property
    def cursor_index(self) -> int:
        return self._shown().in_draft(self._index_of(self.cursor_location))

    def start_with(self, draft: str) -> None:
        self._findings = self._chosen = []
        shown = ShownText.of(_editable(draft))
        self.load_text(shown.text)
        self._last_shown, self._known = shown, {shown.text: shown}

    def change_to(self, draft: str) -> None:
        """As one undoable edit, of only the part that differs."""
        old, new = self._shown(), ShownText.of(_editable(draft))
        if old.text == new.text:
            self._last_shown, self._known = new, self._known if old == new else {}
            return
        self._known |= {old.text: old, new.text: new}
        span, replacement = Edit.between(old.text, new.text)
        self.history.checkpoint()
        self.replace(replacement, self._location_of(span.start), self._location_of(span.end))
        self.history.checkpoint()

    def go_to(self, span: Span, *, select: bool = False) -> None:
        start, end = map(self._location_of, self._shown().shown(span))
        self.selection = Selection(end if select else start, start)
        self.call_after_refresh(self.scroll_cursor_visible, center=True)

    def underline(self, findings: Sequence[Finding], draft: str) -> None:
        """`draft` is what the findings point into, which may be older than the editor's."""
        chosen = follow(self._chosen, self._marked_text, self.text)
        self._mark_again(self._as_shown(follow(list(findings), draft, self.draft)), chosen)

    def single_out(self, finding: Finding | None) -> None:
        findings = follow(self._findings, self._marked_text, self.text)
        self._mark_again(findings, self._as_shown([finding] if finding else []))

    def on_resize(self) -> None:
        self.call_after_refresh(self.scroll_cursor_visible)

    def action_go_to_start(self) -> None:
        self.move_cursor((0, 0))

    def action_go_to_end(self) -> None:
        self.move_cursor(self.document.end)

    def action_copy(self) -> None:
        super().action_copy()
        self.post_message(self.Copied())

    def edit(self, edit: AreaEdit) -> EditResult:
        """Notes in pasted text are kept aside like the rest."""
        given, start = ShownText.of(_editable(edit.text)), self._index_of(edit.top)
        self._shown()  # So that no two edits are taken for one, with all the text between them.
        edit.text = given.text
        result = super().edit(edit)
        if given.notes:
            self._last_shown = self._known[self.text] = self._shown().with_notes_of(given, start)
        return result

    def get_line(self, line_index: int) -> Text:
        line = super().get_line(line_index)
        for start, end, name in self._marks.get(line_index, ()):
            line.stylize(self.get_component_rich_style(name), start, end)
        return line

    def render_lines(self, crop: Region) -> list[Strip]:
        if self.wrapped_document._width != self.wrap_width:  # TextArea would wrap it a frame later.
            self._rewrap_and_refresh_virtual_size()
        # Following the text as it is drawn leaves no frame in which an underline could sit on other words.
        if (text := self.text) != self._marked_text:
            self._mark(follow(self._findings, self._marked_text, text), follow(self._chosen, self._marked_text, text))
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        """TextArea draws every row again on each key. Only those at the cursor or the selection need to be."""
        y_in_document = y + self.scroll_offset.y
        if y_in_document >= self.wrapped_document.height or not self._marked_text:
            return super().render_line(y)
        row, start = self.wrapped_document.offset_to_location(Offset(0, y_in_document))
        line = self.document[row]
        end = next((at for at in self.wrapped_document.get_offsets(row) if at > start), len(line))
        top, bottom = sorted(self.selection)
        if top <= (row, end) and (row, start) <= bottom:
            return super().render_line(y)
        marks = [(max(a, start) - start, min(b, end) - start, name) for a, b, name in self._marks.get(row, ())]
        key = (line[start:end], self.wrap_width, *(mark for mark in marks if mark[0] < mark[1]))
        if key not in self._rows:
            if len(self._rows) > _CACHED_ROWS:
                self._rows.clear()
            self._rows[key] = super().render_line(y)
        return self._rows[key]

    def notify_style_update(self) -> None:
        self._rows.clear()
        super().notify_style_update()

    def _shown(self) -> ShownText:
        last, text = self._last_shown, self.text
        if text != last.text:
            self._last_shown = self._known.get(text) or last.edited(text)
            if len(self._last_shown.notes) < len(last.notes):
                self._known[last.text] = last
        return self._last_shown

    def _as_shown(self, findings: list[Finding]) -> list[Finding]:
        shown = self._shown()
        return [replace(finding, span=shown.shown(finding.span)) for finding in findings]

    def _index_of(self, location: Location) -> int:
        row, column = location
        return sum(len(line) + 1 for line in self.document.lines[:row]) + column

    def _location_of(self, index: int) -> Location:
        before = self.text[:index]
        return before.count("\n"), len(before) - before.rfind("\n") - 1

    def _mark_again(self, findings: list[Finding], chosen: list[Finding]) -> None:
        before = self._marks
        self._mark(findings, chosen)
        if self._marks != before:
            super().notify_style_update()  # Drops TextArea's drawn lines, which `refresh` alone would reuse.
            self.refresh()

    def _mark(self, findings: list[Finding], chosen: list[Finding]) -> None:
        text = self._marked_text = self.text
        self._findings, self._chosen, self._marks = findings, chosen, {}
        # Underlining every paragraph while it is being written would drown the rest.
        findings = [finding for finding in findings if not is_missing_note(finding)]
        spans = [(finding.span, "draft--advice") for finding in findings if not (finding.blocks or finding.asks)]
        spans += [(finding.span, "draft--ask") for finding in findings if finding.asks]
        spans += [(finding.span, "draft--block") for finding in findings if finding.blocks]
        spans += [(finding.span, "draft--chosen") for finding in chosen]
        for span, name in spans:
            row, column = text.count("\n", 0, span.start), span.start - text.rfind("\n", 0, span.start) - 1
            for piece in span.of(text).split("\n") if span.end else ():
                self._marks.setdefault(row, []).append((column, column + len(piece), name))
                row, column = row + 1, 0


def _editable(text: str) -> str:
    return _OTHER_BREAKS.sub("\n", clean(text))
