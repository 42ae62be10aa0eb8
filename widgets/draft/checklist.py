"""The Gates box: what blocks, what warns, and what has passed."""

from functools import lru_cache

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.message import Message
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from geode_tui.model.finding import Finding, Gate
from geode_tui.strings import t
from geode_tui.widgets.draft.editor import DraftEditor
from geode_tui.widgets.draft.line import Line
from geode_tui.widgets.draft.live import LiveDraft
from geode_tui.widgets.draft.wording import marked, one_line, styled
from geode_tui.workflow.open_draft import Checked

_MOST_LISTED = 60
_MESSAGE_WIDTH, _MESSAGE_LINES = 21, 3


class FindingList(OptionList):
    """Digits serve as keys, since a Korean input method leaves them alone."""

    BINDINGS = [
        *(Binding(str(number), f"way_out({number})", show=False) for number in range(1, 7)),
        Binding("ctrl+z", "undo", show=False),
        Binding("escape", "app.perform('show.draft')", show=False),
    ]

    class WayChosen(Message):
        def __init__(self, finding: Finding, index: int) -> None:
            super().__init__()
            self.finding, self.index = finding, index

    def __init__(self) -> None:
        super().__init__()
        self.findings: list[Finding] = []
        self._rows: list[tuple[Content, bool]] = []

    @property
    def chosen(self) -> Finding | None:
        index = self.highlighted
        return self.findings[index] if index is not None and index < len(self.findings) else None

    def show(self, findings: list[Finding], others: list[Content]) -> None:
        self.findings = findings[:_MOST_LISTED]
        rows = [(_entry(finding), False) for finding in self.findings] + [(other, True) for other in others]
        if [(row.plain, off) for row, off in rows] == [(row.plain, off) for row, off in self._rows]:
            return
        self._rows, index = rows, self.highlighted
        self.set_options(Option(row, disabled=disabled) for row, disabled in rows)
        if self.findings and index is not None:
            self.highlighted = min(index, len(self.findings) - 1)

    def action_way_out(self, number: int) -> None:
        if finding := self.chosen:
            self.post_message(self.WayChosen(finding, number - 1))

    def action_undo(self) -> None:
        self.screen.query_one(DraftEditor).undo()

    def on_focus(self) -> None:
        if self.findings and self.highlighted is None:
            self.highlighted = 0


class Checklist(Vertical):
    def __init__(self) -> None:
        super().__init__(classes="box")
        self.border_title = t("draft.checklist.title")
        self.list = FindingList()
        self._summary = Line(id="summary")
        self._quality = Line(id="quality", action="draft.quality")

    def compose(self) -> ComposeResult:
        yield self._summary
        yield self.list
        yield self._quality

    def show(self, live: LiveDraft | None) -> None:
        if live is None or not live.draft.text.strip():
            self._summary.show(Content())
            self.list.show([], [styled(t("draft.checklist.waiting"), "$dim")])
            self._quality.show(Content())
            return
        draft = live.draft
        findings, checked, last = draft.findings(), draft.checked, draft.last_checked
        self._summary.show(_summary(findings, checked))
        if last and last.error:
            self.list.show(findings, [styled(last.error, "$error")])
        else:
            quiet = [gate for gate in (last.gates if last else ()) if all(it.gate is not gate for it in findings)]
            self.list.show(findings, [_quiet_gate(gate, has_passed=checked is not None) for gate in quiet])
        self._quality.show(_quality_line(live))


def _summary(findings: list[Finding], checked: Checked | None) -> Content:
    if checked is None:
        return styled(t("draft.checklist.checking"), "$dim")
    if checked.error:
        return styled(f"✗ {t('draft.checklist.cannot_check')}", "bold $error")
    blocks = sum(finding.blocks for finding in findings)
    warnings = len(findings) - blocks
    aside = styled(f"  {t('draft.checklist.warnings', count=warnings)}" if warnings else "", "$warning")
    if blocks:
        return styled(f"✗ {t('draft.checklist.blocks', count=blocks)}", "bold $error") + aside
    return styled(f"✓ {t('draft.checklist.passed')}", "bold $success") + aside


def _entry(finding: Finding) -> Content:
    return Content("\n  ").join([marked(finding, t(f"draft.gate.{finding.gate}")), *_wrapped(finding.message)])


@lru_cache(maxsize=256)
def _wrapped(message: str) -> list[Content]:
    """The opening lines. The whole message shows under the text once its finding is chosen."""
    lines = one_line(message[: 2 * _MESSAGE_WIDTH * _MESSAGE_LINES]).wrap(_MESSAGE_WIDTH)
    if len(lines) > _MESSAGE_LINES:
        lines[_MESSAGE_LINES - 1 :] = [lines[_MESSAGE_LINES - 1].rstrip().truncate(_MESSAGE_WIDTH - 1) + "…"]
    return lines


def _quiet_gate(gate: Gate, *, has_passed: bool) -> Content:
    return styled("✓ " if has_passed else "- ", "$success" if has_passed else "$dim") + t(f"draft.gate.{gate}")


def _quality_line(live: LiveDraft) -> Content:
    if (quality := live.quality) is None:
        return Content()
    return styled(t("draft.checklist.quality", score=quality.score, band=t(f"draft.checklist.band.{quality.band}")))
