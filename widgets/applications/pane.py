"""The Applications pane: the tracker, urgent first."""

from dataclasses import replace
from datetime import timedelta

from rich.cells import cell_len
from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Input

from geode_tui.model.application import STATUSES, Application
from geode_tui.model.base import now
from geode_tui.strings import t
from geode_tui.widgets.applications.table import Cell, TrackerTable
from geode_tui.widgets.base.actions import bindings
from geode_tui.widgets.base.layout import show_last_in
from geode_tui.widgets.base.pane import Pane
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs.fields import CleanInput, Plain
from geode_tui.workflow.answers.names import number_of
from geode_tui.workflow.applications.agenda import clashes
from geode_tui.workflow.dashboard.filter_sort import ORDERS, Order, filtered_and_sorted
from geode_tui.workflow.dashboard.overview import Overview, follow_up_due, status_word

_COLUMNS = ("company", "position", "status", "deadline", "answers", "next")
_EDITING_KEYS = ("enter", "delete", "ctrl+a", "ctrl+d", "ctrl+e", "ctrl+z")
_WIDEST = 28
_WIDEST_DEADLINE = 16
_NEXT_WIDTH = 18
_URGENT, _SOON = timedelta(days=1), timedelta(days=3)


class FilterInput(CleanInput):
    def check_consume_key(self, key: str, character: str | None) -> bool:
        """The pane's keys outrank a field's, and Delete would remove an application."""
        return key in _EDITING_KEYS or super().check_consume_key(key, character)


class ApplicationsPane(Pane):
    BINDINGS = [
        *bindings("applications"),
        Binding("escape", "clear_filter", show=False),
        Binding("down", "move(1)", show=False),
        Binding("up", "move(-1)", show=False),
    ]

    def __init__(self, state: AppState) -> None:
        super().__init__(state, "applications")
        self.order: Order = "urgency"
        self._table = TrackerTable([t(f"workflow.column.{name}") for name in _COLUMNS], self._cells)
        self._filter = FilterInput(placeholder=t("applying.filter_hint"))
        self._empty = Plain(classes="empty")
        self._shown: dict[str, Application] = {}
        self._basis: object = None
        self._widths: list[int] = []
        self._detached: set[str] = set()
        self._clashing: set[str] = set()
        self._question_names: dict[str, str] = {}

    def compose(self) -> ComposeResult:
        yield self._table
        yield self._empty

    def redraw(self) -> None:
        state, listing = self.state, self.state.snapshot.listing
        query = self._filter.value
        self._arrange()
        is_hidden = state.application_id not in self._shown and state.snapshot.application(state.application_id)
        if query and is_hidden and state.application_id != self._table.key:
            self._filter.value = query = ""  # Something else has selected a row that the filter hides.
            self._filter.display = False
            self._arrange()
        shown = list(self._shown)
        self._table.show(shown, self._widths, state.application_id)
        if state.application_id != self._table.key:
            # This is already a redraw, so the other panes hear of it afterwards.
            state.application_id = self._table.key
            self.call_after_refresh(state.redraw)
        self._empty.display = not shown
        self._table.set_class(not shown, "-empty")
        self._empty.show(t("applying.no_match") if query else t("applying.empty", key=state.key_of("application.add")))
        self.border_subtitle = Content(self._summary(len(shown), len(listing.attached) + len(listing.detached)))

    def open_filter(self) -> None:
        show_last_in(self, self._filter)
        self.screen.set_focus(self._filter)

    def next_order(self) -> None:
        self.order = ORDERS[(ORDERS.index(self.order) + 1) % len(ORDERS)]
        self.redraw()

    def action_move(self, step: int) -> None:
        self._table.action_move(step)

    def action_clear_filter(self) -> None:
        self._filter.value = ""
        self._leave_filter()

    def on_paste(self, event: events.Paste) -> None:
        """Questions pasted straight onto a row go to that application. An essay or a file is the dashboard's."""
        from geode_tui.exchange.file_search import dropped_file
        from geode_tui.widgets.applications.question_flows import add
        from geode_tui.workflow.editing.pasted_answer import is_document

        if dropped_file(event.text) or is_document(event.text):
            return
        if self._table.has_focus and self.state.application_id and event.text.strip():
            event.stop()
            self.state.runner.start(lambda: add(self.state, event.text))

    @on(Input.Submitted)
    def _leave_filter(self) -> None:
        self.screen.set_focus(self._table)
        self._filter.display = bool(self._filter.value)

    @on(Input.Changed)
    def _filtered(self) -> None:
        self.redraw()

    @on(TrackerTable.Moved)
    def _moved(self) -> None:
        self.state.select(application=self._table.key)

    @on(TrackerTable.Opened)
    def _opened(self) -> None:
        self.state.runner.perform("application.open")

    def _arrange(self) -> None:
        """Moving the cursor and autosave redraw too, and change none of this."""
        snapshot, today = self.state.snapshot, now()
        listing, query = snapshot.listing, self._filter.value
        basis = listing, snapshot.complete, query, self.order, today.replace(second=0)
        if basis == self._basis:
            return
        self._basis = basis
        self._question_names.clear()
        shown = filtered_and_sorted(listing.attached, query, self.order) + filtered_and_sorted(
            listing.detached, query, self.order
        )
        self._shown, self._widths = {found.id: found for found in shown}, _widths(shown)
        self._detached = {found.id for found in listing.detached}
        pairs = clashes(listing.attached, today) if snapshot.complete else []
        self._clashing = {event.application.id for pair in pairs for event in pair}

    def _summary(self, shown: int, total: int) -> str:
        count = t("applying.count", count=f"{shown}/{total}" if shown != total else total)
        clash = [t("applying.clashes")] if self._clashing else []
        return ", ".join([*clash, count, t(f"applying.order.{self.order}")]) if total else ""

    def _question_name(self, question_id: str) -> str:
        if question_id not in self._question_names:
            self._question_names[question_id] = number_of(self.state.vault, question_id)
        return self._question_names[question_id]

    def _cells(self, application_id: str) -> list[Cell]:
        application = self._shown[application_id]
        line = replace(self.state.snapshot.overview(application), question_name=self._question_name)
        coming = Cell(line.next, "warning" if follow_up_due(application, line.today.date()) else "")
        if application_id in self._detached:
            coming = Cell(t("applying.detached"), "warning")
        elif application_id in self._clashing:
            coming = Cell(f"! {line.next}", "warning")
        return [
            Cell(application.company),
            Cell(application.position),
            Cell(line.status, application.status if application.status in STATUSES else ""),
            Cell(line.deadline, _deadline_tone(line)),
            Cell(line.answers_done, "" if line.answers else "dim"),
            coming,
        ]


def _widths(shown: list[Application]) -> list[int]:
    today = now()

    def widest(texts: set[str], most: int = _WIDEST) -> int:
        return min(max(map(cell_len, texts), default=0), most)

    return [
        widest({found.company for found in shown}),
        widest({found.position for found in shown}),
        widest({status_word(status) for status in {found.status for found in shown}}, 10),
        widest({Overview(found, [], today).deadline for found in shown}, _WIDEST_DEADLINE),
        5,
        _NEXT_WIDTH,
    ]


def _deadline_tone(line: Overview) -> str:
    deadline = line.application.deadline
    if deadline is None or line.deadline == "-" or deadline < line.today:
        return "dim"
    return "urgent" if deadline - line.today < _URGENT else "warning" if deadline - line.today < _SOON else ""
