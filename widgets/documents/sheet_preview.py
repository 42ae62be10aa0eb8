"""A spreadsheet before it is imported: its columns to map, and what each row would become."""

from collections.abc import Mapping
from typing import Any

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid
from textual.content import Content
from textual.widgets import OptionList

from geode_tui.commands.plain import columns
from geode_tui.errors import GeodeError
from geode_tui.exchange.sheets.columns import DETAILS, FIELDS, HEADER_SEARCH_ROWS
from geode_tui.exchange.sheets.dates import DATE_ORDERS
from geode_tui.exchange.sheets.plan import Plan, plan_import
from geode_tui.exchange.sheets.report import preview_cells, unmapped_note
from geode_tui.exchange.sheets.sheet import Sheet
from geode_tui.exchange.sheets.table import Table
from geode_tui.model.application import STATUSES
from geode_tui.model.base import clean
from geode_tui.strings import t
from geode_tui.text.excerpts import clipped
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs.dialog import Dialog
from geode_tui.widgets.dialogs.fields import Plain
from geode_tui.widgets.documents.spinner import Spinner
from geode_tui.workflow.dashboard.overview import status_word

_WIDE_FROM = 110
_WIDTHS = {False: (5, 7, 22, 18, 24, 10, 16), True: (5, 7, 12, 9, 9, 10, 10)}
"""Of the preview's columns, by whether the screen is narrow."""
_STATUS_SPINNERS = ("word0", "word1", "word2")


class SheetDialog(Dialog[Sheet]):
    BINDINGS = [
        Binding("ctrl+s,ctrl+n", "go_on", priority=True, show=False),
        Binding("pagedown", "page(8)", priority=True, show=False),
        Binding("pageup", "page(-8)", priority=True, show=False),
    ]

    def __init__(self, state: AppState, name: str, tables: list[Table], sheet: Sheet, plan: Plan) -> None:
        super().__init__(t("documents.import_sheet"), full=True)
        self._app_state, self._file, self._tables = state, name, tables
        self._sheet, self._plan = sheet, plan
        self._planned = sheet
        names = (*FIELDS, "date_order", "keep_twins", "header_row", "table", *_STATUS_SPINNERS)
        self._spinners = {name: Spinner(name) for name in names}
        self._words: dict[str, str] = {}
        """The status word that each of the spare spinners asks about."""
        self._summary, self._header, self._remarks = Plain(classes="summary"), Plain(classes="header"), Plain()
        self._rows = OptionList()

    def compose_body(self) -> ComposeResult:
        yield Grid(*self._spinners.values())
        yield from (self._summary, self._header, self._rows, self._remarks)

    def hints(self) -> list[tuple[str, str]]:
        keys = {"Ctrl+S": "import", "Tab": "field", "←→": "change", "PgDn": "rows"}
        return [(key, t(f"documents.hint.{name}")) for key, name in keys.items()]

    def on_mount(self) -> None:
        self._draw_plan()
        self._spinners["date_order" if self._plan.obstacle == "dates" else "company"].focus()

    def action_go_on(self) -> None:
        if self._planned is not self._sheet or not self._plan.obstacle:
            self.close(self._sheet)

    def action_page(self, rows: int) -> None:
        if self._plan.lines:
            self._rows.highlighted = min(max((self._rows.highlighted or 0) + rows, 0), len(self._plan.lines) - 1)

    @on(Spinner.Moved)
    def _choose(self, event: Spinner.Moved) -> None:
        try:
            if word := self._words.get(event.name):
                self._sheet = self._sheet.with_status(word, str(event.value))
            else:
                self._sheet = self._sheet.chosen(event.name, event.value, self._tables, self._file)
        except GeodeError as error:
            return self.show_error(str(error))
        self._draw_choices()
        self._app_state.runner.debounce("sheet", 0.15, lambda: self._app_state.runner.background(self._plan_again))
        return None

    async def _plan_again(self) -> None:
        sheet = self._sheet
        plan = await self._app_state.runner.work(lambda: plan_import(sheet, self._app_state.vault.applications.all()))
        if sheet is self._sheet and self.is_active:
            self._planned, self._plan = sheet, plan
            self._draw_plan()

    def _draw_choices(self) -> None:
        sheet, choices = self._sheet, self._sheet.choices
        names: dict[int | None, str] = {None: "-", **dict(enumerate(sheet.names))}
        header_rows = {row.number: str(row.number) for row in sheet.table.rows[:HEADER_SEARCH_ROWS]}
        orders: dict[str | None, str] = {None: t("documents.automatic")}
        orders |= {order: t(f"sheets.order.{order}") for order in DATE_ORDERS}
        offers: dict[str, tuple[Mapping[Any, str], object]] = {
            field: (names, sheet.fields.get(field)) for field in FIELDS
        }
        offers |= {
            "date_order": (orders, choices.date_order),
            "keep_twins": ({False: t("documents.merge"), True: t("documents.keep_apart")}, choices.keep_twins),
            "header_row": ({0: "-"} | header_rows, sheet.header.number),
            "table": ({table.name: table.name for table in self._tables if table.rows}, sheet.table.name),
        }
        for name, (options, value) in offers.items():
            label = t(f"applying.field.{name}" if name in DETAILS else f"documents.field.{name}")
            self._spinners[name].offer(label, options, value)
        for detail in DETAILS:  # Few sheets have many, and the rows need the room.
            self._spinners[detail].display = detail in sheet.fields or detail in choices.columns
        self._spinners["table"].display = len(offers["table"][0]) > 1
        asked = dict.fromkeys([*self._words.values(), *self._plan.unknown_statuses])
        self._words = dict(zip(_STATUS_SPINNERS, asked, strict=False))
        meanings = {"": t("documents.what_status")} | {status: status_word(status) for status in STATUSES}
        for name in _STATUS_SPINNERS:
            word = self._words.get(name, "")
            self._spinners[name].display = bool(word)
            self._spinners[name].offer(f"“{clipped(word)}”", meanings, choices.statuses.get(word, ""))

    def _draw_plan(self) -> None:
        self._draw_choices()
        plan, narrow = self._plan, self.app.size.width < _WIDE_FROM
        flagged = sum(bool(line.remarks) and line.fate != "known" for line in plan.lines)
        self._summary.show(plan.summary("sheets.would_import") + t("documents.flagged", count=flagged) * bool(flagged))
        titles = [t(f"documents.field.{name}") for name in ("company", "position", "status", "applied_at", "deadline")]
        rows = [["", "", *titles], *(preview_cells(line, brief=narrow) for line in plan.lines)]
        for row, line in zip(rows[1:], plan.lines, strict=True):
            row[0] = row[0] + "!" * bool(line.remarks)
        header, *lines = columns([list(map(clipped, row, _WIDTHS[narrow])) for row in rows]).split("\n")
        self._header.show(header)
        self._rows.set_options(Content(clean(line)) for line in lines)
        first_flagged = next((index for index, line in enumerate(plan.lines) if line.remarks), 0)
        self._rows.highlighted = first_flagged if lines else None
        self.show_error(plan.obstacle and f"{plan.question} {t(f'documents.choose.{plan.obstacle}')}")
        self._draw_remarks()

    @on(OptionList.OptionHighlighted)
    def _draw_remarks(self) -> None:
        index = self._rows.highlighted
        remarks = [] if index is None or index >= len(self._plan.lines) else self._plan.lines[index].remarks
        unmapped = unmapped_note(self._sheet, self._plan)
        self._remarks.show("\n".join([f"! {remark}" for remark in remarks] or [*self._plan.guesses, *unmapped]))
