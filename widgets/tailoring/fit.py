"""The fit view: each requirement of the posting, with what shows it."""

from textual import on
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import ListItem, ListView

from geode_tui.model.base import clean
from geode_tui.strings import t
from geode_tui.widgets.applications.employer_flows import edit_posting
from geode_tui.widgets.applications.selection import selected, title_of
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs.choice import Choice, ChoiceDialog
from geode_tui.widgets.dialogs.dialog import Dialog
from geode_tui.widgets.dialogs.fields import Plain
from geode_tui.widgets.stories.flows import add_background, add_story
from geode_tui.workflow.tailoring.fit import RequirementMatch, application_fit
from geode_tui.workflow.tailoring.fit_text import fit_summary, match_details, missing_parts


class FitDialog(Dialog[int]):
    """Gives the place of the requirement that the user wants to record something for."""

    def __init__(self, title: str, matches: list[RequirementMatch], start: int) -> None:
        super().__init__(title, full=True)
        self._matches, self._start = matches, start

    def compose_body(self) -> ComposeResult:
        yield Plain(fit_summary(self._matches), classes="intro")
        firsts = {match.demand: match for match in reversed(self._matches)}
        rows = (_row(match, opens_group=firsts[match.demand] is match) for match in self._matches)
        yield ListView(*rows, initial_index=self._start)

    def hints(self) -> list[tuple[str, str]]:
        return [("Enter", t("fit.record"))] if self._matches else []

    @on(ListView.Selected)
    def _record(self, event: ListView.Selected) -> None:
        self.close(event.index)


def _row(match: RequirementMatch, *, opens_group: bool) -> ListItem:
    missing = missing_parts(match)
    details = ((f"\n{clean(it)}", "$warning" if it == missing else "$dim") for it in match_details(match))
    row = ListItem(
        Plain(t(f"fit.status.{match.status}"), classes=f"status -{match.status}"),
        Plain(Content.assemble(clean(match.text), *details), classes="requirement"),
    )
    if opens_group:
        row.add_class("-first").border_title = t(f"fit.demand.{match.demand}")
    return row


async def show_fit(state: AppState) -> None:
    application, place = selected(state), 0
    posting = state.vault.posting(application.id)
    if not posting.read().strip():
        await edit_posting(state)
    while posting.read().strip():
        matches = await state.runner.work(lambda: application_fit(state.vault, application.id))
        title = t("fit.title", application=title_of(application))
        if (wanted := await state.runner.ask(FitDialog(title, matches, place))) is None:
            return
        place = wanted
        choices = [Choice(add_story, t("fit.add_story")), Choice(add_background, t("fit.add_background"))]
        if flow := await state.runner.ask(
            ChoiceDialog(t("fit.record"), choices, t("fit.only_if_true", text=matches[place].text))
        ):
            await flow(state)
