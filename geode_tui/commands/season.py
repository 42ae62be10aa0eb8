"""Views of the whole season: `apply agenda`, `apply funnel`, `matrix` and `search`."""

from dataclasses import asdict

from geode_tui.commands.plain import columns
from geode_tui.commands.spec import Arg, Reply, Run, command
from geode_tui.model.base import now
from geode_tui.strings import t
from geode_tui.text.excerpts import clipped
from geode_tui.workflow.applications.agenda import agenda, clashes, d_day, describe_clash, describe_moment
from geode_tui.workflow.applications.funnel import Rung, funnel
from geode_tui.workflow.applications.story_usage import Matrix, Use, story_matrix
from geode_tui.workflow.dashboard.overview import status_word
from geode_tui.workflow.dashboard.search import read_entries, search

_BAR = 16


@command("season.help.apply_agenda")
def show_agenda(run: Run) -> Reply:
    applications, today = run.vault.applications.all(), now()
    events = agenda(applications, today)
    rows = [[d_day(it.at, today), describe_moment(it.at, it.hour_known), it.application.id, it.label] for it in events]
    data = [
        {
            "id": it.application.id,
            "kind": it.kind,
            "name": it.name,
            "at": it.at.isoformat(),
            "hour_known": it.hour_known,
        }
        for it in events
    ]
    warnings = [describe_clash(pair) for pair in clashes(applications, today)]
    return Reply(columns(rows, run.width) or t("season.nothing_coming"), data, warnings=warnings)


@command("season.help.apply_funnel")
def show_funnel(run: Run) -> Reply:
    rungs = funnel(run.vault.applications.all())
    text = f"{funnel_chart(rungs)}\n\n{t('season.funnel.note')}" if rungs[0].reached else t("commands.no_applications")
    return Reply(text, [asdict(rung) for rung in rungs])


@command("season.help.matrix")
def show_matrix(run: Run) -> Reply:
    matrix = story_matrix(run.vault)
    data = [
        {"story": use.story_id, "company": found.company, "question": use.question_id, "submitted": use.submitted}
        for found, uses in matrix.rows
        for use in uses
    ]
    legend = columns([[story_id, clipped(title)] for story_id, title in matrix.stories.items()])
    text = f"{columns(matrix_cells(matrix))}\n\n{legend}\n{t('season.matrix.note')}"
    return Reply(text if matrix.rows else t("season.matrix.empty"), data, verbatim=True)


@command("season.help.search", Arg("words", "TEXT", many=True))
def find(run: Run, words: list[str]) -> Reply:
    hits = search(read_entries(run.vault), " ".join(words))
    rows = [
        [hit.entry.id, t(f"season.kind.{hit.entry.kind}"), clipped(hit.entry.title, 36), hit.excerpt] for hit in hits
    ]
    data = [{"id": it.entry.id, "kind": it.entry.kind, "title": it.entry.title, "excerpt": it.excerpt} for it in hits]
    return Reply(columns(rows) or t("season.no_hits"), data)


def funnel_chart(rungs: list[Rung]) -> str:
    header = ["", "", *(t(f"season.funnel.{name}") for name in ("reached", "waiting", "rejected", "closed", "days"))]
    rows = [header]
    for above, rung in zip([None, *rungs], rungs, strict=False):
        bar = "#" * -(-_BAR * rung.reached // max(rungs[0].reached, 1))
        share = f" ({rung.reached / above.reached:.0%})" if above and above.reached else ""
        days = "-" if rung.median_days is None else f"{rung.median_days:g} (n={rung.timed})"
        counts = map(str, (rung.waiting, rung.rejected, rung.closed))
        rows.append([status_word(rung.status), bar, f"{rung.reached}{share}", *counts, days])
    return columns(rows)


def matrix_cells(matrix: Matrix) -> list[list[str]]:
    """A header, then a row for each application."""
    rows = [
        [f"{found.id} {clipped(found.company, 24)}", *(_cell(uses, story_id) for story_id in matrix.stories)]
        for found, uses in matrix.rows
    ]
    return [["", *matrix.stories], *rows]


def _cell(uses: list[Use], story_id: str) -> str:
    own = (use for use in uses if use.story_id == story_id)
    return ",".join(use.question_id.partition("/")[2] + "✓" * use.submitted for use in own) or "."
