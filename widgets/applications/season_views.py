"""The whole season at a glance: the agenda, the funnel, the story matrix and search."""

import re
from functools import partial

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import DataTable

from geode_tui.commands.plain import columns
from geode_tui.commands.season import funnel_chart
from geode_tui.errors import GeodeError
from geode_tui.model.base import now
from geode_tui.strings import t
from geode_tui.text.excerpts import clipped
from geode_tui.widgets.applications.previewing import PreviewDialog, Previewed
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs.choice import Choice, ChoiceDialog
from geode_tui.widgets.dialogs.dialog import Dialog
from geode_tui.widgets.dialogs.fields import Plain
from geode_tui.widgets.dialogs.text import TextDialog
from geode_tui.workflow.answers.names import number_of
from geode_tui.workflow.applications.agenda import agenda, clashes, d_day, describe_moment
from geode_tui.workflow.applications.funnel import funnel
from geode_tui.workflow.applications.story_usage import Matrix, Use, story_matrix
from geode_tui.workflow.dashboard.search import SearchEntry, SearchHit, read_entries, search

_MOST_HITS = 100
_LONGEST_PREVIEW = 4000


class MatrixDialog(Dialog[str]):
    """Closes with the ID of the question under the cursor."""

    def __init__(self, matrix: Matrix, names: dict[str, str]) -> None:
        super().__init__(t("season.help.matrix"), full=True)
        self._matrix, self._names = matrix, names

    def compose_body(self) -> ComposeResult:
        table: DataTable[Text] = DataTable(fixed_columns=1)
        table.add_columns("", *(Text(clipped(title, 20)) for title in self._matrix.stories.values()))
        for application, uses in self._matrix.rows:
            cells = (self._cell(uses, story_id) for story_id in self._matrix.stories)
            table.add_row(*map(Text, [clipped(application.company, 22), *cells]))
        yield table
        yield Plain(classes="story")
        yield Plain(t("season.matrix.note"), classes="dim")

    def hints(self) -> list[tuple[str, str]]:
        return [("Enter", t("app.hint.open"))]

    def on_mount(self) -> None:
        self.query_one(DataTable).move_cursor(column=1)

    @on(DataTable.CellHighlighted)
    def _name_story(self, event: DataTable.CellHighlighted) -> None:
        story_id = self._story_in(event.coordinate.column)
        employers = sum(any(use.story_id == story_id for use in uses) for _, uses in self._matrix.rows)
        title = self._matrix.stories.get(story_id, "")
        self.query_one(".story", Plain).show(story_id and t("season.matrix.used", title=title, count=employers))

    @on(DataTable.CellSelected)
    def _open(self, event: DataTable.CellSelected) -> None:
        story_id, (_, uses) = self._story_in(event.coordinate.column), self._matrix.rows[event.coordinate.row]
        if use := next((use for use in uses if use.story_id == story_id), None):
            self.close(use.question_id)

    def _cell(self, uses: list[Use], story_id: str) -> str:
        own = (use for use in uses if use.story_id == story_id)
        return ", ".join(self._names[use.question_id] + "✓" * use.submitted for use in own) or "·"

    def _story_in(self, column: int) -> str:
        return ["", *self._matrix.stories][column]


async def show_agenda(state: AppState) -> None:
    applications, today = state.snapshot.listing.attached, now()
    clashing = [event for pair in clashes(applications, today) for event in pair]
    events = agenda(applications, today)
    rows = columns([[d_day(it.at, today), describe_moment(it.at, it.hour_known), it.label] for it in events])
    choices = [
        Choice(event.application.id, row, t("applying.clashes") if event in clashing else "")
        for event, row in zip(events, rows.splitlines(), strict=True)
    ]
    intro = "" if choices else t("season.nothing_coming")
    if application_id := await state.runner.ask(ChoiceDialog(t("applying.agenda"), choices, intro)):
        await _open_application(state, application_id)


async def show_funnel(state: AppState) -> None:
    rungs = funnel(state.snapshot.listing.attached)
    header, *rows = funnel_chart(rungs).replace("#", "█").split("\n")
    bars = (
        Content(row).highlight_regex(r"^[^█\d]*█*", style=f"$status-{rung.status}")
        for rung, row in zip(rungs, rows, strict=True)
    )
    chart = Content("\n").join([Content.styled(header, "$dim"), *bars])
    await state.runner.ask(
        TextDialog(t("applying.funnel"), chart + Content.styled(f"\n\n{t('season.funnel.note')}", "$dim"))
    )


async def show_matrix(state: AppState) -> None:
    matrix = await state.runner.work(lambda: story_matrix(state.vault))
    if not matrix.rows:
        raise GeodeError(t("season.matrix.empty"))
    used = {use.question_id for _, uses in matrix.rows for use in uses}
    names = await state.runner.work(lambda: {question_id: number_of(state.vault, question_id) for question_id in used})
    if question_id := await state.runner.ask(MatrixDialog(matrix, names)):
        _open_question(state, question_id)


async def find(state: AppState) -> None:
    entries = await state.runner.work(lambda: read_entries(state.vault))

    def hits(query: str) -> list[Previewed[SearchEntry]]:
        found = search(entries, query)[:_MOST_HITS]
        return [Previewed(hit.entry, _hit_line(hit), partial(_hit_preview, hit, query)) for hit in found]

    entry = await state.runner.ask(PreviewDialog(t("season.help.search"), hits, placeholder=t("app.type_to_search")))
    if entry is None:
        return
    if entry.kind in ("story", "value", "background", "public"):
        state.select(card=entry.id)
        state.show("stories")
    elif entry.kind in ("question", "draft"):
        _open_question(state, entry.id)
    else:
        await _open_application(state, entry.application_id)


def _open_question(state: AppState, question_id: str) -> None:
    state.select(question=state.vault.questions.get(question_id).id)
    state.show("draft")


async def _open_application(state: AppState, application_id: str) -> None:
    state.select(application=application_id)
    state.show("applications")
    await state.runner.run_action("application.open")


def _hit_line(hit: SearchHit) -> Content:
    kind = t(f"season.kind.{hit.entry.kind}")
    return Content.assemble((clipped(hit.entry.title, 36), "bold"), (f" {kind}  ", "$dim"), hit.excerpt)


def _hit_preview(hit: SearchHit, query: str) -> Content:
    text = Content(hit.entry.lines[:_LONGEST_PREVIEW])
    for word in query.split()[:10]:
        text = text.highlight_regex(re.compile(re.escape(word), re.IGNORECASE), style="reverse")
    return Content.styled(f"{hit.entry.title}\n", "bold") + text
