"""The trace view and the quality view."""

from textual import on
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import OptionList

from geode_tui.errors import GeodeError
from geode_tui.model.cards import Card
from geode_tui.model.finding import Span, Verdict
from geode_tui.strings import t
from geode_tui.widgets.base.state import AppState
from geode_tui.widgets.dialogs.dialog import Dialog
from geode_tui.widgets.dialogs.fields import Plain
from geode_tui.widgets.dialogs.text import TextDialog
from geode_tui.widgets.draft.pane import DraftPane
from geode_tui.widgets.draft.verdicts import final_verdict, fresh_verdict
from geode_tui.widgets.draft.wording import styled
from geode_tui.workflow.answers.names import with_titles
from geode_tui.workflow.checking.report_lines import ReportLine, Tone, quality_lines, trace_lines

_WIDEST, _FRAME = 118, 8
_STYLES: dict[Tone, str] = {
    "heading": "bold $primary",
    "good": "$success",
    "bad": "bold $error",
    "doubt": "$warning",
    "plain": "",
    "aside": "$dim",
}


class TraceDialog(Dialog[Span]):
    def __init__(self, verdict: Verdict, cards: dict[str, Card]) -> None:
        super().__init__(t("draft.action.trace"), full=True)
        self._verdict, self._cards = verdict, cards

    def compose_body(self) -> ComposeResult:
        width = min(self.app.size.width, _WIDEST) - _FRAME
        entries = (trace_lines(trace, self._verdict, self._cards) for trace in self._verdict.traces)
        yield OptionList(*(_drawn(lines, self._cards, width) for lines in entries))

    def hints(self) -> list[tuple[str, str]]:
        return [("Enter", t("draft.hint.go"))]

    @on(OptionList.OptionSelected)
    def _go(self, event: OptionList.OptionSelected) -> None:
        self.close(self._verdict.traces[event.option_index].span)


class QualityDialog(TextDialog):
    def __init__(self, lines: list[ReportLine]) -> None:
        super().__init__(t("draft.action.quality"), "", wide=True)
        self._lines = lines

    def compose_body(self) -> ComposeResult:
        for line in self._lines:
            # Padding, unlike spaces, also indents what wraps.
            plain = Plain(styled(line.text or " ", _STYLES[line.tone]))
            plain.styles.padding = (0, 0, 0, 2 * line.depth)
            yield plain


async def show_trace(state: AppState) -> None:
    verdict = await final_verdict(state)
    if not verdict.traces:
        state.say(t("draft.no_traces"))
    elif span := await state.runner.ask(TraceDialog(verdict, DraftPane.of(state).current().draft.answer.cards())):
        DraftPane.of(state).editor.go_to(span)
        state.show("draft")


async def show_quality(state: AppState) -> None:
    await fresh_verdict(state)
    live = DraftPane.of(state).current()
    checked = await live.check()
    quality = await state.runner.work(lambda: live.draft.assess(checked))
    if quality is None:
        raise GeodeError(t("draft.pane.write_first"))
    await state.runner.ask(QualityDialog(quality_lines(quality, checked.answer.draft)))


def _drawn(lines: list[ReportLine], cards: dict[str, Card], width: int) -> Content:
    """Wrapped here, so that all but the first row stand in under the mark."""
    texts = (styled(with_titles(line.text, cards), _STYLES[line.tone]) for line in lines)
    return Content("\n  ").join(row for text in texts for row in text.wrap(width))
